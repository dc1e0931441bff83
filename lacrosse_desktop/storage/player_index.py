"""Every player of the library's sets, lightly listed, and the best teams to be had from them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from statistics import fmean

from msgspec import Struct

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import MOST_TEAMS, TeamCard
from lacrosse_desktop.cards.real_lines import real_line
from lacrosse_desktop.engine.assembly import Recruit, Role
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import library
from lacrosse_desktop.storage.set_index import ListedSet
from lacrosse_desktop.words import fold

FIGURES = ("games", "minutes", "goals", "assists", "ground_balls", "saves")
_SMALLEST_SQUAD = 18
_A_REGULAR = 0.25
"""Whoever played a smaller share of the games is picked only for want of anyone else."""


class ListedSquad(Struct, frozen=True, gc=False, eq=False):
    """A card that has no faults."""

    path: Path
    within: ListedSet
    name: str
    full_name: str
    club: str
    """The same from year to year."""

    def card(self) -> TeamCard:
        return _card(self.path, self.within, library.stamp(self.path))


class ListedPlayer(Struct, frozen=True, gc=False, eq=False):
    squad: ListedSquad
    row: int
    name: str
    pos: str
    role: int
    worth: float
    """In goals a game in his own league."""
    plays: float
    figures: tuple[int | None, ...]
    """His real FIGURES."""
    words: str
    """His name, team and set, folded for searching."""

    def recruit(self) -> Recruit:
        return Recruit(self.squad.card(), self.row)

    def described(self) -> str:
        pairs = zip(FIGURES, self.figures, strict=True)
        line = real_line({key: figure for key, figure in pairs if figure is not None})
        return f"{self.name}, {self.squad.full_name}, {self.squad.within.name}\n{line}".strip()


def players(listed: ListedSet) -> list[ListedPlayer]:
    """A set's players, read again only when one of its files has changed."""
    return _read(listed, library.edition(listed.folder))[0]


def search(wanted: str, among: Sequence[ListedPlayer]) -> Sequence[ListedPlayer]:
    """Those who have every word in their name, team or set, whatever the case and accents."""
    for word in sorted(set(fold(wanted).split()), key=len, reverse=True):
        among = [player for player in among if word in player.words]
    return among


def clubs(among: Iterable[ListedPlayer]) -> dict[str, list[ListedSquad]]:
    """Each club's teams, the latest first."""
    found = defaultdict(list)
    squads = dict.fromkeys(player.squad for player in among)
    for squad in sorted(squads, key=lambda each: each.within.year, reverse=True):
        found[squad.club].append(squad)
    return dict(found)


def roles_of(squad: ListedSquad) -> list[Role]:
    return sports.MANIFESTS[squad.within.sport].assembler().roles(squad.card())


def best_of(among: Sequence[ListedPlayer]) -> list[ListedPlayer]:
    """A line-up and reserves, by worth and games played. A man is taken once, at his best."""
    if not among:
        return []
    roles = roles_of(max((player.squad for player in among), key=lambda each: each.within.year))
    places = [role.places + 1 for role in roles]
    while sum(places) < _SMALLEST_SQUAD:
        places = [n + (not role.in_goal) for n, role in zip(places, roles, strict=True)]
    best: dict[str, ListedPlayer] = {}
    for each in sorted(among, key=lambda p: (p.plays < _A_REGULAR, -p.worth * p.plays**0.5)):
        if places[each.role] and best.setdefault(fold(each.name), each) is each:
            places[each.role] -= 1
    return list(best.values())


def usual_strength(listed: ListedSet) -> float:
    """The mean of `Assembler.strength` over a set's teams."""
    return _read(listed, library.edition(listed.folder))[1]


@lru_cache(maxsize=1000)
def _read(listed: ListedSet, edition: int) -> tuple[list[ListedPlayer], float]:
    assembler, found, strengths = sports.MANIFESTS[listed.sport].assembler(), [], []
    for path in library.card_files(listed.folder)[:MOST_TEAMS]:
        with suppress(UserError):
            card = library.load_member(path, listed.sport, listed.name)
            club = card.club or f"{listed.league if listed.year else listed.name}/{card.name}"
            squad = ListedSquad(path, listed, card.name, card.full_name, club)
            about = fold(f"{card.name} {card.full_name} {listed.name}")
            strengths.append(assembler.strength(card))
            people = zip(card.roster(), assembler.prospects(card), strict=True)
            for row, (person, prospect) in enumerate(people):
                name, real = person.name, person.real
                figures = tuple([round(real[key]) if key in real else None for key in FIGURES])
                words = f"{fold(name)} {about}"
                found.append(ListedPlayer(squad, row, name, person.pos, *prospect, figures, words))
    return found, fmean(strengths or [0])


@lru_cache(maxsize=250)
def _card(path: Path, within: ListedSet, stamp: tuple[int, ...]) -> TeamCard:
    return library.load_member(path, within.sport, within.name)
