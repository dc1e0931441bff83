"""A light listing of the library's sets and teams, for choosing among them. No card is checked."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import MOST_TEAMS, RealFigures, TeamCard
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.damage import Damage, decoded
from lacrosse_desktop.storage.files import read_bytes
from lacrosse_desktop.words import fold

OWN_SETS = "Your sets"
"""The league of a set whose name does not end in a year."""
_LEAGUE_AND_YEAR = re.compile(r"(.+?)\s+(\d{4}(?:[-–/]\d\d|[-–/]\d{4})?)")


class _Name(Struct, gc=False):
    name: str


class _Cover(TeamCard, kw_only=True):
    """What every sport's card has, and its players' names."""

    players: list[_Name]


class _Result(Struct, gc=False):
    home: str
    away: str
    score: tuple[int, int] | None = None


class _Results(Struct):
    games: list[_Result] = []


class ListedSet(NamedTuple):
    folder: Path
    name: str
    sport: str
    league: str
    year: str


class ListedTeam:
    """A file of a set. `card` lacks the ratings, and is None if the file holds no team."""

    def __init__(self, path: Path, card: TeamCard | None, players: Sequence[str] = ()) -> None:
        self.path, self.card, self.players = path, card, players
        self.name = card.name if card else path.name
        self.full_name = card.full_name if card else path.name
        self.record = _record_in(card.real) if card else ""
        """Real wins, any draws, and losses: "7–3". Empty where they are not known."""
        self.words = fold(f"{self.name} {self.full_name}")

    @cached_property
    def _roster(self) -> str:
        return fold("\n".join(name.replace("\n", " ") for name in self.players))

    def player_with(self, words: Sequence[str]) -> int | None:
        """The row of the first player whose name has all these folded words."""
        if all(word in self._roster for word in words):
            for row, name in enumerate(self._roster.split("\n")):
                if all(word in name for word in words):
                    return row
        return None


class Found(NamedTuple):
    within: ListedSet
    team: ListedTeam | None = None
    """None if it is the set's own name that was found."""
    row: int | None = None
    """The player who was found, if it was not the team's name."""


def sets(sport: str = "") -> list[ListedSet]:
    """The sets of a sport or of all, league by league, with the latest years first."""
    listed = []
    for folder, name, key in library.list_sets():
        if sport in ("", key):
            parts = _LEAGUE_AND_YEAR.fullmatch(name)
            league, year = (parts[1], parts[2]) if parts else (OWN_SETS, "")
            listed.append(ListedSet(folder, name, key, league, year))
    latest: dict[tuple[str, str], int] = {}
    for each in sorted(listed, key=lambda each: each.year):
        latest[each.sport, each.league] = int(each.year[:4] or 0)

    def order(each: ListedSet) -> tuple[int, int, str, int, str]:
        league = sports.KEYS.index(each.sport), -latest[each.sport, each.league], each.league
        return *league, -int(each.year[:4] or 0), each.name.casefold()

    return sorted(listed, key=order)


def by_league(listed: Iterable[ListedSet]) -> list[list[ListedSet]]:
    leagues = defaultdict(list)
    for each in listed:
        leagues[each.sport, each.league].append(each)
    return list(leagues.values())


def teams(folder: Path) -> list[ListedTeam]:
    """A set's files in order of name, read again only when one of them has changed."""
    return _teams(folder, 0 if folder.parent == library.SHIPPED else library.edition(folder))


def search(wanted: str, among: Iterable[tuple[ListedSet, list[ListedTeam]]]) -> Iterator[Found]:
    """Sets, then teams, then players, whatever the case, accents and order of the words.

    Words of a set's name narrow the rest: "buffalo 2012", "rabil mll".
    """
    words, unmatched = fold(wanted).split(), []
    for listed, its_teams in among:
        title = fold(listed.name)
        if rest := [word for word in words if word not in title]:
            unmatched.append((listed, its_teams, rest))
        else:
            yield Found(listed)
    by_player = []
    for listed, its_teams, rest in unmatched:
        for team in its_teams:
            if left := [word for word in rest if word not in team.words]:
                by_player.append((listed, team, left))
            else:
                yield Found(listed, team)
    for listed, team, left in by_player:
        if (row := team.player_with(left)) is not None:
            yield Found(listed, team, row)


@lru_cache(maxsize=1000)
def _teams(folder: Path, edition: int) -> list[ListedTeam]:
    listed = [_team(path) for path in library.card_files(folder)[:MOST_TEAMS]]
    if any(team.card and team.card.real and not team.record for team in listed):
        records = _records(folder / library.SET_FILE)
        for team in listed:
            team.record = team.record or records.get(team.name, "")
    return sorted(listed, key=lambda team: team.name.casefold())


def _team(path: Path) -> ListedTeam:
    with suppress(UserError, Damage):
        cover = decoded(read_bytes(path, cardfile.LARGEST_CARD), _Cover)
        sport = cardfile.sport_of(cover)
        if cover.format == sport.team_format and 1 <= cover.version <= sport.version:
            names, cover.players = [player.name for player in cover.players], []
            return ListedTeam(path, cover, names)
    card = cardfile.team_in(path)  # one typed by hand, or with faults
    return ListedTeam(path, card, [player.name for player in card.roster()] if card else ())


def _record_in(real: RealFigures) -> str:
    known = "wins" in real and "losses" in real
    return "–".join(f"{real[k]:g}" for k in ("wins", "draws", "losses") if known and k in real)


def _records(set_file: Path) -> dict[str, str]:
    """Each team's wins, draws and losses in the real games. A shoot-out is a draw."""
    counts: defaultdict[str, Counter[int]] = defaultdict(Counter)
    with suppress(UserError, Damage):
        for game in decoded(read_bytes(set_file, library.LARGEST_SET_FILE), _Results).games:
            if game.score:
                lead = (game.score[0] > game.score[1]) - (game.score[0] < game.score[1])
                counts[game.home][lead] += 1
                counts[game.away][-lead] += 1
    return {name: f"{own[1]}–{own[0]}–{own[-1]}" for name, own in counts.items()}
