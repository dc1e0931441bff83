"""What the library holds, read only when it is asked for and again only when it has changed."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import MOST_TEAMS, TeamCard
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import card_store, cardfile, library
from lacrosse_desktop.storage.cardfile import Checked
from lacrosse_desktop.storage.paths import CHARTS
from lacrosse_desktop.words import fold

CHARTS_TITLE = "Charts and decks"


@dataclass(frozen=True)
class LibraryFile:
    """A file of the library. One that holds no card has only its problem."""

    path: Path
    card: Checked | None
    problem: str = ""

    @property
    def name(self) -> str:
        if self.card and self.path.parent == CHARTS:
            return f"{self.card.sport.title}, {card_store.name_of(self.card.raw).lower()}"
        return card_store.name_of(self.card.raw) if self.card else self.path.name

    @property
    def team(self) -> TeamCard | None:
        return self.card.value if self.card and isinstance(self.card.value, TeamCard) else None

    def matches(self, wanted: str) -> bool:
        """Whether a search finds this card by its name, its place or any of its players."""
        team = self.team
        names = [f"{team.place} {team.name}", *(p.name for p in team.roster())] if team else []
        return any(has_words(name, wanted) for name in (self.name, *names))


def folder_of(card: Path) -> Path:
    """The folder that a file is listed under; standard charts stand with the user's own."""
    return library.user_charts() if card.parent == CHARTS else card.parent


def has_words(name: str, wanted: str) -> bool:
    """Whether all the words are found, whatever the case, accents and order."""
    plain = fold(name)
    return all(word in plain for word in fold(wanted).split())


def entries(folder: Path) -> list[LibraryFile]:
    """A folder's files in order of name. The user's charts come after the standard ones."""
    own = [_entry(path) for path in library.card_files(folder)[:MOST_TEAMS]]
    own.sort(key=lambda entry: entry.name.casefold())
    standard = [CHARTS / f"{key}.json" for key in sports.KEYS if folder == library.user_charts()]
    return [*map(_entry, standard), *own]


def edition(folder: Path) -> int:
    """A number that changes when any file of a set does."""
    files = (folder / library.SET_FILE, *library.card_files(folder))
    return hash(tuple(map(_stamp, files)))


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def _entry(path: Path) -> LibraryFile:
    stamp = _stamp(path)
    return _read(path, stamp) if stamp else _read.__wrapped__(path, stamp)


@lru_cache(maxsize=2 * MOST_TEAMS)
def _read(path: Path, stamp: tuple[int, ...]) -> LibraryFile:
    try:
        return LibraryFile(path, cardfile.read_card(path))
    except UserError as error:
        return LibraryFile(path, None, str(error))
