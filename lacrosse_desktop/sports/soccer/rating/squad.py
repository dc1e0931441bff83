"""From a team's figures to a squad: positions, minutes, the usual eleven and the real totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from lacrosse_desktop.cards.figures import PlayerFigures, TeamFigures
from lacrosse_desktop.cards.model import MOST_PLAYERS, RealGame
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.sports.soccer.cards import PLACES, Team
from lacrosse_desktop.sports.soccer.positions import (
    DF,
    FW,
    GK,
    MF,
    POSITIONS,
    line_of,
    read_position,
)
from lacrosse_desktop.sports.soccer.rating.norms import FORMATION, PER_90

Figures = dict[str, float]

_CARD_KEYS: Final = {"shots_on_target": "shots_on_goal", "penalties_scored": "penalty_goals"}
_KEEPERS_ONLY: Final = ("saves", "goals_against")
_TOTALS: Final = (
    *("goals", "own_goals", "assists", "shots", "shots_on_goal", "yellow_cards", "red_cards"),
    *("penalties_taken", "penalty_goals", "penalties_conceded", *_KEEPERS_ONLY),
)
KEPT: Final = ("games", "starts", "minutes", *_TOTALS, "blocks", "duels", "duels_won")
"""The figures that stay on a player's card."""

_FEWEST: Final = (1, 3, 2, 1)
_MOST: Final = (1, 5, 6, 4)
"""The most players in each position of a starting eleven."""
_MOST_USED: Final = 16
"""The most players in one game, with five substitutes."""
_MINUTES_A_GOAL: Final = 60
"""What a goal adds to a player's claim to start."""


@dataclass(eq=False)
class Member:
    name: str
    id: str
    position: int
    stats: Figures
    minutes: float
    """The minutes played: real, or else estimated."""

    @property
    def key(self) -> str:
        return self.id or self.name


@dataclass
class SquadFigures:
    name: str
    members: list[Member]
    real: Figures
    games: float
    counted: bool = True
    """Whether the number of games was given, and not inferred from minutes."""
    stand_ins: int = 0


def from_figures(team: TeamFigures, schedule: Sequence[RealGame]) -> SquadFigures:
    given = {_CARD_KEYS.get(key, key): value for key, value in team.stats.items()}
    inferred, counted = _games_played(team.players)
    results = _results(team.name, schedule)
    # Results that cover a different stretch of the season from the players' table are no use.
    covered = results.get("games", 0) >= 0.95 * given.get("games", inferred)
    games = given.get("games") or (results["games"] if covered and results else inferred)
    members = [_member(player, games) for player in team.players]
    stand_ins = _stand_ins(members, games)
    members = _usual_eleven_first(members + stand_ins)
    if len(members) > MOST_PLAYERS:
        raise UserError(f"{team.name} has more than the limit of {MOST_PLAYERS} players.")

    real = _totals(members) | (results if covered else {}) | _table_totals(given)
    if (against := _shots_faced(members)) is not None:
        real.setdefault("shots_against", against)
    counted = counted or "games" in real
    return SquadFigures(team.name, members, real | {"games": games}, games, counted, len(stand_ins))


def from_card(team: Team, usual_minutes: Sequence[float]) -> SquadFigures:
    """A card's squad, in its own order. `usual_minutes` serve for players who have none."""
    members = [
        Member(
            player.name,
            str(player.id),
            GK if player.is_keeper else line_of(player.pos),
            player.real,
            _time_played(player.real, minutes),
        )
        for player, minutes in zip(team.players, usual_minutes, strict=True)
    ]
    return SquadFigures(team.name, members, _totals(members) | team.real, team.real["games"])


def _member(player: PlayerFigures, games: float) -> Member:
    stats = {_CARD_KEYS.get(key, key): max(value, 0) for key, value in player.stats.items()}
    minutes = _time_played(stats, games * 45)
    position = read_position(player.position)
    if position is None:
        position = _likely_position(stats, minutes)
    if position != GK:
        stats = {key: n for key, n in stats.items() if n or key not in _KEEPERS_ONLY}
    return Member(player.name, player.id, position, stats, minutes)


def _likely_position(stats: Figures, minutes: float) -> int:
    if stats.get("saves"):
        return GK
    threat = stats.get("goals", 0) + stats.get("assists", 0) / 2
    rate = (threat + 3 * PER_90["goals"][MF]) / (minutes / 90 + 3)
    return FW if rate > 0.3 else MF if rate > 0.08 else DF


def _time_played(stats: Figures, otherwise: float) -> float:
    if "minutes" in stats:
        return stats["minutes"]
    if "starts" in stats:
        return 84 * stats["starts"] + 20 * max(stats.get("games", 0) - stats["starts"], 0)
    return 72 * stats["games"] if "games" in stats else otherwise


def _games_played(players: Sequence[PlayerFigures]) -> tuple[float, bool]:
    """The team's games as its players' lines show them, and whether that is certain."""
    most = max((p.stats.get("games", p.stats.get("starts", 0)) for p in players), default=0)
    # Some sites list their keepers apart.
    places = PLACES + any(read_position(p.position) in (GK, None) for p in players)
    starts = sum(p.stats.get("starts", 0) for p in players) / places
    if starts >= max(most, 1) and starts.is_integer():
        return starts, True
    minutes = [p.stats.get("minutes", 0) / 90 for p in players]
    longest = most or max(minutes, default=0)
    appearances = sum(p.stats.get("games", 0) for p in players) / _MOST_USED
    return round(max(longest, starts, appearances, sum(minutes) / places)) or 1, False


def _stand_ins(members: Sequence[Member], games: float) -> list[Member]:
    """Average players for the places that the table cannot fill."""
    have = [sum(member.position == position for member in members) for position in range(4)]
    needed = [] if have[GK] else [GK]
    while sum(have[DF:]) < PLACES:
        needed.append(min((DF, MF, FW), key=lambda p: have[p] / FORMATION[p]))
        have[needed[-1]] += 1
    taken = {name for member in members for name in (member.name, member.key)}
    names = (name for n in range(1, 2 * MOST_PLAYERS) if (name := f"Stand-in {n}") not in taken)
    return [Member(next(names), "", position, {}, 90 * games) for position in needed]


def _formation(members: Sequence[Member]) -> list[int]:
    """How many of each position were usually on the pitch."""
    minutes = [sum(m.minutes for m in members if m.position == position) for position in range(4)]
    place = sum(minutes[DF:]) / PLACES
    counts = list(_FEWEST)
    while sum(counts) <= PLACES:
        open_lines = [line for line in (DF, MF, FW) if counts[line] < _MOST[line]]
        counts[max(open_lines, key=lambda line: minutes[line] - counts[line] * place)] += 1
    return counts


def _usual_eleven_first(members: Sequence[Member]) -> list[Member]:
    """The members reordered: a formation of the most used, from the back, then the bench."""
    ranked = sorted(members, key=lambda m: -m.minutes - _MINUTES_A_GOAL * m.stats.get("goals", 0))
    counts = [0] * len(POSITIONS)
    starters: list[Member] = []
    for limits in (_formation(members), _MOST, (1, PLACES, PLACES, PLACES)):
        for member in list(ranked):
            if len(starters) <= PLACES and counts[member.position] < limits[member.position]:
                counts[member.position] += 1
                starters.append(member)
                ranked.remove(member)
    return [m for part in (starters, ranked) for m in sorted(part, key=lambda m: m.position)]


def _totals(members: Sequence[Member]) -> Figures:
    """The team's totals, of the figures that are known for nearly all the minutes."""
    totals: Figures = {}
    for key in _TOTALS:
        concerned = [m for m in members if (m.position == GK) == (key in _KEEPERS_ONLY)]
        known = sum(member.minutes for member in concerned if key in member.stats)
        if known > 0.9 * sum(member.minutes for member in concerned):
            totals[key] = sum(member.stats.get(key, 0) for member in members)
    return totals


def _shots_faced(members: Sequence[Member]) -> float | None:
    faced = [m.stats.get("on_pitch_shots_against", -1) for m in members if m.position == GK]
    return sum(faced) if min(faced) >= 0 else None


def _table_totals(given: Figures) -> Figures:
    """The team's totals from the teams' table, whose goals include own goals."""
    totals = {key: n for key, n in given.items() if key in ("games", "points", *_TOTALS)}
    if "goals" in totals:
        totals["score"] = totals.pop("goals")
    if "wins" in given and "draws" in given:
        totals.setdefault("points", 3 * given["wins"] + given["draws"])
    return totals


def _results(name: str, schedule: Sequence[RealGame]) -> Figures:
    lines: list[Figures] = []
    for game in schedule:
        if game.score and name in (game.home, game.away):
            way = 1 if game.home == name else -1
            own, other = game.score[::way]
            points = 3 if own > other else int(own == other)
            lines.append({"games": 1, "points": points, "score": own, "goals_against": other})
            if "home_shots" in game.figures and "away_shots" in game.figures:
                shots = (game.figures["home_shots"], game.figures["away_shots"])[::way]
                lines[-1] |= {"shots": shots[0], "shots_against": shots[1]}
    keys = [key for key in (lines[0] if lines else ()) if all(key in line for line in lines)]
    return {key: sum(line[key] for line in lines) for key in keys}
