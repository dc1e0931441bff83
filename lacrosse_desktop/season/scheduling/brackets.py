"""Knockout rounds: seeded, crossed between groups, or following a real competition's."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase

from lacrosse_desktop.cards.model import RealGame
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


def add_real_knockout(
    fixtures: list[Fixture], games: Sequence[RealGame], entries: Mapping[str, Slot]
) -> None:
    """Appends the real ties, with each team replaced by the way that it got there.

    `entries` is how each team came into the knockout. A tie of several legs becomes one game.
    """
    slots = dict(entries)
    for game in games:
        home, away = slots[game.home], slots[game.away]
        if home.follows and away.follows and home.number == away.number:
            slots[game.home] = slots[game.away] = Slot("winner", home.number)
            continue
        fixtures.append(Fixture((home, away), "", game.neutral, knockout=True, real=game))
        score = game.shootout or game.score or (0, 0)
        for team, lost in ((game.home, score[0] < score[1]), (game.away, score[1] < score[0])):
            slots[team] = Slot("loser" if lost else "winner", len(fixtures) - 1)
    _name_rounds(fixtures)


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
            depth = deep[index]
            fixture.round = _ROUNDS[depth] if depth < len(_ROUNDS) else f"Round of {2 << depth}"
        elif fixture.knockout:
            from_semis = all(s.kind == "loser" and deep.get(s.number) == 1 for s in fixture.slots)
            fixture.round = THIRD_PLACE if from_semis else "Play-off"
