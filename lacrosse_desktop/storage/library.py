"""Finding and reading card sets: those that ship, and the user's own."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

import msgspec

from lacrosse_desktop import sports
from lacrosse_desktop.cards.faults import Raw, fold_keys, salvage
from lacrosse_desktop.cards.model import (
    MOST_TEAMS,
    SET_FORMAT,
    SET_VERSION,
    Charts,
    SetInfo,
    TeamCard,
)
from lacrosse_desktop.engine.options import RuleChanges, Rules
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile
from lacrosse_desktop.storage.damage import Damage, decoded
from lacrosse_desktop.storage.files import MEGABYTE, file_stem, read_bytes
from lacrosse_desktop.storage.paths import CHARTS, home

SET_FILE = "set.json"
LARGEST_SET_FILE = 20 * MEGABYTE
SHIPPED = CHARTS / "sets"


class _Heading(msgspec.Struct):
    name: str
    sport: str


@dataclass(frozen=True)
class CardSet:
    folder: Path
    info: SetInfo
    cards: dict[Path, TeamCard]
    """The playable cards, in order of name."""
    problems: dict[Path, str]
    """What is wrong with each file that could not be used."""

    @property
    def sport(self) -> AnySport:
        return sports.sport(self.info.sport)

    @property
    def teams(self) -> list[TeamCard]:
        return list(self.cards.values())

    def replay_rules(self) -> Rules:
        rules: Rules = self.sport.rules(self.sport.replay_rules(self.teams), self.info.rules)
        return rules

    def real_life_rules(self) -> Rules:
        rules: Rules = self.sport.rules(self.sport.real_life_rules(self.teams), self.info.rules)
        return rules

    def host(self) -> TeamCard:
        """A card that has the terms of the set's league."""
        hosts: list[TeamCard] = sports.MANIFESTS[self.sport.key].eras().hosts(self.teams)
        if not hosts:
            raise UserError(f"{self.info.name} has no league's terms: its cards were never fitted.")
        return hosts[0]

    def team(self, name: str) -> TeamCard:
        """The team of this name, or else of this file name, which a rename leaves alone."""
        faulty = {path: cardfile.team_in(path) for path in self.problems if path.name != SET_FILE}
        teams = {**self.cards, **faulty}
        names = {path: (t.name, t.full_name) if t else ("", "") for path, t in teams.items()}
        tests: list[Callable[[Path], bool]] = [
            lambda path: name.casefold() == names[path][0].casefold(),
            lambda path: name.casefold() == names[path][1].casefold(),
            lambda path: file_stem(name) in map(file_stem, filter(None, names[path])),
            lambda path: name.casefold() == path.stem.casefold(),
        ]
        found: list[Path] = []
        for test in tests:  # the first that anyone passes decides, and the rest part namesakes
            found = list(filter(test, found or names)) or found
        found = found or [path for path in names if file_stem(name) == file_stem(path.stem)]
        if not found:
            known = ", ".join(team.name for team in self.teams)
            raise UserError(f"{self.info.name} has no team '{name}'. It has: {known}.")
        if len(found) > 1:
            choices = " or ".join(f"{names[path][0]} ({path})" for path in found)
            raise UserError(f"'{name}' could be {choices}. Give the file instead.")
        if found[0] in self.problems:
            raise UserError(self.problems[found[0]])
        return self.cards[found[0]]


def user_sets() -> Path:
    return home() / "cards"


def user_charts() -> Path:
    """The folder of the user's edited copies of the charts, of any sport."""
    return home() / "charts"


def playable_charts(sport: AnySport) -> list[Charts]:
    """The standard charts, then those of the user's that have no faults."""
    found = [cardfile.standard_charts(sport)]
    for path in card_files(user_charts()):
        with suppress(UserError):
            charts = cardfile.read_card(path).valid(path)
            if isinstance(charts, sport.charts_type):
                found.append(charts)
    return found


def faulty_charts(sport: AnySport) -> dict[Path, str]:
    """What is wrong with the user's other charts: this sport's, and any too broken to say."""
    problems = {}
    for path in card_files(user_charts()):
        try:
            if (checked := cardfile.read_card(path)).sport.key == sport.key:
                checked.valid(path)
        except UserError as error:
            problems[path] = str(error)
    return problems


def is_shipped(path: Path) -> bool:
    return CHARTS in path.resolve().parents


def set_folders() -> list[Path]:
    """Every set's folder, the shipped ones first. The command line knows a set by its folder."""
    found: list[Path] = []
    for root in (SHIPPED, user_sets()):
        with suppress(OSError), os.scandir(root) as entries:
            names = [each.name for each in entries if each.name[0] != "." and _is_folder(each)]
            found += [_inside(root, name) for name in sorted(names, key=os.path.normcase)]
    return found


def _is_folder(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError):
        return entry.is_dir()
    return False


@lru_cache(maxsize=4000)
def _inside(folder: Path, name: str) -> Path:
    """The same object each time, since making and hashing paths is most of listing the sets."""
    return folder / name


def card_files(folder: Path) -> list[Path]:
    return sorted(each_card_file(folder), key=lambda path: os.path.normcase(path.name))


def each_card_file(folder: Path) -> Iterator[Path]:
    """In no order."""
    return (p for p in folder.glob("[!.]*.[jJ][sS][oO][nN]") if p.name.lower() != SET_FILE)


def parse_set_info(raw: Raw, source: object) -> SetInfo:
    if cardfile.format_of(raw) != SET_FORMAT:
        raise UserError(f'{source}: is not a card set: its "format" should be "{SET_FORMAT}".')
    cardfile.check_version(raw, SET_VERSION, source)
    raw = fold_keys(raw, SetInfo)
    info, faults = salvage(raw, SetInfo)
    if faults:
        raise UserError(f"{source}: {faults[0].describe(raw, SetInfo, keys=True)}")
    try:
        info.sport = info.sport.lower()
        sports.sport(info.sport).rules(info.rules)
    except UserError as error:
        raise UserError(f"{source}: {error}") from error
    return info


def read_set_info(folder: Path) -> SetInfo:
    path = folder / SET_FILE
    if folder.parent == SHIPPED:  # the tests check what ships
        return msgspec.json.decode(read_bytes(path, LARGEST_SET_FILE), type=SetInfo)
    return parse_set_info(cardfile.read_json(path, LARGEST_SET_FILE), path)


def stamp(path: Path | os.DirEntry[str]) -> tuple[int, ...]:
    """What changes when a file does; empty if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def edition(folder: Path) -> int:
    """A number that changes when any file of a set does."""
    with suppress(OSError), os.scandir(folder) as files:
        return hash(frozenset((file.name, stamp(file)) for file in files))
    return 0


def list_sets() -> list[tuple[Path, str, str]]:
    """Each set's folder, name and sport, without reading all its cards."""
    headings = (_heading(f, stamp(_inside(f, SET_FILE)) or edition(f)) for f in set_folders())
    return [heading for heading in headings if heading]


@lru_cache(maxsize=1000)
def _heading(folder: Path, edition: object) -> tuple[Path, str, str] | None:
    with suppress(UserError, Damage):
        heading = decoded(read_bytes(folder / SET_FILE, LARGEST_SET_FILE), _Heading)
        return folder, heading.name, sports.sport(heading.sport).key
    with suppress(UserError):
        info = load_set(folder).info
        return folder, info.name, info.sport
    return None


def load_member(path: Path, sport: str = "", season: str = "") -> TeamCard:
    """A set's card, which must be of the set's `sport`, and takes its name if it has no season."""
    team: TeamCard
    if sport and path.parent.parent == SHIPPED:
        data = read_bytes(path, cardfile.LARGEST_CARD)
        team = msgspec.json.decode(data, type=sports.sport(sport).team_type)
    else:
        own, team = cardfile.load_team(path)
        if sport not in ("", own.key):
            raise UserError(f"{path}: is a {own.key} card in a {sport} set.")
    team.season = team.season or season
    return team


def load_set(folder: Path) -> CardSet:
    """The set in any folder of cards. A broken file never stops the others loading."""
    cards: dict[Path, TeamCard] = {}
    problems: dict[Path, str] = {}
    info, files = None, card_files(folder)
    if len(files) > MOST_TEAMS:
        raise UserError(f"{folder}: holds more than the limit of {MOST_TEAMS} teams.")
    if (folder / SET_FILE).exists():
        try:
            info = read_set_info(folder)
        except UserError as error:
            problems[folder / SET_FILE] = str(error)
    key = info.sport if info else ""
    for path in files:
        try:
            cards[path] = load_member(path, key, info.name if info else "")
            key = key or cardfile.sport_of(cards[path]).key
        except UserError as error:
            problems[path] = str(error)
    info = info or new_set_info(folder.resolve().name, key or sports.KEYS[0])
    ordered = dict(sorted(cards.items(), key=lambda item: item[1].name.casefold()))
    return CardSet(folder, info, ordered, problems)


def new_set_info(name: str, sport: str) -> SetInfo:
    return SetInfo(format=SET_FORMAT, version=SET_VERSION, name=name[:100], sport=sport)


def find_set(name: str) -> CardSet:
    """The library's set of this name or folder name, or the set at this path."""
    if folder := _set_folder(name):
        return load_set(folder)
    known = [folder.name for folder in set_folders()]
    near = get_close_matches(file_stem(name), known, 4, 0.4) or known[-4:]
    raise UserError(f"There is no card set '{name}'. Try {', '.join(near)}; `teams` lists all.")


def _set_folder(name: str) -> Path | None:
    """A set's folder, by exact folder name, then set name: a renamed set keeps its folder."""
    path = Path(name)
    if path.name == SET_FILE and path.is_file():
        return path.parent
    if path.is_dir() and card_files(path):
        return path
    folders = set_folders()
    found = [folder for folder in folders if name == folder.name]
    found = found or [each for each, title, _ in list_sets() if title.casefold() == name.casefold()]
    found += [
        f for f in folders if name.casefold() == f.name.casefold() or file_stem(name) == f.name
    ]
    return found[0] if found else None


def find_team(reference: str) -> tuple[TeamCard, RuleChanges]:
    """A card file or SET/TEAM, with the options that its set plays by."""
    path = Path(reference)
    if path.is_file() or path.suffix.lower() == ".json":
        return cardfile.load_team(path)[1], {}
    # Either name may hold a slash, and the set may be a path.
    splits = [
        (reference[:i], reference[i + 1 :]) for i, c in enumerate(reference) if i and c in "/\\"
    ]
    if not splits:
        raise UserError(f"'{reference}' is neither a card file nor SET/TEAM, like pll-2025/Atlas.")
    unknown = next((split for split in splits if not Path(split[0]).is_dir()), splits[-1])
    set_name, team_name = next((s for s in reversed(splits) if _set_folder(s[0])), unknown)
    card_set = find_set(set_name)
    return card_set.team(team_name), card_set.info.rules
