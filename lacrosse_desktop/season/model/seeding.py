"""Who goes on from the opening tables: seeds, wild cards, and keeping a group's teams apart."""

from collections.abc import Iterable, Mapping, Sequence

from lacrosse_desktop.season.model.plan import Seeding, Slot


def seeds(everyone: Sequence[int], tables: Iterable[Sequence[int]], rule: Seeding) -> list[int]:
    """Every team, best first, from their order by record and each table's own order."""
    place: dict[int, int] = {}
    rank = {team: at for at, team in enumerate(everyone)}
    for table in tables:
        place |= {team: at for at, team in enumerate(table)}
        if rule.as_tables:
            # A tie-break among all the teams can differ from one within a table.
            rank |= zip(table, sorted(rank[team] for team in table), strict=True)
    return sorted(everyone, key=lambda team: (min(place[team], rule.places_first), rank[team]))


def wild_cards(
    slots: Sequence[Slot], teams: Sequence[int], groups: Sequence[str]
) -> dict[Slot, int]:
    """The best of `teams`, each in a slot that is open to its group: the first-named if it can."""
    teams = teams[: len(slots)]
    wanted = {
        slot: [team for group in slot.groups for team in teams if groups[team] == group]
        for slot in slots
    }
    held: dict[int, Slot] = {}

    def seat(slot: Slot, tried: set[int]) -> bool:
        for team in sorted(wanted[slot], key=held.__contains__):
            if team not in tried:
                tried.add(team)
                if team not in held or seat(held[team], tried):
                    held[team] = slot
                    return True
        return False

    unseated = [slot for slot in slots if not seat(slot, set())]
    held |= zip([team for team in teams if team not in held], unseated, strict=False)
    return {slot: team for team, slot in held.items()}


def kept_apart(
    filled: Mapping[Slot, int], pairs: Sequence[tuple[Slot, Slot]], groups: Sequence[str]
) -> dict[Slot, int]:
    """Seeds, of which one that would meet its own group has changed with the nearest that may."""
    filled = dict(filled)
    opponent = {one: other for pair in pairs for one, other in (pair, pair[::-1])}

    def meets_own(team: int, slot: Slot) -> bool:
        return slot in opponent and groups[team] == groups[filled[opponent[slot]]]

    def nearest(to: Slot) -> list[Slot]:
        """The lower seeds of other ties come first, so that nobody gains a bye or a home game."""
        lower = {max(pair, key=lambda slot: slot.number) for pair in pairs}
        return sorted(filled, key=lambda s: (s not in lower, abs(s.number - to.number), -s.number))

    for pair in pairs:
        lower = max(pair, key=lambda slot: slot.number)
        for other in nearest(lower) if meets_own(filled[lower], lower) else ():
            if not (meets_own(filled[other], lower) or meets_own(filled[lower], other)):
                filled[lower], filled[other] = filled[other], filled[lower]
                break
    return filled


def reseeded(pairs: Sequence[tuple[int, int]], order: Sequence[int]) -> list[tuple[int, int]]:
    """Best against worst. Each pair stays where its better team was, if that place is free."""
    teams = sorted((team for pair in pairs for team in pair), key=order.index)
    was = {team: at for at, pair in enumerate(pairs) for team in pair}
    new: dict[int, tuple[int, int]] = {}
    for better, worse in zip(teams[: len(pairs)], reversed(teams), strict=False):
        free = (at for at in (was[better], was[worse], *range(len(pairs))) if at not in new)
        new[next(free)] = better, worse
    return [new[at] for at in range(len(pairs))]
