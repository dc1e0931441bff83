"""A shot and all that can follow from it: rebounds, penalty kicks, the goal and its assist."""

from typing import Final

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Ruling
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.charts import KEEPER_RANK, KickRow, row_for
from lacrosse_desktop.sports.soccer.events import OUTCOMES, SCORING, Shot
from lacrosse_desktop.sports.soccer.match import Match, RankLine, Side, read, roll_player, rule_face
from lacrosse_desktop.sports.soccer.shares import HUNDRED, SHARE_DICE
from lacrosse_desktop.sports.soccer.squad import Card, may_assist

ASSISTED: Final[tuple[str, ...]] = ("PASS", "CROSS", "CRN", "FK")
"""How the types of shot that go to the assist chart begin."""
_REBOUNDS: Final = {"BLK + REB", "CLR + REB", "SAVED + REB", "HWK + REB", "SAVE + REBOUND"}
_REBOUND_DICE: Final[tuple[int, ...]] = (20, 6)


def attack_goal(match: Match, attack: Side, defence: Side, chance: ev.Chance) -> None:
    """Plays a shot or a penalty kick, and each further one that it leads to."""
    table, charts, side = match.table, match.matchup.charts, attack.index
    shooter = _find_shooter(match, attack) if chance == "play" else attack.penalty_taker()
    marked = True
    while True:
        defender, cell = NOBODY, ""
        if chance == "penalty":
            cell = penalty_roll(match, attack, shooter)
        elif marked:
            defender, cell = _defend(table, defence, chance == "play")
        if not cell:
            face = table.roll(20, ev.UNMARKED, side, shooter.row)
            cell = match.matchup.unmarked[face - 1]
            if table.explains:
                _rule_kick(match, "unmarked", face)
        cell = settle(table, cell, attack, shooter, defence)
        outcome, keeper = OUTCOMES[cell], defence.pitch.keeper.row
        table.log.append(Shot(side, shooter.row, chance, outcome, cell, defender, keeper))
        if cell in _REBOUNDS:
            chance = "rebound"
            who, marking = table.roll_together(_REBOUND_DICE, ev.REBOUND, side, shooter.row)
            marked = marking <= charts.marked_up_to
            same = who <= charts.same_shooter_up_to
            if table.explains:
                row, word = (0, "same") if same else (1, "other")
                table.rule(Ruling("rebound", NOBODY, (row,), who, word, charts.same_shooter_up_to))
                row, word = (2, "marked") if marked else (3, "unmarked")
                table.rule(Ruling("rebound", NOBODY, (row,), marking, word, charts.marked_up_to))
            if not same:
                shooter = _find_shooter(match, attack)
        elif outcome == "foul":
            chance, shooter = "penalty", attack.penalty_taker()
        else:
            break
    if outcome in SCORING:
        attack.score += 1
        match.clock += 1
        match.take_stock()
        if outcome == "goal" and chance == "play":
            _tell_goal(match, attack, shooter)


def _defend(table: Table, defence: Side, first_shot: bool) -> tuple[int, str]:
    """The defender and what he makes of the shot; no result if a tactic has left nobody back."""
    face = table.roll(20, ev.DEFENDER, defence.index)
    marker, approach = defence.pitch.by_face[face], defence.approach
    if first_shot and face >= approach.unmarked_from:
        if table.explains:
            span = (approach.unmarked_from, 20)
            table.rule(Ruling(ev.COVER, defence.index, (), face, approach.key, span=span))
        return NOBODY, ""
    if first_shot and face <= approach.blocked_up_to:
        row = (marker or defence.pitch.outfield[0]).row
        if table.explains:
            span = (1, approach.blocked_up_to)
            table.rule(Ruling(ev.COVER, defence.index, (row,), face, approach.key, span=span))
        return row, "BLOCKED"
    if table.explains:
        rule_face(table, defence, face)
    marker = marker or roll_player(table, defence, ev.DEFENDER)
    return marker.row, read(table, marker.defense, "defense", defence.index, marker.row)


def penalty_roll(match: Match, attack: Side, taker: Card) -> str:
    face = match.table.roll(20, ev.PENALTY, attack.index, taker.row)
    if match.table.explains:
        _rule_kick(match, "penalty_home" if attack.squad.at_home else "penalty_away", face)
    return match.matchup.penalty_charts[attack.index][face - 1]


def _rule_kick(match: Match, key: str, face: int) -> None:
    chart: list[KickRow] = getattr(match.matchup.charts, key)
    at = row_for(chart, face)
    span = (chart[at - 1].top + 1 if at else 1, chart[at].top)
    match.table.rule(Ruling(key, NOBODY, (at,), face, chart[at].result, span=span))


def settle(table: Table, cell: str, attack: Side, shooter: Card, defence: Side) -> str:
    """Follows a cell that passes the shot on to the shooter's or the keeper's card."""
    if cell == "SHOOTER":
        return read(table, shooter.offense, "offense", attack.index, shooter.row)
    if cell == "GK":
        keeper = defence.pitch.keeper
        return read(table, keeper.goalkeeping, "goalkeeping", defence.index, keeper.row)
    return cell


def _roll_rank(table: Table, chart: list[RankLine], purpose: str, side: int) -> int:
    total = table.roll_2d6(purpose, side)
    row = chart[total - 2]
    split = row.up_to < 6
    if table.explains:
        table.rule(Ruling(purpose, NOBODY, (total - 2,), total, ev.SPLIT if split else "whole"))
    if not split:
        return row.rank
    face = table.roll(6, ev.RANK_SPLIT, side)
    within = face <= row.up_to
    if table.explains:
        outcome = "within" if within else "over"
        table.rule(Ruling(purpose, NOBODY, (total - 2,), face, outcome, row.up_to))
    return row.rank if within else row.otherwise


def _find_shooter(match: Match, attack: Side) -> Card:
    if match.matchup.true_shares:
        held = attack.pitch.shot_holders or attack.pitch.deal_shots()
        return _roll_share(match.table, attack.index, ev.SHOT_SHARE, held, [])
    shooters = attack.pitch.shooters
    while True:
        rank = _roll_rank(match.table, match.matchup.shot_chart, ev.SHOOTER, attack.index)
        shooter = shooters[rank - 1] if rank <= len(shooters) else None
        if match.table.explains:
            _rule_holder(match.table, attack, rank, shooter, True)
        if shooter is not None:
            return shooter


def _roll_share(
    table: Table, side: int, purpose: str, held: list[Card | None], barred: list[Card]
) -> Card:
    """The holder of a number from 1 to 100, rolling again for nobody or one who is barred."""
    while True:
        tens, units = table.roll_together(SHARE_DICE, purpose, side)
        number = 10 * (tens % 10) + units % 10 or HUNDRED
        holder = held[number]
        if table.explains:
            low, rows = held.index(holder, 1), () if holder is None else (holder.row,)
            span = (low, low + held[1:].count(holder) - 1)
            outcome = "barred" if holder in barred else "picked"
            table.rule(Ruling("players", side, rows, number, outcome, span=span))
        if holder is not None and holder not in barred:
            return holder


def _rule_holder(table: Table, side: Side, rank: int, holder: Card | None, allowed: bool) -> None:
    rows = () if holder is None else (holder.row,)
    table.rule(Ruling("players", side.index, rows, rank, "picked" if allowed else "barred"))


def _tell_goal(match: Match, attack: Side, scorer: Card) -> None:
    table, side = match.table, attack.index
    shot_type = read(table, scorer.shot_type, "shot_type", side, scorer.row)
    table.log.append(ev.GoalMade(side, scorer.row, shot_type))
    if not shot_type.startswith(ASSISTED):
        return
    if match.matchup.true_shares:
        _share_assist(table, attack, scorer, shot_type)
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
        rank = _roll_rank(table, match.matchup.assist_chart, ev.ASSIST, side)
        assists = rank in allowed
        if table.explains:
            _rule_holder(table, attack, rank, ranked[rank] if rank < len(ranked) else None, assists)
        if assists:
            table.log.append(ev.Assist(side, ranked[rank].row))
            return


def _share_assist(table: Table, attack: Side, scorer: Card, shot_type: str) -> None:
    keeper = attack.pitch.keeper
    cards = [*attack.pitch.outfield, keeper]
    held = attack.pitch.assist_holders or attack.pitch.deal_assists()
    barred = [scorer]
    if shot_type.startswith(("CRN", "FK")):
        barred += [card for card in cards if not may_assist(card, card is keeper, shot_type)]
    for card in cards:
        if card not in barred and card in held:
            maker = _roll_share(table, attack.index, ev.ASSIST_SHARE, held, barred)
            table.log.append(ev.Assist(attack.index, maker.row))
            return
