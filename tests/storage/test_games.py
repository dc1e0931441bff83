import errno
import json
import os

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lacrosse_desktop.engine.game import agreeing_part, play_out
from lacrosse_desktop.engine.log import without_rulings
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.box_scores import headline
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import games
from lacrosse_desktop.storage.files import file_stem, write_safely
from lacrosse_desktop.storage.settings import Settings
from tests.sports.lacrosse.games import setup_of

SAVED = games.encode(play_out(LACROSSE, setup_of(quarter=15), 3))


def test_a_game_of_format_1_opens_whole(fixtures):
    record = games.load(fixtures / "formats" / "lacrosse-game-1.json")
    assert headline(record.box_score()) == "Boston 2, Chicago 1 (unfinished)"
    assert agreeing_part(record) is None
    assert (
        json.loads(msgspec.json.encode(without_rulings(record.log)))
        == json.loads((fixtures / "formats" / "lacrosse-game-1.json").read_bytes())["log"]
    )


def test_a_damaged_ruling_is_damage():
    damaged = SAVED.replace(b'"source":"control"', b'"source":"ontrol"', 1)
    assert damaged != SAVED
    with pytest.raises(UserError, match="damaged"):
        games.decode(damaged, "game")


@given(st.integers(0, len(SAVED) - 1), st.sampled_from([b"", b"9", b"-", b"\xff", b'"']))
def test_a_damaged_game_is_refused_or_can_be_shown(at, byte):
    with pytest.raises(UserError, match="damaged"):
        games.decode(SAVED[:at], "game")
    try:
        record = games.decode(SAVED[:at] + byte + SAVED[at + 1 :], "game")
    except UserError as error:
        assert str(error).startswith("game: ")
    else:
        assert headline(record.box_score())


def test_a_game_from_a_newer_version_is_refused():
    with pytest.raises(UserError, match="newer"):
        games.decode(SAVED.replace(b'"version":2', b'"version":3', 1), "game")


def test_a_games_id_cannot_lead_out_of_the_games_folder():
    hostile = json.dumps(json.loads(SAVED) | {"id": "../../escape"}).encode()
    assert games.path_of(games.decode(hostile, "game")).parent == games.folder()


def test_an_old_copy_of_a_game_does_not_overwrite_the_saved_one(tmp_path):
    record = games.decode(SAVED, "game")
    games.save(record, tmp_path / "copy.json")
    record.typed = True
    games.save(record)
    assert games.load_as_own(tmp_path / "copy.json").id != record.id
    assert games.load_as_own(games.path_of(record)).id == record.id


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_safely(tmp_path / "game.json", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="no space left"):
        write_safely(tmp_path / "game.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../A/B", "a-b"),
        ("CON", "con-2"),
        ("Atlético", "atletico"),
        ("???", "untitled"),
        ("Taken", "taken-2"),
    ],
)
def test_names_become_safe_file_names(name, stem):
    assert file_stem(name, {"taken"}) == stem


def test_damaged_settings_give_the_defaults(home):
    Settings(speed=5).save()
    assert Settings.load().speed == 5
    (home / "settings.json").write_text('{"speed": 99}')
    assert Settings.load() == Settings()
