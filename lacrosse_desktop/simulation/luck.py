"""A replay beside real life, with the range that luck alone gives on the same cards."""

from collections import Counter, defaultdict
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lacrosse_desktop.cards.model import Appearance
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import Progress, no_progress
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Column, Value
from lacrosse_desktop.reports.tally import Result
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.listing import Link, Listing
from lacrosse_desktop.season.reports.totals import Totals
from lacrosse_desktop.simulation.comparison import ComparedFigure, LuckRange, real_figure
from lacrosse_desktop.simulation.fixtures import TrialFixtures
from lacrosse_desktop.simulation.runner import run_trials, winner_in_play

_GAMES_TO_PLAY = 16_000
_FEWEST_TIMES, _MOST_TIMES = 40, 400
_DEVIATIONS = 1.96
"""Either side of the mean: 19 times in 20."""
_RANGE_TIP = (
    "Luck alone stays in this range 19 times in 20. The dot is the replay, the stroke real life"
)
_COLUMNS = (
    Column("replay", "Replay", tip="In this season", strong=True),
    Column("real", "Real", tip="In real life, over as many games"),
    Column("cards", "Cards", tip="What the cards give on average in the same games"),
    Column("luck", "Luck range", "luck", _RANGE_TIP),
    Column("verdict", "Verdict", "verdict"),
)


class Luck(NamedTuple):
    """Means and deviations by team, as [row][stat]: players, then the team; the standing last."""

    times: int
    means: list[NDArray[np.float64]]
    deviations: list[NDArray[np.float64]]

    def of(self, team: int, row: int, stat: int) -> LuckRange:
        mean = float(self.means[team][row, stat])
        reach = _DEVIATIONS * float(self.deviations[team][row, stat])
        return LuckRange(mean, max(round(mean - reach), 0), round(mean + reach))


def compared(season: Season) -> list[int]:
    """The games that real figures would cover: all of a cup, and a league without its playoffs.

    Real results are left out, since no card played them.
    """
    plan = season.plan
    played = (f for f in season.played() if season.results[f].how != "real")
    return [f for f in played if plan.terms.cup or not plan.fixtures[f].knockout]


def subjects(plan: Plan, players: bool) -> dict[str, str]:
    """The keys and labels of all that the cards have real figures for."""
    sport = plan.sport
    labels = {stat.key: stat.label for stat in sport.stats if not (players and stat.team_only)}
    if players:
        known = {key for team in plan.teams for person in team.roster() for key in person.real}
        known -= set(plan.league.selection)
        return {key: labels[key] for key in ("goals", *labels) if key in known}
    standing = sport.standing
    differs = standing.draw and standing.win != plan.terms.scoring.win
    labels = {standing.key: standing.label + f" at {standing.win} a win" * differs} | labels
    firsts = [revision.card for revision in plan.rosters.revisions[: len(plan.teams)]]
    known = {key for team in firsts for key in team.real if key not in team.estimated}
    return {key: label for key, label in labels.items() if key in known}


def measure(season: Season, progress: Progress = no_progress, workers: int | None = None) -> Luck:
    """Plays the same games again and again, with the same cards and the same players missing."""
    games = compared(season)
    times = min(max(_GAMES_TO_PLAY // max(len(games), 1), _FEWEST_TIMES), _MOST_TIMES)
    absent = {fixture: season.results[fixture].absent for fixture in games}
    sums = squares = np.zeros(1)
    done = 0
    play = partial(_play_again, TrialFixtures(season, absent), _as_played(season))
    for batch in run_trials(play, range(times), len(games) * times, workers):
        counts = np.array(batch, dtype=np.float64)
        sums, squares = sums + counts.sum(axis=0), squares + (counts * counts).sum(axis=0)
        done += len(batch)
        progress(done / times, "Measuring luck")
    means = sums / times
    deviations = np.sqrt(np.maximum(squares - sums * means, 0) / (times - 1))
    ends = np.cumsum([len(rows) + 1 for rows in _rows(season.plan)])[:-1]
    return Luck(times, np.split(means, ends), np.split(deviations, ends))


def teams_beside_real(season: Season, key: str, luck: Luck | None) -> Listing:
    plan, games = season.plan, compared(season)
    totals, covered = _compared_totals(season), _covered(season, key)
    standing: Counter[int] = Counter()
    for game in (season.results[fixture] for fixture in games):
        standing.update({game.teams[s]: _earned(plan.sport, game.result, s) for s in (HOME, AWAY)})
    stat = plan.keys.index(key) if key in plan.keys else -1
    entries: list[tuple[Link, list[Value]]] = []
    for team, card in enumerate(plan.teams):
        real = real_figure(plan.rosters.revisions[team].card, key, games=len(covered[team]))
        spread = luck.of(team, NOBODY, stat) if luck else None
        if spread and key == plan.sport.standing.key:
            most = totals.games[team] * plan.sport.standing.win
            spread = spread._replace(high=min(spread.high, most))
        figure = ComparedFigure(card.name, totals.teams[team].get(key, standing[team]), real)
        cells = _cells(figure, spread, _has_changed(season, team, covered[team]))
        entries.append((Link("team", team), [card.name, *cells]))
    return _listing(f"{subjects(plan, False)[key]}: teams", [TEAM], entries)


def players_beside_real(season: Season, key: str, luck: Luck | None) -> Listing:
    plan = season.plan
    totals, covered = _compared_totals(season), _covered(season, key)
    entries: list[tuple[Link, list[Value]]] = []
    as_played = _as_played(season)
    for team, (card, rows) in enumerate(zip(plan.teams, _rows(plan), strict=True)):
        shares = _shares(as_played, team, covered[team])
        changed = _has_changed(season, team, covered[team])
        for player, row in rows.items():
            person, origin = plan.rosters.people[player], plan.rosters.origins[player]
            real = real_figure(origin.card, key, origin.people[player], shares[player])
            replay = totals.players[team].get(player, {}).get(key, 0)
            if replay or real:
                spread = luck.of(team, row, plan.keys.index(key)) if luck else None
                cells = _cells(ComparedFigure(person.name, replay, real), spread, changed)
                entries.append((Link("player", team, player), [person.name, card.name, *cells]))
    return _listing(f"{subjects(plan, True)[key]}: players", [PLAYER, TEAM], entries)


@lru_cache(maxsize=1)
def _compared_totals(season: Season) -> Totals:
    return Totals(season, compared(season))


def _listing(title: str, lead: list[Column], entries: list[tuple[Link, list[Value]]]) -> Listing:
    entries.sort(key=lambda entry: -float(entry[1][len(lead)] or 0))
    return Listing(
        title=title,
        columns=[*lead, *_COLUMNS],
        rows=[cells for _, cells in entries],
        links=[link for link, _ in entries],
    )


def _cells(figure: ComparedFigure, luck: LuckRange | None, changed: bool) -> list[Value]:
    """A card is not to blame for missing real life once its players have `changed`."""
    if luck is None:
        return [figure.played, figure.real, None, "", ""]
    return [
        figure.played,
        figure.real,
        luck.mean,
        f"{luck.low} to {luck.high}",
        "Roster changed" if changed and figure.is_beyond(luck) else figure.verdict(luck),
    ]


def _covered(season: Season, key: str) -> dict[int, list[int]]:
    """Each team's games in which this figure was kept."""
    covered: dict[int, list[int]] = defaultdict(list)
    for fixture in compared(season):
        if key in season.results[fixture].kept or key not in season.plan.keys:
            for team in season.sides(fixture):
                covered[team].append(fixture)
    return covered


def _rows(plan: Plan) -> list[dict[int, int]]:
    """For each team, by id, the row of everyone who has been on its cards."""
    rows: list[dict[int, int]] = [{} for _ in plan.teams]
    for revision in plan.rosters.fielded:
        for player in revision.players:
            rows[revision.team].setdefault(player, len(rows[revision.team]))
    return rows


def _as_played(season: Season) -> dict[int, Season]:
    """For each result, the season with the cards that it was played with."""
    newest = {fixture: max(game.cards) for fixture, game in season.results.items()}
    then = {n: season.plan.as_of(n) for n in {*newest.values()}}
    alike = {len(season.plan.revisions): season}
    for plan in then.values():
        if len(plan.revisions) not in alike:
            alike[len(plan.revisions)] = Season(plan, season.results)
    return {fixture: alike[len(then[n].revisions)] for fixture, n in newest.items()}


def _has_changed(season: Season, team: int, fixtures: list[int]) -> bool:
    rosters, games = season.plan.rosters, season.results_of(fixtures)
    cards = {game.cards[game.teams.index(team)] for game in games}
    return not all(rosters.is_as_it_came(rosters.revisions[card]) for card in cards)


def _shares(as_played: dict[int, Season], team: int, fixtures: list[int]) -> dict[int, float]:
    """For each player's id, the number of his real team's games that the fixtures stand for.

    One that he sat out stands for none; one with a line-up, for his minutes in it.
    """
    by_card: dict[int, list[int]] = defaultdict(list)
    for fixture in fixtures:
        by_card[as_played[fixture].plan.rosters.current[team]].append(fixture)
    shares: dict[int, float] = defaultdict(float)
    for own in by_card.values():
        season = as_played[own[0]]
        ids, usual = season.plan.rosters.of(team).ids, _usual_minutes(season.plan, team)
        for fixture in own:
            game, lineup = season.results[fixture], _timed(season.plan, fixture, team)
            worth = {p.player: _minutes(p) / usual[p.player] for p in lineup if usual.get(p.player)}
            for key in ids.keys() - game.absent[game.teams.index(team)]:
                shares[ids[key]] += worth.get(key, 0) if lineup else 1
    return shares


def _usual_minutes(plan: Plan, team: int) -> dict[str, float]:
    """By key, each player's minutes for one game of his real team's."""
    name, games = plan.teams[team].name, enumerate(plan.fixtures)
    real = {f for f, game in games if game.real and name in (game.real.home, game.real.away)}
    fixtures = sorted(real.union(plan.league_games_of[team]))
    lineups = [own for f in fixtures if (own := _timed(plan, f, team))]
    parts, revision = [part for own in lineups for part in own], plan.rosters.of(team)
    if parts and not plan.rosters.is_as_it_came(revision):
        whole, usual = max(map(_minutes, parts)), {}
        prospects = cache(lambda n: plan.assembler.prospects(plan.rosters.revisions[n].card))
        for key, player in revision.ids.items():
            origin = plan.rosters.origins[player]
            rated = prospects(plan.rosters.revisions.index(origin))
            usual[key] = whole * rated[origin.players.index(player)].plays
        return usual
    minutes: dict[str, float] = defaultdict(float)
    for part in parts:
        minutes[part.player] += _minutes(part)
    return {key: total / len(lineups) for key, total in minutes.items()}


def _timed(plan: Plan, fixture: int, team: int) -> list[Appearance]:
    """The line-up, unless it names only starters and leaves their minutes to the coach."""
    lineup = plan.lineup(fixture, team)
    return lineup if any(part.minute_off for part in lineup) else []


def _minutes(part: Appearance) -> int:
    return max(part.minute_off - part.minute_on, 1)


def _earned(sport: AnySport, result: Result, side: int) -> int:
    return {side: sport.standing.win, NOBODY: sport.standing.draw}.get(winner_in_play(result), 0)


def _play_again(
    fixtures: TrialFixtures, as_played: dict[int, Season], time: int
) -> NDArray[np.int32]:
    season, plan = fixtures.season, fixtures.season.plan
    players, width = _rows(plan), len(plan.sport.stats)
    tallies = [[[0] * width for _ in range(len(rows) + 1)] for rows in players]
    # A card's tally is made of its team's own lines, in the card's order.
    by_card = {
        number: [*(tallies[r.team][players[r.team][p]] for p in r.players), tallies[r.team][-1]]
        for number, r in enumerate(plan.rosters.revisions)
        if r.team != NOBODY
    }
    standing = [0] * len(tallies)
    for fixture in compared(season):
        game = season.results[fixture]
        own = [by_card[card] for card in as_played[fixture].plan.rosters.cards(game.teams)]
        unkept = [plan.keys.index(key) for key in game.unkept(plan)]
        before = [(line, i, line[i]) for i in unkept for tally in own for line in tally]
        match_up, table = fixtures.game(as_played[fixture], fixture, time)
        [result] = match_up.results([table], own)
        for line, index, count in before:
            line[index] = count
        for side in (HOME, AWAY):
            standing[game.teams[side]] += _earned(plan.sport, result, side)
    rows = []
    for tally, earned in zip(tallies, standing, strict=True):
        rows += [[*line, 0] for line in tally[:-1]]
        rows.append([*map(sum, zip(*tally, strict=True)), earned])
    return np.array(rows, dtype=np.int32)
