"""`--sit`: finding the players that were named, and leaving them out of a game."""

from collections.abc import Sequence

from lacrosse_desktop.cards.model import Person, TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.cli import naming
from lacrosse_desktop.engine.recruiting import squad_of
from lacrosse_desktop.engine.sport import AnySetup, AnySport
from lacrosse_desktop.errors import UserError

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
    people = [(side, each) for side in sides or (HOME, AWAY) for each in squad_of(teams[side])]
    lacking = f"{teams[sides[0]].name} have no" if sides else "Neither team has a"
    found = naming.one_man(name, [each for _, each in people], lacking)
    return [(people[at][0], people[at][1].person) for at in found]
