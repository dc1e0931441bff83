"""What if: the rest of a season, or one match-up, played out thousands of times."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.errors import Progress
from lacrosse_desktop.reports.box_scores import side_columns
from lacrosse_desktop.reports.grid import TEAM, Column, Grid, Value
from lacrosse_desktop.reports.tally import new_tally
from lacrosse_desktop.season.model.absences import Sidelines
from lacrosse_desktop.season.model.outcome import Outcome, outcome_of
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import Link, Listing
from lacrosse_desktop.season.reports.tables import has_points
from lacrosse_desktop.simulation.fixtures import TrialFixtures
from lacrosse_desktop.simulation.runner import Pairing, play_many, run_trials

_NOTABLE_PLACES = 4


class Ending(NamedTuple):
    """How one team's season ended, or the sums of many such."""

    points: int
    place: int
    first: int
    high: int
    last: int
    knockout: int
    final: int
    title: int


class Odds(NamedTuple):
    times: int
    teams: list[Ending]


def odds(season: Season, times: int, workers: int | None = None) -> Iterator[Odds]:
    """The running sums of seasons played to the end. Only players already out miss games."""
    sidelines, rest = Sidelines(season.plan), season.unplayed()
    absent = {
        fixture: sidelines.absent(season, fixture) for fixture in rest if season.ready(fixture)
    }
    done, sums = 0, [Ending(*[0] * len(Ending._fields))] * len(season.plan.teams)
    play = partial(_play_the_rest, TrialFixtures(season, absent))
    for batch in run_trials(play, range(times), len(rest) * times, workers):
        done += len(batch)
        sums = [Ending(*map(sum, zip(*own, strict=True))) for own in zip(sums, *batch, strict=True)]
        yield Odds(done, sums)


def odds_table(season: Season, found: Odds | None) -> Listing:
    """Each team's odds; with none found yet, the teams and no figures."""
    plan = season.plan
    shown: dict[str, tuple[str, str]] = {}
    if plan.league_games:
        shown["points"] = "Points" if has_points(season) else "Wins", "At the end, on average"
        shown["place"] = "Place", "In its table at the end, on average"
    if plan.final is None:
        shown["high"] = f"Top {_high(plan)} %", "Finishes that high in its table"
        shown["last"] = "Last %", "Finishes bottom of its table"
    elif plan.league_games:
        shown["first"] = "First %", "Finishes top of its table"
        shown["knockout"] = "Goes on %" if plan.terms.cup else "Playoffs %", "Gets past the table"
    if plan.final is not None:
        shown["final"] = "Final %", "Reaches the final"
    shown["title"] = "Title %", "Wins it all"
    order, title = season.seeds, "The rest of the season"
    rows: dict[int, list[Value]] = {team: [None] * len(shown) for team in order}
    if found:
        sums, title = found.teams, f"{title}, played {found.times:,} times"
        order = sorted(order, key=lambda team: (-sums[team].title, -sums[team].points))
        scales = {key: (1 if key in ("points", "place") else 100) / found.times for key in shown}
        rows = {team: [getattr(sums[team], key) * scales[key] for key in shown] for team in order}
    return Listing(
        title=title,
        columns=[
            TEAM,
            *(Column(k, label, tip=tip, strong=k == "title") for k, (label, tip) in shown.items()),
        ],
        rows=[[plan.teams[team].name, *rows[team]] for team in order],
        links=[Link("team", team) for team in order],
    )


def match_up(
    plan: Plan, teams: tuple[int, int], neutral: bool, times: int, progress: Progress
) -> Grid:
    """Two teams at full strength, under league rules."""
    cards, terms = [plan.teams[team] for team in teams], plan.terms
    pairing = Pairing(HOME, AWAY, Conditions(neutral))
    averages = play_many(
        plan.sport, cards, [pairing], plan.charts, terms.rules, times, terms.seed, progress
    )
    rows: list[list[Value]] = [
        ["Wins %", *(100 * averages.outcomes[side] for side in (HOME, AWAY))]
    ]
    if plan.league.draws:
        rows.append(["Draws %", *[100 * averages.outcomes[NOBODY]] * 2])
    rows += [
        [stat.label, *(float(played.side.totals[stat.key]) for played in averages.teams)]
        for stat in plan.team_stats
    ]
    title = f"One match-up, played {times:,} times"
    columns = side_columns("A game", [card.name for card in cards], decimals=2)
    return Grid(title=title, columns=columns, rows=rows)


def _high(plan: Plan) -> int:
    return max(min(_NOTABLE_PLACES, min(map(len, plan.members.values())) // 2), 1)


def _play_the_rest(fixtures: TrialFixtures, time: int) -> list[Ending]:
    season, plan = fixtures.season, fixtures.season.plan
    unread = [new_tally(max(plan.teams, key=lambda t: len(t.roster())), plan.sport.stats)] * 2
    fair_play = "fair_play" in plan.terms.scoring.tie_breaks
    while ready := list(filter(season.ready, season.unplayed())):
        games = {}
        for fixture in ready:
            (teams, table), sides = fixtures.game(season, fixture, time), season.sides(fixture)
            if fair_play:
                teams.play(table)
                games[fixture] = outcome_of(plan, teams.setup, plan.rosters.cards(sides), table.log)
            else:
                games[fixture] = Outcome(sides, next(teams.results([table], unread)))
        season = season.changed(games)
    return _endings(season)


def _endings(season: Season) -> list[Ending]:
    plan, champion, high = season.plan, season.champion, _high(season.plan)
    went_on = {team for fixture in plan.later_games for team in season.sides(fixture)}
    finalists = () if plan.final is None else season.sides(plan.final)
    endings = {
        team: Ending(
            season.standings.lines[team].points,
            place,
            place == 1,
            place <= high,
            place == len(members),
            team in went_on,
            team in finalists,
            team == champion,
        )
        for group, members in plan.members.items()
        for place, team in enumerate(season.table(group), 1)
    }
    return [endings[team] for team in range(len(plan.teams))]
