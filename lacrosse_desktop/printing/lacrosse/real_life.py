"""The lacrosse kit's page of Real life rules, and the numbers that a game-day card repeats."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil

from lacrosse_desktop.printing.document import Paper
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.guide import Topics, guide_pages, tactics_grid
from lacrosse_desktop.reports.grid import Grid, Value, text_columns
from lacrosse_desktop.sports.lacrosse import tactics
from lacrosse_desktop.sports.lacrosse.options import LacrosseRules
from lacrosse_desktop.words import span_text

_WIDEST_LEAD = 9
_LEAD = (
    "Play as in “How to play lacrosse”, with these rules of ours added. You need each team's "
    "game-day card; where its numbers differ from this page's, go by the card."
)


def numbers(rules: LacrosseRules, at_home: bool = True) -> list[list[Value]]:
    """The league's numbers, without those that are not in play."""
    rows: list[list[Value]] = [["Quarter", f"{rules.quarter} cards"]]
    added = {
        "At home": rules.home_advantage * at_home,
        "2-3 behind": rules.two_behind,
        "4+ behind": rules.four_behind,
    }
    rows += [[when, f"Control {amount:+}"] for when, amount in added.items() if amount]
    return [*rows, ["Pull the goalie", f"{rules.relief} behind"]] if rules.relief else rows


def tactics_of(rules: LacrosseRules, twos: bool = True) -> Grid:
    return tactics_grid([tactics.described(key, rules) for key in tactics.open_to(rules, twos)])


def rules_page(rules: LacrosseRules, paper: Paper) -> list[Drawing]:
    league = Grid(title="", columns=text_columns(when="", number=""), rows=numbers(rules))
    left: Topics = {
        "The league's numbers": [league],
        "The clock": [
            "Shuffle for each quarter, and again whenever the deck runs out. Count every card "
            "drawn. When the count reaches the league's Quarter, finish the play in hand. A play "
            "is a face-off, a Control card, one action with its ground ball, shot or foul, or the "
            "draws for the ball after a shot.",
            "To keep count, mark each shuffle: every trip through the deck is 100 cards.",
        ],
        "Control": [
            "Add all that applies: home ground, the score and both sides' tactics. Use that total "
            "wherever Control is read: to keep the ball, and in the draws for a face-off and for "
            "the ball after a shot.",
        ],
        "Turnovers": [
            "When a Control card loses the ball, find that same card's bottom number in TO. Draw "
            "nothing more. If nobody holds it, or he is out, the turnover is the team's.",
        ],
        "Shooter against goalie": [
            "The starting goalie stays in goal, so no FACED card is drawn. On a later action's "
            "shot, take the shooter's FIN off the goalie's SV: FIN +4 makes 55 into 51, and FIN "
            "-4 makes it 59. He scores on a card over that.",
            "A coach may send in the reserve between plays. He brings only his SV, and the "
            "starter then counts as out.",
        ],
        "Second assists": [
            "If the card has a 2nd Assist range and the assist card is within it, pick twice from "
            "A, passing over the first helper too.",
        ],
    }
    right: Topics = {
        "Tactics": [
            "A side starts in its usual game, and its coach may choose one tactic between plays. "
            f"A choice stands for {tactics.STANDS_FOR} cards, or to the end of the period if that "
            "is sooner, and then until it is changed.",
            tactics_of(rules),
            "Shot and 2 PT GOAL move the top of their ranges; Ground Ball keeps what is left below "
            "Penalty. “SHT% and FIN” is added to whichever of the two a shot uses, and so is the "
            "other side's “Their SHT% and FIN”. SOG%, MAN-UP% and SH% never change.",
        ],
        "A coach for the other side": [
            "He looks at the score after each goal and at each point below. Where nothing fits, "
            "and in overtime, he plays the usual game.",
            _plan(rules.quarter),
            "If the league has a number for it, he pulls his starting goalie when that far "
            f"behind, but not from {_point(tactics.TOO_LATE_TO_PULL, rules.quarter)} on.",
        ],
    }
    return guide_pages(paper, "Lacrosse: the Real life game", _LEAD, left, right)


def _plan(quarter: int) -> Grid:
    rows: list[list[Value]] = []
    for stage in range(len(tactics.STAGES)):
        for line, (score, label) in enumerate(_choices(stage)):
            rows.append(["" if line else _point(stage, quarter), score, label])
    columns = text_columns(start="From", score="Score", tactic="He chooses")
    return Grid(title="", columns=columns, rows=rows)


def _choices(stage: int) -> Iterator[tuple[str, str]]:
    """Each run of leads or deficits for which the computer has a tactic, and its label."""
    for sign, word in ((1, "ahead"), (-1, "behind")):
        keys = {by: tactics.planned(stage, sign * by, True) for by in range(1, _WIDEST_LEAD + 1)}
        for key, run in groupby(keys, keys.__getitem__):
            sizes = list(run)
            by = f"{sizes[0]}+" if sizes[-1] == _WIDEST_LEAD else span_text(sizes[0], sizes[-1])
            if key:
                yield f"{by} {word}", tactics.TACTICS[key].label


def _point(stage: int, quarter: int) -> str:
    period, twelfths = divmod(tactics.STAGES[stage], 12)
    card = f", card {ceil(twelfths * quarter / 12)}" if twelfths else ""
    return f"Q{period + 1}{card}"
