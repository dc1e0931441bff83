"""Reading a season's tables into its figures. The wizard and `build` both come through here."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lacrosse_desktop import sports
from lacrosse_desktop.cards.figures import SeasonFigures, TeamFigures
from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.choices import ReadingChoices
from lacrosse_desktop.importer.encodings import Encoded
from lacrosse_desktop.importer.games import Numbered, read_games, read_lineups
from lacrosse_desktop.importer.headings import squash
from lacrosse_desktop.importer.knockouts import is_undrawn
from lacrosse_desktop.importer.players import credited_own_goals
from lacrosse_desktop.importer.rosters import read_rosters
from lacrosse_desktop.importer.seasons import one_season, regular_season
from lacrosse_desktop.importer.sources import Source, open_file
from lacrosse_desktop.importer.table_schemas import (
    GAMES,
    LINEUPS,
    PLAYERS,
    PLAYOFFS,
    TEAMS,
    kind_of,
    kinds_of,
    vocabulary_of,
)
from lacrosse_desktop.importer.tables import SourceTable, find_tables
from lacrosse_desktop.importer.team_names import same_name
from lacrosse_desktop.importer.teams import (
    count_own_goals,
    names_by_id,
    read_teams,
    usable,
    with_names,
)
from lacrosse_desktop.words import listing

Tables = dict[str, list[SourceTable]]
"""The tables found, by kind."""


class Reading(NamedTuple):
    figures: SeasonFigures
    notes: list[str]
    """What was skipped or assumed, in words for the author."""
    tables: list[SourceTable]
    """The tables that were used."""
    encoded: Sequence[Encoded] = ()
    """The files that were not Unicode."""


def read_files(
    sport_key: str,
    players: Path,
    teams: Path | None = None,
    games: Path | None = None,
    lineups: Path | None = None,
    playoffs: Path | None = None,
    choices: ReadingChoices | None = None,
    encoding: str = "",
) -> Reading:
    choices = choices or ReadingChoices()
    paths = {PLAYERS: players, TEAMS: teams, GAMES: games, LINEUPS: lineups, PLAYOFFS: playoffs}
    sources = {kind: open_file(path, encoding) for kind, path in paths.items() if path}
    tables = tables_in(sources, sport_key, choices)
    _check_corrections(tables, choices.columns)
    encoded = [source.encoded for source in sources.values() if source.encoded]
    return read_season(sport_key, tables, choices)._replace(encoded=encoded)


def read_schedule(
    source: Source, teams: Sequence[str] | None = None, choices: ReadingChoices | None = None
) -> tuple[list[RealGame], list[str]]:
    """A table of games alone, and notes on it. Its names are matched to `teams`, if given."""
    choices, notes = choices or ReadingChoices(), list[str]()
    games, _ = _games(find_tables(source, kind_of(GAMES), choices.columns), teams, choices, notes)
    notes += [source.encoded.how_read()] if source.encoded else []
    return [game for _, game in games], notes


def tables_in(sources: Mapping[str, Source], sport_key: str, choices: ReadingChoices) -> Tables:
    return {
        kind: find_tables(source, kind_of(kind, sport_key), choices.columns)
        for kind, source in _with_named_sheets(sources, sport_key).items()
    }


def likeliest_sport(players: Source) -> str | None:
    """The sport that knows the most of a source's columns, if one does."""

    def known(sport_key: str) -> int:
        tables = find_tables(players, kind_of(PLAYERS, sport_key), {})
        return max(len(table.figures()) for table in tables)

    (most, key), (next_most, _), *_ = sorted(((known(k), k) for k in sports.KEYS), reverse=True)
    return key if most > next_most else None


def _with_named_sheets(sources: Mapping[str, Source], sport_key: str) -> dict[str, Source]:
    """The sources, with sheets called Teams, Games or Line-ups as those tables."""
    found, kinds = dict(sources), kinds_of(sport_key)
    for kind, source in sources.items():
        named = {squash(sheet.name): sheet for sheet in source.sheets}
        if kind in named:
            found[kind] = Source(source.name, [named[kind]])
        for other in kinds[1:] if kind == PLAYERS and len(named) > 1 else []:
            if other not in sources and other in named and sum(map(any, named[other].rows)) > 1:
                found[other] = Source(source.name, [named[other]])
                rest = [sheet for sheet in found[kind].sheets if sheet is not named[other]]
                found[kind] = Source(source.name, rest or found[kind].sheets)
    return found


def read_season(sport_key: str, tables: Tables, choices: ReadingChoices) -> Reading:
    vocabulary, notes = vocabulary_of(sport_key), list[str]()

    def this_season(found: list[SourceTable]) -> list[SourceTable]:
        return [regular_season(one_season(table, choices), notes) for table in found]

    standings = this_season(usable(tables[TEAMS])) if TEAMS in tables else []
    ids = names_by_id(standings)
    tables = {kind: [with_names(table, ids) for table in found] for kind, found in tables.items()}
    teams, used = read_rosters(this_season(tables[PLAYERS]), vocabulary, choices, notes)
    names, rosters = [team.name for team in teams], list(used)
    if rates := [column.label for table in used for column in table.columns if column.per]:
        notes.append(f"Turned rates back into totals: {listing(rates)}.")
    if standings:
        read_teams(standings, teams, vocabulary, choices.answers, notes)
        used += standings
    playoffs: Numbered = []
    games: Numbered = []
    if GAMES in tables:
        games, table = _games(tables[GAMES], names, choices, notes)
        used.append(table)
    if PLAYOFFS in tables:
        playoffs, table = _games(tables[PLAYOFFS], names, choices, notes, playoffs=True)
        used.append(table)
    if LINEUPS in tables:
        table = tables[LINEUPS][0]
        if GAMES not in tables:
            raise UserError(f"{table.source}: line-ups need the table of games as well.")
        read_lineups(table, games, teams, vocabulary, choices.answers, notes)
        used.append(table)
    season, later = _playoffs_apart([game for _, game in games], [game for _, game in playoffs])
    if not any(game.score for game in season):
        _own_goals(teams, rosters, notes)
    notes[:] = dict.fromkeys(notes)
    notes[30:] = [f"There are {len(notes) - 30:,} more notes."] if len(notes) > 30 else []
    return Reading(SeasonFigures(teams=teams, games=season, playoffs=later), notes, used)


def _games(
    tables: list[SourceTable],
    teams: Sequence[str] | None,
    choices: ReadingChoices,
    notes: list[str],
    playoffs: bool = False,
) -> tuple[Numbered, SourceTable]:
    """The games of all tables with the same columns, since a page may give each round its own."""
    first = next(
        (t for t in tables if t.has("home", "team") and t.has("away", "opponent")), tables[0]
    )
    keys = [column.label for column in first.columns]
    alike = [table for table in tables if [column.label for column in table.columns] == keys]
    fullest = max(alike, key=lambda table: sum(bool(column.key) for column in table.columns))
    whole = replace(fullest, rows=[row for table in alike for row in table.rows])
    return read_games(one_season(whole, choices), teams, choices, notes, playoffs), whole


def _playoffs_apart(
    games: list[RealGame], playoffs: list[RealGame]
) -> tuple[list[RealGame], list[RealGame]]:
    """Games and playoffs. The playoffs take any with a placeholder, or dated and in both."""
    later = {(game.date, game.home, game.away, game.score) for game in playoffs if game.date}
    games = [g for g in games if (g.date, g.home, g.away, g.score) not in later]
    return [g for g in games if not is_undrawn(g)], [*filter(is_undrawn, games), *playoffs]


def _own_goals(teams: list[TeamFigures], tables: list[SourceTable], notes: list[str]) -> None:
    names = {same_name(team.name): team.name for team in teams}
    credited = {}
    for table in tables:
        for team, goals in credited_own_goals(table).items():
            alone = len(teams) == 1 and not table.has("team")
            credited[teams[0].name if alone else names.get(same_name(team), "")] = goals
    count_own_goals(teams, {team: goals for team, goals in credited.items() if team}, notes)


def _check_corrections(tables: Tables, columns: Mapping[str, str]) -> None:
    every = [table for found in tables.values() for table in found]
    for label, key in columns.items():
        having = [t for t in every if squash(label) in (squash(c.label) for c in t.columns)]
        if not having:
            labels = listing([column.label for column in every[0].columns], 60)
            raise UserError(f"No table has a column '{label}'. The players' table has: {labels}.")
        if key and not any(key in table.kind.figures for table in having):
            keys = ", ".join(having[0].kind.figures)
            raise UserError(f"'{label}' cannot be read as '{key}'. It can be: {keys}.")
