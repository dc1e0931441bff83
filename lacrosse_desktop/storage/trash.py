"""Deleted cards and sets, kept until the user wants them back."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from lacrosse_desktop.engine.errors import UserError
from lacrosse_desktop.storage import card_store, library
from lacrosse_desktop.storage.damage import Damage, decoded
from lacrosse_desktop.storage.files import MEGABYTE, read_bytes, reason, write_safely
from lacrosse_desktop.storage.paths import home

_NOTE, _ITEM = "note.json", "item"


class Deleted(msgspec.Struct):
    name: str
    origin: list[str]
    """The way to it from the data folder, which may itself have moved since."""
    time: float
    version: int = 1


def folder() -> Path:
    return home() / "deleted"


def put(path: Path, name: str, keep: bool = False) -> Path:
    """Returns the holder to restore it from. With `keep`, only a copy of a card goes there."""
    if library.is_shipped(path):
        raise UserError("The cards that come with the game cannot be deleted.")
    holder = card_store.free_path(folder(), name)
    note = Deleted(name, list(path.relative_to(home()).parts), time.time())
    write_safely(holder / _NOTE, msgspec.json.encode(note))
    try:
        if keep:
            shutil.copyfile(path, holder / _ITEM)
        else:
            path.rename(holder / _ITEM)
    except OSError as error:
        shutil.rmtree(holder, ignore_errors=True)
        raise UserError(f"{path}: could not be put aside ({reason(error)}).") from error
    return holder


def contents() -> dict[Path, Deleted]:
    """By holder, the latest first."""
    found = {}
    for item in folder().glob(f"*/{_ITEM}"):
        with suppress(UserError, Damage):
            note = decoded(read_bytes(item.with_name(_NOTE), MEGABYTE), Deleted)
            plain = all(part == Path(part).name and part != ".." for part in note.origin)
            if plain and len(note.origin) > 1 and 0 < note.time < 2**34:
                found[item.parent] = note
    return dict(sorted(found.items(), key=lambda entry: -entry[1].time))


def restore(holder: Path) -> Path:
    """Back where it was, or beside whatever has taken its place."""
    note, item = contents().get(holder), holder / _ITEM
    if note is None:
        raise UserError("That has already been restored.")
    target = home().joinpath(*note.origin)
    raw = card_store.read_raw(item)
    names = [card_store.name_of(other) for other in card_store.cards_in(target.parent).values()]
    if raw and card_store.name_of(raw) in names:
        target = card_store.add_card(target.parent, raw)
    else:
        if target.exists():
            target = card_store.free_path(target.parent, target.stem, target.suffix)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            item.rename(target)
        except OSError as error:
            raise UserError(f"{note.name} could not be restored ({reason(error)}).") from error
    shutil.rmtree(holder, ignore_errors=True)
    return target
