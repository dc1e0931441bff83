"""Deleted cards and sets, kept until the user wants them back."""

import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import card_store, drafts, library
from lacrosse_desktop.storage.damage import Damage, decoded
from lacrosse_desktop.storage.drafts import Draft
from lacrosse_desktop.storage.files import (
    MEGABYTE,
    failing_as,
    patiently,
    read_bytes,
    reason,
    write_safely,
)
from lacrosse_desktop.storage.paths import home

_NOTE, _ITEM, _EDITS = "note.json", "item", "drafts.json"


class Deleted(msgspec.Struct):
    name: str
    origin: list[str]
    """The path from the data folder, which may itself have moved since."""
    time: float
    version: int = 1


def folder() -> Path:
    return home() / "deleted"


def put(path: Path, name: str, keep: bool = False, edits: Sequence[Draft] = ()) -> Path:
    """Puts a card or set aside, and returns its holder. With `keep`, only a copy goes there."""
    if library.is_shipped(path):
        raise UserError("The cards that come with the game cannot be deleted.")
    holder = card_store.free_path(folder(), name)
    note = Deleted(name, list(path.relative_to(home()).parts), time.time())
    write_safely(holder / _NOTE, msgspec.json.encode(note))
    if edits:
        drafts.write(holder / _EDITS, edits)
    try:
        if keep:
            shutil.copyfile(path, holder / _ITEM)
        else:
            patiently(path.rename, holder / _ITEM)
    except OSError as error:
        shutil.rmtree(holder, ignore_errors=True)
        raise UserError(f"{path}: could not be put aside ({reason(error)}).") from error
    return holder


def contents() -> dict[Path, Deleted]:
    """The deleted cards and sets by holder, the latest first."""
    found = {}
    for item in folder().glob(f"*/{_ITEM}"):
        with suppress(UserError, Damage):
            note = decoded(read_bytes(item.with_name(_NOTE), MEGABYTE), Deleted)
            plain = all(part == Path(part).name and part != ".." for part in note.origin)
            if plain and len(note.origin) > 1 and 0 < note.time < 2**34:
                found[item.parent] = note
    return dict(sorted(found.items(), key=lambda entry: -entry[1].time))


def restore(holder: Path, take_up: Callable[[list[Draft]], object] = list) -> Path:
    """Puts a deleted card or set back, or beside whatever has taken its place.

    `take_up` is handed the unsaved edits that were deleted with it.
    """
    note, item = contents().get(holder), holder / _ITEM
    if note is None:
        raise UserError("That has already been restored.")
    edits = drafts.read(holder / _EDITS) if (holder / _EDITS).exists() else []
    target = home().joinpath(*note.origin)
    raw = card_store.read_raw(item)
    names = [card_store.name_of(other) for other in card_store.cards_in(target.parent).values()]
    if raw and card_store.name_of(raw) in names:
        target = card_store.add_card(target.parent, raw)
    else:
        if target.exists():
            target = card_store.free_path(target.parent, target.stem, target.suffix)
        with failing_as(f"{note.name} could not be restored"):
            target.parent.mkdir(parents=True, exist_ok=True)
            patiently(item.rename, target)
    take_up([_moved(draft, target) for draft in edits])
    shutil.rmtree(holder, ignore_errors=True)
    return target


def _moved(draft: Draft, target: Path) -> Draft:
    """The draft of a card that may have come back to another file, under another name."""
    path = target / draft.path.name if target.is_dir() else target
    old = draft.saved.get("name")
    new = (card_store.read_raw(path) or draft.saved).get("name")
    saved, edited = (
        raw | {"name": new} if old != new and raw.get("name") == old else raw
        for raw in (draft.saved, draft.edited)
    )
    return Draft.of(path, saved, edited)
