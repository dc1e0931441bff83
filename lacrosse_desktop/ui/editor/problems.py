"""A card's faults as the editor shows them: on the very cell, with a remedy if one is obvious."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from lacrosse_desktop.cards.faults import Fault, Place, Raw
from lacrosse_desktop.storage.card_store import unused_name
from lacrosse_desktop.storage.cardfile import Checked
from lacrosse_desktop.ui.editor.columns import get, key_of, put, rows_of, text_of
from lacrosse_desktop.ui.editor.sheets import CardSheet


@dataclass(frozen=True)
class Remedy:
    label: str
    place: Place
    value: Any

    def apply(self, raw: Raw) -> None:
        put(raw, self.place, self.value)


@dataclass(frozen=True)
class Problem:
    place: Place
    text: str
    remedy: Remedy | None


def problems_of(card: Checked, sheets: Sequence[CardSheet]) -> list[Problem]:
    whole = {f.place for f in card.faults if isinstance(get(card.raw, f.place), list | dict)}
    narrower = _objections(whole, card.raw, sheets) if whole else {}
    return [
        Problem(each.place, each.describe(card.raw, type(card.value)), _remedy(each, card.raw))
        for fault in card.faults
        for each in narrower.get(fault.place, [fault])
    ]


def _objections(
    places: set[Place], raw: Raw, sheets: Sequence[CardSheet]
) -> dict[Place, list[Fault]]:
    """For each of these lists and blocks, the entries of it that are to blame."""
    found: dict[Place, list[Fault]] = {}
    for sheet in sheets:
        for row, column in product(range(sheet.row_count(raw)), sheet.columns):
            if column.place(row)[:-1] in places and (fault := column.objection(raw, row)):
                found.setdefault(fault.place[:-1], []).append(fault)
    return found


def _remedy(fault: Fault, raw: Raw) -> Remedy | None:
    if fault.fix is not None:
        label = "Clear it" if fault.fix == "" else f"Make it {text_of(fault.fix)}"
        return Remedy(label, fault.place, fault.fix)
    match fault.place:
        case (str(key), int(row), "name" | "id"):
            keys = [key_of(person) for person in rows_of(raw, key)]
            if keys[row] and keys[row] in keys[:row]:
                return Remedy("Tell them apart", (key, row, "id"), unused_name(keys[row], keys))
        case ("colors" | "logo" | "place" | "estimated" as key,):
            return Remedy("Clear it", fault.place, [] if key in ("colors", "estimated") else "")
    return None
