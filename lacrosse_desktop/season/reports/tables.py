"""Standings, results and the race, as grids and lines."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Literal

from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine.league import TIE_BREAKS
from lacrosse_desktop.reports.grid import PLAYER, TEAM, Column, Value, text_columns
from lacrosse_desktop.season.model.absences import Sidelines
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.clinching import Fate, decides_title, fates
from lacrosse_desktop.season.reports.listing import (
    Link,
    Listing,
    real_score,
    score_text,
    side_names,
)

HOW = {"auto": "Computer", "table": "Table", "paper": "Paper", "real": "Real life"}
RaceKind = Literal["pace", "points", "place"]
GAMES_PLAYED = Column("played", "GP", tip="Games played")
GAME_COLUMNS = (
    Column("round", "Round", "text"),
    Column("opponent", "Opponent", "team"),
    *text_columns(ground="At", result="Result"),
)
_PLACE_TIP = "Place. Point at a team to see which tie-break put it there"
_FATE = Column(
    "fate",
    "Sure",
    "fate",
    "Whatever happens in the games left. In: goes on. 1st: goes on as top of the table. "
    "Out: cannot go on. Title: champions",
)


def every_table(season: Season, groups: Sequence[str] | None = None) -> list[Listing]:
    called = fates(season)
    marks = {
        group: {team: _mark(fate, decides_title(season.plan, group)) for team, fate in own.items()}
        for group, own in called.items()
    }
    if not (season.results and any(any(own.values()) for own in marks.values())):
        marks = {}
    return [_standings(season, g, marks.get(g)) for g in (called if groups is None else groups)]


def standings(season: Season, group: str) -> Listing:
    return every_table(season, [group])[0]


def _standings(season: Season, group: str, marks: Mapping[int, str] | None) -> Listing:
    plan, table = season.plan, season.table(group)
    records = season.standings_of(group).lines
    scoring, lines = plan.terms.scoring, [records[team] for team in table]
    scored, conceded = plan.league.score_headings
    columns: dict[Column, Sequence[Value]] = {
        Column("place", "#", tip=_PLACE_TIP): range(1, len(table) + 1),
        TEAM: [plan.teams[team].name for team in table],
        GAMES_PLAYED: [len(line.games) for line in lines],
        Column("wins", "W", tip="Wins"): [line.wins for line in lines],
    }
    if plan.league.draws or any(line.draws for line in lines):
        columns[Column("draws", "D", tip="Draws")] = [line.draws for line in lines]
    columns[Column("losses", "L", tip="Losses")] = [line.losses for line in lines]
    if scoring.overtime_loss != scoring.loss:
        overtime = Column("overtime_losses", "OTL", tip="Of those, in overtime")
        columns[overtime] = [line.overtime_losses for line in lines]
    columns[Column("scored", scored, tip="Scored")] = [line.scored for line in lines]
    columns[Column("conceded", conceded, tip="Conceded")] = [line.conceded for line in lines]
    difference = Column("difference", "Diff", tip="Score difference")
    columns[difference] = [line.scored - line.conceded for line in lines]
    if has_points(season):
        points = Column("points", "Pts", tip="Points", strong=True)
        columns[points] = [line.points for line in lines]
    if scoring.by_share:
        share = Column("share", "Pct", tip="Share of the possible", decimals=3, strong=True)
        columns[share] = [line.merit(scoring) for line in lines]
    opening = group in plan.members
    if opening and any(map(plan.terms.deductions.get, table)):
        taken = Column("deducted", "Ded", tip="Points deducted, and already taken off")
        columns[taken] = [-plan.terms.deductions.get(team, 0) or None for team in table]
    if opening and len(plan.members) > 1 and season.results and season.qualifiers:
        seeds = {team: slot.number for slot, team in season.qualifiers.items()}
        seeding = Column("seed", "Seed", tip="In the knockout rounds, as things stand")
        if not plan.seeded:
            seeds = {team: at for at, team in enumerate(filter(seeds.get, season.seeds), 1)}
            seeding = Column("seed", "WC", tip="Wild cards or best thirds, as things stand")
        columns[seeding] = [*map(seeds.get, table)]
    if marks:
        columns[_FATE] = [marks[team] for team in table]
    if not plan.terms.cup:
        form = Column("form", "Form", "form", "The last five games, latest last")
        columns[form] = [line.form[-5:] for line in lines]
    return Listing(
        title=group or "Standings",
        columns=list(columns),
        rows=[list(row) for row in zip(*columns.values(), strict=True)],
        links=[Link("team", team) for team in table],
        notes=_tie_notes(season, group),
    )


def _tie_notes(season: Season, group: str) -> list[str]:
    """For each place in a table, what parts it from any neighbour that it is level with."""
    plan, table, records = season.plan, season.table(group), season.standings_of(group)
    lines, deciders = records.lines, records.deciders(season.members(group))
    notes: dict[int, list[str]] = {team: [] for team in table}
    for upper, lower in pairwise(table):
        level = lines[upper].merit(plan.terms.scoring) == lines[lower].merit(plan.terms.scoring)
        if level and (upper in deciders or season.league_over):
            why = TIE_BREAKS[deciders[upper]] if upper in deciders else "Lots"
            why = "As in real life" if {upper, lower} <= {*records.placed} else why
            note = f"{plan.teams[upper].name} above {plan.teams[lower].name}. {why}"
            notes[upper].append(note)
            notes[lower].append(note)
    return ["\n".join(own) for own in notes.values()]


def _mark(fate: Fate, for_title: bool) -> str:
    if for_title:
        return "Title" if fate.through else ""
    return "Out" if fate.out else "" if not fate.through else "1st" if fate.first else "In"


def has_points(season: Season) -> bool:
    """Otherwise points would only repeat the wins."""
    scoring = season.plan.terms.scoring
    return (scoring.win, scoring.draw, scoring.loss, scoring.overtime_loss) != (1, 0, 0, 0)


def results(season: Season, fixtures: Sequence[int], title: str, brief: bool = False) -> Listing:
    """`brief` leaves out the round, for a list of one."""
    plan = season.plan
    rows: list[list[Value]] = []
    for index in fixtures:
        fixture, game = plan.fixtures[index], season.results.get(index)
        home, away = side_names(season, index)
        real = season.real_game(index) or fixture.real
        date = real.date if real else ""
        rows.append(
            [
                index + 1,
                home,
                score_text(plan, game)
                if game
                else "not needed"
                if index in season.not_needed
                else "v",
                away,
                "" if game and game.how == "real" else real_score(season, index),
                *(("", "") if brief else (fixture.round, date)),
                HOW[game.how] if game and (game.how == "real" or not brief) else "",
            ]
        )
    listing = Listing(
        title=title,
        columns=[
            Column("game", "Game"),
            Column("home", "Home", "team"),
            Column("score", "Score", "code"),
            Column("away", "Away", "team"),
            Column("real", "Real", "code"),
            *text_columns(round="Round", date="Date", how="Played"),
        ],
        rows=rows,
        links=[Link("game", index) for index in fixtures],
    )
    return listing.without_empty_columns(always=4)


def team_games(season: Season, team: int) -> Listing:
    plan, fixtures = season.plan, season.fixtures_of(team)
    rows: list[list[Value]] = []
    for index in fixtures:
        real = real_score(season, index, season.sides(index).index(team))
        rows.append([*game_cells(season, index, team), real])
    listing = Listing(
        title=f"{plan.teams[team].name}: games",
        columns=[*GAME_COLUMNS, Column("real", "Real", "text")],
        rows=rows,
        links=[Link("game", index) for index in fixtures],
    )
    return listing.without_empty_columns(always=len(GAME_COLUMNS))


def game_cells(season: Season, fixture: int, team: int) -> list[Value]:
    """A game as one team sees it."""
    plan, game = season.plan, season.results.get(fixture)
    side = season.sides(fixture).index(team)
    ground = "N" if plan.fixtures[fixture].neutral else "H" if side == HOME else "A"
    result = ""
    if game:
        letter = {side: "W", NOBODY: "D"}.get(game.result.winner, "L")
        result = f"{letter} {score_text(plan, game, side)}"
    return [plan.fixtures[fixture].round, side_names(season, fixture)[1 - side], ground, result]


def sidelined(season: Season, teams: Sequence[int]) -> Listing:
    """Who will miss his team's next game."""
    plan, sidelines = season.plan, Sidelines(season.plan)
    columns = [PLAYER, TEAM, Column("reason", "Why", "text"), Column("games", "Games")]
    listing = Listing(title="Injured and banned", columns=columns, rows=[])
    for team in teams:
        coming = (fixture for fixture in season.fixtures_of(team) if fixture not in season.results)
        if (fixture := next(coming, None)) is not None:
            card = plan.teams[team]
            for player, ban in sidelines.out(season, team, fixture).items():
                listing.rows.append(
                    [plan.rosters.people[player].name, card.name, ban.reason, ban.games]
                )
                listing.links.append(Link("player", team, player))
    return listing


def pace_title(season: Season) -> str:
    return f"{'Points' if has_points(season) else 'Wins'} ahead of the average pace"


def race(season: Season, group: str, kind: RaceKind) -> dict[int, list[float]]:
    """Each team's standing after each league round, up to the last that has a result.

    Its pace is its points less those of an average team after as many games.
    """
    plan, table = season.plan, season.standings_after([])
    teams, final = plan.members[group], season.standings.lines
    average = sum(final[t].points for t in teams) / (sum(len(final[t].games) for t in teams) or 1)
    league = set(plan.league_games)
    rounds = [season.results_of(f for f in own if f in league) for own in plan.rounds.values()]
    while rounds and not rounds[-1]:
        rounds.pop()
    lines: dict[int, list[float]] = {team: [] for team in season.table(group)}
    for games in rounds:
        table.add(games)
        for place, team in enumerate(table.ranked(teams) if kind == "place" else teams, 1):
            line = table.lines[team]
            pace = line.points - average * len(line.games)
            lines[team].append({"place": place, "points": line.points, "pace": pace}[kind])
    return lines
