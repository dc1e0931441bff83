"""Headings, of one row or two, and the figures that each could stand for."""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from lacrosse_desktop.importer.numbers import is_numeric
from lacrosse_desktop.importer.sheet import trimmed
from lacrosse_desktop.importer.table_schemas import TableSchema
from lacrosse_desktop.words import fold

_RATE = re.compile(
    r"%|pct|percent|\bper\b|per ?(90|game|match|min)|(/|\bp) ?(90|g|gp|gm|game|60)\b|[a-z]90\b"
    r"|\bavg\b|average|\brates?\b|ratio|\bgaa\b|\bmean\b"
)
_NOT_HIS_OWN = re.compile(r"expected|\b[sg]ca\b|opponent|\bopp\b|\bvs\b|career|^(home|away)$")
_PADDING = re.compile(
    r"^(unnamed\d+level\d|performance|playingtime|standard|statistics|stats|total|numberof|noof"
    r"|num|season|player)|(overall|totals?|sum|count|standard|playingtime|playing)$"
)
_GUESSWORK = 100
"""Added to the rank of a match that needed part of the heading set aside."""


class ColumnHeading(NamedTuple):
    name: str
    group: str = ""
    """The heading above this one, in a table with two rows of headings."""

    @property
    def is_rate(self) -> bool:
        return bool(_RATE.search(fold(f"{self.group} {self.name}").replace("_", " ")))


@lru_cache(maxsize=4096)
def squash(text: str) -> str:
    """A heading for comparing: "On Goal" equals "on_goal", but "G-A" and "G+A" are not "GA"."""
    text = re.sub(r"\b([a-z])-([a-z])\b", r"\1/\2", fold(text))
    text = re.sub(r"^g[._ ]a$", "g+a", text)  # as R and pandas respell it
    return re.sub(r"[^\w%+/#]|_", "", text)


def headings_at(rows: list[list[str]], index: int) -> list[ColumnHeading]:
    """The headings that end at this row. pandas puts its first columns' on a third row."""
    top, above, row = (rows[at] if at >= 0 else [] for at in range(index - 2, index + 1))
    pairs = list(zip_longest(row, above, fillvalue=""))
    if all(is_group_row(r) and not r[0] for r in (top, above)) and not any(map(all, pairs)):
        return headings_of([own or upper for own, upper in pairs], top)
    return headings_of(row, above)


def headings_of(row: list[str], above: list[str]) -> list[ColumnHeading]:
    row, above = trimmed(row), trimmed(above)
    if not is_group_row(above):
        return [ColumnHeading(name) for name in row]
    groups = above + [""] * (len(row) - len(above))
    if not any(left and left == right for left, right in pairwise(above)):
        for place in range(1, len(groups)):  # a merged cell is saved as its first
            groups[place] = groups[place] or groups[place - 1]
    return [
        ColumnHeading(name, group if group != name else "") if name else ColumnHeading(top)
        for name, top, group in zip_longest(row, above, groups, fillvalue="")
    ]


def is_group_row(row: list[str]) -> bool:
    """Whether a row holds headings over headings, and not a title, figures or nothing."""
    words = set(row) - {""}
    title = len(words) == 1 and bool(row[0])
    return bool(words) and not title and not any(map(is_numeric, words))


def labels_of(headings: list[ColumnHeading]) -> list[str]:
    """A name for each column that no other has, by which the author can correct it."""
    names = Counter(squash(heading.name) for heading in headings)
    seen: Counter[str] = Counter()
    labels = []
    for number, (name, group) in enumerate(headings, 1):
        label = f"{group} {name}".strip() if names[squash(name)] > 1 else name
        label = label or f"Column {number}"
        seen[squash(label)] += 1
        labels.append(label if seen[squash(label)] == 1 else f"{label} ({seen[squash(label)]})")
    return labels


@lru_cache(maxsize=4096)
def meanings(heading: ColumnHeading, kind: TableSchema) -> list[tuple[int, str]]:
    """The keys of the figures that a heading could mean, each with a rank: the lower the surer."""
    index, (name, group) = _index(kind), heading
    spellings = [(0, group + name), (0, name + group)] if group else []
    if not _NOT_HIS_OWN.search(fold(group)):
        spellings.append((0, name))
        spellings.append((_GUESSWORK, _PADDING.sub("", squash(name))))
        spellings.append((_GUESSWORK, _PADDING.sub("", squash(group + name))))
        spellings.append((_GUESSWORK, squash(name).removeprefix("totals")))
        if (aside := re.fullmatch(r"(.+?) ?[(\[](.+)[)\]]", name)) and not heading.is_rate:
            spellings += [(2 * _GUESSWORK, aside[1])] * (not _NOT_HIS_OWN.search(fold(aside[2])))
    for doubt, spelling in spellings:
        found = [
            (rank + doubt, key)
            for rank, key in index.get(squash(spelling), [])
            if not (group and ColumnHeading("", group).is_rate and kind.figures[key].numeric)
        ]
        if found:
            return found
    return []


@cache
def _index(kind: TableSchema) -> dict[str, list[tuple[int, str]]]:
    index: dict[str, list[tuple[int, str]]] = {}
    for key, figure in kind.figures.items():
        spellings = map(squash, [key, figure.label, *figure.headings.split(",")])
        for rank, spelling in enumerate(dict.fromkeys(filter(None, spellings))):
            index.setdefault(spelling, []).append((rank, key))
        for spelling in filter(None, map(squash, figure.overruling.split(","))):
            index.setdefault(spelling, []).append((-1, key))
    return index
