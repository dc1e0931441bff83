"""A fault in the program is never blamed on a sound file."""

import json
import sqlite3
from functools import partial

import msgspec
import pytest

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import cardfile, drafts, games, library, trash
from lacrosse_desktop.storage.settings import Settings
from tests.season.making import PLL, played_out, started

SPORT = type(LACROSSE)
FAULTS = [
    ("season", sqlite3, "connect"),
    ("season", SPORT, "team_faults"),
    ("season", msgspec.json, "decode"),
    ("shelf", msgspec.json, "decode"),
    ("season's game", SPORT, "narrator"),
    ("game", SPORT, "team_faults"),
    ("game", SPORT, "narrator"),
    ("game", SPORT, "box_score"),
    ("past games", msgspec.json, "decode"),
    ("card", cardfile, "_check_values"),
    ("drafts", cardfile, "_without_repeats"),
    ("set", cardfile, "_check_values"),
    ("deleted", msgspec.json, "decode"),
    ("settings", msgspec.json, "decode"),
]


@pytest.fixture
def readers(home, fixtures):
    file = played_out(PLL, Format("knockout"), teams=2)
    record, card = file.game(0), home / "cards" / "boston.json"
    games.save(record)
    Settings().save()
    card.parent.mkdir()
    card.write_bytes((fixtures / "boston.json").read_bytes())
    trash.put(card, "Boston", keep=True)
    card.with_name("set.json").write_bytes((library.SHIPPED / PLL / "set.json").read_bytes())
    (home / "drafts.json").write_bytes((fixtures / "formats/card-drafts-1.json").read_bytes())
    return {
        "season": partial(SeasonFile, file.path),
        "shelf": season_library.summaries,
        "season's game": partial(file.game, 0),
        "game": partial(games.load, games.path_of(record)),
        "past games": lambda: [*games.past_games()],
        "card": partial(cardfile.read_json, card),
        "drafts": drafts.recover,
        "set": partial(library.read_set_info, card.parent),
        "deleted": trash.contents,
        "settings": Settings.load,
    }


@pytest.mark.parametrize(("reader", "owner", "name"), FAULTS)
def test_our_own_fault_is_not_called_damage(readers, monkeypatch, reader, owner, name):
    for kind in (TypeError, ValueError, KeyError, sqlite3.ProgrammingError):

        def fail(*_, kind=kind, **__):
            raise kind("our own")

        with monkeypatch.context() as patch, pytest.raises(kind, match="our own"):
            patch.setattr(owner, name, fail)
            readers[reader]()


def test_a_season_opens_where_sqlite_takes_only_the_file_by_position(monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda file, **named: connect(file, **named))
    assert started(PLL).season.unplayed()


def test_a_log_that_names_a_player_who_is_not_there_is_damage(fixtures):
    raw = json.loads((fixtures / "formats/lacrosse-game-1.json").read_bytes())
    for entry in raw["log"]:
        if isinstance(entry, dict) and "player" in entry:
            entry["player"] = 999
    with pytest.raises(UserError, match=r"damaged.*does not fit its cards"):
        games.decode(json.dumps(raw).encode(), "game")
