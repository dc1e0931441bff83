"""The lacrosse kit: how to play and the foul and injury chart, with the deck after them."""

from functools import partial

from lacrosse_desktop.engine.table import DECK_SIZE
from lacrosse_desktop.printing.blocks import Block, Stack, half_of, halves, paragraph
from lacrosse_desktop.printing.document import Paper, Section, flow, heading, masthead
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.guide import Topics, guide_pages
from lacrosse_desktop.printing.lacrosse.deck import deck_pages
from lacrosse_desktop.printing.lacrosse.real_life import rules_page
from lacrosse_desktop.printing.lettering import BODY, GREY
from lacrosse_desktop.printing.tables import PrintedColumn, PrintedTable
from lacrosse_desktop.reports.grid import Grid, text_columns
from lacrosse_desktop.sports.lacrosse.cards import RULEBOOK_QUARTER
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts
from lacrosse_desktop.sports.lacrosse.grids import chart_grids
from lacrosse_desktop.sports.lacrosse.options import LacrosseRules
from lacrosse_desktop.sports.lacrosse.picking import CROWD
from lacrosse_desktop.sports.lacrosse.rules import MOST_OVERTIMES

_SHOTS = Grid(
    title="",
    columns=text_columns(shot="Shot", on_goal="On goal", scores="It scores if the next card is"),
    rows=[
        ["Two-pointer", "SOG%", "within his SHT%"],
        ["Man-up, even action", "SOG%", "within the team's MAN-UP%"],
        ["Man-up, odd action", "SOG%", "over the defence's SH%"],
        ["First action", "SOG%", "within his SHT%"],
        ["Later action", "always", "over the goalie's SV"],
    ],
)
_LEFT: Topics = {
    "The deck is the clock": [
        f"Shuffle the {DECK_SIZE} action cards for each quarter, and read each card's top number. "
        f"Once {RULEBOOK_QUARTER} have been drawn, finish the play in hand and the quarter is "
        "over. For true scores, play the longer quarter shown on the team card, and shuffle "
        "whenever the deck runs out; or play the Real life game, on the next page.",
        "A card is within a rating when it is equal to it or lower.",
    ],
    "1  Face-off": [
        "One opens each period and follows each goal. Draw for the home side, then the visitors, "
        "and add each team's Control. The higher total tries first (home, if level): pick a "
        "player from FO, and he wins on a card within his FO%. If he fails, the other side tries. "
        "If both fail, the nearer miss wins, or the first to try if they are equal.",
    ],
    "2  Control": [
        "The side that has gained the ball draws. Within its Control, it goes on to an action. "
        "Otherwise it is a turnover, and the other side draws for Control in its turn.",
    ],
    "3  Team action": [
        "Draw one card. In the defence's Penalty range, the defence has fouled. If not, read it "
        "on the attacking team's ratings: Penalty is its own foul; Ground Ball means pick a "
        "player from GB and draw another action; Shot means step 4.",
    ],
    "Picking a player": [
        "Draw, and find the range that holds the number in that column. If its owner is out "
        "(in the box, injured or on the bench), use the card's bottom number, and failing that "
        "draw again.",
        "Where several share a range, divide 1-100 evenly among them from the top down, and draw "
        "once more. In 2PTG only the topmost counts, and in FO only those who have an FO%.",
    ],
}
_RIGHT: Topics = {
    "4  Shot": [
        "An action card within 2 PT GOAL is a two-pointer: pick the shooter from 2PTG. Pick any "
        "other from SHT. Take the first row below that fits, and where it says SOG%, he needs a "
        "card within that rating to hit the target.",
        _SHOTS,
        "Even and odd go by the action card's number. A first action comes straight after "
        "Control, and a later one after a ground ball.",
        "Before a later action's shot, pick the goalie from FACED, unless his coach has named "
        "him. A shot on goal that does not score is a save.",
    ],
    "5  After the shot": [
        "After a goal, a card within the team's Assist rating earns an assist: pick from A, "
        f"passing over the scorer and the goalies. Where more than {CROWD} share that range, "
        "each gets one from it before any gets another. Then face off.",
        "After a miss or a save, draw for the shooting side, then the defence, and add Control. "
        "The higher total has the ball (home, if level), and goes to step 2.",
    ],
    "Fouls and the man-up": [
        "Follow the foul and injury chart. The other side gets one man-up possession for a "
        "technical foul and two for a personal one, and goes straight to step 3. Each failed "
        "shot spends one; while one remains, draw another action.",
        "A goal or the end of the period finishes the man-up and empties the box. Another foul "
        "by the short side adds to it. A foul by the man-up side ends it, and starts one for "
        "the opponents.",
    ],
    "Overtime": [
        "If the game is level after four quarters, shuffle and play on until someone scores. "
        f"After {MOST_OVERTIMES} scoreless periods it is a tie.",
    ],
}
_STEPS = {
    "foul_type": ("1  Draw for the type of foul", ""),
    "personal": (
        "2  Draw for the call",
        "Then pick the fouler from his team's P column. He sits until the man-up is over. A "
        "team-mate serves a goalie's time.",
    ),
    "injury": (
        "3  If there is an injury",
        "Pick the injured man from the fouled team's GB column, passing over goalies, and draw "
        "for how long he is out.",
    ),
}


def kit(charts: LacrosseCharts, rules: LacrosseRules, backs: bool) -> list[Section]:
    return [partial(_reading, charts, rules, backs), partial(deck_pages, charts, backs)]


def _reading(
    charts: LacrosseCharts, rules: LacrosseRules, backs: bool, paper: Paper
) -> list[Drawing]:
    lead = "You need two team cards, the action deck, the foul chart, a score sheet and a pencil."
    pages = guide_pages(paper, "How to play lacrosse", lead, _LEFT, _RIGHT)
    pages += rules_page(rules, paper) + chart_pages(charts, paper)
    # Printed on both sides, the deck has to start on the front of a sheet.
    return pages + [paper.page()] * (backs and len(pages) % 2)


def chart_pages(charts: LacrosseCharts, paper: Paper) -> list[Drawing]:
    width, title = paper.body.width, "Foul and injury chart"
    grids = {grid.key: grid for grid in chart_grids(charts)}
    calls = [_chart(grids[key], half_of(width), True) for key in ("personal", "technical")]
    steps: list[Block] = []
    for key, (step, note) in _STEPS.items():
        chart = halves(width, *calls) if key == "personal" else _chart(grids[key], width, False)
        notes = [paragraph(note, width, BODY._replace(size=10.5, color=GREY))] if note else []
        steps.append(Stack([heading(width, step, 13), chart, *notes], gap=3))
    return flow(paper, title, Stack([masthead(width, title, f"{charts.name} charts"), *steps], 8))


def _chart(grid: Grid, width: float, titled: bool) -> Block:
    columns = [
        PrintedColumn(grid.labels[0], 22, "c", True),
        PrintedColumn(grid.labels[1], width - 22, "l"),
    ]
    table = PrintedTable(columns, width, grid.title * titled, 10, BODY.sized(13))
    return table.block([grid.texts(row) for row in grid.rows])
