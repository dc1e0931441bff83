"""`--sit`: finding the players that were named, and leaving them out of a game."""

from collections.abc import Sequence
from difflib import get_close_matches

from lacrosse_desktop.cards.model import Person, TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.sport import AnySetup, AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.words import listing, plain_words

_SIDES = {"home": (HOME,), "away": (AWAY,)}


def leave_out(sport: AnySport, setup: AnySetup, names: Sequence[str]) -> None:
    """Makes each player absent. One who is on both cards sits on both, unless a side is named."""
    absent = setup.conditions.absent
    for name in names:
        for side, person in _named(setup.teams, name):
            if person.key not in absent[side]:
                absent[side].append(person.key)
    for day, keys in zip(sport.game_day(setup), absent, strict=True) if names else ():
        for row, person in enumerate(day.card.roster()):
            if row in day.dressed and person.key in keys:
                raise UserError(f"{day.card.name} have nobody to take the place of {person.name}.")


def _named(teams: Sequence[TeamCard], typed: str) -> list[tuple[int, Person]]:
    prefix, _, rest = typed.partition(":")
    sides = _SIDES.get(prefix.lower())
    name = (rest if sides else typed).strip()
    people = [(side, person) for side in sides or (HOME, AWAY) for person in teams[side].roster()]
    words = set(plain_words(name)) if not any(map(str.isdigit, name)) else set()
    found = (
        [each for each in people if name.casefold() == each[1].name.casefold()]
        or [each for each in people if name == each[1].key]
        or [each for each in people if words and words == set(plain_words(each[1].name))]
        or [each for each in people if words and words < set(plain_words(each[1].name))]
    )
    if not found:
        near = get_close_matches(name, [person.name for _, person in people], 1)
        hint = f" Did you mean {near[0]}?" if near else ""
        whose = f"{teams[sides[0]].name} have no" if sides else "Neither team has a"
        raise UserError(f"{whose} player '{name}'.{hint}")
    if len({person.key for _, person in found}) > 1:
        choices = [_told_apart(person, teams[side]) for side, person in found]
        raise UserError(f"'{name}' could be {listing(choices)}. Give a whole name or an id.")
    return found


def _told_apart(person: Person, team: TeamCard) -> str:
    number = "" if person.key == person.name else f", id {person.key}"
    return f"{person.name} ({team.name}{number})"
