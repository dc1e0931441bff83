"""Knockout rounds for a player's own competition: seeded, by division, or crossed."""

from collections.abc import Sequence
from string import ascii_uppercase

from lacrosse_desktop.season.model.plan import Fixture, Slot, final_of

THIRD_PLACE = "Third place"
_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


def seeded_draw(entrants: Sequence[Slot]) -> list[Slot | None]:
    """The lines of a bracket, top to bottom, that keep the best apart. None is a bye."""
    order = [0]
    while len(order) < len(entrants):
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return [entrants[seed] if seed < len(entrants) else None for seed in order]


def crossed_draw(groups: Sequence[str]) -> list[Slot | None]:
    """Each winner meets the next group's runner-up, and can meet his own only in the final."""
    pairs = list(zip(groups[::2], groups[1::2], strict=True))
    return [
        slot
        for first, second in [*pairs, *(pair[::-1] for pair in pairs)]
        for slot in (Slot("place", 1, first), Slot("place", 2, second))
    ]


def divisional_draw(divisions: Sequence[str], each: int) -> list[Slot | None]:
    """The same number from every division, who play among themselves until one is left."""
    own = [seeded_draw([Slot("place", p, name) for p in range(1, each + 1)]) for name in divisions]
    lines = seeded_draw([Slot("team", number) for number in range(len(own))])
    return [slot for line in lines for slot in (own[line.number] if line else [None] * len(own[0]))]


def add_knockout(
    fixtures: list[Fixture], draw: list[Slot | None], neutral: bool, third_place: bool
) -> None:
    """Appends every round of a draw whose length is a power of two."""
    while len(draw) > 1:
        if len(draw) == 2 and third_place and all(slot and slot.follows for slot in draw):
            one, two = (Slot("loser", slot.number) for slot in draw if slot)
            fixtures.append(Fixture((one, two), "", neutral, knockout=True))
        winners: list[Slot | None] = []
        for home, away in zip(draw[::2], draw[1::2], strict=True):
            if home and away:
                fixtures.append(Fixture((home, away), "", neutral, knockout=True))
            winners.append(Slot("winner", len(fixtures) - 1) if home and away else home or away)
        draw = winners
    _name_rounds(fixtures)


def round_name(depth: int) -> str:
    """The name of the round that is this many wins short of the final."""
    return _ROUNDS[depth] if depth < len(_ROUNDS) else f"Round of {2 << depth}"


def _depths(fixtures: Sequence[Fixture]) -> dict[int, int]:
    """How many wins short of the final each game on the way to it is."""
    final = final_of(fixtures)
    found = {} if final is None else {final: 0}
    for index in reversed(range(len(fixtures))):
        for slot in fixtures[index].slots if index in found else ():
            if slot.kind == "winner":
                found[slot.number] = found[index] + 1
    return found


def group_name(index: int) -> str:
    return f"Group {ascii_uppercase[index] if index < len(ascii_uppercase) else index + 1}"


def _name_rounds(fixtures: list[Fixture]) -> None:
    deep = _depths(fixtures)
    for index, fixture in enumerate(fixtures):
        if index in deep:
            fixture.round = round_name(deep[index])
        elif fixture.knockout:
            fixture.round = THIRD_PLACE
