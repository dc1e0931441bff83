"""The five tactics, the score effect, and the computer coach's plan."""

from bisect import bisect
from collections.abc import Sequence
from typing import Final, NamedTuple

from lacrosse_desktop.engine.coaching import Tactic
from lacrosse_desktop.sports.lacrosse.cards import LeagueTerms
from lacrosse_desktop.sports.lacrosse.options import NUMBERS, SWITCHES, LacrosseRules

STANDS_FOR: Final = 20
"""Cards before a tactic can be changed again, so that nobody takes its gain and dodges its cost."""


class Effects(NamedTuple):
    """What a tactic adds to ratings. Finishing is moved up or down by the league's price for it."""

    label: str
    control: int = 0
    rivals_control: int = 0
    shot: int = 0
    two_point: int = 0
    finishing: int = 0
    rivals_finishing: int = 0
    against: str = ""
    """What the other side calls it."""


TACTICS: Final = {
    "press": Effects("Press", rivals_control=-12, rivals_finishing=1, against="the press"),
    "run": Effects("Run and gun", control=-7, shot=20, finishing=1),
    "twos": Effects("Shoot for two", two_point=25, finishing=-1),
    "hold": Effects("Hold the ball", control=13, shot=-18, finishing=-1),
    "zone": Effects("Pack the zone", rivals_control=8, rivals_finishing=-1, against="the zone"),
}
USUAL_GAME: Final = Effects("The usual game")
HEADINGS: Final = {
    "control": "Control",
    "shot": "Shot",
    "two_point": "2 PT GOAL",
    "finishing": "SHT% and FIN",
}

BEHIND: Final = 2
FAR_BEHIND: Final = 4
"""Where the two steps of the score effect begin."""

STAGES: Final[tuple[int, ...]] = (0, 24, 36, 42, 46)
"""Where the coach thinks again, in twelfths of a quarter from the start."""
TWELFTHS: Final = 48
_STAGE_OF: Final = [bisect(STAGES, twelfth) - 1 for twelfth in range(TWELFTHS)]
TOO_LATE_TO_PULL: Final = 3
"""From this stage on, the computer leaves his goalie in."""
_PLAN: Final[tuple[tuple[str, ...], ...]] = (
    # By stage, from four or more behind, through level, to four or more ahead.
    ("", "", "", "", "", "", "", "", ""),
    ("", "", "", "", "", "hold", "hold", "zone", ""),
    ("run", "press", "press", "", "", "hold", "hold", "zone", ""),
    ("press", "press", "press", "", "", "hold", "hold", "hold", ""),
    ("press", "press", "twos", "", "", "hold", "hold", "hold", ""),
)
_WHEN: Final[tuple[str, ...]] = (
    "",
    "in the third",
    "in the fourth",
    "with half a quarter left",
    "in the last minutes",
)
_NUMBERS: Final = ["level", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def planned(stage: int, lead: int, twos: bool) -> str:
    """The computer coach's tactic. `twos` says whether his team has a two-point shot."""
    tactic = _PLAN[stage][min(max(lead, -4), 4) + 4]
    return "press" if tactic == "twos" and not twos else tactic


def stage_at(period: int, cards: int, quarter: int) -> int:
    """Which of STAGES the game is in. Overtime is played like the first: the next goal wins."""
    twelfths = 12 * (period - 1) + min(12 * cards // quarter, 11)
    return _STAGE_OF[twelfths] if twelfths < TWELFTHS else 0


def number_word(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def standing_words(lead: int) -> str:
    """A side's lead as "two behind", "one ahead" or "level"."""
    size = number_word(abs(lead))
    return f"{size} {'ahead' if lead > 0 else 'behind'}" if lead else size


def reason_for(stage: int, lead: int) -> str:
    return f"{standing_words(lead)} {_WHEN[stage]}".rstrip()


def in_force(
    rules: LacrosseRules, at_home: bool, lead: int, ours: str, theirs: str
) -> list[tuple[str, int, str]]:
    """The rating, amount and reason of each modifier of a side, given both sides' tactics."""
    own, rival = TACTICS.get(ours, USUAL_GAME), TACTICS.get(theirs, USUAL_GAME)
    reason, against = own.label.lower(), f"against {rival.against}"
    found = [
        ("control", rules.home_advantage * at_home, "at home"),
        ("control", rules.two_behind * (BEHIND <= -lead < FAR_BEHIND), "2+ behind"),
        ("control", rules.four_behind * (-lead >= FAR_BEHIND), "4+ behind"),
        ("control", own.control, reason),
        ("control", rival.rivals_control, against),
        ("shot", own.shot, reason),
        ("two_point", own.two_point, reason),
        ("finishing", own.finishing * price_of(ours, rules), reason),
        ("finishing", rival.rivals_finishing * price_of(theirs, rules), against),
    ]
    return [modifier for modifier in found if modifier[1]]


def open_to(rules: LacrosseRules, twos: bool) -> list[str]:
    """The keys of the tactics that a team can play."""
    return [key for key in TACTICS if rules.tactics and (twos or not TACTICS[key].two_point)]


def rules_for(terms: Sequence[LeagueTerms]) -> dict[str, bool | int]:
    """The Real life options of a league; where leagues meet, the mean of their numbers."""
    numbers = {key: [getattr(each, key) for each in terms] for key in ("quarter", *NUMBERS)}
    for key in TACTICS:
        numbers[f"{key}_price"] = [each.prices[key] for each in terms if key in each.prices]
    means = {key: round(sum(values) / len(values)) for key, values in numbers.items() if values}
    return {**dict.fromkeys(SWITCHES, True), **means}


def price_of(key: str, rules: LacrosseRules) -> int:
    price: int = getattr(rules, f"{key}_price", 0)
    return price


def described(key: str, rules: LacrosseRules) -> Tactic:
    effects, price = TACTICS[key], price_of(key, rules)
    gains: list[str] = []
    costs: list[str] = []
    for words, amount, good in (
        ("Control", effects.control, 1),
        ("their Control", effects.rivals_control, -1),
        ("2 PT GOAL", effects.two_point, 1),
        ("SHT% and FIN", effects.finishing * price, 1),
        ("their SHT% and FIN", effects.rivals_finishing * price, -1),
    ):
        if amount:
            (gains if amount * good > 0 else costs).append(f"{words} {amount:+}")
    if effects.shot:
        gains.append(f"Shot {effects.shot:+} ({'saves' if effects.shot > 0 else 'uses up'} time)")
    gain, cost = (text[:1].upper() + text[1:] for text in map(", ".join, (gains, costs)))
    return Tactic(key, effects.label, gain, cost)
