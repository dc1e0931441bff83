"""What a command writes may replace only an earlier file of its own kind."""

import shutil

import pytest

from lacrosse_desktop.storage import games, library

ATLAS = "pll-2025/Atlas"
TABLE = b"Team,Player,Games,Goals\nHawks,Ann Lee,10,20\nHawks,Bo Day,10,9\n"
OTHERS = {
    "a card": (library.SHIPPED / "pll-2025" / "atlas.json").read_bytes(),
    "a season": b"SQLite format 3\0" + bytes(200),
    "statistics": TABLE,
    "draws": b'# for my "saved-game"\n5 10 15\n',
    "a newer game": b'{"format": "saved-game", "version": 99}',
}


@pytest.mark.parametrize("other", OTHERS)
@pytest.mark.parametrize(
    ("words", "name"),
    [
        (["play", ATLAS, ATLAS, "--save"], "mine.json"),
        (["print", "sheet", "--out"], "mine.pdf"),
        (["template", "--sport", "soccer", "--out"], "mine.xlsx"),
        (["invent", "--sport", "soccer", "--out"], "mine"),
        (["build", "players.csv", "--sport", "soccer", "--out"], "mine"),
    ],
    ids=["play", "print", "template", "invent", "build"],
)
def test_a_file_of_another_kind_is_left_alone(cli, qapp, tmp_path, words, name, other):
    (tmp_path / name).write_bytes(OTHERS[other])
    code, out, err = cli(*words, tmp_path / name)
    assert (code, out, (tmp_path / name).read_bytes()) == (1, "", OTHERS[other])
    assert err.startswith(f"{tmp_path / name}: ")


def test_an_input_is_not_written_over(cli, qapp, fixtures, tmp_path):
    card, game = shutil.copy(fixtures / "boston.json", tmp_path), tmp_path / "game.pdf"
    assert "is a lacrosse team card" in cli("play", card, ATLAS, "--save", card)[2]
    assert cli("play", card, ATLAS, "--save", game)[0] == 0
    assert "is a saved game" in cli("print", "report", "--game", game, "--out", game)[2]
    assert games.load(game).setup.teams[0].name == "Boston"


def test_an_empty_or_earlier_file_of_the_same_kind_is_replaced(cli, qapp, tmp_path):
    game, sheet = tmp_path / "game.json", tmp_path / "sheet.pdf"
    game.touch()
    for seed in (1, 2):
        assert cli("play", ATLAS, ATLAS, "--seed", seed, "--save", game)[0] == 0
        assert cli("print", "sheet", "--out", sheet)[0] == 0
    assert games.load(game).seed == 2


def test_a_new_set_does_not_replace_a_shipped_one(cli, monkeypatch, tmp_path):
    shipped = shutil.copytree(library.SHIPPED / "pll-2025", tmp_path / "charts" / "pll-2025")
    monkeypatch.setattr(library, "CHARTS", shipped.parent)
    code, _, err = cli("invent", "--sport", "lacrosse", "--teams", 2, "--out", shipped)
    assert (code, "the game's own files" in err) == (1, True)
    assert (shipped / "atlas.json").exists()
