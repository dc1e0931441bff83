import json
import shutil

import pytest

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import card_store, cardfile, drafts, exchange, files, library, trash

ATLAS = library.SHIPPED / "pll-2025" / "atlas.json"


def raw_of(path):
    return cardfile.read_card(path).raw


def games_of(folder, name):
    return sum(name in (game.home, game.away) for game in library.read_set_info(folder).games)


@pytest.fixture
def own():
    return card_store.copy_set(ATLAS.parent) / ATLAS.name


def test_saving_a_shipped_card_copies_its_set_and_leaves_it_alone():
    before, raw = ATLAS.read_bytes(), raw_of(ATLAS)
    path = card_store.save_card(ATLAS, raw | {"control": 1}, raw)
    copy = library.load_set(path.parent)
    assert ATLAS.read_bytes() == before
    assert (copy.info.name, len(copy.teams), len(copy.info.games)) == ("PLL 2025 (my copy)", 8, 40)
    assert copy.team("Atlas").control == 1


def test_a_second_edit_of_a_shipped_card_never_overwrites_the_first():
    raw, chaos = raw_of(ATLAS), ATLAS.with_name("chaos.json")
    first = card_store.save_card(ATLAS, raw | {"control": 1}, raw)
    second = card_store.save_card(ATLAS, raw | {"control": 2}, raw)
    other = card_store.save_card(chaos, raw_of(chaos) | {"control": 3}, raw_of(chaos))
    assert first.parent == second.parent == other.parent
    saved = [(raw_of(path)["name"], raw_of(path)["control"]) for path in (first, second, other)]
    assert saved == [("Atlas", 1), ("Atlas 2", 2), ("Chaos", 3)]


def test_a_renamed_team_keeps_its_games_and_the_set_its_unknown_keys(own):
    info = card_store.read_set_raw(own.parent) | {"motto": "Go"}
    (own.parent / "set.json").write_bytes(cardfile.dump(info))
    card_store.save_card(own, raw_of(own) | {"name": "Titans"}, raw_of(own))
    assert (games_of(own.parent, "Titans"), games_of(own.parent, "Atlas")) == (10, 0)
    assert card_store.read_set_raw(own.parent)["motto"] == "Go"


def test_a_rename_cannot_merge_two_teams(own):
    with pytest.raises(UserError, match="already called chaos"):
        card_store.save_card(own, raw_of(own) | {"name": "chaos"}, raw_of(own))
    own.with_name("chaos.json").unlink()
    with pytest.raises(UserError, match="schedule has another Chaos"):
        card_store.save_card(own, raw_of(own) | {"name": "Chaos"}, raw_of(own))
    assert games_of(own.parent, "Atlas") == 10


def test_a_failed_rename_leaves_card_and_schedule_agreeing(own, monkeypatch):
    def write(path, data):
        if path == own:
            raise UserError("no space left")
        files.write_safely(path, data)

    monkeypatch.setattr(card_store, "write_safely", write)
    with pytest.raises(UserError):
        card_store.save_card(own, raw_of(own) | {"name": "Titans"}, raw_of(own))
    assert games_of(own.parent, raw_of(own)["name"]) == 10


def test_names_make_safe_and_distinct_files(fixtures):
    folder, raw = card_store.new_set("../up", "lacrosse"), raw_of(fixtures / "boston.json")
    paths = [card_store.add_card(folder, raw | {"name": n}) for n in ("Set", "SET", "../x", "x")]
    assert folder.parent == library.user_sets()
    assert [path.name for path in paths] == ["set-2.json", "set-2-2.json", "x.json", "x-2.json"]
    assert len(library.load_set(folder).teams) == 4


def test_shipped_sets_refuse_every_change(fixtures):
    for change in (
        lambda: card_store.rename_set(ATLAS.parent, "Mine"),
        lambda: card_store.add_card(ATLAS.parent, raw_of(fixtures / "boston.json")),
        lambda: trash.put(ATLAS, "Atlas"),
    ):
        with pytest.raises(UserError, match="with the game"):
            change()


def test_deleted_cards_and_sets_come_back(own):
    before = own.read_bytes()
    card, whole = trash.put(own, "Atlas"), trash.put(own.parent, "Copy")
    assert not own.parent.exists()
    assert {note.name for note in trash.contents().values()} == {"Atlas", "Copy"}
    assert (trash.restore(whole), trash.restore(card)) == (own.parent, own)
    assert own.read_bytes() == before
    assert not trash.contents()


def test_a_restored_card_goes_beside_its_successor(own):
    raw, holder = raw_of(own), trash.put(own, "Atlas")
    card_store.add_card(own.parent, raw | {"control": 1})
    assert raw_of(trash.restore(holder)) == raw | {"name": "Atlas 2"}
    assert raw_of(own)["control"] == 1


def test_an_exported_set_imports_whole(own, tmp_path):
    unfinished = raw_of(own) | {"shot": "many", "mascot": {"kind": "bull"}}
    card_store.save_card(own, unfinished, raw_of(own))
    exchange.export_set(own.parent, tmp_path / "out.json")
    folder = exchange.import_file(tmp_path / "out.json")
    assert [*card_store.cards_in(folder).values()] == [*card_store.cards_in(own.parent).values()]
    assert raw_of(folder / "atlas.json") == unfinished
    info = library.read_set_info(folder)
    assert (info.name, info.games) == (
        "PLL 2025 (my copy) 2",
        library.read_set_info(own.parent).games,
    )


def test_the_first_export_format_opens(fixtures):
    card_set = library.load_set(
        exchange.import_file(fixtures / "formats" / "card-set-export-1.json")
    )
    assert [team.name for team in card_set.teams] == ["Boston", "Chicago"]
    assert card_set.info.games[0].score == (9, 8)


def test_a_card_opened_twice_is_imported_once_into_a_set_of_its_sport(fixtures, own):
    path = exchange.import_file(fixtures / "soccer-team.json", own.parent)
    assert library.read_set_info(path.parent).name == "My soccer teams"
    assert exchange.import_file(fixtures / "soccer-team.json") == exchange.import_file(path) == path
    assert exchange.import_file(fixtures / "boston.json", own.parent).parent == own.parent


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "newer"),
        ({"teams": 3}, "a list of team cards"),
        ({"teams": [{}]}, "team 1: is not a team card"),
        ({"teams": [{}] * 1001}, "limit of 1000"),
        ({"sport": "soccer"}, "team 1: is not a soccer team"),
        ({"format": "recipe"}, "is not a team card, charts, an exported set"),
    ],
)
def test_a_bad_export_adds_nothing(fixtures, tmp_path, change, message):
    good = json.loads((fixtures / "formats" / "card-set-export-1.json").read_text())
    (tmp_path / "bad.json").write_text(json.dumps(good | change))
    with pytest.raises(UserError, match=message):
        exchange.import_file(tmp_path / "bad.json")
    assert not library.user_sets().exists()


def test_the_first_drafts_format_opens(fixtures, home):
    home.mkdir()
    shutil.copy(fixtures / "formats" / "card-drafts-1.json", home / "drafts.json")
    (draft,) = drafts.recover()
    assert draft.path == home / "cards" / "mine" / "rovers.json"
    assert (draft.saved["control"], draft.edited["control"]) == (50, 60)


@pytest.mark.parametrize(
    "damage", [('"version": 1, "drafts"', '"version": 2, "drafts"'), ("cards/", "../"), ("}", "")]
)
def test_drafts_that_cannot_be_used_are_set_aside(fixtures, home, damage):
    text = (fixtures / "formats" / "card-drafts-1.json").read_text().replace(*damage)
    home.mkdir()
    (home / "drafts.json").write_text(text)
    with pytest.raises(UserError, match="could not be recovered"):
        drafts.recover()
    assert [path.read_text() for path in home.glob("drafts-*.json")] == [text]
    assert drafts.recover() == []
