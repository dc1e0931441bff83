"""Counting a soccer match's events."""

from typing import Any, Final

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Log
from lacrosse_desktop.reports.tally import Absence, Result, Stat, Tally
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.match import LENGTHS, STARTS, match_minute
from lacrosse_desktop.sports.soccer.rules import HALVES

STATS: Final = (
    Stat("score", "Score", "Score", team_only=True),
    Stat("appearances", "App", "Appearances", season_only=True),
    Stat("starts", "St", "Starts", season_only=True),
    Stat("minutes", "Min", "Minutes"),
    Stat("goals", "G", "Goals"),
    Stat("assists", "A", "Assists"),
    Stat("shots", "Sh", "Shots"),
    Stat("shots_on_goal", "SoT", "Shots on target"),
    Stat("penalties_taken", "PK", "Penalties taken"),
    Stat("penalty_goals", "PG", "Penalties scored", season_only=True),
    Stat("own_goals", "OG", "Own goals"),
    Stat("yellow_cards", "Y", "Yellow cards"),
    Stat("second_yellows", "2Y", "Second yellows", season_only=True),
    Stat("red_cards", "R", "Red cards"),
    Stat("saves", "Sv", "Saves", in_goal=True),
    Stat("goals_against", "GA", "Goals against", in_goal=True),
    Stat("games_in_goal", "GiG", "Games in goal", in_goal=True, season_only=True),
    Stat("clean_sheets", "CS", "Clean sheets", in_goal=True, season_only=True),
)
SCORE: Final = 0
APPEARANCES: Final = 1
STARTED: Final = 2
MINUTES: Final = 3
GOALS: Final = 4
ASSISTS: Final = 5
SHOTS: Final = 6
ON_TARGET: Final = 7
PENALTIES_TAKEN: Final = 8
PENALTY_GOALS: Final = 9
OWN_GOALS: Final = 10
YELLOW_CARDS: Final = 11
SECOND_YELLOWS: Final = 12
RED_CARDS: Final = 13
SAVES: Final = 14
GOALS_AGAINST: Final = 15
GAMES_IN_GOAL: Final = 16
CLEAN_SHEETS: Final = 17

MATCHES_MISSED: Final = 1
"""After a red card or an injury. The charts have no roll for the length of either."""
_COUNTED: Final[set[type]] = {
    ev.Shot,
    ev.Assist,
    ev.Booking,
    ev.Injury,
    ev.Substitution,
    ev.WentInGoal,
    ev.LinedUp,
    ev.PeriodBegan,
    ev.Kick,
    ev.MatchOver,
}


def count(log: Log, home: Tally, away: Tally) -> Result:
    tallies = [home, away]
    result = Result((0, 0))
    starters: list[tuple[int, ...]] = [(), ()]
    came_on: list[dict[int, int]] = [{}, {}]
    went_off: list[dict[int, int]] = [{}, {}]
    kicks: list[int] = []
    event: Any  # told apart by exact type, which is quicker than isinstance
    for event in log:
        kind = type(event)
        if kind not in _COUNTED:
            continue
        if kind is ev.Shot:
            if _count_shot(event, tallies[event.side], tallies[1 - event.side]):
                result.periods[-1][event.side] += 1
        elif kind is ev.Assist:
            tallies[event.side][event.player][ASSISTS] += 1
        elif kind is ev.Substitution:
            came_on[event.side][event.on] = event.minute
            went_off[event.side][event.off] = event.minute
            tallies[event.side][event.on][GAMES_IN_GOAL] += event.place == ev.GOAL_MOUTH
        elif kind is ev.WentInGoal:
            tallies[event.side][event.player][GAMES_IN_GOAL] += 1
        elif kind is ev.Booking or kind is ev.Injury:
            if kind is ev.Injury or _count_booking(event, tallies[event.side][event.player]):
                why = "injured" if kind is ev.Injury else "suspended"
                result.absences.append(Absence(event.side, event.player, MATCHES_MISSED, why))
                went_off[event.side][event.player] = event.minute
        elif kind is ev.LinedUp:
            starters[event.side] = event.places
        elif kind is ev.Kick:
            kicks[event.side] += event.outcome in ev.SCORING
        elif kind is ev.MatchOver:
            result.finished, result.winner, result.abandoned = True, event.winner, event.abandoned
        elif event.period == ev.SHOOT_OUT:
            kicks = [0, 0]
        else:
            result.periods.append([0, 0])
    periods = result.periods
    result.score = sum([p[HOME] for p in periods]), sum([p[AWAY] for p in periods])
    result.overtime = len(periods) > HALVES
    result.shootout = (kicks[HOME], kicks[AWAY]) if kicks else None
    end = _last_minute(log, result)
    for side in (HOME, AWAY):
        _count_minutes(tallies[side], starters[side], came_on[side], went_off[side], end)
        if result.finished and not result.abandoned and not result.score[1 - side]:
            keeper = starters[side][ev.GOAL_MOUTH]
            tallies[side][keeper][CLEAN_SHEETS] += keeper not in went_off[side]
    return result


def _count_shot(shot: ev.Shot, attack: Tally, defence: Tally) -> bool:
    """Returns whether it went in."""
    shooter, outcome, penalty = attack[shot.player], shot.outcome, shot.chance == "penalty"
    shooter[SHOTS] += 1
    if penalty:
        shooter[PENALTIES_TAKEN] += 1
    if outcome == "saved":
        shooter[ON_TARGET] += 1
        defence[shot.keeper][SAVES] += 1
        return False
    if outcome == "goal":
        shooter[ON_TARGET] += 1
        shooter[GOALS] += 1
        shooter[PENALTY_GOALS] += penalty
    elif outcome == "own goal":
        defence[shot.own_scorer][OWN_GOALS] += 1
    else:
        return False
    attack[NOBODY][SCORE] += 1
    defence[shot.keeper][GOALS_AGAINST] += 1
    return True


def _count_booking(booking: ev.Booking, line: list[int]) -> bool:
    """Returns whether he is sent off."""
    second = booking.sanction == "second yellow"
    sent_off = second or booking.sanction == "red"
    line[YELLOW_CARDS] += second or booking.sanction == "yellow"
    line[SECOND_YELLOWS] += second
    line[RED_CARDS] += sent_off
    return sent_off


def _last_minute(log: Log, result: Result) -> int:
    period = len(result.periods)
    if result.finished and not result.abandoned:
        return STARTS[period] + LENGTHS[period]
    for entry in reversed(log):
        if isinstance(entry, ev.Battle):
            return match_minute(period, entry.clock)
        if isinstance(entry, ev.Substitution):
            return entry.minute
        if isinstance(entry, ev.PeriodBegan):
            return STARTS[entry.period]
    return 0


def _count_minutes(
    tally: Tally,
    starters: tuple[int, ...],
    came_on: dict[int, int],
    went_off: dict[int, int],
    end: int,
) -> None:
    if starters:
        tally[starters[ev.GOAL_MOUTH]][GAMES_IN_GOAL] += 1
    for row in starters:
        if row != NOBODY:
            line = tally[row]
            line[APPEARANCES] += 1
            line[STARTED] += 1
            line[MINUTES] += went_off.get(row, end)
    for row, minute in came_on.items():
        tally[row][APPEARANCES] += 1
        tally[row][MINUTES] += went_off.get(row, end) - minute
