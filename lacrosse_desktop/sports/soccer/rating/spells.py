"""The games that a fit is judged on, cut into spells in which neither eleven changes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import Final, NamedTuple

import numpy as np

from lacrosse_desktop.cards.model import Appearance, RealGame
from lacrosse_desktop.engine import round_robin
from lacrosse_desktop.sports.soccer.cards import Team
from lacrosse_desktop.sports.soccer.match import STARTS
from lacrosse_desktop.sports.soccer.rating.norms import ENOUGH_GAMES, PRIOR_GAMES
from lacrosse_desktop.sports.soccer.rating.odds import Flags, Floats, Ints
from lacrosse_desktop.sports.soccer.team_sheet import team_sheet

_PERIODS: Final = STARTS[1:]
_SUBSTITUTES: Final = 3
MOST_OPPONENTS: Final = 24
_TRIAL: Final = 1e-5
"""The weight of the game that rates a player who is in no other."""


@dataclass
class Spells:
    """Arrays by spell, by side and spell, or by those and shot rank. Players go by their rows in
    one list of all the teams' players."""

    team_of: Ints
    """Each player's team."""
    weight: Floats
    """Each game's weight."""
    real_games: int
    """How many of the games, from the first, were really played."""
    game: Ints
    kick_off: Ints
    """The first spell of the same game."""
    period: Ints
    start: Ints
    length: Floats
    opens: Flags
    closes: Flags
    """Whether the spell begins its period, and ends it."""
    away: Ints
    """1 for a side that uses its away ratings."""
    spent: Flags
    """Whether the side has no substitutes left."""
    keeper: Ints
    outfield: Ints
    place: Ints
    """His place in the line-up, from 1."""
    on_for: Floats
    """A player's minutes on the pitch by the middle of the spell."""
    named: Flags
    """Whether he is his team's own choice to take penalties."""


class _Plan(NamedTuple):
    team: int
    eleven: list[int]
    """Rows of the card, the keeper first."""
    changes: list[tuple[int, int, int]]
    """The minutes on the clock, who goes off and who comes on."""


class _Game(NamedTuple):
    plans: tuple[_Plan, _Plan]
    neutral: bool = False
    knockout: bool = False
    weight: float = 1.0


def spells_of(
    teams: Sequence[Team],
    opponents: Sequence[Team],
    schedule: Sequence[RealGame],
    substitutes: int = _SUBSTITUTES,
) -> Spells:
    """The spells of the teams' real games, or else of games with `opponents` or each other."""
    everyone = [*teams, *opponents]
    usual = [_plan(everyone, index, [], substitutes) for index in range(len(everyone))]
    real = _real_games(everyone, schedule, substitutes)
    games = [game for game in real if any(plan.team < len(teams) for plan in game.plans)]
    real_games = len(games)
    if not opponents:
        games += _against_the_field(usual, games)
    elif not games:
        pairs = product(usual[: len(teams)], usual[len(teams) :])
        games = [_Game(plans) for pair in pairs for plans in (pair, pair[::-1])]
    games += _trials(teams, usual, games)
    return _arrays(everyone, games, real_games, substitutes)


def _plan(teams: Sequence[Team], index: int, lineup: Sequence[Appearance], most: int) -> _Plan:
    sheet = team_sheet(teams[index], (), lineup, most)
    # In the 60th minute the clock reads 59.
    changes = [(plan.minute - 1, plan.off, plan.on) for plan in sheet.plans]
    return _Plan(index, list(sheet.places), changes[:most])


def _real_games(teams: Sequence[Team], schedule: Sequence[RealGame], most: int) -> Iterator[_Game]:
    place = {team.name: index for index, team in reversed(list(enumerate(teams)))}
    for game in schedule:
        if game.home in place and game.away in place:
            sides = zip((game.home, game.away), game.lineups or ([], []), strict=True)
            home, away = (_plan(teams, place[name], lineup, most) for name, lineup in sides)
            yield _Game((home, away), game.neutral, game.knockout)


def _against_the_field(usual: Sequence[_Plan], real: Sequence[_Game]) -> list[_Game]:
    """Games against the whole field, for teams with few real ones or none.

    Groups of a cup hardly meet, so their real games alone would not put them on one scale. In a
    very large league each team meets only those listed near it.
    """
    count = len(usual)
    played = Counter(plan.team for game in real for plan in game.plans)
    lacking = [PRIOR_GAMES * max(1 - played[team] / ENOUGH_GAMES, 0) for team in range(count)]
    pairs = round_robin.home_and_away(count, MOST_OPPONENTS)
    return [
        _Game((usual[home], usual[away]), weight=weight * count / (4 * len(pairs)))
        for home, away in pairs
        if (weight := lacking[home] + lacking[away])
    ]


def _trials(teams: Sequence[Team], usual: Sequence[_Plan], games: Sequence[_Game]) -> list[_Game]:
    """A game for each player who is never picked, in place of a starter of his own position."""
    picked = {
        (plan.team, row)
        for game in games
        for plan in game.plans
        for row in [*plan.eleven, *(on for minute, _, on in plan.changes if minute < 90)]
    }
    trials = []
    for index, team in enumerate(teams):
        starters = usual[index].eleven
        for row, player in enumerate(team.players):
            if (index, row) not in picked:
                alike = [r for r in starters[1:] if team.players[r].pos == player.pos]
                out = starters[0] if player.is_keeper else (alike or starters)[-1]
                out = row if row in starters else out
                plan = _Plan(index, [row if r == out else r for r in starters], [])
                trials.append(_Game((plan, usual[index - 1]), neutral=True, weight=_TRIAL))
    return trials


def _cut(games: Sequence[_Game]) -> Iterator[tuple[int, int, int]]:
    """Each spell's game, start and end."""
    for number, game in enumerate(games):
        limits = _PERIODS if game.knockout else _PERIODS[:3]
        minutes = {minute for plan in game.plans for minute, _, _ in plan.changes}
        cuts = sorted({*limits, *(minute for minute in minutes if 0 < minute < limits[-1])})
        yield from ((number, start, end) for start, end in pairwise(cuts))


def _arrays(teams: Sequence[Team], games: Sequence[_Game], real_games: int, most: int) -> Spells:
    times = list(_cut(games))
    numbers, starts, ends = np.array(times, dtype=np.intp).T
    sides = [[(games[game].plans[side], start) for game, start, _ in times] for side in (0, 1)]
    elevens = [[_on_the_pitch(plan, start) for plan, start in side] for side in sides]
    changes = [[sum(c[0] <= start for c in plan.changes) for plan, start in side] for side in sides]

    team_of = np.repeat(np.arange(len(teams)), [len(team.players) for team in teams])
    firsts = np.searchsorted(team_of, [[plan.team for plan, _ in side] for side in sides])
    rows = np.array([[list(eleven) for eleven in side] for side in elevens]) + firsts[..., None]
    since = np.array([[list(eleven.values()) for eleven in side] for side in elevens])
    ratings = np.array([player.shot_rating for team in teams for player in team.players])
    ranked = 1 + np.argsort(-ratings[rows[..., 1:]], axis=-1, kind="stable")
    outfield = np.take_along_axis(rows, ranked, -1)
    neutral = np.array([game.neutral for game in games])[numbers]
    return Spells(
        team_of=team_of,
        weight=np.array([game.weight for game in games], dtype=np.float64),
        real_games=real_games,
        game=numbers,
        kick_off=np.asarray(np.searchsorted(numbers, numbers)),
        period=np.digitize(starts, _PERIODS[1:]),
        start=starts,
        length=(ends - starts).astype(np.float64),
        opens=np.isin(starts, _PERIODS),
        closes=np.isin(ends, _PERIODS),
        away=np.stack([neutral, np.ones_like(neutral)]).astype(np.intp),
        spent=np.array(changes) >= most,
        keeper=rows[..., 0],
        outfield=outfield,
        place=ranked,
        on_for=((starts + ends) / 2)[:, None] - np.take_along_axis(since, ranked, -1),
        named=np.concatenate([np.arange(len(t.players)) == t.taker_row() for t in teams])[outfield],
    )


def takers(spells: Spells, shares: Floats) -> Floats:
    """1 for the player who takes penalties: the named one, or the one with the largest share."""
    top = np.argmax(shares - 1e-6 * spells.place, -1)[..., None] == np.arange(shares.shape[-1])
    return np.asarray(spells.named | (top & ~spells.named.any(-1, keepdims=True)), np.float64)


def _on_the_pitch(plan: _Plan, minute: int) -> dict[int, int]:
    """The eleven in line-up order, each with the minute at which he came on."""
    eleven = dict.fromkeys(plan.eleven, 0)
    for when, off, on in plan.changes:
        if when <= minute and on not in eleven:
            eleven = dict(
                (on, when) if row == off else (row, since) for row, since in eleven.items()
            )
    return eleven
