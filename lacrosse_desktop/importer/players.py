"""One players' table, read into a line for each player."""

import re
from collections import Counter
from itertools import pairwise

from lacrosse_desktop.cards.figures import PlayerFigures
from lacrosse_desktop.cards.vocabulary import Stats
from lacrosse_desktop.importer.numbers import is_blank
from lacrosse_desktop.importer.repeats import PlayerRow, one_line_each
from lacrosse_desktop.importer.tables import SourceRow, SourceTable
from lacrosse_desktop.importer.team_names import same_name
from lacrosse_desktop.words import counted

LONGEST_NAME = 90
_OWN = r"(opp(onent)?s?'?\.? )?own.?goals?|o\.g\.|eigentore?|autogol(es)?"
_OWN_GOALS = re.compile(rf"\(?({_OWN})\)?", re.IGNORECASE)
_NOBODY = re.compile(rf"\(?((team|tm|bench|{_OWN}|empty net|sum)[ ,.)]*)+", re.IGNORECASE)
_SAID_TWICE = re.compile(r"(.+[ ,].+?) ?\d* ?\1")
_SHIRT_NUMBER = re.compile(r"(?<=[^\W\d])\d{1,2}$")
_ON_A_SHIRT = re.compile(r"#? ?([0-9]{1,3})(?:\.0?)?")
_TIME_PLAYED = {"games", "starts", "minutes", "nineties"}


def names_in(table: SourceTable) -> list[str]:
    parts = zip(*map(table.texts, ("player", "first_name", "last_name")), strict=True)
    names = [_whole_name(*name) for name in parts]
    bare = [_SHIRT_NUMBER.sub("", name) for name in names]
    glued = sum(" " in short and short != name for short, name in zip(bare, names, strict=True))
    return bare if glued > len(names) / 2 and len(set(bare)) == len(set(names)) else names


def read_lines(table: SourceTable, notes: list[str]) -> list[PlayerRow]:
    table = _without_remarks(table)
    table.check_widths()
    names, stats = names_in(table), table.stats()
    _read_blanks(table, stats, notes)
    ids = _ids(table, names)
    rows = zip(table.rows, _teams(table), names, ids, table.texts("position"), stats, strict=True)
    lines = [
        PlayerRow(
            row, team, PlayerFigures(name=name, id=its_id[:40], position=pos[:40], stats=figures)
        )
        for row, team, name, its_id, pos, figures in rows
        if not _NOBODY.fullmatch(name) and not (name and same_name(name) == same_name(team))
    ]
    numbers = _shirt_numbers(table)
    for line in lines:
        line.player.number = numbers.get(line.row.number, "")
    if dropped := len(table.totals) + len(table.rows) - len(lines):
        notes.append(f"Skipped {counted(dropped, 'row')} of totals.")
    return one_line_each(table, _with_names(lines, notes), notes)


def has_played(stats: Stats, keys: set[str]) -> bool:
    """Whether a player's figures show that he played. `keys` are all that his table has."""
    return any(stats.values()) or (bool(stats) and not keys & _TIME_PLAYED)


def credited_own_goals(table: SourceTable) -> Counter[str]:
    """Each team's goals on a row such as "Own goals", which its opponents scored for it."""
    rows = list(zip(table.rows, names_in(table), _teams(table), strict=True))
    own = [(row, team) for row, name, team in rows if _OWN_GOALS.fullmatch(name)]
    lines = table.with_rows([row for row, _ in own]).stats()
    credited: Counter[str] = Counter()
    for (row, team), stats in zip(own, lines, strict=True):
        credited[team or row.section] += round(stats.get("goals", 0))
    return +credited


def _ids(table: SourceTable, names: list[str]) -> list[str]:
    """Each row's player id, or "". A column that gives one id to two names holds no ids."""
    ids, people = table.texts("player_id"), list(map(same_name, names))
    given = {(its_id, name) for its_id, name in zip(ids, people, strict=True) if its_id}
    if len(given) > len(dict(given)) or (table.has("game", "date") and not all(ids)):
        return [""] * len(ids)
    return ids


def _shirt_numbers(table: SourceTable) -> dict[int, str]:
    """By row. A column that counts the rows, all through or team by team, holds none."""
    cells = zip(table.rows, table.texts("number"), strict=True)
    found = {row.number: hit[1] for row, text in cells if (hit := _ON_A_SHIRT.fullmatch(text))}
    steps = list(pairwise(map(int, found.values())))
    counting = bool(steps) and all(later in (1, earlier + 1) for earlier, later in steps)
    return {} if counting else found


def _whole_name(name: str, first: str, last: str) -> str:
    name = name.partition("\\")[0]  # older FBref exports follow it with the page's address
    if twice := _SAID_TWICE.fullmatch(name):  # once for wide screens and once for phones
        name = twice[1]
    if not name:
        name = f"{first} {last}"
    elif bool(first) != bool(last) and same_name(first + last) not in same_name(name):
        name = f"{first} {name} {last}"
    return name.strip()[:LONGEST_NAME]


def _without_remarks(table: SourceTable) -> SourceTable:
    """The table without footnotes: rows with words where the numbers should be, and none."""
    places = [table.place(figure.key) or 0 for figure in table.figures()]

    def is_remark(row: SourceRow) -> bool:
        cells = [row.cells[place] for place in places if not is_blank(row.cells[place])]
        return bool(cells) and not any(cell[0].isdigit() or cell[0] in "-.,'+" for cell in cells)

    return table.with_rows([row for row in table.rows if not is_remark(row) or len(places) < 2])


def _read_blanks(table: SourceTable, lines: list[Stats], notes: list[str]) -> None:
    """Reads blanks as 0 in a column that never writes 0, and drops one that writes only 0."""
    active = [stats for stats in lines if any(stats.values())]
    for key in sorted(table.stat_keys()):
        values = [stats[key] for stats in active if key in stats]
        blanks = len(active) - len(values)
        if key != "goals" and not any(values) and not table.kind.figures[key].rare:
            for stats in lines:
                stats.pop(key, None)
        elif blanks and all(values) and key not in _TIME_PLAYED and blanks >= len(active) / 10:
            for stats in active:
                stats.setdefault(key, 0)
        elif blanks and key == "goals":
            notes.append(f"Goals are blank for {counted(blanks, 'player')}, and were taken as 0.")


def _teams(table: SourceTable) -> list[str]:
    teams = [team[:LONGEST_NAME] for team in table.texts("team")]
    named = [team for team in teams if team]
    if teams and teams[0] and len(named) == len(set(named)) < len(teams) / 2:
        for index in range(1, len(teams)):  # each is written once, beside its first player
            teams[index] = teams[index] or teams[index - 1]
    return [f"Team {team}" if team.isdecimal() else team for team in teams]


def _with_names(lines: list[PlayerRow], notes: list[str]) -> list[PlayerRow]:
    """The lines, after settling whether each nameless row is a sum of those above or a player."""
    kept: list[PlayerRow] = []
    goals: Counter[str] = Counter()
    for line in lines:
        his = round(line.player.stats.get("goals", 0))
        if line.player.name:
            goals[line.team] += his
        elif not any(line.player.stats.values()):
            continue
        elif his and his in (goals[line.team], goals.total()):
            notes.append(f"Skipped row {line.row.number}, which adds up the rows above it.")
            continue
        else:
            line.player.name = f"Unnamed {line.row.number}"
            notes.append(f"Row {line.row.number} has no name; the card says {line.player.name}.")
        kept.append(line)
    return kept
