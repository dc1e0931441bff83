"""A finished game as a season keeps it: every card, roll and event, without the teams' cards."""

import zlib

import msgspec
from msgspec import Raw, Struct

from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.log import without_rulings
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.storage import games
from lacrosse_desktop.storage.damage import Damage, decoded


class _Game(Struct):
    """The parts of a saved game that differ from game to game, and are migrated as its are."""

    seed: int
    rules: Raw
    conditions: Raw
    log: list[Raw]
    version: int = 1


def pack(record: Record) -> bytes:
    setup = record.setup
    game = {"seed": record.seed, "rules": setup.rules, "conditions": setup.conditions}
    # Rulings would make the game far larger, and opening it replays them in.
    game |= {"log": without_rulings(record.log), "version": games.VERSION}
    return zlib.compress(msgspec.json.encode(game), 1)


def seed_of(packed: bytes) -> int:
    return _inflate(packed).seed


def unpack(plan: Plan, cards: tuple[int, int], packed: bytes, source: object) -> Record:
    """The game that was played with these revisions, migrated and tried out as any saved game."""
    game, teams = _inflate(packed), [plan.rosters.revisions[card].card for card in cards]
    setup = {"teams": teams, "charts": plan.charts}
    setup |= {"rules": game.rules, "conditions": game.conditions}
    return games.from_parts(game.version, plan.terms.sport, game.seed, setup, game.log, source)


def _inflate(packed: bytes) -> _Game:
    try:
        return decoded(zlib.decompressobj().decompress(packed, games.LARGEST_GAME), _Game)
    except zlib.error as error:
        raise Damage(error) from error
