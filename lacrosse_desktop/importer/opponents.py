"""Schedules that list a team and its opponent, turned into home and away."""

import re
from collections import Counter
from dataclasses import replace

from lacrosse_desktop.importer.columns import SourceColumn
from lacrosse_desktop.importer.dates import read_days
from lacrosse_desktop.importer.numbers import as_label
from lacrosse_desktop.importer.tables import SourceRow, SourceTable
from lacrosse_desktop.importer.team_names import same_name
from lacrosse_desktop.words import counted

_AT_HOME = {"home", "h", "vs", "v", "true", "yes", "y", "1", "heim", "local", "casa"}
_AWAY = {"away", "a", "at", "@", "road", "false", "no", "0", "auswarts", "visitante", "fuera"}
_PREFIX = re.compile(r"(@|at(?= )|vs\.?(?= )) ?(.+)", re.IGNORECASE)
_RESULT = re.compile(r"([WLDT]?)[a-z]*[ ,]*(\d{1,3}) ?[-–—−:] ?(\d{1,3})(\D.*)?", re.IGNORECASE)
_GOALS = re.compile(r"(\d{1,3})(?: ?\((\d\d?)\))?")
_KEPT = ("game", "date", "round", "group", "minutes", "knockout")
_MADE = ("home", "away", "home_score", "away_score", "home_shootout", "away_shootout", "neutral")
_READ = ("team", "opponent", "venue", "team_score", "opponent_score", "score", "neutral")
Side = tuple[str, str, str]
"""A team's name, its goals and its kicks in a shoot-out."""


def as_home_and_away(table: SourceTable, notes: list[str]) -> SourceTable:
    """The table with home and away columns. A game listed from both sides comes out once."""
    table.check_widths()
    kept = [key for key in _KEPT if table.has(key)]
    texts = {key: table.texts(key) for key in (*_KEPT, *_READ)}
    venues = set(map(same_name, texts["venue"]))
    blank_is_home = "" in venues and bool(venues & _AWAY) and not venues & _AT_HOME
    blank_is_home |= any(map(_PREFIX.fullmatch, texts["opponent"])) and not table.has("venue")
    days = read_days(texts["date"])
    listed: Counter[object] = Counter()
    games: dict[object, tuple[int, list[Side], SourceRow]] = {}
    unplaced = 0
    for index, row in enumerate(table.rows):
        text = {key: cells[index] for key, cells in texts.items()}
        if prefixed := _PREFIX.fullmatch(text["opponent"]):
            text["venue"], text["opponent"] = text["venue"] or prefixed[1], prefixed[2]
        sides = _sides(table, row, text)
        venue = same_name(text["venue"]) or ("home" if blank_is_home else "")
        host = {**dict.fromkeys(_AT_HOME, 0), **dict.fromkeys(_AWAY, 1)}.get(venue)
        results = sorted((same_name(name), *goals) for name, *goals in sides)
        occasion = days[index] or text["date"]
        key = (
            occasion or (host is not None and same_name(sides[host][0]), *results),
            *(result[0] for result in results),
        )
        listed[key, same_name(text["team"])] += 1
        known = key, listed[key, same_name(text["team"])]
        if known not in games:
            unplaced += host is None and venue not in ("n", "neutral")
            sides = sides[::-1] if host else sides
            cells = [cell for pair in zip(*sides, strict=True) for cell in pair]
            cells.append("yes" if host is None else text["neutral"])
            row = row._replace(cells=cells + [text[key] for key in kept])
            games[known] = index, sides, row
        elif sorted((same_name(name), *goals) for name, *goals in games[known][1]) != results:
            other = games[known][2].number
            raise table.fault(row, f"this game has another score, or none, on row {other}.")
    if len(games) < len(table.rows):
        twice = counted(len(table.rows) - len(games), "game")
        notes.append(f"Counted once {twice} listed from both sides.")
    if unplaced:
        notes.append(f"Put on neutral ground {counted(unplaced, 'game')} with no Home or Away.")
    order = list(games.values())
    if all(days):
        order.sort(key=lambda game: str(days[game[0]]))
    elif all(map(str.isdecimal, texts["round"])):
        order.sort(key=lambda game: int(texts["round"][game[0]]))
    columns = [SourceColumn(table.kind.figures[key].label, key) for key in (*_MADE, *kept)]
    return replace(table, columns=columns, rows=[row for *_, row in order])


def _sides(table: SourceTable, row: SourceRow, text: dict[str, str]) -> list[Side]:
    goals = [text["team_score"], text["opponent_score"]]
    if not any(goals) and any(map(str.isdigit, text["score"])):
        if not (result := _RESULT.fullmatch(text["score"])):
            raise table.fault(row, f"the score is '{text['score']}', not one like W 3-1.")
        goals = [result[2], result[3]]
        if (letter := result[1].upper()) in ("W", "L"):  # some sites put the winner's goals first
            goals.sort(key=int, reverse=letter == "W")
    sides = []
    for name, cell in zip((text["team"], text["opponent"]), goals, strict=True):
        found = _GOALS.fullmatch(as_label(cell))
        sides.append((name, found[1], found[2] or "") if found else (name, cell, ""))
    return sides
