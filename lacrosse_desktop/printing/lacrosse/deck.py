"""The action deck at poker size, eight cards to a page."""

from lacrosse_desktop.printing.cutting import card_pages
from lacrosse_desktop.printing.document import Paper, with_footers
from lacrosse_desktop.printing.drawing import FIRM, Area, Box, Drawing, Stroke
from lacrosse_desktop.printing.lettering import GREY, INK, LABEL, RULE, WHITE, Style
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts

WIDTH, HEIGHT = 63.5, 88.9
_ACROSS, _DOWN = 4, 2
_GREEN = "#1d6b4c"
_WORD = LABEL._replace(tracking=0.18)


def deck_pages(charts: LacrosseCharts, backs: bool, paper: Paper) -> list[Drawing]:
    """The deck's pages. Spares fill the last, so its backs match however the paper is turned."""
    cards = [_front(str(top), str(bottom)) for top, bottom in enumerate(charts.bottoms, 1)]
    cards += [_front("", "")] * (-len(cards) % (_ACROSS * _DOWN))
    wide, name = paper.turned(), "Action deck  ·  Print at actual size, and cut along the marks"
    fronts = with_footers(card_pages(wide, cards, _ACROSS, _DOWN), name)
    if not backs:
        return fronts
    back = card_pages(wide, [_back()] * (_ACROSS * _DOWN), _ACROSS, _DOWN, marked=False)[0]
    return [page for front in fronts for page in (front, back)]


def _front(top: str, bottom: str) -> Drawing:
    card = Drawing(WIDTH, HEIGHT)
    frame = card.area.inset(4, 4)
    card.add(Box(frame, _GREEN, FIRM, radius=3))
    card.write("ACTION" if top else "SPARE", Area(0, 9, WIDTH, 4), _WORD, "c")
    card.write(top, Area(5, 16, WIDTH - 10, 34), Style(76, bold=True, color=INK), "c")
    card.add(Stroke([(frame.x + 8, 57), (frame.right - 8, 57)], RULE, 0.2))
    card.write(bottom, Area(5, 60.5, WIDTH - 10, 14), Style(30, color=GREY), "c")
    card.write("BOTTOM", Area(0, HEIGHT - 13, WIDTH, 4), _WORD, "c")
    return card


def _back() -> Drawing:
    """A field in thin lines, well inside the edge, since two sides never print exactly in step."""
    card = Drawing(WIDTH, HEIGHT)
    field, middle, centre = card.area.inset(6, 6), WIDTH / 2, HEIGHT / 2
    card.add(Box(field, _GREEN, 0.5, radius=2.5))
    card.add(Stroke([(field.x, centre), (field.right, centre)], _GREEN, FIRM))
    for way in (-1, 1):
        goal, restraining = centre + way * 28, centre + way * 15
        card.add(
            Stroke([(field.x, restraining), (field.right, restraining)], _GREEN, FIRM),
            Box(Area(middle - 4.5, goal - 4.5, 9, 9), _GREEN, FIRM, radius=4.5),
            Stroke(
                [(middle - 2, goal), (middle + 2, goal), (middle, goal + way * 2.6)],
                "",
                fill=_GREEN,
            ),
        )
        for x in (middle - 17, middle + 17):
            card.add(Stroke([(x, restraining), (x, centre + way * field.height / 2)], _GREEN, FIRM))
    plate = Area(middle - 19, centre - 5, 38, 10)
    card.add(Box(plate, _GREEN, 0.5, WHITE, radius=5))
    card.write("LACROSSE", plate, Style(11, True, _GREEN, tracking=0.16), "c")
    return card
