"""The cards and the charts as they are printed."""

from collections.abc import Sequence

from msgspec.structs import replace

from lacrosse_desktop.reports.grid import PLAYER, Column, Grid, Value, text_columns
from lacrosse_desktop.sports.soccer.cards import COLUMNS, Player, Team
from lacrosse_desktop.sports.soccer.cells import ROLLS, format_cell, parse_cell
from lacrosse_desktop.sports.soccer.charts import (
    KEEPER_RANK,
    KickRow,
    Possession,
    RankRow,
    SoccerCharts,
)
from lacrosse_desktop.words import span_text

POSSESSION_COLUMN, CP_COLUMN = 4, 6
"""In the squad grid."""
PLAYS = {
    "referee": "Referee's decision",
    "opportunity": "Shot opportunity",
    "shot": "Shot, with no possession roll",
}
KICKS = {"GOAL": "Goal", "GK": "Keeper's Goalkeeping column", "SHOOTER": "Shooter's Offense column"}
_SIDES = {"home": "Home", "away": "Away", "stronger": "More players"}


def faces(place: int) -> str:
    """The D20 faces of an outfield place."""
    return span_text(2 * place - 1, 2 * place)


def player_key(row: int) -> str:
    return f"player-{row}"


def cell_text(text: str, column: str) -> str:
    """In the usual spelling; a faulty cell, which the editor may hold, as it was typed."""
    try:
        return format_cell(parse_cell(text, column))
    except ValueError:
        return text


def player_grid(player: Player, row: int, stock_keeper: list[str] | None = None) -> Grid:
    """With `stock_keeper`, an outfield player's card as it reads while he is in goal."""
    if stock_keeper:
        player = replace(player, pos="GK", goalkeeping=stock_keeper)
    columns = [[cell_text(text, key) for text in getattr(player, key)] for key in player.columns]
    return Grid(
        key=player_key(row),
        title=player.numbered,
        columns=[
            Column("roll", "2D6", "code"),
            *(Column(key, COLUMNS[key], "code") for key in player.columns),
        ],
        rows=[
            [roll, *(cells[index] if cells else "" for cells in columns)]
            for index, roll in enumerate(ROLLS)
        ],
    )


def card_grids(team: Team) -> list[Grid]:
    """The squad's ratings, and then each player's columns."""
    cards = [player_grid(player, row) for row, player in enumerate(team.players)]
    return [squad_grid(team), *cards]


def squad_grid(team: Team) -> Grid:
    rows: list[list[Value]] = []
    for player in team.players:
        ratings: list[Value] = [None] * 6
        if not player.is_keeper:
            pairs = [*(player.clock or (None, None)), *(player.possession or (None, None))]
            ratings = [*pairs, *(n if n >= 0 else None for n in (player.cp, player.shot_rating))]
        rows.append([player.numbered, player.pos, *ratings, player.assist_rating])
    columns = [
        PLAYER,
        Column("pos", "Pos", "code", "Position"),
        Column("first_half", "FH", "code", "Minutes that pass when he defends in the first half"),
        Column("second_half", "SH", "code", "Minutes that pass when he defends in the second half"),
        Column("home", "Home", "code", "At home he keeps the ball on a D20 at or under this"),
        Column("away", "Away", "code", "Away he keeps the ball on a D20 at or under this"),
        Column("cp", "CP", "code", "He concedes an appealed penalty on 2D6 at or under this"),
        Column("shot", "Shot", "code", "Ranks him on the shot chart"),
        Column("assist", "Assist", "code", "Ranks him on the assist chart"),
    ]
    return Grid(key="players", title=team.name, columns=columns, rows=rows)


def rank_rows(chart: Sequence[RankRow]) -> list[tuple[str, int]]:
    """The dice and the rank of each printed row; a row that a D6 splits prints as two."""
    rows = []
    for roll, row in zip(ROLLS, chart, strict=True):
        if row.up_to == 6:
            rows.append((str(roll), row.rank))
        else:
            rows.append((f"{roll} ({span_text(1, row.up_to)})", row.rank))
            rows.append((f"{roll} ({span_text(row.up_to + 1, 6)})", row.otherwise))
    return rows


def rank_name(rank: int) -> str:
    return "Goalkeeper" if rank == KEEPER_RANK else f"Rank {rank}"


def chart_grids(charts: SoccerCharts) -> list[Grid]:
    same, marked, red = charts.same_shooter_up_to, charts.marked_up_to, charts.red_from
    rebound: list[list[Value]] = [
        [f"D20 {span_text(1, same) or '-'}", "The same shooter"],
        [f"D20 {span_text(same + 1, 20) or '-'}", "Roll on the shot chart"],
        [f"D6 {span_text(1, marked) or '-'}", "D20 for a defender; read his Defense"],
        [f"D6 {span_text(marked + 1, 6)}", "Unmarked"],
    ]
    booking: list[list[Value]] = [
        [span_text(1, red - 1), "Yellow card"],
        [span_text(red, 20), "Red card"],
    ]
    stock: list[list[Value]] = [
        [roll, cell_text(text, "goalkeeping")]
        for roll, text in zip(ROLLS, charts.stock_keeper, strict=True)
    ]
    return [
        _possession("possession", "Possession", charts.possession),
        _possession("man_down", "Possession with unequal sides", charts.man_down),
        _ranks("shot", "Shot chart", charts.shot),
        _ranks("assist", "Assist chart", charts.assist),
        _chart("booking", "Booking", booking, "D20", result="Result"),
        _chart("rebound", "Rebound", rebound, "Die", result="Result"),
        _kicks("unmarked", "Unmarked rebound", charts.unmarked),
        _kicks("penalty_home", "Penalty kick at home", charts.penalty_home),
        _kicks("penalty_away", "Penalty kick away", charts.penalty_away),
        _stoppage("first_stoppage", "First-half stoppage", charts.first_stoppage, ""),
        _stoppage("second_stoppage", "Second-half stoppage", charts.second_stoppage, " and on"),
        _chart("stock_keeper", "Outfield player in goal", stock, "2D6", result="Goalkeeping"),
    ]


def _chart(key: str, title: str, rows: list[list[Value]], roll: str, **labels: str) -> Grid:
    columns = [Column("roll", roll, "code"), *text_columns(**labels)]
    return Grid(key=key, title=title, columns=columns, rows=rows)


def _possession(key: str, title: str, chart: Sequence[Possession]) -> Grid:
    rows: list[list[Value]] = [
        [face, _SIDES[row.side], PLAYS[row.play]] for face, row in enumerate(chart, 1)
    ]
    return _chart(key, title, rows, "D6", side="Side", play="Play")


def _ranks(key: str, title: str, chart: Sequence[RankRow]) -> Grid:
    rows: list[list[Value]] = [[dice, rank_name(rank)] for dice, rank in rank_rows(chart)]
    return _chart(key, title, rows, "2D6 (D6)", player="Player")


def _kicks(key: str, title: str, chart: Sequence[KickRow]) -> Grid:
    lows = [1, *(row.top + 1 for row in chart)]
    rows: list[list[Value]] = [
        [span_text(low, row.top), KICKS[row.result]] for low, row in zip(lows, chart, strict=False)
    ]
    return _chart(key, title, rows, "D20", result="Result")


def _stoppage(key: str, title: str, needed: Sequence[int], last: str) -> Grid:
    rows: list[list[Value]] = [
        [f"+{number}{last * (number == len(needed))}", span_text(least, 12)]
        for number, least in enumerate(needed, 1)
    ]
    return _chart(key, title, rows, "Sequence", needed="Played on 2D6")
