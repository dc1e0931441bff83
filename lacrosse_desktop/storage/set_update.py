"""Replacing one of the user's sets with a newer version of it from a file."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.cards.model import Person
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import card_store, cardfile, exchange, library, set_writer
from lacrosse_desktop.storage.files import failing_as, patiently
from lacrosse_desktop.words import counted, listing

_KEPT = ("name", card_store.COPY_OF, card_store.IMPORTED_AS)
"""The keys of a set's own file that belong to the user's library."""
_TITLES = {"games": "Schedule", "competition": "Format"}
_LOOKS = ("name", "place", "mascot", "club", "season", "colors", "logo")


class SetUpdate(NamedTuple):
    folder: Path
    info: Raw
    teams: list[Raw]

    @property
    def name(self) -> str:
        return card_store.name_of(self.info)

    def changes(self) -> list[tuple[str, str]]:
        """Each team or part of the set that differs, and how."""
        old = {card_store.name_of(raw): raw for raw in card_store.cards_in(self.folder).values()}
        new = {card_store.name_of(raw): raw for raw in self.teams}
        found = [(name, "New team") for name in new if name not in old]
        found += [(name, "Removed") for name in old if name not in new]
        for name in (name for name in new if name in old and new[name] != old[name]):
            found.append((name, "; ".join(_team_changes(old[name], new[name])) or "Other details"))
        was = card_store.read_set_raw(self.folder)
        for key in dict.fromkeys([*self.info, *was]):
            before, after = was.get(key) or None, self.info.get(key) or None
            if before != after and key not in ("format", "version"):
                found.append((_TITLES.get(key, key.capitalize()), _part_change(key, before, after)))
        return found

    def apply(self, put_aside: Callable[[], Callable[[], Path]]) -> Callable[[], Path]:
        """`put_aside` moves the old set away, and returns what brings it back, as this does."""
        files = card_store.set_files(self.info, self.teams)
        unused = set_writer.new_folder(self.name)
        with failing_as(f"{self.name} was not updated"), set_writer.staged(unused, files) as stage:
            bring_back = put_aside()
            try:
                patiently(stage.rename, self.folder)
            except OSError:
                bring_back()
                raise
        return bring_back


def update_from(path: Path) -> SetUpdate | None:
    """What the file would update: a set of the user's that has its name, or was imported as it."""
    if not (arriving := exchange.set_in(path)):
        return None
    info, teams = arriving
    name, sport = card_store.name_of(info).casefold(), library.parse_set_info(info, path).sport
    found = []
    for folder, title, key in library.list_sets():
        if key == sport and not library.is_shipped(folder):
            try:
                own = card_store.read_set_raw(folder)
            except UserError:
                continue
            if name in (title.casefold(), str(own.get(card_store.IMPORTED_AS, "")).casefold()):
                new = {key: value for key, value in info.items() if key not in _KEPT}
                new |= {key: own[key] for key in _KEPT if key in own}
                found.append((title.casefold() != name, len(title), SetUpdate(folder, new, teams)))
    return min(found, key=lambda each: each[:2])[2] if found else None


def _team_changes(old: Raw, new: Raw) -> Iterator[str]:
    before, after = cardfile.check(old).value, cardfile.check(new).value
    if type(before) is not type(after):
        return
    was, now = ({person.key: person for person in card.roster()} for card in (before, after))
    groups: dict[str, list[Person]] = {
        "Adds": [person for key, person in now.items() if key not in was],
        "Drops": [person for key, person in was.items() if key not in now],
        "Changes": [person for key, person in now.items() if was.get(key, person) != person],
    }
    for verb, people in groups.items():
        if people:
            yield f"{verb} {listing([person.name for person in people], 3)}"
    if was.keys() == now.keys() and list(was) != list(now):
        yield "Players in a new order"
    keys = [key for key in {**old, **new} if old.get(key) != new.get(key)]
    if any(key in _LOOKS for key in keys):
        yield "Name, colours or logo"
    if "real" in keys:
        yield "Real figures"
    for key in keys:
        if key != "version" and isinstance(old.get(key), int) and isinstance(new.get(key), int):
            yield f"{key.replace('_', ' ').capitalize()} {old[key]} to {new[key]}"


def _part_change(key: str, before: Any, after: Any) -> str:
    if key in ("games", "playoffs"):
        was, now = len(before or ()), len(after or ())
        return f"{counted(now, 'game')}, from {was:,}" if was != now else "Games or results changed"
    return "Removed" if after is None else "Added" if before is None else "Changed"
