"""Replaying a card set's season, and setting the means beside the real figures."""

import csv
import io

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import Progress, UserError, no_progress
from lacrosse_desktop.reports.formats import spreadsheet_text
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Column, Grid, Value, one_line
from lacrosse_desktop.season.model.plan import league_of
from lacrosse_desktop.simulation.comparison import ComparedFigure, TeamComparison
from lacrosse_desktop.simulation.runner import Averages, pairings_of, play_many
from lacrosse_desktop.storage.cardfile import standard_charts
from lacrosse_desktop.storage.library import CardSet

LEADERS = 30
MOST_LISTED = 1_000_000
"""About the rows that a spreadsheet can open."""
_RESULTS = (
    "season home away home_score away_score overtime "
    "home_goalies away_goalies home_players away_players"
)


def replay(
    card_set: CardSet,
    times: int,
    seed: int,
    progress: Progress = no_progress,
    rulebook: bool = False,
    list_games: bool = False,
) -> Averages:
    sport, teams = card_set.sport, card_set.teams
    if len(teams) < 2:
        raise UserError(f"{card_set.info.name} needs two playable teams for a replay.")
    rules = card_set.replay_rules() if rulebook else card_set.real_life_rules()
    pairings = pairings_of(teams, card_set.info.games, sport.is_real_life(rules))
    if list_games and (games := times * len(pairings)) > MOST_LISTED:
        raise UserError(f"The results would be {games:,} games; the limit is {MOST_LISTED:,}.")
    charts = standard_charts(sport)
    return play_many(
        sport, teams, pairings, charts, rules, times, seed, progress, list_games=list_games
    )


def results_csv(averages: Averages) -> bytes:
    """A row for each listed game. Excel needs a byte order mark only where names have accents."""
    names = [spreadsheet_text(one_line(team.side.name)) for team in averages.teams]
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_RESULTS.split())
    writer.writerows(
        (time + 1, names[home], names[away], *score, int(overtime), *goalies, *players)
        for time, (home, away), score, overtime, goalies, players in averages.games
    )
    return out.getvalue().encode("ascii" if all(map(str.isascii, names)) else "utf-8-sig")


def replay_grids(sport: AnySport, teams: list[TeamCard], averages: Averages) -> list[Grid]:
    """The league, the teams and the leading scorers, each over the real number of games."""
    compared = [TeamComparison(sport, *pair) for pair in zip(teams, averages.teams, strict=True)]
    return [_league(sport, compared), _teams(sport, compared), _scorers(compared)]


def beside_columns(key: str, label: str) -> list[Column]:
    return [Column(key, label), Column(f"real_{key}", "Real"), Column(f"miss_{key}", "Off %")]


def _league(sport: AnySport, teams: list[TeamComparison]) -> Grid:
    rows: list[list[Value]] = []
    selection = league_of(sport).selection
    for stat in sport.stats:
        figures = [team.totals[stat.key] for team in teams]
        known = [figure.real for figure in figures if figure.real is not None]
        real = sum(known) if len(known) == len(teams) else None
        total = ComparedFigure(stat.label, sum(figure.played for figure in figures), real)
        if stat.key not in selection:
            rows.append([total.name, *total.cells()])
        elif total.played and not stat.in_goal:
            rows.append([total.name, round(total.played), *total.cells()[1:]])
    columns = [Column("stat", "", "text"), *beside_columns("replay", "Replay")]
    return Grid(title="League", columns=columns, rows=rows)


def _teams(sport: AnySport, teams: list[TeamComparison]) -> Grid:
    rows: list[list[Value]] = []
    for team in sorted(teams, key=lambda team: -team.headlines[0].played):
        standing, scored, conceded = (figure.cells() for figure in team.headlines)
        rows.append([team.name, *standing[:2], *scored, *conceded])
    columns = [TEAM, *beside_columns("standing", sport.standing.label)[:2]]
    columns += [*beside_columns("scored", "Goals for"), *beside_columns("conceded", "Against")]
    return Grid(title="Teams", columns=columns, rows=rows)


def _scorers(teams: list[TeamComparison]) -> Grid:
    scorers = [(goals, team.name) for team in teams for goals in team.scorers]
    scorers.sort(
        key=lambda each: (-g.real, g.name) if (g := each[0]).real else (1 / (1 + g.played), "")
    )
    rows: list[list[Value]] = [[g.name, team, *g.cells()] for g, team in scorers[:LEADERS]]
    misses = [abs(row[-1]) for row in rows if isinstance(row[-1], float)]
    return Grid(
        title="Leading scorers",
        columns=[PLAYER, TEAM, *beside_columns("goals", "Goals")],
        rows=rows,
        total=["Mean miss", "", None, None, sum(misses) / len(misses)] if misses else None,
    )
