"""Results of games that were played on paper."""

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.reports.tally import Absence, Result, Tally
from lacrosse_desktop.season.model.absences import absent_from
from lacrosse_desktop.season.model.outcome import Outcome, lines_of
from lacrosse_desktop.season.model.state import Season

HIGHEST_FIGURE = 999


def result_of(
    score: tuple[int, int],
    overtime: bool = False,
    shootout: tuple[int, int] | None = None,
    awarded_to: int = NOBODY,
    absences: list[Absence] | None = None,
) -> Result:
    home, away = shootout or score
    winner = HOME if home > away else AWAY if away > home else NOBODY
    return Result(
        score,
        finished=True,
        winner=winner if awarded_to == NOBODY else awarded_to,
        overtime=overtime or shootout is not None,
        shootout=shootout,
        abandoned=awarded_to != NOBODY,
        absences=absences or [],
    )


def outcome(
    season: Season, fixture: int, result: Result, tallies: tuple[Tally, Tally] | None = None
) -> Outcome:
    """With no tallies, only the score is known. Nothing is checked here."""
    plan = season.plan
    score = plan.keys.index("score")
    lines = (lines_of(tallies[HOME]), lines_of(tallies[AWAY])) if tallies else ({}, {})
    for side in (HOME, AWAY):
        own = list(lines[side].get(NOBODY, [0] * len(plan.keys)))
        own[score] = result.score[side]
        lines[side][NOBODY] = tuple(own)
    before = season.results.get(fixture)
    absent = before.absent if before else absent_from(season, fixture)
    game = Outcome(season.sides(fixture), result, lines, "paper", absent)
    totals = [game.totals(plan, side) for side in (HOME, AWAY)]
    may_lack = plan.league.optional if tallies else [key for key in plan.keys if key != "score"]
    game.unknown = [key for key in may_lack if not totals[HOME][key] + totals[AWAY][key]]
    return game


def faults(season: Season, fixture: int, game: Outcome) -> list[str]:
    """Every way in which it does not add up."""
    plan = season.plan
    found = _ending_faults(season, fixture, game.result)
    if "goals" not in game.unknown:
        sides = game.box_score(plan).sides
        for side in (HOME, AWAY):
            found += plan.league.paper_faults(
                sides[side], sides[1 - side], game.result, game.unknown
            )
    return found


def _ending_faults(season: Season, fixture: int, result: Result) -> list[str]:
    league, knockout = season.plan.league, season.plan.needs_winner(fixture)
    overtime, (home, away) = season.plan.sport.overtime, result.score
    if result.abandoned:
        return []
    if result.overtime and league.draws and not knockout:
        return [f"A league game has no {overtime}."]
    if result.shootout and home != away:
        return ["A shoot-out follows only a level score."]
    if result.winner != NOBODY or (league.draws and not knockout):
        return []
    if result.shootout:
        return ["A shoot-out cannot end level."]
    if league.draws:
        return ["A knockout game needs a winner: enter the shoot-out."]
    return [f"The score is level: a game goes on into {overtime} until someone wins."]
