"""Moving players from one open card to another."""

import json
from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.cards.model import MOST_PLAYERS
from lacrosse_desktop.engine.assembly import Recruit
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile
from lacrosse_desktop.storage.cardfile import Checked
from lacrosse_desktop.ui.editor.columns import rows_of
from lacrosse_desktop.ui.manifests import editor_of

_Member = tuple[Checked, int]
"""A card, and a row of its roster."""


class _Origin(NamedTuple):
    """A card and each of its people, as they were before any move."""

    club: Checked
    people: list[_Member]


class Mover:
    """Makes both cards again from what they were at first, so the order of moves is nothing."""

    def __init__(self) -> None:
        self._origins: dict[str, _Origin] = {}
        """By the contents of each card made, so that any other edit of it starts afresh."""

    def move(self, source: Raw, target: Raw, key: str, rows: Sequence[int]) -> None:
        """Moves these rows of one of a card's lists of people.

        A card that has faults or is left short cannot be made, so its rows go and come as typed.
        """
        old, new = cardfile.check(deepcopy(source)), cardfile.check(deepcopy(target))
        editor = editor_of(old.sport)
        places = editor.rows_of_people(old.value)
        moving = [man for man, own in enumerate(places) if own.get(key) in rows]
        if len(new.value.roster()) + len(moving) > MOST_PLAYERS:
            raise UserError(f"{new.value.name} has room for only {MOST_PLAYERS}.")
        left, joined = self._origin(old), self._origin(new)
        arriving = [left.people[man] for man in moving]
        staying = [each for man, each in enumerate(left.people) if man not in moving]
        if old.faults or not self._remake(target, joined.club, joined.people + arriving):
            for each, row in (place for man in moving for place in places[man].items()):
                target[each] = [*rows_of(target, each), deepcopy(old.raw[each][row])]
        if not self._remake(source, left.club, staying):
            for each in {each for man in moving for each in places[man]}:
                gone = [places[man].get(each) for man in moving]
                editor.arrange(source, each, [r for r in range(len(source[each])) if r not in gone])

    def _origin(self, card: Checked) -> _Origin:
        own = _Origin(card, [(card, row) for row in range(len(card.value.roster()))])
        return self._origins.get(json.dumps(card.raw), own)

    def _remake(self, raw: Raw, club: Checked, people: list[_Member]) -> bool:
        """Says whether the card could be made. It keeps its real figures."""
        if club.faults:
            return False
        team, assembler = club.value, sports.MANIFESTS[club.sport.key].assembler()
        recruits = [Recruit(card.value, row) for card, row in people]
        try:
            card = assembler.assemble(team, recruits)
        except UserError:
            return False
        made = club.raw
        if card is not team:
            keys = [each.key for each in assembler.identities(team, recruits)]
            people = [people[keys.index(person.key)] for person in card.roster()]
            made = cardfile.to_raw(replace(card, real=team.real, estimated=team.estimated))
            made |= _unknown(club.raw, team)
            rows_of_people = editor_of(club.sport).rows_of_people
            for (was, man), now in zip(people, rows_of_people(card), strict=True):
                for each, row in rows_of_people(was.value)[man].items():
                    if each in now:
                        own = _unknown(was.raw[each][row], getattr(was.value, each)[row])
                        made[each][now[each]] |= own
            self._origins[json.dumps(made)] = _Origin(club, people)
        raw.clear()
        raw.update(deepcopy(made))
        return True


def _unknown(raw: Raw, value: Struct) -> Raw:
    """The author's own keys, which a card keeps."""
    return {key: item for key, item in raw.items() if key not in value.__struct_fields__}
