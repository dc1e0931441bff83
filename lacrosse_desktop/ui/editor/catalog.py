"""The library's files, each read only when it is asked for and again only when it has changed."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import MOST_TEAMS, TeamCard
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import card_store, cardfile, library, set_index
from lacrosse_desktop.storage.cardfile import Checked
from lacrosse_desktop.storage.paths import CHARTS
from lacrosse_desktop.storage.set_index import ListedTeam

CHARTS_TITLE = "Charts and decks"


@dataclass(frozen=True)
class LibraryFile:
    """A file of the library. One that holds no card has only its problem."""

    path: Path
    name: str
    listed: ListedTeam | None = None

    @property
    def cover(self) -> TeamCard | None:
        """The team's name and colours, without reading its file."""
        return self.listed.card if self.listed else None

    @property
    def record(self) -> str:
        return self.listed.record if self.listed else ""

    @property
    def state(self) -> str:
        """ "unreadable" or "unfinished"; empty for a sound card, as all that ship are."""
        if CHARTS in self.path.parents:
            return ""
        return "unreadable" if not self.card else "unfinished" if self.card.faults else ""

    @cached_property
    def _contents(self) -> Checked | str:
        stamp = library.stamp(self.path)
        return _read(self.path, stamp) if stamp else _read.__wrapped__(self.path, stamp)

    @property
    def card(self) -> Checked | None:
        return None if isinstance(self._contents, str) else self._contents

    @property
    def problem(self) -> str:
        return self._contents if isinstance(self._contents, str) else ""

    @property
    def team(self) -> TeamCard | None:
        return self.card.value if self.card and isinstance(self.card.value, TeamCard) else None


def folder_of(card: Path) -> Path:
    """The folder that a file is listed under; standard charts stand with the user's own."""
    return library.user_charts() if card.parent == CHARTS else card.parent


def entries(folder: Path) -> list[LibraryFile]:
    """A folder's files in order of name. The user's charts come after the standard ones."""
    if folder != library.user_charts():
        return [LibraryFile(t.path, t.name, t) for t in set_index.teams(folder)]
    own = [_charts(path) for path in library.card_files(folder)[:MOST_TEAMS]]
    own.sort(key=lambda entry: entry.name.casefold())
    return [*(_charts(CHARTS / f"{key}.json") for key in sports.KEYS), *own]


def _charts(path: Path) -> LibraryFile:
    if not (card := LibraryFile(path, "").card):
        return LibraryFile(path, path.name)
    name = card_store.name_of(card.raw)
    standard = f"{card.sport.title}, {name.lower()}"
    return LibraryFile(path, standard if path.parent == CHARTS else name)


@lru_cache(maxsize=MOST_TEAMS)
def _read(path: Path, stamp: tuple[int, ...]) -> Checked | str:
    try:
        return cardfile.read_card(path)
    except UserError as error:
        return str(error)
