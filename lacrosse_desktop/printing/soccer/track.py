"""The minute track: a box for each minute and each roll for stoppage time."""

from collections import defaultdict
from typing import NamedTuple

from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.printing.drawing import FIRM, Area, Box, Drawing, Stroke
from lacrosse_desktop.printing.lettering import CAPTION, GREY, INK, SMALL, TINT, WHITE, Style
from lacrosse_desktop.printing.sport_pages import ScoreSheet
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.cards import Team
from lacrosse_desktop.sports.soccer.charts import SoccerCharts
from lacrosse_desktop.sports.soccer.match import LENGTHS, STARTS
from lacrosse_desktop.sports.soccer.rules import HALVES
from lacrosse_desktop.sports.soccer.state import StateOfPlay

_ACROSS = 25
_ROW = 5.5
_NUMBER = Style(5.5, color=GREY)


class MinuteBox(NamedTuple):
    minute: int
    added: int = 0
    needed: int = 0
    """The least 2D6 on which this sequence of stoppage time is played."""


def minute_track(sheet: ScoreSheet[Team, SoccerCharts], width: float) -> Drawing:
    marks = _marks(sheet)
    rows: list[list[MinuteBox]] = []
    for half in range(1, HALVES + 1):
        slots = _minutes(half) + _stoppage(sheet.charts, half, list(marks))
        rows += [slots[first : first + _ACROSS] for first in range(0, len(slots), _ACROSS)]
    if sheet.box is None or sheet.box.result.overtime:
        rows.append(_minutes(HALVES + 1) + _minutes(HALVES + 2))
    track = Drawing(width, 4.8 + _ROW * len(rows))
    track.write("Minutes and stoppage", Area(0, 0, width, 4.2), CAPTION)
    note = "Strike off the minutes. Play a shaded stoppage box on the 2D6 that it shows."
    if sheet.record:
        note = "A stroke is a sequence, a dot a home goal and a ring an away goal."
    track.write(note, Area(0, 0.4, width, 4), SMALL, "r")
    for place, row in enumerate(rows):
        top, each = 4.8 + _ROW * place, width / max(len(row), _ACROSS)
        for index, slot in enumerate(row):
            _add_box(track, Area(index * each, top, each, _ROW), slot, marks.get(slot[:2]))
        if row[0].minute - 1 in STARTS and not row[0].added:
            track.rule(top, INK, FIRM)
    return track


def _minutes(period: int) -> list[MinuteBox]:
    return [MinuteBox(STARTS[period] + minute + 1) for minute in range(LENGTHS[period])]


def _stoppage(charts: SoccerCharts, half: int, played: list[tuple[int, int]]) -> list[MinuteBox]:
    end = STARTS[half] + LENGTHS[half]
    needed = charts.first_stoppage if half == 1 else charts.second_stoppage
    if half == HALVES:  # its last roll repeats
        most = max([5, *(added for minute, added in played if minute == end)])
        needed = needed + needed[-1:] * (most - len(needed))
    return [MinuteBox(end, added, least) for added, least in enumerate(needed, 1)]


def _marks(sheet: ScoreSheet[Team, SoccerCharts]) -> dict[tuple[int, int], list[int]]:
    """The minute and stoppage of each sequence played, with the sides that scored in it."""
    marks: dict[tuple[int, int], list[int]] = defaultdict(list)
    if sheet.setup:
        now, scorers = StateOfPlay(sheet.setup), []
        for entry in sheet.log:
            now.follow(entry)
            if isinstance(entry, ev.Battle):
                scorers = marks[now.minute, now.added]
            elif isinstance(entry, ev.Shot) and entry.outcome in ev.SCORING:
                scorers.append(entry.side)
    return marks


def _add_box(track: Drawing, box: Area, slot: MinuteBox, scorers: list[int] | None) -> None:
    track.add(Box(box, fill=TINT if slot.added else ""))
    label = f"+{slot.added}" if slot.added else str(slot.minute)
    track.write(label, Area(box.x + 0.5, box.y + 0.2, box.width - 1, 2.4), _NUMBER)
    if scorers:
        dot = Area(box.right - 3.2, box.bottom - 3.2, 2.4, 2.4)
        track.add(Box(dot, INK, 0.35, INK if scorers[0] == HOME else WHITE, radius=1.2))
    elif scorers is not None:
        track.add(
            Stroke([(box.right - 3.2, box.bottom - 0.8), (box.right - 1, box.y + 2.2)], INK, 0.3)
        )
    elif slot.added:
        roll = str(slot.needed) + "-12" * (slot.needed < 12)
        track.write(roll, Area(box.x, box.y + 2.7, box.width - 0.5, 2.6), Style(5.5, True), "r")
