"""The report of a game: the score, the recap, the lead, the summaries and the box score."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lacrosse_desktop import sports
from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.commentator import Remark
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.log import Break
from lacrosse_desktop.engine.narrator import Goal, Situation
from lacrosse_desktop.engine.stories import recap_of
from lacrosse_desktop.printing.badges import add_emblem, team_ink
from lacrosse_desktop.printing.blocks import Block, Fixed, Stack, half_of, halves, paragraph
from lacrosse_desktop.printing.book import article_block, blocks_of
from lacrosse_desktop.printing.document import Document, Paper, flow, masthead
from lacrosse_desktop.printing.drawing import Area, Box, Drawing, Point, Stroke
from lacrosse_desktop.printing.lettering import (
    CAPTION,
    GREY,
    HAIRLINE,
    INK,
    SMALL,
    STRONG,
    TINT,
    WHITE,
    Style,
)
from lacrosse_desktop.printing.plot import add_levels, scale, ticks
from lacrosse_desktop.printing.sport_pages import SIDES, game_note, played_log
from lacrosse_desktop.printing.tables import PrintedColumn, PrintedTable, grid_block
from lacrosse_desktop.reports import box_scores
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.reports.tally import Result


def game_report(record: Record, commentary: bool = False) -> Document:
    title = box_scores.headline(record.box_score())
    return Document(title, [partial(_pages, record, commentary, title)])


def lead_steps(goals: Sequence[Goal]) -> list[Point]:
    """The time of each goal, in periods, with the home side's lead after it."""
    steps: list[Point] = [(0, 0)]
    for goal in goals:
        steps.append((goal.periods, steps[-1][1] + goal.points * (1 if goal.side == HOME else -1)))
    return steps


def _pages(record: Record, commentary: bool, title: str, paper: Paper) -> list[Drawing]:
    sport, box, log, width = record.sport, record.box_score(), played_log(record), paper.body.width
    narrator = sport.narrator(record.setup, record.seed)
    line_score, *box_score, totals = box_scores.box_score_grids(sport, box)
    summaries = [grid for grid in narrator.summaries(log) if grid.rows]
    blocks = [
        masthead(width, f"{sport.title} game report", game_note(record)),
        Fixed(_scoreboard(record, box.result, narrator.situation(log), width)),
        *blocks_of([line_score], width),
        *_recap(record, width),
        Fixed(_lead_plot(record, box.result, narrator.goals(log), width)),
        *blocks_of([*summaries, *box_score], width),
        _in_two_columns(totals, width),
    ]
    if commentary:
        blocks.append(_commentary(narrator.commentary(log, record.stakes), width))
    return flow(paper, title, Stack(blocks, gap=5))


def _recap(record: Record, width: float) -> list[Block]:
    if not record.box_score().result.finished:
        return []
    league = sports.MANIFESTS[record.sport.key].league()
    return [article_block(recap_of(league, record).article(), width)]


def _in_two_columns(grid: Grid, width: float) -> Block:
    middle, half = (len(grid.rows) + 1) // 2, half_of(width)
    parts = (
        Grid(title="", columns=grid.columns, rows=rows)
        for rows in (grid.rows[:middle], grid.rows[middle:])
    )
    title = Fixed(paragraph(grid.title, width, CAPTION).whole(), leads=True)
    return Stack([title, halves(width, *(grid_block(part, half) for part in parts))], gap=0.5)


def _scoreboard(record: Record, result: Result, now: Situation, width: float) -> Drawing:
    board, room = Drawing(width, 21), width / 2 - 46
    for side, team in enumerate(record.setup.teams):
        add_emblem(board, team, Area(side * (width - 16), 1, 16, 16))
        x, align = (19, "l") if side == HOME else (width - 19 - room, "r")
        place, name = team.name_lines
        above = "  ·  ".join(filter(None, (SIDES[side], place, team.shown_season)))
        board.write(above, Area(x, 1.5, room, 4.5), SMALL.sized(8), align)
        board.write(name, Area(x, 6, room, 10), Style(17, bold=True), align)
    middle = Area(width / 2 - 25, 0, 50, 15)
    board.write("{} – {}".format(*result.score), middle, Style(30, bold=True), "c")
    state = "  ·  ".join(filter(None, (now.clock, now.period, now.detail)))
    board.write(state, Area(width / 2 - 60, 17, 120, 4), SMALL.sized(8), "c")
    return board


def _lead_plot(record: Record, result: Result, goals: list[Goal], width: float) -> Drawing:
    plot, frame, steps = Drawing(width, 55), Area(7, 10, width - 7, 36), lead_steps(goals)
    periods = max(len(result.periods), record.sport.regular_periods)
    leads = [lead for _, lead in steps]
    levels = ticks(min(*leads, -1), max(*leads, 1), 6)
    plot.write("The lead", Area(0, 0, width, 4.5), CAPTION)
    x = scale(0, periods, frame.x, frame.right)
    y = scale(levels[0], levels[-1], frame.bottom, frame.y)
    # The line stops at the last goal if that was sudden death, or the game was not played out.
    played_on = not goals or Break() in record.log[goals[-1].at :]
    end = periods if result.finished and played_on and not result.abandoned else steps[-1][0]
    ends = [*(time for time, _ in steps[1:]), end]
    path = [
        (x(t), y(lead)) for (start, lead), e in zip(steps, ends, strict=True) for t in (start, e)
    ]
    plot.add(Stroke([*path, (x(end), y(0))], "", fill=TINT))
    add_levels(plot, frame, levels, lambda level: str(abs(level)))
    for period in range(periods):
        plot.add(Stroke([(x(period + 1), frame.y), (x(period + 1), frame.bottom)], HAIRLINE))
        below = Area(x(period), frame.bottom + 5, x(1) - x(0), 4)
        plot.write(record.sport.period_name(period), below, SMALL, "c")
    plot.add(Stroke(path, INK, 0.4))
    for goal, (time, lead) in zip(goals, steps[1:], strict=True):
        dot = Area(x(time) - 0.8, y(lead) - 0.8, 1.6, 1.6)
        ink = team_ink(record.setup.teams[goal.side])
        plot.add(Box(dot, ink, 0.35, ink if goal.side == HOME else WHITE, radius=0.8))
    for side, top in ((HOME, frame.y - 4.6), (AWAY, frame.bottom + 0.8)):
        team = record.setup.teams[side]
        style = SMALL._replace(bold=True, color=team_ink(team))
        plot.write(f"{team.name} ahead", Area(frame.x, top, frame.width, 4), style)
    return plot


def _commentary(remarks: Sequence[Remark], width: float) -> Block:
    """The commentary without asides, such as who keeps the ball, which would double it."""
    table = PrintedTable(
        [PrintedColumn("", 1, "l"), PrintedColumn("", 10, "l")], width, "Commentary", 4.4
    )
    banner = replace(table, columns=[PrintedColumn("", 1, "l")], row_height=5.5)
    styles = {"goal": STRONG, "notable": table.style, "play": table.style._replace(color=GREY)}
    rows = [
        banner.row([remark.text], STRONG, shaded=True)
        if remark.weight == "heading"
        else table.row([remark.time, remark.text], styles[remark.weight])
        for remark in remarks
        if remark.weight != "aside"
    ]
    return replace(table.block([]), rows=rows)
