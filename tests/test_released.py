"""Holds the program to a data folder that release 1.0.0 wrote, and to what 1.0.0 showed of it.

Only what was recorded is compared, so a new column or figure fails nothing.
"""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from tests import released

FOLDER = Path(__file__).parent / "fixtures" / "released-1"
GAMES, SEASONS, LIBRARY, COMMANDS = (
    json.loads((FOLDER / f"{name}.json").read_bytes())
    for name in ("games", "seasons", "library", "commands")
)


@pytest.fixture(autouse=True)
def _released_home(home):
    shutil.copytree(FOLDER / "home", home)


def only(value, keys):
    if isinstance(value, dict):
        return {key: only(part, keys) for key, part in value.items() if key in keys}
    return [only(part, keys) for part in value] if isinstance(value, list) else value


def differences(now, then, place=""):
    """A large part is recorded as the digest of its JSON, with the keys that it was made of."""
    if isinstance(then, dict) and "sha256" in then:
        text = json.dumps(only(now, set(then["of"].split())), sort_keys=True)
        if not hashlib.sha256(text.encode()).hexdigest().startswith(then["sha256"]):
            yield f"{place}: has another digest"
    elif isinstance(then, dict) and then and isinstance(now, dict):
        for key, part in then.items():
            if key in now:
                yield from differences(now[key], part, f"{place}/{key}")
            else:
                yield f"{place}/{key}: is missing"
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for at, pair in enumerate(zip(now, then, strict=True)):
            yield from differences(*pair, f"{place}/{at}")
    elif now != then:
        yield f"{place}: was {then!r}, is {now!r}"


def assert_same(now, then):
    found = list(differences(released.plain(now), then))
    assert not found, "\n".join(found[:20])


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def _unwritten(home, _released_home):
    before = contents(home)
    yield
    after = contents(home)
    assert [path.name for path in before | after if before.get(path) != after.get(path)] == []


def unfinished(recorded):
    return [name for name in recorded if "played_on" in recorded[name]]


@pytest.mark.usefixtures("_unwritten")
@pytest.mark.parametrize("name", GAMES)
def test_a_game_shows_the_same(home, name):
    game = released.open_game(home / "games" / f"{name}.json")
    assert_same(released.game_shown(game), GAMES[name]["shown"])
    if "captions" in GAMES[name]:
        assert_same(released.captions(game), GAMES[name]["captions"])


@pytest.mark.parametrize("name", unfinished(GAMES))
def test_a_game_saved_again_plays_on_to_the_same_end(home, name):
    path = home / "games" / f"{name}.json"
    game = released.saved_again(released.open_game(path), path)
    assert_same(released.game_shown(released.finish(game)), GAMES[name]["played_on"])


@pytest.mark.usefixtures("_unwritten")
@pytest.mark.parametrize("name", SEASONS)
def test_a_season_shows_the_same(home, name):
    file = released.open_season(home / "seasons" / f"{name}.season")
    assert_same(released.season_shown(file), SEASONS[name]["shown"])
    assert_same(released.kept_games(file), SEASONS[name]["kept_games"])


@pytest.mark.parametrize("name", unfinished(SEASONS))
def test_a_season_plays_on_to_the_same_end(home, name):
    path = home / "seasons" / f"{name}.season"
    released.finish_season(released.open_season(path))
    assert_same(released.season_shown(released.open_season(path)), SEASONS[name]["played_on"])


def test_a_backup_is_restored_whole_and_left_as_it_was(home):
    backup = home / "lacrosse-backup.season"
    before, restored = backup.read_bytes(), released.restore_season(backup)
    assert_same(released.season_shown(restored), SEASONS["lacrosse-half-played"]["shown"])
    assert backup.read_bytes() == before


@pytest.mark.usefixtures("_unwritten")
@pytest.mark.parametrize(
    ("part", "read"),
    [
        ("games", released.listed_games),
        ("seasons", released.listed_seasons),
        ("sets", released.own_sets),
        ("charts", released.own_charts),
        ("drafts", released.unsaved_edits),
        ("settings", released.settings),
    ],
)
def test_the_library_shows_the_same(part, read):
    assert_same(read(), LIBRARY[part])


def test_a_deleted_card_comes_back():
    assert_same(released.restore_deleted(), LIBRARY["deleted"])
    assert_same(released.own_sets()["garden-league"]["teams"]["Archers"], LIBRARY["restored"])


def test_an_exported_set_is_imported_whole(home):
    imported = released.imported_set(home / "garden-league-export.json")
    assert_same(imported, LIBRARY["sets"]["garden-league"] | {"name": "Garden league 2"})


@pytest.mark.parametrize("command", COMMANDS)
def test_a_seed_gives_the_same_figures(cli, home, monkeypatch, command):
    monkeypatch.chdir(home)
    code, output, _ = cli(*released.todays_words(command))
    assert code == 0
    assert_same(json.loads(output), COMMANDS[command])


def test_the_comparison_minds_changed_and_lost_figures_but_not_added_ones():
    digest = {"sha256": hashlib.sha256(b'[{"G": 2}]').hexdigest(), "of": "G"}
    for then in ([{"G": 2}], digest):
        assert not any(differences([{"G": 2, "A": 1}], then))
        for now in ([{"G": 3}], [{"A": 2}], [{"G": 2}, {"G": 2}], []):
            assert any(differences(now, then))
