"""The soccer charts as sheets."""

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.sports.soccer.cells import ROLLS
from lacrosse_desktop.sports.soccer.grids import PLAYS
from lacrosse_desktop.ui.editor.columns import CardColumn, Choice, Number, at
from lacrosse_desktop.ui.editor.sheets import CardSheet, EditorTab
from lacrosse_desktop.ui.soccer.editor_cells import Results

ROLL_LABELS = [str(roll) for roll in ROLLS]
_MOST_ROWS = 20


def chart_tabs() -> list[EditorTab]:
    numbers = [
        Number("Red card from", at("red_from"), "The lowest booking D20 that is a red card"),
        Number("Warning up to", at("warning_up_to"), "Careful once booked: the highest warning"),
        Number(
            "Same shooter up to", at("same_shooter_up_to"), "The rebound's D20 keeps the shooter"
        ),
        Number("Marked up to", at("marked_up_to"), "The rebound's D6 gives a defender"),
    ]
    keeper = Results("Goalkeeping", at("stock_keeper", ...), key="goalkeeping")
    possession = [
        [_possession("Equal sides", "possession"), _possession("A man down", "man_down")],
        [CardSheet("Bookings and rebounds", numbers)],
        [
            _stoppage("First-half stoppage", "first_stoppage"),
            _stoppage("Second-half stoppage", "second_stoppage"),
        ],
    ]
    shots = [
        [_ranks("Shot chart", "shot"), _ranks("Assist chart", "assist")],
        [
            _kicks("Rebound", "unmarked"),
            _kicks("Home penalty", "penalty_home"),
            _kicks("Away penalty", "penalty_away"),
        ],
    ]
    stand_in = [
        [CardSheet("An outfield player in goal", [keeper], labels=ROLL_LABELS, rows_shown=0)]
    ]
    return [
        EditorTab(
            "Possession and time", possession, "Space or a double click lists a cell's choices."
        ),
        EditorTab("Shots and kicks", shots, "Rank 0 on the assist chart is the goalkeeper."),
        EditorTab("Stand-in keeper", stand_in, "Space or a double click lists a cell's results."),
    ]


def _possession(title: str, key: str) -> CardSheet:
    sides = {"Home": "home", "Away": "away"}
    sides |= {"More players": "stronger"} if key == "man_down" else {}
    plays = {words: play for play, words in PLAYS.items()}
    columns = [
        Choice("Side", at(key, ..., "side"), "Who has the ball", options=sides, width=90),
        Choice("Play", at(key, ..., "play"), "What follows", options=plays, width=170),
    ]
    return CardSheet(title, columns, labels=[str(face) for face in range(1, 7)])


def _ranks(title: str, key: str) -> CardSheet:
    columns = [
        Number("Rank", at(key, ..., "rank"), "The player of this rank"),
        Number("D6 up to", at(key, ..., "up_to"), "Below 6, a D6 splits the row", default=6),
        Number(
            "Otherwise",
            at(key, ..., "otherwise"),
            "The rank for a higher D6",
            default=1,
            applies=lambda raw, row: columns[1].texts(raw, row + 1)[row] != "6",
        ),
    ]
    return CardSheet(title, columns, labels=ROLL_LABELS)


def _kicks(title: str, key: str) -> CardSheet:
    def new_row(raw: Raw) -> Raw:
        return {"top": 20, "result": "GOAL"}

    results = {word: word for word in ("GOAL", "GK", "SHOOTER")}
    columns: list[CardColumn] = [
        Number("D20 up to", at(key, ..., "top"), "The highest face that reads this row"),
        Choice("Result", at(key, ..., "result"), "A goal, or whose card is read", options=results),
    ]
    return CardSheet(title, columns, key=key, new_row=new_row, most_rows=_MOST_ROWS)


def _stoppage(title: str, key: str) -> CardSheet:
    least = Number(
        "2D6 at least", at(key, ...), "For each further sequence in turn", limits=(2, 12)
    )
    return CardSheet(title, [least], key=key, new_row=lambda raw: 11, most_rows=_MOST_ROWS)
