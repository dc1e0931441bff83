"""The tactics, and what the line-up, the score and the ground add to a side's Poss ratings."""

from functools import cache
from typing import Final

from lacrosse_desktop.engine.coaching import Tactic
from lacrosse_desktop.engine.modifiers import Modifiers
from lacrosse_desktop.sports.soccer.events import POSSESSION
from lacrosse_desktop.words import span_text


class Approach:
    """What a tactic does to the rolls."""

    def __init__(
        self, key: str, label: str, possession: int, clock: int, blocked: int = 0, exposed: int = 0
    ) -> None:
        self.key = key
        self.label = label
        self.reason = label.lower()
        self.possession = possession
        """Added to the side's own Poss ratings."""
        self.clock = clock
        """Added to the minutes of every sequence, whoever has the ball."""
        self.blocked_up_to = blocked
        """A first shot against the side is blocked on a defender's D20 up to this."""
        self.unmarked_from = 21 - exposed
        """The shooter is unmarked on one from this."""


USUAL: Final = Approach("", "Usual game", 0, 0)
PRESS: Final = Approach("press", "Press high", 2, 0, exposed=1)
DIRECT: Final = Approach("direct", "Go direct", -1, -1)
FORWARD: Final = Approach("forward", "Everyone forward", 3, -1, exposed=2)
HOLD: Final = Approach("hold", "Hold the ball", -1, 1)
DEEP: Final = Approach("deep", "Sit deep", -3, 1, blocked=4)
APPROACHES: Final = {each.key: each for each in (USUAL, PRESS, DIRECT, FORWARD, HOLD, DEEP)}

TURNING_POINTS: Final[tuple[int, ...]] = (60, 25, 15)
"""The minutes left at which the computer coach may think again, with nothing else changed."""
HIGHEST_POSS: Final = 20
POSS_A_PIN: Final = 2
"""A side's Poss beyond the D20's reach pins the other side back, by one for each so many."""


def attack_points(tenths: int) -> int:
    """What the Attack ratings of the outfield players add to Poss. Halves go up."""
    return (tenths + 5) // 10


def side_possession(ratings: list[int]) -> int:
    """The average of the outfield players' Poss. Halves go up."""
    return (2 * sum(ratings) + len(ratings)) // max(2 * len(ratings), 1)


def pinning(possession: int) -> int:
    """What a side with this Poss, all told, takes off its opponents'."""
    return max(possession - HIGHEST_POSS, 0) // POSS_A_PIN


@cache
def modifiers_for(
    attack: int, at_home: int, behind: int, approach: Approach, pinned: int
) -> Modifiers:
    """A side's modifiers, which are shared and so must not be changed."""
    modifiers = Modifiers()
    amounts = {"attack": attack, "at home": at_home, "behind": behind}
    amounts[approach.reason] = approach.possession
    amounts["pinned back"] = -pinned
    for reason, amount in amounts.items():
        if amount:
            modifiers.put(POSSESSION, reason, amount)
    return modifiers


def cover_words(approach: Approach) -> str:
    if approach.blocked_up_to:
        return f"blocks on {span_text(1, approach.blocked_up_to)}"
    if approach.unmarked_from <= 20:
        return f"their shooter unmarked on {span_text(approach.unmarked_from, 20)}"
    return ""


def tactic_of(approach: Approach) -> Tactic:
    """The tactic as a coach is offered it."""
    gains: list[str] = []
    costs: list[str] = []
    (gains if approach.possession > 0 else costs).append(f"Poss {approach.possession:+}")
    if approach.clock:
        chances = "fewer" if approach.clock > 0 else "more"
        gains.append(f"Clock {approach.clock:+} ({chances} chances)")
    if words := cover_words(approach):
        (gains if approach.blocked_up_to else costs).append(words)
    gain, cost = "; ".join(gains), "; ".join(costs)
    return Tactic(approach.key, approach.label, gain, cost[0].upper() + cost[1:])


@cache
def best_approach(lead: int, left: int, men_up: int) -> tuple[Approach, str]:
    """The computer coach's tactic with so many minutes left, and his reason."""
    if abs(lead) > 2:
        return USUAL, "the match is as good as settled"
    if lead < 0:
        behind = "a goal behind" if lead == -1 else "two behind"
        if left <= (15 if lead == -1 else 25):
            return FORWARD, f"{behind} and time running out"
        if left <= 60:
            return DIRECT, f"{behind} and in need of chances"
        return USUAL, "there is time to come back"
    if men_up < 0:
        return DEEP, "a man short"
    if lead == 1 and left <= 25:
        return DEEP, "a one-goal lead to see out"
    if lead > 0:
        if left <= 60:
            return HOLD, "a lead to look after"
        return USUAL, "too early to sit on a lead"
    if men_up > 0:
        return PRESS, "a man to spare"
    return USUAL, "the scores are level"
