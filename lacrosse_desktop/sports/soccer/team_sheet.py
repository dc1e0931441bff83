"""What is settled before kick-off: who starts, who is on the bench, and any planned changes."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from lacrosse_desktop.cards.model import Appearance
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.sports.soccer.cards import PLACES, Team
from lacrosse_desktop.sports.soccer.positions import line_of

FEWEST_PLAYERS: Final = 7
_HALF_TIME: Final = 45
_FIRST_CHANGE: Final = 60
_LAST_CHANGE: Final = 82


class PlannedChange(NamedTuple):
    minute: int
    off: int
    on: int


class TeamSheet(NamedTuple):
    places: tuple[int, ...]
    """The keeper, then the ten outfield places; NOBODY where the side is short."""
    bench: list[int]
    plans: list[PlannedChange]
    real: bool
    """Whether the changes are those of a real match."""


def team_sheet(
    team: Team,
    absent: Collection[str] = (),
    appearances: Sequence[Appearance] = (),
    changes: int = 0,
) -> TeamSheet:
    """Follows a real match if there is one; else the computer coach plans this many changes."""
    players = team.players
    rows = {player.key: row for row, player in enumerate(players)}
    played = {rows[a.player]: a for a in appearances if a.player in rows}
    missing = [row for row, player in enumerate(players) if player.key in absent]
    # A squad that could not otherwise take the field calls on its absent players.
    del missing[: max(FEWEST_PLAYERS - (len(players) - len(missing)), 0)]
    picked = sorted(row for row, appearance in played.items() if appearance.started)
    places = _starters(team, picked or list(range(len(players))), missing)
    bench = [row for row in range(len(players)) if row not in places and row not in missing]
    if picked and any(appearance.minute_off for appearance in played.values()):
        return TeamSheet(places, bench, _real_plans(team, played), True)
    return TeamSheet(places, bench, _fresh_legs(team, places, bench, changes), False)


def chosen_lineup(team: Team, starters: Sequence[int], bench: Sequence[int]) -> list[Appearance]:
    """A line-up with no minutes in it, which leaves the substitutions to the coach."""
    rows = [row for row in (*starters, *bench) if row != NOBODY]
    return [Appearance(team.players[row].key, row in starters, 0, 0) for row in rows]


def lineup_faults(team: Team, lineup: Sequence[Appearance]) -> list[str]:
    started = {appearance.player for appearance in lineup if appearance.started}
    keepers = sum(player.is_keeper for player in team.players if player.key in started)
    outfield = sum(not player.is_keeper for player in team.players if player.key in started)
    counts = ((keepers, 1, "goalkeeper"), (outfield, PLACES, "outfield players"))
    return [f"Start {need} {kind}, not {have}." for have, need, kind in counts if have != need]


def _starters(team: Team, picked: list[int], missing: list[int]) -> tuple[int, ...]:
    players = team.players
    fit = [row for row in range(len(players)) if row not in missing]
    keepers = [row for row in (*picked, *fit) if players[row].is_keeper and row in fit]
    wanted = [row for row in picked if not players[row].is_keeper][:PLACES]
    spare = [row for row in fit if row not in wanted and not players[row].is_keeper]
    outfield: list[int] = []
    for row in wanted:
        if row not in missing:
            outfield.append(row)
        elif spare:
            line = line_of(players[row].pos)
            nearest = min(spare, key=lambda other: abs(line_of(players[other].pos) - line))
            outfield.append(nearest)
            spare.remove(nearest)
    while spare and len(outfield) < PLACES:
        outfield.append(spare.pop(0))
    keeper = keepers[0] if keepers else (spare or outfield).pop()
    return (keeper, *outfield, *[NOBODY] * (PLACES - len(outfield)))


def _fresh_legs(
    team: Team, places: tuple[int, ...], bench: list[int], changes: int
) -> list[PlannedChange]:
    """The most-used reserve of each line in turn, forwards first, for its least-used starter.

    The top-ranked shooter stays on if anyone else of his line can go.
    """
    players = team.players
    starters = [row for row in reversed(places[1:]) if row != NOBODY]
    star = max(reversed(starters), key=lambda row: players[row].shot_rating)
    starters.sort(key=lambda row: (row == star, players[row].real.get("minutes", 0)))
    reserves = [row for row in bench if not players[row].is_keeper]
    reserves.sort(key=lambda row: -players[row].real.get("minutes", 0))
    lines = [line_of(players[row].pos) for row in reserves]
    queue = sorted((lines[:n].count(lines[n]), -lines[n], row) for n, row in enumerate(reserves))
    arriving = [row for _, _, row in queue[: min(changes, len(starters))]]
    plans: list[PlannedChange] = []
    for made, on in enumerate(arriving):
        line = line_of(players[on].pos)
        off = min(starters, key=lambda row: abs(line_of(players[row].pos) - line))
        starters.remove(off)
        wait = (_LAST_CHANGE - _FIRST_CHANGE) * made // max(len(arriving) - 1, 1)
        plans.append(PlannedChange(_FIRST_CHANGE + wait, off, on))
    return plans


def _real_plans(team: Team, played: dict[int, Appearance]) -> list[PlannedChange]:
    """Pairs each real substitute with a man who went off then, in his own line if there is one.

    A reserve keeper who came on because of a red card finds no keeper to pair with, and so stays
    on the bench: the dice give their own sendings-off.
    """
    players = team.players
    leaving = [row for row, appearance in played.items() if appearance.off_reason == "sub"]
    arriving = [row for row, appearance in played.items() if not appearance.started]
    pairs = sorted(
        (
            abs(played[off].minute_off - played[on].minute_on),
            abs(line_of(players[off].pos) - line_of(players[on].pos)),
            off,
            on,
        )
        for off in leaving
        for on in arriving
        if off != on and players[off].is_keeper == players[on].is_keeper
    )
    plans: list[PlannedChange] = []
    for _, _, off, on in pairs:
        if all(off != plan.off and on != plan.on for plan in plans):
            minute = played[on].minute_on
            plans.append(PlannedChange(minute + (minute == _HALF_TIME), off, on))
    return sorted(plans)
