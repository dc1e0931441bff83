"""The columns of a sheet: how each shows a card's JSON, and what typing in it changes.

What is typed goes into the card even if it is wrong, so that the checker can mark it.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from types import EllipsisType
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from lacrosse_desktop.cards.faults import Fault, Place, Raw
from lacrosse_desktop.importer.numbers import parse_column
from lacrosse_desktop.ui.kit.widgets import literal

_UNCREDITED = 0.05
"""How far a team's total may exceed its players', as through own goals."""


def get(raw: Any, place: Place) -> Any:
    """The value at a place in the JSON, or None if the JSON has some other shape."""
    for step in place:
        if isinstance(step, str):
            raw = raw.get(step) if isinstance(raw, dict) else None
        else:
            raw = raw[step] if isinstance(raw, list) and step < len(raw) else None
    return raw


def put(raw: Any, place: Place, value: Any) -> None:
    """Sets the value at a place, making whatever is missing or misshapen on the way."""
    step, *rest = place
    if isinstance(step, int):
        raw.extend([""] * (step + 1 - len(raw)))
    if not rest:
        raw[step] = value
        return
    kind = dict if isinstance(rest[0], str) else list
    if not isinstance(get(raw, (step,)), kind):
        raw[step] = kind()
    put(raw[step], tuple(rest), value)


def rows_of(raw: Raw, key: str) -> list[Any]:
    rows = raw.get(key)
    return rows if isinstance(rows, list) else []


def key_of(person: Any) -> str:
    return text_of(get(person, ("id",))) or text_of(get(person, ("name",)))


def at(*path: str | int | EllipsisType) -> Callable[[int], Place]:
    """Each row's place, where `...` stands for the row."""
    return lambda row: tuple(row if isinstance(step, EllipsisType) else step for step in path)


def text_of(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.2f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value)


def number_in(text: str) -> int | float | str:
    """Reads 63%, 12,5 and 2,160, and a dash as blank. Anything else stays the text that it was."""
    (found,) = parse_column([text.removesuffix("%").strip()], "time")
    if not found:
        return text if found is None else ""
    return int(found[0]) if found[0].is_integer() else found[0]


def amount(value: Any) -> float:
    """What a value counts for in a sum: 0 unless it is a sensible figure."""
    number = number_in(value) if isinstance(value, str) else value
    return number if isinstance(number, int | float) and 0 <= number <= 1e9 else 0


@dataclass
class CardColumn:
    """A column of a card's sheet. This base class holds free text."""

    heading: str
    place: Callable[[int], Place]
    meaning: str = ""
    _: KW_ONLY
    width: int = 46
    """The least, in pixels. Spare room is shared in proportion."""
    align: str = "c"
    applies: Callable[[Raw, int], bool] = lambda raw, row: True
    fixed: bool = False
    """Worked out from the card, and so only for reading."""

    def texts(self, raw: Raw, rows: int) -> list[str]:
        """The cells' texts, as they are typed and copied."""
        return [text_of(get(raw, self.place(row))) for row in range(rows)]

    def shown(self, raw: Raw, rows: int) -> list[str]:
        return self.texts(raw, rows)

    def write(self, raw: Raw, row: int, text: str) -> None:
        put(raw, self.place(row), self.value_of(text))

    def value_of(self, text: str) -> Any:
        return text

    def objection(self, raw: Raw, row: int) -> Fault | None:
        """The fault in one entry of a list or block, which the checker blames as a whole."""
        return None

    def completions(self) -> list[str]:
        """The texts that typing is completed to. If there are any, `pick` offers them too."""
        return []

    def pick(self, parent: QWidget, where: QPoint, text: str) -> str | None:
        menu = QMenu(parent)
        choices = {menu.addAction(literal(choice)): choice for choice in self.completions()}
        menu.setActiveAction(next((a for a in choices if choices[a] == text), menu.actions()[0]))
        chosen = choices.get(menu.exec(where))
        menu.deleteLater()
        return chosen

    def footer(self, raw: Raw) -> list[tuple[str, str]]:
        """Lines under the column, each a name and a figure."""
        return []


@dataclass
class Number(CardColumn):
    _: KW_ONLY
    limits: tuple[int, int] | None = None
    """Needed only for the entries of a list of numbers."""
    default: int | None = None
    """What the rules read where the key is left out."""

    def texts(self, raw: Raw, rows: int) -> list[str]:
        return [text or text_of(self.default) for text in super().texts(raw, rows)]

    def value_of(self, text: str) -> Any:
        value = number_in(text)
        return self.default or 0 if value == "" else value

    def objection(self, raw: Raw, row: int) -> Fault | None:
        value = get(raw, self.place(row))
        if self.limits is None or value in range(self.limits[0], self.limits[1] + 1):
            return None
        low, high = self.limits
        fix = min(max(round(value), low), high) if isinstance(value, int | float) else None
        found = text_of(value)[:40] or "empty"
        return Fault(
            self.place(row), f"must be a whole number from {low} to {high}, not {found}.", fix
        )


@dataclass
class FigureColumn(CardColumn):
    """A real season's total. Blank means unknown, which is not 0."""

    _: KW_ONLY
    adds_to: tuple[str, ...] = ()
    """The team's totals that hold this player's figure."""
    people: Sequence[Place] = ()
    """Everyone whose figures those totals hold."""

    def write(self, raw: Raw, row: int, text: str) -> None:
        place, value = self.place(row), number_in(text)
        change = amount(value) - amount(get(raw, place))
        for key in self._totals_in_step(raw, place) if value != "" else ():
            raw["real"][key] = round(amount(raw["real"][key]) + change, 2)
        put(raw, place, value)
        if value == "":
            del get(raw, place[:-1])[place[-1]]
        if place[0] == "real" and place[1] in rows_of(raw, "estimated"):
            raw["estimated"].remove(place[1])

    def _totals_in_step(self, raw: Raw, place: Place) -> list[str]:
        """Keeps a total equal to its players' sum, unless the author has typed another."""
        players = sum(amount(get(raw, (*person, *place[2:]))) for person in self.people)
        return [
            key
            for key in self.adds_to
            if (total := get(raw, ("real", key))) is not None
            and 0 <= amount(total) - players <= math.ceil(_UNCREDITED * players)
        ]

    def objection(self, raw: Raw, row: int) -> Fault | None:
        value = get(raw, self.place(row))
        if value is None or value == amount(value):
            return None
        return Fault(self.place(row), f"must be a number, 0 or more, not {text_of(value)[:40]}.")


@dataclass
class Choice(CardColumn):
    _: KW_ONLY
    options: Mapping[str, Any] = field(default_factory=dict)
    """The value of each word. The first is what a missing value reads as."""

    def texts(self, raw: Raw, rows: int) -> list[str]:
        words = {text_of(option): word for word, option in self.options.items()}
        return [
            words.get(text, text or next(iter(self.options))) for text in super().texts(raw, rows)
        ]

    def value_of(self, text: str) -> Any:
        words = sorted(self.options, key=len) if text else list(self.options)
        begun = [word for word in words if word.casefold().startswith(text.casefold())]
        return self.options[begun[0]] if begun else text

    def completions(self) -> list[str]:
        return list(self.options)
