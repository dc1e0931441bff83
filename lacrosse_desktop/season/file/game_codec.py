"""A finished game as a season keeps it: every card, roll and event, without the teams' cards."""

import zlib

import msgspec
from msgspec import Struct

from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.options import RuleChanges
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.storage import games
from lacrosse_desktop.storage.damage import Damage, decoded


class _Game(Struct):
    seed: int
    rules: RuleChanges
    conditions: Conditions
    log: msgspec.Raw
    version: int = 1
    """As for a saved game."""


def pack(record: Record) -> bytes:
    log = msgspec.Raw(msgspec.json.encode(record.log))
    rules = msgspec.structs.asdict(record.setup.rules)
    game = _Game(record.seed, rules, record.setup.conditions, log, games.VERSION)
    return zlib.compress(msgspec.json.encode(game), 1)


def same(one: bytes, other: bytes) -> bool:
    """Whether they are one game, though only one of them may have been migrated."""
    try:
        return _unmarked(one) == _unmarked(other)
    except Damage:
        return False


def seed_of(packed: bytes) -> int:
    return decoded(_inflate(packed), _Game).seed


def unpack(plan: Plan, teams: tuple[int, int], packed: bytes, source: object) -> Record:
    game = decoded(_inflate(packed), _Game)
    log = decoded(game.log, games.log_decoder(plan.sport))
    cards = plan.teams[teams[0]], plan.teams[teams[1]]
    setup = Setup(cards, plan.charts, games.stored_rules(plan.sport, game.rules), game.conditions)
    record = Record(sport=plan.sport, setup=setup, seed=game.seed, log=log, cursor=len(log))
    games.try_out(record, Record.box_score)  # which encoding needs
    # Decoding migrates it and tries it out, as for any saved game.
    return games.decode(games.encode(record, game.version), source)


def _unmarked(packed: bytes) -> _Game:
    game = decoded(_inflate(packed), _Game)
    game.version, game.conditions.old_readings = games.VERSION, None
    return game


def _inflate(packed: bytes) -> bytes:
    try:
        return zlib.decompressobj().decompress(packed, games.LARGEST_GAME)
    except zlib.error as error:
        raise Damage(error) from error
