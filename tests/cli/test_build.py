import pytest

from lacrosse_desktop.importer import builder
from lacrosse_desktop.storage import library
from tests.importer.samples import LACROSSE, SOCCER


@pytest.fixture(autouse=True)
def short_report(monkeypatch):
    monkeypatch.setattr(builder, "_MOST_REPLAYS", 5)


@pytest.fixture
def build(cli, tmp_path):
    def run(text, *words, sport="lacrosse"):
        (tmp_path / "players.csv").write_text(text, encoding="utf-8")
        out = ("--out", tmp_path / "set")
        return cli("build", tmp_path / "players.csv", "--sport", sport, *out, *words)

    return run


@pytest.mark.parametrize(
    ("sport", "text"), [("lacrosse", LACROSSE), ("soccer", SOCCER)], ids=["l", "s"]
)
def test_build_makes_a_set_that_plays(build, cli, tmp_path, sport, text):
    code, out, err = build(text, "--name", "Our League", sport=sport)
    assert (code, err) == (0, "")
    assert "Pos=position" in out and "Replay" in out and "Wrote 2 teams" in out
    card_set = library.load_set(tmp_path / "set")
    assert (card_set.info.name, card_set.problems) == ("Our League", {})
    assert any("stimated" in note and note[:30] in out for note in card_set.info.notes)
    assert cli("play", *card_set.cards)[0] == 0


def test_corrections_reach_the_reader(build, tmp_path):
    (tmp_path / "games.csv").write_text("Home,Away,Score\nBirds,Foxes,9-8")
    text = LACROSSE.replace(",G,A,", ",Markers,A,", 1)
    words = ["--games", tmp_path / "games.csv", "--neutral", "--alias", "Birds=Owls"]
    assert build(text, *words, "--column", "Markers=goals")[0] == 0
    card_set = library.load_set(tmp_path / "set")
    assert card_set.team("Owls").real["goals"] == 100
    assert [(g.home, g.score, g.neutral) for g in card_set.info.games] == [("Owls", (9, 8), True)]


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        (["--column", "G="], 1, "no goals column"),
        (["--column", "Nope=goals"], 1, "No table has a column 'Nope'"),
        (["--column", "G=tries"], 1, "It can be: team, player"),
        (["--column", "G"], 2, "equals sign"),
        (["--team", "Bees"], 1, "It has: Owls, Foxes"),
        (["--teams", "missing.csv"], 1, "cannot be read"),
    ],
)
def test_a_fault_is_named_and_nothing_is_written(build, tmp_path, words, code, cause):
    result, out, err = build(LACROSSE, *words)
    assert (result, out) == (code, "") and cause in err
    assert not (tmp_path / "set").exists()


def test_invent_makes_a_set(cli, tmp_path):
    assert cli("invent", "--sport", "soccer", "--teams", 2, "--seed", 5, "--out", tmp_path)[0] == 0
    card_set = library.load_set(tmp_path)
    assert len(card_set.teams) == 2 and "seed 5" in card_set.info.notes[0]


def test_a_template_never_replaces_a_filled_one(cli, tmp_path):
    words = ("template", "--sport", "soccer", "--out", tmp_path / "league.xlsx")
    assert cli(*words)[0] == 0
    assert "already exists" in cli(*words)[2]


def test_playoffs_and_places_reach_the_set(build, tmp_path):
    (tmp_path / "playoffs.csv").write_text("Home,Away,Score\nOwls,Foxes,9-8")
    (tmp_path / "teams.csv").write_text("Team,Place\nOwls,Oakton\nFoxes,Fenby")
    words = ["--playoffs", tmp_path / "playoffs.csv", "--teams", tmp_path / "teams.csv"]
    assert build(LACROSSE, *words)[0] == 0
    card_set = library.load_set(tmp_path / "set")
    assert (card_set.info.games, card_set.team("Owls").place) == ([], "Oakton")
    assert [(game.score, game.knockout) for game in card_set.info.playoffs] == [((9, 8), True)]


def test_build_asks_about_text_that_is_not_unicode(cli, tmp_path):
    def build(encoding, *words):
        (tmp_path / "old.csv").write_bytes(LACROSSE.replace("Marr", "Müñoz").encode(encoding))
        words = ("--sport", "lacrosse", "--out", tmp_path / "set", *words)
        return cli("build", tmp_path / "old.csv", *words)

    out = build("mac_roman")[1]
    assert "read as Windows Western: Zo‘ MŸ–oz" in out and "--encoding mac_roman  Zoë Müñoz" in out
    code, _, err = build("cp850")
    assert code == 1 and "--encoding cp850" in err
    assert build("cp850", "--encoding", "rot13")[0] == 2
    assert build("cp850", "--encoding", "IBM850")[0] == 0
    assert "Zoë Müñoz" in [p.name for p in library.load_set(tmp_path / "set").team("Owls").roster()]
