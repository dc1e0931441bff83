"""Players on offer, and the moves that have been made, as grids."""

from itertools import groupby

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.reports.grid import PLAYER, POSITION, Column, Grid, Value
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.rosters import Revision

WORTH = Column("worth", "Worth", tip="Goals a game, over a reserve", decimals=2, strong=True)
FROM = Column("from", "From", "text", "His real team")
_REAL = ("goals", "assists", "saves")


def player_columns(plan: Plan) -> list[Column]:
    stats = {stat.key: stat for stat in plan.sport.stats}
    real = [
        Column(key, stats[key].heading, tip=f"{stats[key].label}, in real life") for key in _REAL
    ]
    return [PLAYER, POSITION, FROM, WORTH, Column("games", "GP", tip="Games, in real life"), *real]


def player_row(plan: Plan, origin: Revision[TeamCard], player: int, worth: float) -> list[Value]:
    person, card = origin.people[player], origin.card
    same = card.shown_season in ("", plan.teams[0].season)
    real = (person.real.get(key) for key in ("games", *_REAL))
    team = card.name if same else f"{card.name}, {card.season}"
    return [person.name, person.pos, team, worth, *(n if n is None else round(n) for n in real)]


def moves_made(plan: Plan) -> list[tuple[int, str]]:
    """The latest first: how many games had been played, and what was done."""
    changes = ((r.played, r.note) for r in plan.rosters.fielded[len(plan.teams) :])
    return [change for change, _ in groupby(changes)][::-1]


def moves_grid(plan: Plan) -> Grid:
    columns = [Column("played", "After game"), Column("move", "Move", "text")]
    return Grid(title="Moves", columns=columns, rows=[[*move] for move in moves_made(plan)])
