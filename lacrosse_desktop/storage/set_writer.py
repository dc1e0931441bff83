"""Writing a whole card set into a folder, which may already hold one."""

import secrets
import shutil
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from lacrosse_desktop.cards.model import SetInfo, TeamCard
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.files import failing_as, file_stem, patiently, write_safely
from lacrosse_desktop.storage.library import SET_FILE

REPLACED = "replaced"


def check_folder(folder: Path) -> None:
    """Refuses a folder where a new set would overwrite, or be mixed with, something else."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder}: is a file; a card set needs a folder.")
    if (folder / SET_FILE).exists():
        try:
            library.read_set_info(folder)
        except UserError as error:
            raise UserError(f"{error} Choose another folder.") from error
    elif _cards_in(folder):
        raise UserError(f"{folder}: already holds cards of its own. Choose another folder.")


def new_folder(name: str) -> Path:
    """A place in the user's library that no set has."""
    taken = [*library.set_folders(), *library.user_sets().glob("*")]
    return library.user_sets() / file_stem(name, {path.name.lower() for path in taken})


def write_set(folder: Path, info: SetInfo, teams: Sequence[TeamCard]) -> Path | None:
    """Writes a set, and returns where any different set in the folder was moved to.

    Other files stay, and so do cards without real figures, which no build made.
    """
    check_folder(folder)
    names = {team.name.casefold() for team in teams}
    earlier = [
        path
        for path, card in _cards_in(folder).items()
        if card.real or card.name.casefold() in names
    ]
    kept = {path.stem.lower() for path in library.card_files(folder) if path not in earlier}
    cards = [(team.name, cardfile.dump(cardfile.to_raw(team))) for team in teams]
    files = {SET_FILE: cardfile.dump(cardfile.to_raw(info))} | named_files(cards, kept)
    earlier += folder.glob(SET_FILE)
    with failing_as(f"{folder}: could not be saved"):
        if {path.name: path.read_bytes() for path in earlier} == files:
            return None
        with staged(folder, files) as stage:
            if folder.exists():
                return _swap(folder, earlier, [stage / name for name in files])
            patiently(stage.rename, folder)
    return None


def _cards_in(folder: Path) -> dict[Path, TeamCard]:
    return {path: team for path in library.card_files(folder) if (team := cardfile.team_in(path))}


def named_files(cards: Sequence[tuple[str, bytes]], kept: Collection[str] = ()) -> dict[str, bytes]:
    """Each team's data under a file name of its own, which is none of the stems `kept`."""
    files, taken = {}, {Path(SET_FILE).stem, *kept}
    for name, data in cards:
        taken.add(stem := file_stem(name, taken))
        files[f"{stem}.json"] = data
    return files


@contextmanager
def staged(folder: Path, files: dict[str, bytes]) -> Iterator[Path]:
    """A hidden folder of the new files, so that a full disk strikes before anything is moved."""
    stage = (folder if folder.exists() else folder.parent) / f".new-set-{secrets.token_hex(4)}"
    try:
        for name, data in files.items():
            try:
                write_safely(stage / name, data)
            except UserError as error:
                raise UserError(str(error).replace(str(stage), str(folder))) from error
        yield stage
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _swap(folder: Path, earlier: list[Path], new: list[Path]) -> Path | None:
    """Moves every old file aside before any new one comes, so that two sets are never mixed."""
    aside = next(path for n in count(1) if not (path := folder / REPLACED / str(n)).exists())
    if earlier:
        aside.mkdir(parents=True)
    moves = [(path, aside / path.name) for path in earlier]
    moves += [(path, folder / path.name) for path in new]
    try:
        for source, target in moves:
            patiently(source.rename, target)
    except BaseException:
        for source, target in reversed(moves):
            if not source.exists():
                patiently(target.rename, source)
        raise
    return aside if earlier else None
