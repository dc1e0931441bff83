"""Players on offer, and the moves that have been made, as grids."""

from collections.abc import Mapping
from itertools import groupby

from lacrosse_desktop.engine.assembly import Prospect
from lacrosse_desktop.reports.grid import PLAYER, POSITION, Column, Grid, Value
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.rosters import Origins

WORTH = Column("worth", "Worth", tip="Goals a game, over a reserve", decimals=2, strong=True)
FROM = Column("from", "From", "text", "His real team, if it is another")
Rows = dict[int, list[Value]]
_REAL = ("goals", "assists", "saves")


def player_columns(plan: Plan) -> list[Column]:
    stats = {stat.key: stat for stat in plan.sport.stats}
    real = [
        Column(key, stats[key].heading, tip=f"{stats[key].label}, in real life") for key in _REAL
    ]
    return [PLAYER, POSITION, FROM, WORTH, Column("games", "GP", tip="Games, in real life"), *real]


def player_rows(
    origins: Origins, prospects: Mapping[int, Prospect], year: str, team: str = ""
) -> Rows:
    """By id, the best first. The From column leaves out this `year`, and this `team`."""
    rows: Rows = {}
    for player in sorted(origins, key=lambda player: -prospects[player].worth):
        person, card = origins[player].people[player], origins[player].card
        home = f"{card.name}, {card.season}"
        if card.shown_season in ("", year):
            home = "" if card.name == team else card.name
        real = (person.real.get(key) for key in ("games", *_REAL))
        figures = (None if count is None else round(count) for count in real)
        rows[player] = [person.name, person.pos, home, prospects[player].worth, *figures]
    return rows


def moves_made(plan: Plan) -> list[tuple[int, str]]:
    """The latest first: how many games had been played, and what was done."""
    changes = ((r.played, r.note) for r in plan.rosters.fielded[len(plan.teams) :])
    return [change for change, _ in groupby(changes)][::-1]


def moves_grid(plan: Plan) -> Grid:
    columns = [Column("played", "After game"), Column("move", "Move", "text")]
    return Grid(title="Moves", columns=columns, rows=[[*move] for move in moves_made(plan)])
