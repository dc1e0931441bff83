"""The card counter: how many cards a quarter has, and the clock as they are drawn."""

from collections.abc import Sequence

from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.engine.table import DECK_SIZE
from lacrosse_desktop.printing.drawing import FIRM, Area, Box, Drawing, Stroke
from lacrosse_desktop.printing.lettering import CAPTION, INK, LABEL, SMALL, TINT, Style
from lacrosse_desktop.sports.lacrosse.cards import RULEBOOK_QUARTER
from lacrosse_desktop.sports.lacrosse.clock import GameClock, period_name
from lacrosse_desktop.sports.lacrosse.options import LacrosseSetup
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS

_MOST_BOXES = 26
_STEPS = (5, 10, 20, 25, 50, 100)
_SHORT_QUARTERS = ((RULEBOOK_QUARTER, 12), (RULEBOOK_QUARTER, 15))
_LONG_QUARTERS = ((200, 12), (200, 15), (360, 15))
"""The cards and minutes that a blank sheet has clock times for."""
_MOST_CARDS = 400
_LABELS = 21.0
_TITLE, _FIGURES, _TALLY = 4.8, 3.4, 4.0


def card_counter(setup: LacrosseSetup | None, roomy: bool, width: float) -> Drawing:
    """A roomy one has boxes to tick off. If it is blank too, it serves any league."""
    quarters: Sequence[tuple[int, int]] = _LONG_QUARTERS if roomy else _SHORT_QUARTERS
    if setup:
        quarters = [(setup.rules.quarter, setup.teams[HOME].quarter_minutes)]
    any_league = roomy and not setup
    last = _MOST_CARDS if any_league else quarters[0][0]
    step = next(step for step in _STEPS if last <= step * _MOST_BOXES)
    counts = [*range(step, last, step), last]
    counter = Drawing(width, _TITLE)
    title = f"Cards a quarter: {'______' if any_league else last}"
    counter.write(title, Area(0, 0, 40, 4.2), CAPTION)
    counter.write(_advice(roomy, any_league), Area(40, 0.4, width - 40, 4), SMALL, "r")
    _add_row(counter, "Cards drawn", [str(count) for count in counts], _FIGURES, head=True)
    for cards, minutes in quarters:
        label = "Clock" if setup else f"{cards} in {minutes} min"
        times = [GameClock(cards, minutes).reading(count) * (count <= cards) for count in counts]
        _add_row(counter, label, times, _FIGURES)
    for period in range(1, QUARTERS + 2) if roomy else ():
        label = "Quarter " * (period <= QUARTERS) + period_name(period)
        _add_row(counter, label, [""] * len(counts), _TALLY)
    for place, count in enumerate(counts[:-1], 1):
        if count % DECK_SIZE == 0:
            x = _LABELS + (width - _LABELS) * place / len(counts)
            counter.add(Stroke([(x, _TITLE), (x, counter.height)], INK, 2 * FIRM))
    return counter


def _advice(roomy: bool, any_league: bool) -> str:
    if not roomy:
        return "Move a coin along, or count the discards when you need the time."
    length = f"The Rulebook has {RULEBOOK_QUARTER}; true scores take the team card's number. "
    return length * any_league + "Tick off the boxes; shuffle at each thick line."


def _add_row(
    counter: Drawing, label: str, cells: Sequence[str], height: float, head: bool = False
) -> None:
    each, top = (counter.width - _LABELS) / len(cells), counter.height
    counter.add(Box(Area(0, top, _LABELS, height), fill=TINT))
    counter.write(label, Area(1.1, top, _LABELS - 2, height), LABEL)
    for place, text in enumerate(cells):
        box = Area(_LABELS + each * place, top, each, height)
        counter.add(Box(box, fill=TINT * head))
        counter.write(text, box.inset(0.4, 0), Style(6.5 if each > 7.5 else 6, head), "c")
    counter.height += height
