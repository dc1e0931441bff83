"""The teams that the player chose last."""

from contextlib import suppress
from pathlib import Path

import msgspec

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage.damage import Damage, decoded
from lacrosse_desktop.storage.files import MEGABYTE, read_bytes, write_safely
from lacrosse_desktop.storage.paths import home

_KEPT = 24


def recent() -> list[tuple[str, str]]:
    """The names of each one's folder and file, the latest first."""
    try:
        return decoded(read_bytes(_file(), MEGABYTE), list[tuple[str, str]])
    except (UserError, Damage):
        return []


def note(card: Path) -> None:
    latest = list(dict.fromkeys([(card.parent.name, card.name), *recent()]))
    with suppress(UserError, UnicodeError):
        write_safely(_file(), msgspec.json.encode(latest[:_KEPT]))


def _file() -> Path:
    return home() / "recent-teams.json"
