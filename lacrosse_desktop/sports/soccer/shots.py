"""A shot and all that can follow from it: rebounds, penalty kicks, the goal and its assist."""

from typing import Final

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.charts import KEEPER_RANK, RankRow
from lacrosse_desktop.sports.soccer.match import Match, Side, player_at, read
from lacrosse_desktop.sports.soccer.squad import Card, may_assist

ASSISTED: Final = ("PASS", "CROSS", "CRN", "FK")
"""How the types of shot that go to the assist chart begin."""
_REBOUNDS: Final = {"BLK + REB", "CLR + REB", "SAVED + REB", "HWK + REB", "SAVE + REBOUND"}
_REBOUND_DICE: Final = (20, 6)


def attack_goal(match: Match, attack: Side, defence: Side, chance: ev.Chance) -> None:
    """Plays a shot or a penalty kick, and each further one that it leads to."""
    table, charts, side = match.table, match.matchup.charts, attack.index
    shooter = _find_shooter(match, attack) if chance == "play" else attack.penalty_taker()
    marked = True
    while True:
        defender = NOBODY
        if chance == "penalty":
            cell = penalty_roll(match, attack, shooter)
        elif marked:
            face = table.roll(20, ev.DEFENDER, defence.index)
            marker = player_at(table, defence, face, ev.DEFENDER)
            defender = marker.row
            cell = read(table, marker.defense, "defense", defence.index, defender)
        else:
            cell = match.matchup.unmarked[table.roll(20, ev.UNMARKED, side, shooter.row) - 1]
        cell = settle(table, cell, attack, shooter, defence)
        outcome, keeper = ev.OUTCOMES[cell], defence.pitch.keeper.row
        table.log.append(ev.Shot(side, shooter.row, chance, outcome, cell, defender, keeper))
        if cell in _REBOUNDS:
            chance = "rebound"
            who, marking = table.roll_together(_REBOUND_DICE, ev.REBOUND, side, shooter.row)
            marked = marking <= charts.marked_up_to
            if who > charts.same_shooter_up_to:
                shooter = _find_shooter(match, attack)
        elif outcome == "foul":
            chance, shooter = "penalty", attack.penalty_taker()
        else:
            break
    if outcome in ev.SCORING:
        attack.score += 1
        match.clock += 1
        if outcome == "goal" and chance == "play":
            _tell_goal(match, attack, shooter)


def penalty_roll(match: Match, attack: Side, taker: Card) -> str:
    face = match.table.roll(20, ev.PENALTY, attack.index, taker.row)
    return match.matchup.penalty_charts[attack.index][face - 1]


def settle(table: Table, cell: str, attack: Side, shooter: Card, defence: Side) -> str:
    """Follows a cell that passes the shot on to the shooter's or the keeper's card."""
    if cell == "SHOOTER":
        return read(table, shooter.offense, "offense", attack.index, shooter.row)
    if cell == "GK":
        keeper = defence.pitch.keeper
        return read(table, keeper.goalkeeping, "goalkeeping", defence.index, keeper.row)
    return cell


def _roll_rank(table: Table, chart: list[RankRow], purpose: str, side: int) -> int:
    row = chart[table.roll_2d6(purpose, side) - 2]
    if row.up_to < 6 and table.roll(6, ev.RANK_SPLIT, side) > row.up_to:
        return row.otherwise
    return row.rank


def _find_shooter(match: Match, attack: Side) -> Card:
    shooters = attack.pitch.shooters
    while True:
        rank = _roll_rank(match.table, match.matchup.charts.shot, ev.SHOOTER, attack.index)
        if rank <= len(shooters):
            return shooters[rank - 1]


def _tell_goal(match: Match, attack: Side, scorer: Card) -> None:
    table, side = match.table, attack.index
    shot_type = read(table, scorer.shot_type, "shot_type", side, scorer.row)
    table.log.append(ev.GoalMade(side, scorer.row, shot_type))
    if not shot_type.startswith(ASSISTED):
        return
    ranked = [attack.pitch.keeper, *attack.pitch.assisters]
    allowed = [
        rank
        for rank in match.matchup.assist_ranks
        if rank < len(ranked)
        and ranked[rank] is not scorer
        and may_assist(ranked[rank], rank == KEEPER_RANK, shot_type)
    ]
    while allowed:
        rank = _roll_rank(table, match.matchup.charts.assist, ev.ASSIST, side)
        if rank in allowed:
            table.log.append(ev.Assist(side, ranked[rank].row))
            return
