"""Results of games that were played on paper."""

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.reports.tally import Absence, Result, Tally, new_tally
from lacrosse_desktop.season.model.absences import absent_from
from lacrosse_desktop.season.model.outcome import Outcome, tallied
from lacrosse_desktop.season.model.standings import ahead
from lacrosse_desktop.season.model.state import Season

HIGHEST_FIGURE = 999


def result_of(
    score: tuple[int, int],
    overtime: bool = False,
    shootout: tuple[int, int] | None = None,
    awarded_to: int = NOBODY,
    absences: list[Absence] | None = None,
    periods: list[list[int]] | None = None,
) -> Result:
    return Result(
        score,
        periods or [],
        finished=True,
        winner=ahead(shootout or score) if awarded_to == NOBODY else awarded_to,
        overtime=overtime or shootout is not None,
        shootout=shootout,
        abandoned=awarded_to != NOBODY,
        absences=absences or [],
    )


def outcome(
    season: Season, fixture: int, result: Result, tallies: tuple[Tally, Tally] | None = None
) -> Outcome:
    """A result from paper, unchecked. With no tallies, only the score is kept."""
    plan, before = season.plan, season.results.get(fixture)
    cards, keys = cards_for(season, fixture), plan.keys
    if tallies:
        # A correction does not turn what its game never counted into noughts.
        newer = before.unkept(plan) if before and "goals" in before.kept else []
        may_lack = {*plan.league.optional, *newer}
    else:
        home, away = (new_tally(plan.rosters.revisions[c].card, plan.sport.stats) for c in cards)
        tallies, may_lack = (home, away), set(keys) - {"score"}
    columns = zip(keys, zip(*tallies[HOME], *tallies[AWAY], strict=True), strict=True)
    kept = tuple(key for key, counts in columns if any(counts) or key not in may_lack)
    shown = [keys.index(key) for key in kept]
    narrowed = [[[line[at] for at in shown] for line in tally] for tally in tallies]
    for side in (HOME, AWAY):
        narrowed[side][NOBODY][kept.index("score")] = result.score[side]
    absent = before.absent if before else absent_from(season, fixture)
    return tallied(plan, cards, result, kept, narrowed, "paper", absent)


def cards_for(season: Season, fixture: int) -> tuple[int, int]:
    """The revisions that a result is typed for: a correction keeps those of its game."""
    before = season.results.get(fixture)
    return before.cards if before else season.plan.rosters.cards(season.sides(fixture))


def faults(season: Season, fixture: int, game: Outcome) -> list[str]:
    """Every way in which it does not add up."""
    plan = season.plan
    found = _ending_faults(season, fixture, game.result)
    found += _period_faults(season, fixture, game.result)
    if "goals" in game.kept:
        sides = game.box_score(plan, blank_is_nought=True).sides
        assists = plan.league.assists_a_goal(plan.teams)
        for side in (HOME, AWAY):
            found += plan.league.paper_faults(
                sides[side], sides[1 - side], game.result, game.unkept(plan), assists
            )
    return found


def _period_faults(season: Season, fixture: int, result: Result) -> list[str]:
    league, sport = season.plan.league, season.plan.sport
    if not result.periods or result.abandoned:
        return []
    home, away = map(sum, zip(*result.periods, strict=True))
    if (home, away) != result.score:
        return [f"The periods add up to {home}-{away}, which is not the score."]
    home, away = map(sum, zip(*result.periods[: sport.regular_periods], strict=True))
    level = season.occasion(fixture).level(home, away) if league.draws else home == away
    if result.overtime and not level:
        return [f"At {home}-{away} the game was decided without {sport.overtime}."]
    if not league.draws and result.score[HOME] > home and result.score[AWAY] > away:
        return [f"The first goal ends {sport.overtime}: only one side can score in it."]
    return []


def _ending_faults(season: Season, fixture: int, result: Result) -> list[str]:
    league, occasion = season.plan.league, season.occasion(fixture)
    overtime, (home, away) = season.plan.sport.overtime, result.score
    if result.abandoned:
        return []
    if result.overtime and league.draws and not occasion.knockout:
        return [f"A league game has no {overtime}."]
    level = occasion.level(home, away) if league.draws else home == away
    if result.shootout and not level:
        return ["A shoot-out follows only a level score."]
    if not level or (result.shootout and result.winner != NOBODY):
        return []
    if result.shootout:
        return ["A shoot-out cannot end level."]
    if league.draws:
        return ["A knockout game needs a winner: enter the shoot-out."]
    return [f"The score is level: a game goes on into {overtime} until someone wins."]
