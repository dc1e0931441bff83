"""Round robins, for seasons, replays and fits. Seeds depend on the order of these pairings."""

from collections.abc import Sequence

from lacrosse_desktop.cards.sides import NOBODY

Round = list[tuple[int, int]]


def in_rounds(teams: Sequence[int], meetings: int, last_hosts: bool = False) -> list[Round]:
    """Rounds by the circle method. With an odd number of teams, one meets NOBODY and rests.

    The last team stays put while the others turn; `last_hosts` makes its first game a home one.
    """
    circle = [*teams, NOBODY] if len(teams) % 2 else list(teams)
    turning = len(circle) - 1
    once: list[Round] = []
    for number in range(turning):
        pairs = [(circle[number], circle[-1])[:: -1 if (number + last_hosts) % 2 else 1]]
        for step in range(1, len(circle) // 2):
            pair = circle[(number + step) % turning], circle[(number - step) % turning]
            pairs.append(pair[:: -1 if step % 2 else 1])
        once.append([(home, away) for home, away in pairs if NOBODY not in (home, away)])
    back = [[(away, home) for home, away in games] for games in once]
    return [games for meeting in range(meetings) for games in (back if meeting % 2 else once)]


def home_and_away(teams: int, most_opponents: int | None = None) -> list[tuple[int, int]]:
    """Pairings in order of host, then visitor. With a limit, teams meet those listed nearest."""
    reach = min(teams, most_opponents or teams) // 2
    return [
        (home, away)
        for home in range(teams)
        for away in sorted({(home + step) % teams for step in range(-reach, reach + 1)} - {home})
    ]
