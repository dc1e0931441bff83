"""The teams' table: totals, full names, divisions, and the ids that stand for teams."""

import re
from collections.abc import Mapping, Sequence

from lacrosse_desktop.cards.figures import TeamFigures
from lacrosse_desktop.cards.vocabulary import Vocabulary
from lacrosse_desktop.importer.numbers import as_label
from lacrosse_desktop.importer.players import LONGEST_NAME
from lacrosse_desktop.importer.tables import SourceTable
from lacrosse_desktop.importer.team_names import match_teams
from lacrosse_desktop.words import listing

_FACTS = ("division", "place", "mascot")
_NAMING_A_TEAM = ("team", "home", "away", "opponent")
_A_RANK_OR_RECORD = re.compile(r"(t-?)?\d[\d\W]*(st|nd|rd|th)?", re.IGNORECASE)


def usable(tables: Sequence[SourceTable]) -> list[SourceTable]:
    """The tables that tell of teams. Standings may come as a table for each conference."""
    used = [t for t in tables if t.has("team") and (t.figures() or t.has("team_id", *_FACTS))]
    if not used:
        raise tables[0].lacks(*(["games", "goals"] if tables[0].has("team") else ["team"]))
    return used


def names_by_id(tables: Sequence[SourceTable]) -> dict[str, str]:
    pairs = {p for t in tables for p in zip(t.texts("team_id"), t.texts("team"), strict=True)}
    names = {its_id: name for its_id, name in pairs if its_id and name}
    # Rows that are numbered afresh in each table have no ids.
    return names if len(names) == sum(map(all, pairs)) else {}


def with_names(table: SourceTable, names: Mapping[str, str]) -> SourceTable:
    """The table with a team's name in place of each team id."""
    if not names:
        return table
    places = {table.place(key) for key in _NAMING_A_TEAM}

    def named(cells: list[str]) -> list[str]:
        return [names.get(as_label(c), c) if at in places else c for at, c in enumerate(cells)]

    return table.with_rows([row._replace(cells=named(row.cells)) for row in table.rows])


def read_teams(
    tables: Sequence[SourceTable],
    teams: Sequence[TeamFigures],
    vocabulary: Vocabulary,
    answers: Mapping[str, str],
    notes: list[str],
) -> None:
    """Adds the tables' figures and facts to `teams`. The first figure of a kind counts."""
    by_name = {team.name: team for team in teams}
    names = [name for table in tables for name in table.texts("team") if not name.startswith("vs ")]
    known = match_teams(names, list(by_name), answers, tables[0].source, notes)
    for table in tables:
        rows = [(r, n) for r, n in zip(table.rows, table.texts("team"), strict=True) if n in known]
        table = table.with_rows([row for row, _ in rows])
        table.check_widths()
        facts = zip(*map(table.texts, _FACTS), strict=True)
        for (_, name), stats, texts in zip(rows, table.stats(), facts, strict=True):
            team = by_name[known[name]]
            vocabulary.settle_team(stats)
            for key, value in stats.items():
                if not table.kind.figures[key].interim:
                    team.stats.setdefault(key, value)
            for key, text in zip(_FACTS, texts, strict=True):
                # In standings, Place is a rank and Conference a record such as 5-1.
                if not _A_RANK_OR_RECORD.fullmatch(text) or (
                    key == "division" and text.isdecimal()
                ):
                    setattr(team, key, getattr(team, key) or text[:LONGEST_NAME])
    if missing := [name for name in by_name if name not in known.values()]:
        notes.append(f"The teams' table has no row for {listing(missing)}.")


def count_own_goals(
    teams: Sequence[TeamFigures], credited: Mapping[str, float], notes: list[str]
) -> None:
    """Gives a team whose goals are not otherwise known those that its opponents put in.

    `credited` has them by team, if the players' table says who gained. Otherwise each team's own
    goals are shared among the rest.
    """
    made = [sum(player.stats.get("own_goals", 0) for player in team.players) for team in teams]
    lacking = [(t, own) for t, own in zip(teams, made, strict=True) if "goals" not in t.stats]
    if not lacking or not (credited or (any(made) and len(teams) > 1)):
        return
    for team, own in lacking:
        gained = credited.get(team.name, 0) if credited else (sum(made) - own) / (len(teams) - 1)
        team.stats["goals"] = round(sum(p.stats["goals"] for p in team.players) + gained, 2)
    how = "as the table credits them" if credited else "each team's shared evenly among the others"
    notes.append(f"The teams' goals include own goals, {how}.")
