"""A team's line-ups once its players are no longer those of its real ones."""

from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from typing import Any

from msgspec.structs import replace

from lacrosse_desktop.cards.model import Appearance, RealGame, TeamCard
from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.engine.assembly import Assembler
from lacrosse_desktop.engine.sport import AnySport

Lineups = Mapping[int, list[Appearance]]
"""By fixture."""
_PLAYING_TIME = ("games", "starts", "minutes")
_A_PART = 0.1
"""A player who had this share of his old team's games must have some of his new team's."""


def filled(sport: AnySport, card: TeamCard, real: Lineups, real_life: bool) -> Lineups:
    """The real line-ups as this card plays them, and in Real life a rotation for the rest."""
    games = [RealGame(card.name, "", lineups=(lineup, [])) for lineup in real.values()]
    played = zip(real, sport.real_games([card], games, real_life), strict=True)
    return {fixture: game.lineups[HOME] if game.lineups else [] for fixture, game in played}


def after_moves(
    sport: AnySport,
    assembler: Assembler[Any],
    card: TeamCard,
    arrivals: Collection[str],
    real_seasons: Sequence[float],
    real: Lineups,
    real_life: bool,
) -> Lineups:
    """The real line-ups with room made for the arrivals, or else line-ups made afresh.

    They are kept only while they are mostly of the team's players, and hold every arrival who is
    due a part. `real_seasons` has, by roster row, the games that each one's real team played.
    """
    card = _over(len(real), card, real_seasons)
    keys = [person.key for person in card.roster()]
    parts = [part for lineup in real.values() for part in lineup if part.minute_off]
    lineups: Lineups = {fixture: [] for fixture in real}
    if 2 * sum(part.player in keys for part in parts) > len(parts):
        known = {fixture: lineup for fixture, lineup in real.items() if lineup}
        kept = filled(sport, _over(len(known), card, [len(real)] * len(keys)), known, real_life)
        pairs = zip(keys, assembler.prospects(card), strict=True)
        due = {key for key, prospect in pairs if key in arrivals and prospect.plays >= _A_PART}
        if due <= _fielded([*kept.values()]):
            rest = {fixture: none for fixture, none in lineups.items() if fixture not in kept}
            return {**filled(sport, card, rest, real_life), **kept}
    return filled(sport, card, lineups, real_life)


def _over(games: int, card: TeamCard, real_seasons: Sequence[float]) -> TeamCard:
    """A copy in which everyone has played his real share of just this many games."""
    card = deepcopy(replace(card, real={"games": games}))
    for person, season in zip(card.roster(), real_seasons, strict=True):
        for key in person.real.keys() & _PLAYING_TIME if season else ():
            person.real[key] *= games / season
    return card


def _fielded(lineups: Sequence[Sequence[Appearance]]) -> set[str]:
    return {part.player for lineup in lineups for part in lineup}
