"""Telling which clubs and players of a new year are those of earlier years."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from lacrosse_desktop.season.history.years import source_id
from lacrosse_desktop.season.model.lineage import PlayerYear, Year
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.words import plain_words

_ALIKE = 0.88
"""How much of two spellings must agree for them to be put to the person."""


class Candidate(NamedTuple):
    """A player of an earlier year, as he was last seen."""

    player: PlayerYear
    team: str
    year: str


class Doubt(NamedTuple):
    """A player of the new year who may be one of these, the likeliest first."""

    player: int
    why: str
    candidates: list[Candidate]
    usual: int
    """The answer unless the person gives another: a candidate's place, or past them for none."""


class Matches(NamedTuple):
    clubs: list[int]
    careers: dict[int, int]
    """By id, for those about whom there is no doubt."""
    doubts: list[Doubt]

    def settled(self, answers: Mapping[int, int] = {}) -> dict[int, int]:
        """Every career that goes on. `answers` are by player, as `Doubt.usual` is."""
        careers = self.careers.copy()
        for doubt in self.doubts:
            options = [*(seen.player.career for seen in doubt.candidates), doubt.player]
            careers[doubt.player] = options[answers.get(doubt.player, doubt.usual)]
        return careers


class _Entrant(NamedTuple):
    player: int
    team: int
    id: str
    words: tuple[str, ...]


def match(years: Sequence[Year], plan: Plan) -> Matches:
    """By id where both sources have ids of one kind, and otherwise by name."""
    known: dict[int, Candidate] = {}
    for year in years:
        names = {club.club: club.name for club in year.clubs}
        known |= {p.career: Candidate(p, names[p.club], year.name) for p in year.players}
    new = [
        _Entrant(player, team, source_id(person), _words(person.name))
        for team in range(len(plan.teams))
        for player, person in plan.rosters.of(team).people.items()
    ]
    earlier = _Earlier(years, known, new)
    careers = {e.player: career for e in new if (career := earlier.surely(e)) is not None}
    clubs = _clubs(years, plan, careers)
    doubts, taken = [], set(careers.values())
    options = {e: earlier.possibly(e, taken) for e in new if e.player not in careers}
    for entrant, (why, possible) in options.items():
        possible.sort(key=lambda career: known[career].player.club != clubs[entrant.team])
        if possible:
            at_club = known[possible[0]].player.club == clubs[entrant.team]
            likely = at_club and why != _SAME_ID and possible[0] not in taken
            taken.update(possible[:likely])
            candidates, usual = [known[c] for c in possible], 0 if likely else len(possible)
            doubts.append(Doubt(entrant.player, why, candidates, usual))
    return Matches(clubs, careers, doubts)


_SAME_ID = "Same id, another name"


class _Earlier:
    """Careers, found by id, by name and by a part of a name."""

    def __init__(
        self, years: Sequence[Year], known: dict[int, Candidate], new: Sequence[_Entrant]
    ) -> None:
        self._by_id: dict[str, set[int]] = defaultdict(set)
        self._by_name: dict[tuple[str, ...], set[int]] = defaultdict(set)
        self._by_word: dict[str, set[int]] = defaultdict(set)
        self._words = {career: _words(seen.player.name) for career, seen in known.items()}
        for player in (player for year in years for player in year.players):
            self._by_id[player.id].add(player.career)
            self._by_name[_words(player.name)].add(player.career)
        self._by_id.pop("", None)
        for career, words in self._words.items():
            for word in words:
                self._by_word[word].add(career)
        with_ids = {career for careers in self._by_id.values() for career in careers}
        named = [e for e in new if e.id and self._by_name[e.words] & with_ids]
        agreeing = sum(bool(self._by_id[e.id] & self._by_name[e.words]) for e in named)
        self._with_ids = with_ids if 2 * agreeing > len(named) else set()
        """The careers with ids of the new year's kind, as they are if most names' ids agree."""
        self._names = Counter(words for words, _ in {(e.words, e.id or e.player) for e in new})
        self._ids = Counter(own_id for own_id, _ in {(e.id, e.words) for e in new})

    def surely(self, entrant: _Entrant) -> int | None:
        by_id = self._by_id[entrant.id] & self._with_ids
        if len(both := by_id & self._by_name[entrant.words]) == 1:
            return min(both)
        renamed = len(by_id) == 1 and {*self._words[min(by_id)]} & {*entrant.words}
        if renamed and self._ids[entrant.id] == 1:
            return min(by_id)
        by_name = self._open_to(entrant, self._by_name[entrant.words])
        return by_name[0] if len(by_name) == self._names[entrant.words] == 1 else None

    def possibly(self, entrant: _Entrant, taken: set[int]) -> tuple[str, list[int]]:
        if by_name := self._open_to(entrant, self._by_name[entrant.words] - taken):
            return "Namesakes", by_name
        if by_id := sorted((self._by_id[entrant.id] & self._with_ids) - taken):
            return _SAME_ID, by_id
        near = {career for word in entrant.words for career in self._by_word[word]} - taken
        alike = (career for career in near if _alike(entrant.words, self._words[career]))
        return "A similar name", self._open_to(entrant, alike)

    def _open_to(self, entrant: _Entrant, careers: Iterable[int]) -> list[int]:
        """Two ids of one kind that differ are two men, whatever their names."""
        return sorted(c for c in careers if not (entrant.id and c in self._with_ids))


def _words(name: str) -> tuple[str, ...]:
    """The same for "Powell, Mikey" and "Mikey Powell", with or without accents."""
    last, _, first = name.partition(",")
    ordered = f"{first} {last}" if len(plain_words(first)) and "jr" not in first.lower() else name
    numbers = [word for word in name.split() if word.isdigit()]
    return (*plain_words(ordered), *numbers) if plain_words(name) else (name.casefold(),)


def _alike(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether one name is part of the other, or a short form or another spelling of it."""
    if {*one} <= {*other} or {*other} <= {*one}:
        return True
    if one[-1] == other[-1] and one[0][:1] == other[0][:1]:
        return True
    return SequenceMatcher(None, " ".join(one), " ".join(other)).ratio() >= _ALIKE


def _clubs(years: Sequence[Year], plan: Plan, careers: dict[int, int]) -> list[int]:
    """A team is the club of its id or name, or else the one that most of its players come from."""
    by_name = {club.name.casefold(): club.club for year in years for club in year.clubs}
    by_id = {club.id: club.club for year in years for club in year.clubs if club.id}
    last = {player.career: player.club for player in years[-1].players}
    clubs: dict[int, int] = {}
    for team, card in enumerate(plan.teams):
        club = by_id.get(card.club, by_name.get(card.name.casefold()))
        if club is not None and club not in clubs.values():
            clubs[team] = club
    unused = max(club.club for year in years for club in year.clubs) + 1
    for team in (team for team in range(len(plan.teams)) if team not in clubs):
        players = plan.rosters.of(team).players
        came = Counter(last[careers[p]] for p in players if careers.get(p) in last)
        club, count = came.most_common(1)[0] if came else (unused, 0)
        moved = 3 * count >= len(players) and club not in clubs.values()
        clubs[team] = club if moved else unused + team
    return [clubs[team] for team in range(len(plan.teams))]
