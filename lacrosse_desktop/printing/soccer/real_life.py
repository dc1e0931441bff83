"""The soccer kit's page of Real life rules, and the numbers that a game-day card repeats."""

from itertools import groupby

from lacrosse_desktop.printing.document import Paper
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.guide import Topics, guide_pages, tactics_grid
from lacrosse_desktop.reports.grid import Grid, Value, text_columns
from lacrosse_desktop.sports.soccer.charts import SoccerCharts
from lacrosse_desktop.sports.soccer.options import SoccerRules
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.sports.soccer.tactics import USUAL, best_approach

_MATCH = 90
_LEAD = (
    "Play as in “How to play soccer”, with these rules of ours added. You need each team's "
    "game-day cards; where their numbers differ from this page's, go by the cards."
)
_STANDINGS = {
    "Not behind, a man short": (0, -1),
    "Two ahead": (2, 0),
    "One ahead": (1, 0),
    "One behind": (-1, 0),
    "Two behind": (-2, 0),
    "Level, a man up": (0, 1),
}
"""The lead and the extra men of each line of the computer coach's plan."""


def numbers(rules: SoccerRules, at_home: bool = True) -> list[tuple[str, str]]:
    """The league's numbers, without those that are not in play."""
    added = {"At home": rules.home_advantage * at_home, "Behind": rules.score_effect}
    rows = [(when, f"Poss {amount:+}") for when, amount in added.items() if amount]
    rows += [("Lenience", str(rules.lenience))] * bool(rules.lenience)
    return [*rows, ("Substitutes", f"{rules.substitutes}{' +1' * rules.extra_substitute}")]


def rules_page(charts: SoccerCharts, rules: SoccerRules, paper: Paper) -> list[Drawing]:
    warned = charts.warning_up_to
    rows: list[list[Value]] = [list(row) for row in numbers(rules)]
    league = Grid(title="", columns=text_columns(when="", number=""), rows=rows)
    left: Topics = {
        "The league's numbers": [league],
        "Possession": [
            "A game-day card has one Poss rating. Add all that applies: home ground, being behind "
            "by any score, the side's tactic, and its Attack. On neutral ground nobody is at home.",
            "A side's Attack is the sum of its outfield players' Attack ratings, to the nearest "
            "whole number, with a half going up. Work it out again after every change.",
            "If a side's average Poss, with all that added, passes 20, the other side is pinned "
            "back: take 1 off its Poss for each full 2 over.",
        ],
        "Who shoots, and who assists": [
            "Do not use the two rank charts. Roll two D20, and read their last digits as tens and "
            "units, with 00 as 100: 13 and 7 make 37. The player whose range holds it shoots or "
            "assists. Roll again if nobody does, or for an assist that he may not have.",
            "The team's card and a filled-in sheet give the ranges at kick-off. After a change, "
            "lay them out again: in D20 order, and for assists with the keeper last, each player "
            "takes as many numbers as his Shot or Assist. If they come to more than 100, scale "
            "each running total down to fit, and round it.",
        ],
        "Sendings-off": [
            f"A player on a yellow card is only warned if the booking D20 is {warned} or less.",
            "When a player would be sent off, roll another D20. At or under the league's Lenience "
            "he stays on: with a yellow card, or a warning if he has one already.",
        ],
    }
    right: Topics = {
        "Tactics": [
            "A side starts in its usual game. Its coach may choose one tactic between sequences, "
            "and it lasts until he changes it.",
            tactics_grid(SOCCER.usual_tactics()),
            "Add both sides' Clock numbers to every sequence, which still takes at least a minute.",
            "“Blocks” and “unmarked” go by your own D20 for the defender, whose card is then not "
            "read: the shot is BLOCKED, or the shooter rolls on the unmarked chart. Neither "
            "applies to a rebound.",
        ],
        "A coach for the other side": [
            "Before each sequence he takes the first line that fits. Where none does, or with "
            "three goals between the sides, he plays the usual game.",
            _plan(),
        ],
    }
    return guide_pages(paper, "Soccer: the Real life game", _LEAD, left, right)


def _plan() -> Grid:
    def choices(lead: int, men_up: int) -> str:
        def choice(minute: int) -> str:
            return best_approach(lead, _MATCH - minute + 1, men_up)[0].label

        runs = ((label, next(run)) for label, run in groupby(range(1, _MATCH + 1), choice))
        return "; ".join(
            f"{label} from {minute}′" if minute > 1 else label
            for label, minute in runs
            if label != USUAL.label
        )

    rows: list[list[Value]] = [[words, choices(*state)] for words, state in _STANDINGS.items()]
    return Grid(title="", columns=text_columns(score="When", tactic="He chooses"), rows=rows)
