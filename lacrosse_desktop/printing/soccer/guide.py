"""The soccer kit's reading matter: how to play, the charts, and what the cards' words mean."""

from functools import partial

from lacrosse_desktop.printing.blocks import Beside, Block, Stack, half_of, halves
from lacrosse_desktop.printing.document import Paper, Section, flow, masthead
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.guide import Topics, guide_pages
from lacrosse_desktop.printing.lettering import BODY
from lacrosse_desktop.printing.soccer.real_life import rules_page
from lacrosse_desktop.printing.tables import PrintedColumn, PrintedTable, grid_block
from lacrosse_desktop.reports.grid import Grid
from lacrosse_desktop.sports.soccer.cards import COLUMNS, PLACES
from lacrosse_desktop.sports.soccer.cells import RESULTS
from lacrosse_desktop.sports.soccer.charts import SoccerCharts
from lacrosse_desktop.sports.soccer.grids import chart_grids, faces
from lacrosse_desktop.sports.soccer.match import LENGTHS
from lacrosse_desktop.sports.soccer.options import SoccerRules
from lacrosse_desktop.sports.soccer.shootout import ROUNDS
from lacrosse_desktop.sports.soccer.team_sheet import FEWEST_PLAYERS

_LEFT: Topics = {
    "Before kick-off": [
        f"Choose a keeper and {PLACES} outfield players a side. Each outfield place owns two "
        f"faces of the D20, from {faces(1)} to {faces(PLACES)}. Rank those players by Shot "
        "rating, and again by Assist rating, highest first and ties in line-up order, and write "
        "them into the sheet's charts. Rank them afresh after every change.",
        "A player's card is his line on the team's page. Roll 2D6 each time you read one of its "
        "columns. A cell with a number is split: a D20 up to that number gives its first line, "
        "and a higher one the line below, or a blank.",
    ],
    "1  Start a sequence": [
        "Roll one D6, the home side's D20 and the visitors'. Each D20 names a player; roll again "
        "for an empty place. The D6 on the possession chart says who has the ball and what "
        "follows. Move the clock on by the other player's Clock rating for this half.",
    ],
    "2  Referee's decision": [
        "Read H Ref or A Ref for the player on the ball, as his side is at home or away. Y/R "
        "goes to the booking chart, and a second yellow is a red. INJ adds a minute, and he must "
        "go off. PK is a penalty if 2D6 is no more than his opponent's CP.",
    ],
    "3  Shot opportunity": [
        "Roll a D20. If it is no more than the Possession rating of the player on the ball, his "
        "side shoots; otherwise the other side does.",
        "Roll 2D6 on the shot chart for the shooter: on a 2, a D6 picks the line. Roll again for "
        "a rank that nobody holds. Roll a D20 for the other side's defender and read his Defense. "
        "That settles the shot, or passes it to the shooter's Offense or the keeper's Goalkeeping.",
    ],
    "4  Rebound": [
        "Roll a D20 and the D6 on the rebound chart: one finds the shooter, and the other says "
        "whether he is marked. Every rebound counts as a shot.",
    ],
}
_RIGHT: Topics = {
    "5  Penalty kick": [
        "The side's penalty taker kicks, or its top-ranked shooter if he is off. Roll a D20 on "
        "the home or away penalty chart, and play any rebound. An X on the keeper's card gives a "
        "penalty, or during one a retake.",
    ],
    "6  Goal": [
        "Write the goal down, then add a minute. Unless it was a penalty, a rebound or an own "
        "goal, read the scorer's Shot type. PASS, CROSS, CRN and FK go on to the assist chart.",
        "Roll again for the scorer himself or an empty rank. Corners and free kicks need an "
        "Assist rating above 1, and a keeper never assists from a corner.",
    ],
    "The end of a half": [
        f"Play sequences until the half's clock reaches {LENGTHS[1]}; minutes beyond that are "
        "dropped. Then roll 2D6 on its stoppage chart before each further sequence, which takes "
        "one shaded box whatever its Clock. The first roll that fails ends the half.",
    ],
    "Substitutes and red cards": [
        "Change players between sequences: three a side, unless your league allows more. A "
        "substitute takes over the D20 faces of the man he replaces. While one side has more "
        "players, use the possession chart for unequal sides.",
        "The reserve replaces a lost keeper, and after a red card an outfield player makes way "
        "for him. With no reserve, an outfield player goes in goal and uses the column on the "
        f"chart page. A side with fewer than {FEWEST_PLAYERS} players forfeits.",
    ],
    "Cup ties and neutral ground": [
        f"A level tie goes to two halves of {LENGTHS[3]} minutes with no stoppage time, and then "
        f"to {ROUNDS} penalties each and sudden death, without rebounds.",
        "On neutral ground, both sides use their away ratings, A Ref and the away penalty chart.",
    ],
}
_CHART_ROWS = (
    ("possession", "man_down"),
    ("shot", "assist", "stock_keeper"),
    ("rebound", "unmarked", "booking"),
    ("penalty_home", "penalty_away"),
    ("first_stoppage", "second_stoppage"),
)
_GUTTER = 6.0


def kit(charts: SoccerCharts, rules: SoccerRules, backs: bool) -> list[Section]:
    return [how_to_play, partial(rules_page, charts, rules), partial(chart_pages, charts)]


def how_to_play(paper: Paper) -> list[Drawing]:
    lead = "You need two teams' pages, the charts, a match sheet, two D6, two D20 and a pencil."
    return guide_pages(paper, "How to play soccer", lead, _LEFT, _RIGHT)


def chart_pages(charts: SoccerCharts, paper: Paper) -> list[Drawing]:
    width, grids = paper.body.width, {grid.key: grid for grid in chart_grids(charts)}
    rows = [_across([grids[key] for key in keys], width) for keys in _CHART_ROWS]
    dice = Stack([masthead(width, "Soccer charts", f"{charts.name} charts"), *rows], gap=5)
    left, right = (
        Stack([_meanings(key, half_of(width)) for key in keys], gap=6)
        for keys in (("h_ref", "defense", "offense"), ("goalkeeping", "shot_type"))
    )
    words = Stack([masthead(width, "Reading a player's card"), halves(width, left, right)], gap=5)
    return flow(paper, "Soccer charts", dice, words)


def _across(grids: list[Grid], width: float) -> Block:
    each = (width + _GUTTER) / len(grids)
    blocks = [grid_block(grid, each - _GUTTER, BODY.sized(9), 5.1) for grid in grids]
    return Beside([(each * place, block) for place, block in enumerate(blocks)])


def _meanings(key: str, width: float) -> Block:
    title = "H Ref and A Ref" if key == "h_ref" else COLUMNS[key]
    columns = [PrintedColumn("Cell", 31, "l", True), PrintedColumn("Meaning", 62, "l")]
    table = PrintedTable(columns, width, title, 8, BODY.sized(9))
    return table.block([[word or "(blank)", meaning] for word, meaning in RESULTS[key].items()])
