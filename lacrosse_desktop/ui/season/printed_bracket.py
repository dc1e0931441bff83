"""The knockout rounds, drawn for the season book."""

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.printing.badges import add_emblem, team_ink
from lacrosse_desktop.printing.drawing import Area, Box, Drawing, Stroke
from lacrosse_desktop.printing.lettering import GREY, HAIRLINE, INK, LABEL, RULE, WHITE, Style
from lacrosse_desktop.season.model.plan import Plan, Slot
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports.bracket import feeders, places, tie_sides

_MOST_LINES = 16
_TOP, _GAP, _HIGH, _PITCH, _WIDEST = 6, 6, 10.4, 13.4, 62


def fits_a_page(plan: Plan) -> bool:
    return max(line for _, line in places(plan).values()) < _MOST_LINES


def printed_bracket(season: Season, width: float) -> Drawing:
    plan, spots = season.plan, places(season.plan)
    columns, lines = (max(spot[at] for spot in spots.values()) + 1 for at in (0, 1))
    sheet, across = Drawing(width, _TOP + lines * _PITCH), min((width + _GAP) / columns, _WIDEST)
    left = (width + _GAP - across * columns) / 2
    boxes = {
        tie: Area(left + column * across, _TOP + line * _PITCH, across - _GAP, _HIGH)
        for tie, (column, line) in spots.items()
    }
    titled: set[str | int] = set()
    for tie, box in boxes.items():
        name, column = plan.fixtures[tie].round, spots[tie][0]
        if name not in titled:
            top = box.y - 4.5 if column in titled else 0
            sheet.write(name.upper(), Area(box.x, top, box.width, 4), LABEL, "c")
            titled |= {name, column}
        for earlier in feeders(plan, tie):
            winner, source = season.filling(Slot("winner", earlier)), boxes[earlier]
            start, end, bend = source.y + _HIGH / 2, box.y + _HIGH / 2, box.x - _GAP / 2
            path = [(source.right, start), (bend, start), (bend, end), (box.x, end)]
            sheet.add(Stroke(path, RULE if winner == NOBODY else team_ink(plan.teams[winner]), 0.3))
        _add_tie(sheet, season, tie, box)
    return sheet


def _add_tie(sheet: Drawing, season: Season, tie: int, box: Area) -> None:
    final, middle = tie == season.plan.final, box.y + _HIGH / 2
    sheet.add(Box(box, INK if final else RULE, 0.45 if final else 0.2, WHITE, radius=1.2))
    sheet.add(Stroke([(box.x + 1, middle), (box.right - 1, middle)], HAIRLINE))
    for top, side in zip((box.y, middle), tie_sides(season, tie), strict=True):
        style = Style(8, side.won, GREY if side.lost or side.team == NOBODY else INK)
        line = Area(box.x + 1.2, top, box.width - 2.8, _HIGH / 2)
        if side.team != NOBODY:
            add_emblem(sheet, season.plan.teams[side.team], Area(line.x, top + 0.6, 4, 4))
        room = line.width - 6 - 1.5 * len(side.score)
        sheet.write(side.name, Area(line.x + 5, top, room, line.height), style)
        sheet.write(side.score, line, style, "r")
