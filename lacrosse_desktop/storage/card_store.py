"""Changing the user's library: adding, saving, copying and renaming cards and sets."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from lacrosse_desktop.cards.faults import Raw, fold_keys
from lacrosse_desktop.cards.model import MOST_TEAMS, SetInfo, loose_name
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile, library, set_writer
from lacrosse_desktop.storage.files import (
    failing_as,
    file_stem,
    patiently,
    read_bytes,
    write_safely,
)
from lacrosse_desktop.storage.library import LARGEST_SET_FILE, SET_FILE

COPY_OF = "copy_of"
"""In a set's own file, the folder of the shipped set that it is the user's copy of."""
IMPORTED_AS = "imported_as"
"""In a set's own file, the name that it came with, by which a newer version finds it."""


def name_of(raw: Raw) -> str:
    return str(raw.get("name") or "Untitled")[:100]


def unused_name(name: str, taken: Collection[str]) -> str:
    """The name, numbered if it is taken: Owls 2, or PLL 2024 (2)."""
    folded = {each.casefold() for each in taken}
    chosen, copies = name, 1
    while chosen.casefold() in folded:
        copies += 1
        chosen = f"{name[:93]} ({copies})" if name[-1:].isdigit() else f"{name[:94]} {copies}"
    return chosen


def unused_set_name(name: str) -> str:
    return unused_name(name, [taken for _, taken, _ in library.list_sets()])


def read_raw(path: Path) -> Raw | None:
    """A card's JSON; None for a file that is gone or holds no card."""
    with suppress(UserError):
        return cardfile.read_card(path).raw
    return None


def cards_in(folder: Path) -> dict[Path, Raw]:
    return {path: raw for path in library.card_files(folder) if (raw := read_raw(path))}


def read_set_raw(folder: Path) -> Raw:
    """The set's own file with all its keys, or what it would be for a bare folder of cards."""
    path = folder / SET_FILE
    if not path.exists():
        return cardfile.to_raw(library.load_set(folder).info)
    raw = cardfile.read_json(path, LARGEST_SET_FILE)
    library.parse_set_info(raw, path)
    return fold_keys(raw, SetInfo)


def new_set(name: str, sport: str) -> Path:
    return add_set(cardfile.to_raw(library.new_set_info(name, sport)), [])


def add_set(info: Raw, teams: Sequence[Raw]) -> Path:
    return _write_set(info, set_files(info, teams))


def set_files(info: Raw, teams: Sequence[Raw]) -> dict[str, bytes]:
    cards = set_writer.named_files([(name_of(team), _encode(team)) for team in teams])
    return cards | {SET_FILE: cardfile.dump(info)}


def shared_part(info: Raw) -> Raw:
    """A set's own file without what ties it to this library."""
    return {key: value for key, value in info.items() if key not in (COPY_OF, IMPORTED_AS)}


def copy_set(folder: Path, **changes: str) -> Path:
    """Copies a set file for file, so that even a card that cannot be read comes along."""
    info = shared_part(read_set_raw(folder))
    files = {p.name: read_bytes(p, cardfile.LARGEST_CARD) for p in library.card_files(folder)}
    return _write_set(info | {"name": f"{name_of(info)[:90]} (my copy)"} | changes, files)


def own_copy(shipped: Path) -> Path:
    """The user's copy of a shipped set, made when it is first needed."""
    for folder in library.set_folders():
        with suppress(UserError):
            if not library.is_shipped(folder) and read_set_raw(folder).get(COPY_OF) == shipped.name:
                return folder
    return copy_set(shipped, **{COPY_OF: shipped.name})


def loose_set(sport: str) -> Path:
    """The set for teams that were given none."""
    name = loose_name(sport)
    found = [folder for folder, *heading in library.list_sets() if heading == [name, sport]]
    return found[0] if found else new_set(name, sport)


def rename_set(folder: Path, name: str) -> None:
    _refuse_shipped(folder)
    others = [taken for other, taken, _ in library.list_sets() if other != folder]
    if unused_name(name, others) != name:
        raise UserError(f"There is already a set called {name}.")
    change_set(folder, {"name": name})


def change_set(folder: Path, changes: Raw) -> None:
    """Changes some keys of a set's own file."""
    _refuse_shipped(folder)
    data = cardfile.dump(read_set_raw(folder) | changes)
    if len(data) > LARGEST_SET_FILE:
        raise UserError("The set's own file would be too large to be read back, so it was kept.")
    write_safely(folder / SET_FILE, data)


def add_card(folder: Path, raw: Raw) -> Path:
    """Saves a team into a set, or charts into their folder, under a name that is free there."""
    _refuse_shipped(folder)
    if len(library.card_files(folder)) >= MOST_TEAMS:
        raise UserError(f"A set holds at most {MOST_TEAMS} teams.")
    name = unused_name(name_of(raw), [name_of(other) for other in cards_in(folder).values()])
    path = free_path(folder, name, ".json")
    write_safely(path, _encode(raw | {"name": name}))
    return path


def free_path(folder: Path, name: str, suffix: str = "") -> Path:
    taken = {Path(SET_FILE).stem, *(path.stem.lower() for path in folder.glob("*"))}
    return folder / (file_stem(name, taken) + suffix)


def save_card(path: Path, raw: Raw, saved: Raw) -> Path:
    """Writes `raw` in place of `saved`, and returns where: a shipped card goes to a copy."""
    if library.is_shipped(path):
        return _save_copy(path, raw, saved)
    data, schedule = _encode(raw), path.parent / SET_FILE
    old, new = name_of(saved), name_of(raw)
    before, after = _renamed_schedule(path, old, new) if old != new else (b"", b"")
    # The schedule goes first: after a kill between the two, saving the draft mends the rest.
    if after:
        write_safely(schedule, after)
    try:
        write_safely(path, data)
    except UserError:
        if after:
            write_safely(schedule, before)
        raise
    return path


def _save_copy(path: Path, raw: Raw, saved: Raw) -> Path:
    if path.parent.parent != library.SHIPPED:
        name = name_of(raw) if name_of(raw) != name_of(saved) else f"My {path.stem} charts"
        return add_card(library.user_charts(), raw | {"name": name})
    copy = own_copy(path.parent) / path.name
    # An earlier edit of the same team is the user's work too, so this one goes beside it.
    return save_card(copy, raw, saved) if read_raw(copy) == saved else add_card(copy.parent, raw)


def check_name(path: Path, name: str) -> None:
    """Refuses another card's name, since a set's schedule knows its teams by name."""
    others = [name_of(raw) for other, raw in cards_in(path.parent).items() if other != path]
    if unused_name(name, others) != name:
        raise UserError(f"Another card here is already called {name}. Choose a different name.")


def _renamed_schedule(path: Path, old: str, new: str) -> tuple[bytes, bytes]:
    """The set's own file as it is and as it must be; empty if it needs no change."""
    check_name(path, new)
    namesakes = [p for p, raw in cards_in(path.parent).items() if p != path and name_of(raw) == old]
    if namesakes or not (path.parent / SET_FILE).exists():
        return b"", b""
    info = read_set_raw(path.parent)
    slots = [(game, side) for game in info.get("games", []) for side in ("home", "away")]
    own = [(game, side) for game, side in slots if game[side] == old]
    if not own:
        return b"", b""
    if any(game[side] == new for game, side in slots):
        raise UserError(f"{old} cannot be renamed: the set's schedule has another {new}.")
    for game, side in own:
        game[side] = new
    return read_bytes(path.parent / SET_FILE, LARGEST_SET_FILE), cardfile.dump(info)


def _write_set(info: Raw, cards: dict[str, bytes]) -> Path:
    name = unused_set_name(name_of(info))
    folder = set_writer.new_folder(name)
    files = cards | {SET_FILE: cardfile.dump(info | {"name": name})}
    with failing_as(f"{folder}: could not be saved"), set_writer.staged(folder, files) as stage:
        patiently(stage.rename, folder)
    return folder


def _encode(raw: Raw) -> bytes:
    data = cardfile.dump(raw)
    if len(data) > cardfile.LARGEST_CARD:
        raise UserError(f"{name_of(raw)} is too large to be read back, so it was not saved.")
    return data


def _refuse_shipped(folder: Path) -> None:
    if library.is_shipped(folder):
        raise UserError("The sets that come with the game are never changed. Duplicate it first.")
