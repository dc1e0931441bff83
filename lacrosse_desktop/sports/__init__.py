"""The registry: the one place that knows which sports there are and where their parts live."""

from functools import cache
from importlib import import_module
from typing import TypeVar

from lacrosse_desktop.engine.sport import AnySport, Sport
from lacrosse_desktop.errors import UserError

KEYS = ("lacrosse", "soccer")
P = TypeVar("P")


@cache
def sport(key: str) -> AnySport:
    if key not in KEYS:
        raise UserError(f"There is no sport called '{key[:40]}'; there is {' and '.join(KEYS)}.")
    found: AnySport = part(key, "sports.{}.sport", Sport)
    return found


def every_sport() -> list[AnySport]:
    return [sport(key) for key in KEYS]


def part(key: str, place: str, kind: type[P]) -> P:
    """The `PART` of a sport's own module, such as "sports.{}.rating" or "printing.{}".

    Parts load on first use, which keeps NumPy and the printer out of start-up.
    """
    found = import_module(f"lacrosse_desktop.{place.format(key)}").PART
    if not isinstance(found, kind):
        raise TypeError(f"{place.format(key)}.PART is not a {kind.__name__}")
    return found
