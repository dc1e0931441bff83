"""Counting a lacrosse game's events."""

from typing import Final

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.log import Break, Log, Turn
from lacrosse_desktop.reports.tally import Absence, Result, Stat, Tally
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS

STATS: Final = (
    Stat("score", "Score", "Score", team_only=True),
    Stat("goals", "G", "Goals"),
    Stat("two_point_goals", "2G", "Two-point goals"),
    Stat("assists", "A", "Assists"),
    Stat("shots", "SH", "Shots"),
    Stat("shots_on_goal", "SOG", "Shots on goal"),
    Stat("ground_balls", "GB", "Ground balls"),
    Stat("faceoffs_won", "FOW", "Face-offs won"),
    Stat("penalties", "PEN", "Penalties"),
    Stat("saves", "SV", "Saves", in_goal=True),
    Stat("goals_against", "GA", "Goals against", in_goal=True),
    Stat("turnovers", "TO", "Turnovers", team_only=True, real_life=True),
    Stat("man_up_goals", "MUG", "Man-up goals", team_only=True),
    Stat("appearances", "GP", "Games played", team_only=True, season_only=True, real_life=True),
    Stat(
        "games_in_goal",
        "InG",
        "Games in goal",
        team_only=True,
        season_only=True,
        real_life=True,
    ),
    Stat("faceoffs", "FO", "Face-offs taken", season_only=True),
    Stat("personal_fouls", "PF", "Personal fouls", season_only=True),
    Stat("man_up_chances", "MU", "Man-up chances", team_only=True, season_only=True),
    Stat("share_in_goal", "In%", "Percentage of the game in goal", in_goal=True, season_only=True),
)
SCORE: Final = 0
GOALS: Final = 1
TWO_POINT_GOALS: Final = 2
ASSISTS: Final = 3
SHOTS: Final = 4
SHOTS_ON_GOAL: Final = 5
GROUND_BALLS: Final = 6
FACEOFFS_WON: Final = 7
PENALTIES: Final = 8
SAVES: Final = 9
GOALS_AGAINST: Final = 10
TURNOVERS: Final = 11
MAN_UP_GOALS: Final = 12
APPEARANCES: Final = 13
GAMES_IN_GOAL: Final = 14
FACEOFFS: Final = 15
PERSONAL_FOULS: Final = 16
MAN_UP_CHANCES: Final = 17
SHARE_IN_GOAL: Final = 18
_NOT_YET: Final = -2
_UNCOUNTED: Final = {Turn, Break, ev.ControlKept, ev.LooseBallWon, ev.ManUp, ev.Candidates}
"""The commonest of the entries that count for nothing."""


def count(log: Log, home: Tally, away: Tally) -> Result:
    tallies = [home, away]
    periods: list[list[int]] = []
    score = [0, 0]
    absences: list[Absence] = []
    finished = False
    in_goal: set[tuple[int, int]] = set()
    # The cards often name only a face-off's winner, so each goes to whoever last won one for the
    # side, and those before its first win to its first winner.
    draws, takers, taken = 0, [_NOT_YET, _NOT_YET], [0, 0]
    facing = [_NOT_YET, _NOT_YET]
    faced_before: list[dict[int, int]] = [{}, {}]
    # Bulk play spends much of its time here, and exact types held in locals beat isinstance.
    shot, turnover, scooped, face_off = ev.Shot, ev.Turnover, ev.GroundBall, ev.FaceOffWon
    assist, foul, began = ev.Assist, ev.Foul, ev.PeriodBegan
    for event in list(log):
        if type(event) is shot:
            side, goalie = event.side, event.goalie
            if goalie != facing[side]:
                facing[side], line = goalie, tallies[1 - side][goalie]
                faced_before[1 - side].setdefault(goalie, line[SAVES] + line[GOALS_AGAINST])
            if points := _count_shot(event, goalie, tallies[side], tallies[1 - side]):
                score[side] += points
                periods[-1][side] += points
        elif type(event) is scooped:
            tallies[event.side][event.player][GROUND_BALLS] += 1
        elif type(event) is turnover:
            tallies[event.side][event.player][TURNOVERS] += 1
        elif type(event) is face_off:
            side, player = event.side, event.player
            tallies[side][player][FACEOFFS_WON] += 1
            if player != takers[side]:
                if takers[side] != _NOT_YET:
                    tallies[side][takers[side]][FACEOFFS] += draws - taken[side]
                    taken[side] = draws
                takers[side] = player
            draws += 1
        elif type(event) in _UNCOUNTED:
            continue
        elif type(event) is assist:
            tallies[event.side][event.player][ASSISTS] += 1
        elif type(event) is foul:
            line = tallies[event.side][event.player]
            line[PENALTIES] += 1
            line[PERSONAL_FOULS] += event.personal
            tallies[1 - event.side][NOBODY][MAN_UP_CHANCES] += 1
        elif type(event) is began:
            periods.append([0, 0])
        elif type(event) is ev.Dressed:
            for player in event.field:
                tallies[event.side][player][APPEARANCES] += 1
            in_goal.add((event.side, event.goalie))
        elif type(event) is ev.GoalieNamed and in_goal and event.player != NOBODY:
            in_goal.add((event.side, event.player))
        elif type(event) is ev.GameOver:
            finished = True
        elif type(event) is ev.Injury and event.more_games:
            absences.append(Absence(event.side, event.player, event.more_games, "injured"))
    for side, goalie in in_goal:
        tallies[side][goalie][APPEARANCES] += 1
        tallies[side][goalie][GAMES_IN_GOAL] += 1
    for side in (HOME, AWAY):
        tallies[side][max(takers[side], NOBODY)][FACEOFFS] += draws - taken[side]
        _count_time_in_goal(tallies[side], faced_before[side])
    lead = score[HOME] - score[AWAY] if finished else 0
    winner = HOME if lead > 0 else AWAY if lead < 0 else NOBODY
    overtime = len(periods) > QUARTERS
    return Result(
        (score[HOME], score[AWAY]), periods, finished, winner, overtime, absences=absences
    )


def _count_time_in_goal(tally: Tally, faced_before: dict[int, int]) -> None:
    """Goalies share a game as they share its shots on goal, as the cards may pick one for each."""
    total = 0
    for row, before in faced_before.items():
        total += tally[row][SAVES] + tally[row][GOALS_AGAINST] - before
    for row, before in faced_before.items():
        if faced := tally[row][SAVES] + tally[row][GOALS_AGAINST] - before:
            tally[row][SHARE_IN_GOAL] += (200 * faced + total) // (2 * total)


def _count_shot(shot: ev.Shot, goalie: int, attack: Tally, defence: Tally) -> int:
    """Returns the points that it scored."""
    shooter, outcome = attack[shot.player], shot.outcome
    shooter[SHOTS] += 1
    if outcome == "missed":
        return 0
    shooter[SHOTS_ON_GOAL] += 1
    if outcome == "saved":
        defence[goalie][SAVES] += 1
        return 0
    points = shot.points
    defence[goalie][GOALS_AGAINST] += 1
    shooter[GOALS] += 1
    shooter[TWO_POINT_GOALS] += points - 1
    attack[NOBODY][SCORE] += points
    if shot.man_up:
        attack[NOBODY][MAN_UP_GOALS] += 1
    return points
