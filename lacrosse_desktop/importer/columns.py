"""Deciding which figure each column holds, from its heading and its cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lacrosse_desktop.cards.vocabulary import Figure
from lacrosse_desktop.importer.headings import ColumnHeading, labels_of, meanings, squash
from lacrosse_desktop.importer.numbers import is_blank, is_numeric, looks_paired, parse_column
from lacrosse_desktop.importer.table_schemas import (
    AFTERWARDS,
    GAMES,
    ONE_SIDED,
    PLAYERS,
    REGULAR,
    TEAMS,
    TableSchema,
)

RATE, UNKNOWN, REPEAT, EMPTY, CHOSEN = "a rate", "not needed", "a repeat", "empty", "your choice"
NOT_NUMBERS = "not numbers"
_BY_THE_AUTHOR, _A_POOR_NAME = -2, 1000
_A_SIDES_SCORE = ("score", "g", "goals", "pts", "points", "final")


@dataclass
class SourceColumn:
    label: str
    key: str = ""
    """The figure that the column holds; empty if the column is left out."""
    why: str = UNKNOWN
    """The reason for leaving the column out."""
    per: tuple[str, float] | None = None
    """For a rate that is read as a total: the figure that it is per, and how much of it."""


def guess_columns(
    headings: list[ColumnHeading],
    cells: list[list[str]],
    kind: TableSchema,
    chosen: Mapping[str, str],
) -> list[SourceColumn]:
    """The columns, each figure given to the one with the surest claim. `cells` go by column."""
    columns = [SourceColumn(label) for label in labels_of(headings)]
    choices = {squash(label): key for label, key in chosen.items() if key in ("", *kind.figures)}
    claims: list[tuple[int, int, str]] = []
    for place, (heading, column) in enumerate(zip(headings, columns, strict=True)):
        if (key := choices.get(squash(column.label))) is not None:
            column.why = CHOSEN
            claims += [(_BY_THE_AUTHOR, place, key)] if key else []
        else:
            column.why = RATE if heading.is_rate else UNKNOWN
            claims += [(r, place, k) for r, k in _claims(heading, column, cells[place], kind)]
    taken: set[str] = set()
    for _, place, key in sorted(claims):
        keys = set(kind.figures[key].parts or [key])
        if not columns[place].key:
            columns[place].key, columns[place].why = "" if keys <= taken else key, REPEAT
            taken |= keys
    if kind.key == GAMES:
        _settle_sides(columns, cells)
        _find_scores(headings, columns, cells)
    if kind.key in (PLAYERS, TEAMS) and not taken & {kind.named_by, "first_name", "last_name"}:
        _find_names(columns, cells, kind)
    if kind.key == TEAMS and all(column.key != "team" for column in columns):
        for column in columns:
            column.key = "team" if column.key == "team_id" else column.key
    return columns


def _claims(
    heading: ColumnHeading, column: SourceColumn, cells: list[str], kind: TableSchema
) -> list[tuple[int, str]]:
    """The figures that a column could hold, ranked. Notes in `column` why any does not fit."""
    possible = meanings(heading, kind)
    filled = [cell for cell in cells if not is_blank(cell)] if possible else []
    claims = []
    for rank, key in possible:
        figure = kind.figures[key]
        if not filled:
            column.why = EMPTY
        elif key == "season" and _are_stages(filled):
            claims.append((rank, "knockout" if kind.key == GAMES else "stage"))
        elif not figure.numeric:
            numbered = figure.form == "name" and _mostly(list(map(is_numeric, filled)))
            claims.append((rank + _A_POOR_NAME * numbered, key))
        elif misfit := _misfit(figure, filled, len(possible) > 1):
            column.why = misfit if column.why != RATE else RATE
        else:
            values = [value for value in parse_column(filled, figure.form) if value]
            if kind.vocabulary and values:
                key = kind.vocabulary.reconsider(key, values)
            claims.append((rank, key if key in kind.figures else figure.key))
    return claims


def _are_stages(filled: list[str]) -> bool:
    """Whether cells name parts of a season, as under a second column headed Season."""
    words = set(map(squash, filled))
    return not any(letter.isdigit() for word in words for letter in word) and any(
        REGULAR.fullmatch(word) or AFTERWARDS.fullmatch(word) for word in words
    )


def _misfit(figure: Figure, filled: list[str], has_rivals: bool) -> str:
    values = parse_column(filled, figure.form)
    if figure.form == "pair":
        return NOT_NUMBERS if has_rivals and not any(map(looks_paired, filled)) else ""
    unread = [cell for cell, value in zip(filled, values, strict=True) if value is None]
    if has_rivals and any(map(looks_paired, unread)):
        return NOT_NUMBERS
    if sum(not any(map(str.isdigit, cell)) for cell in unread) > len(filled) / 2:
        return NOT_NUMBERS
    fractions = [not value[0].is_integer() for value in values if value and value[0]]
    percentages = _mostly([cell.endswith("%") for cell in filled])
    is_rate = percentages or (figure.form == "count" and sum(fractions) > len(fractions) / 5)
    return RATE if is_rate else ""


def _mostly(facts: Sequence[bool]) -> bool:
    return sum(facts) > len(facts) / 2


def _settle_sides(columns: list[SourceColumn], cells: list[list[str]]) -> None:
    """Chooses between home and away, and team and opponent (where Home says yes or no)."""
    held = {column.key: column for column in columns}
    if "opponent" in held and "away" not in held:
        if "home" in held and "team" not in held:
            held["opponent"].key = "away"
        elif "home" in held and held["home"].why != CHOSEN:
            held["home"].key = "" if "venue" in held else "venue"
        elif "venue" not in held:  # Sports Reference heads its column of @ with nothing
            for column, its_cells in zip(columns, cells, strict=True):
                if not column.key and column.why != CHOSEN and "@" in its_cells:
                    column.key = "venue"
                    break
    if all(column.key != "opponent" for column in columns) or {"home", "away"} <= held.keys():
        for column in columns:
            if column.key in ONE_SIDED and column.why != CHOSEN:
                column.key, column.why = "", UNKNOWN


def _find_scores(
    headings: list[ColumnHeading], columns: list[SourceColumn], cells: list[list[str]]
) -> None:
    """Pairs score columns of one name, as in "Visitor, G, Home, G", with the teams in order."""
    sides = [column.key for column in columns if column.key in ("home", "away", "team", "opponent")]
    scores = [
        column
        for heading, column, its_cells in zip(headings, columns, cells, strict=True)
        if squash(heading.name).rstrip("12") in _A_SIDES_SCORE
        and column.key in ("", "score")
        and column.why != CHOSEN
        and _mostly([cell.isdecimal() for cell in its_cells if cell])
    ]
    unscored = [side for side in sides if all(c.key != f"{side}_score" for c in columns)]
    if len(sides) == 2 and len(scores) == len(unscored):
        for side, column in zip(unscored, scores, strict=True):
            column.key = f"{side}_score"


def _find_names(columns: list[SourceColumn], cells: list[list[str]], kind: TableSchema) -> None:
    """Finds a column of names that stands under no heading, or under that of its section."""
    for column, its_cells in list(zip(columns, cells, strict=True))[:3]:
        words = {cell for cell in its_cells if len(cell) > 2 and not is_numeric(cell)}
        if not column.key and column.why == UNKNOWN and len(words) > 0.8 * len(its_cells):
            column.key = kind.named_by
            return
