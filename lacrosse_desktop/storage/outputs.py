"""Files saved under a name that the user chose. Each may replace only one of its own kind."""

from contextlib import suppress
from pathlib import Path

from lacrosse_desktop import sports
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile, games
from lacrosse_desktop.storage.files import MEGABYTE, read_head, write_safely

SEASON, PDF, PNG, CSV = "season", "pdf", "png", "csv"
_SIGNATURES = {b"SQLite format 3": SEASON, b"%PDF": PDF, b"\x89PNG": PNG}
_LARGEST_JSON = 50 * MEGABYTE
_NAMES = {
    SEASON: "a season",
    PDF: "a PDF",
    PNG: "a picture",
    CSV: "a table",
    games.FORMAT: "a saved game",
    "card-set": "a card set's own file",
    "card-set-export": "an exported set",
}


def check(path: Path, kind: str) -> None:
    """Refuses a file that holds anything but `kind`: one of those above, or a JSON "format"."""
    try:
        taken = path.is_file() and path.stat().st_size > 0
    except OSError:
        return  # writing will fail too, and say why
    if taken and (found := _kind_of(path)) != kind:
        what = f"is {_name(found)}, not" if _name(found) else "already exists, and is not"
        raise UserError(f"{path}: {what} {_name(kind) or 'of this kind'}. Use another name.")


def write(path: Path, kind: str, data: bytes) -> None:
    check(path, kind)
    write_safely(path, data)


def write_game(path: Path, record: Record) -> None:
    check(path, games.FORMAT)
    if earlier := _json_of(path):
        cardfile.check_version(earlier, games.VERSION, path)
    games.save(record, path)


def _kind_of(path: Path) -> str:
    head = read_head(path)
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            return kind
    return cardfile.format_of(_json_of(path)) or (CSV if path.suffix.lower() == ".csv" else "")


def _json_of(path: Path) -> dict[str, object]:
    with suppress(UserError, OSError):
        if path.is_file():
            return cardfile.read_json(path, _LARGEST_JSON)
    return {}


def _name(kind: str) -> str:
    sport, _, part = kind.rpartition("-")
    cards = {"team": f"a {sport} team card", "charts": f"a file of {sport} charts"}
    return _NAMES.get(kind) or (cards.get(part, "") if sport in sports.KEYS else "")
