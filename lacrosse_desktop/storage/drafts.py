"""Edits that are not saved yet, kept so that a crash loses none of them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile
from lacrosse_desktop.storage.files import MEGABYTE, failing_as, patiently, write_safely
from lacrosse_desktop.storage.paths import CHARTS, home

FORMAT, VERSION = "card-drafts", 1
_LARGEST = 200 * MEGABYTE


class Draft(msgspec.Struct):
    shipped: bool
    file: str
    """The card's path from the shipped cards or the user's folder, either of which may move."""
    saved: Raw
    edited: Raw

    @classmethod
    def of(cls, path: Path, saved: Raw, edited: Raw) -> "Draft":
        shipped = path.is_relative_to(CHARTS)
        return cls(
            shipped, path.relative_to(CHARTS if shipped else home()).as_posix(), saved, edited
        )

    @property
    def path(self) -> Path:
        return (CHARTS if self.shipped else home()) / self.file


def keep(drafts: Sequence[Draft]) -> None:
    """Saves the drafts in one file, so that a moved player is never on both cards or neither."""
    if drafts:
        write(_path(), drafts)
    else:
        with failing_as(f"{_path()}: could not be removed"):
            _path().unlink(missing_ok=True)


def any_kept() -> bool:
    return _path().exists()


def recover() -> list[Draft]:
    """The kept drafts. An unusable file is set aside, where no edit will overwrite it."""
    path = _path()
    if not path.exists():
        return []
    try:
        return read(path)
    except UserError as error:
        aside = path.with_name(f"drafts-{path.stat().st_mtime_ns}.json")
        with suppress(OSError):
            patiently(path.rename, aside)
        raise UserError(
            f"Unsaved edits could not be recovered, and are in {aside}.\n{error}"
        ) from error


def write(path: Path, drafts: Sequence[Draft]) -> None:
    whole = {"format": FORMAT, "version": VERSION, "drafts": drafts}
    write_safely(path, msgspec.json.encode(whole))


def read(path: Path) -> list[Draft]:
    raw = cardfile.read_json(path, _LARGEST)
    cardfile.check_version(raw, VERSION, path)
    try:
        drafts = msgspec.convert(raw.get("drafts"), list[Draft])
    except msgspec.ValidationError as error:
        raise UserError(f"{path}: {error}") from error
    for draft in drafts:
        cardfile.check(draft.edited, path)
        if Path(draft.file).anchor or ".." in Path(draft.file).parts:
            raise UserError(f"{path}: names a file outside the library.")
    return drafts


def _path() -> Path:
    return home() / "drafts.json"
