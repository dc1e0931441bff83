"""The migration of a saved game from version 1 to 2, on its decoded JSON.

Version 1 was played by other readings of the rules. Such a game is marked, and is given each
player's position as it was read then, so that the same cards or dice still give the same game.
Its turns have no rulings: `games.decode` replays those into any log that lacks them.
"""

from typing import Any

import msgspec
from msgspec import Struct

from lacrosse_desktop.engine.coaching import COMPUTER, PERSON
from lacrosse_desktop.storage.damage import Damage


class _Player(Struct):
    pos: str = ""


class _Team(Struct):
    players: list[_Player]


class _Setup(Struct):
    teams: tuple[_Team, _Team]
    conditions: dict[str, Any] = {}


class _Game(Struct):
    sport: str
    setup: _Setup


def to_version_2(game: dict[str, Any]) -> dict[str, Any]:
    try:
        old = msgspec.convert(game, _Game)
    except msgspec.ValidationError as error:
        raise Damage(error) from error
    read = _soccer_position if old.sport == "soccer" else _lacrosse_position
    positions = [[read(player.pos) for player in team.players] for team in old.setup.teams]
    conditions = old.setup.conditions | {"old_readings": {"positions": positions}}
    if isinstance(coached := conditions.pop("coached", None), list):
        conditions["coaches"] = [PERSON if by_hand else COMPUTER for by_hand in coached]
    return game | {"version": 2, "setup": game["setup"] | {"conditions": conditions}}


def _lacrosse_position(text: str) -> str:
    if text.strip().upper() in ("G", "GK", "GOALIE"):
        return "G"
    return "M" if text.upper().startswith("M") else ""


def _soccer_position(text: str) -> str:
    if text.strip().upper() in ("GK", "G", "GOALKEEPER", "KEEPER"):
        return "GK"
    first = text.strip().upper().partition(",")[0]
    if "M" in first[:3]:
        return "MF"
    if first.startswith("D") or first.endswith(("B", "BACK")):
        return "DF"
    return "FW" if first.startswith(("F", "S", "A", "W", "CF", "LW", "RW")) else "MF"
