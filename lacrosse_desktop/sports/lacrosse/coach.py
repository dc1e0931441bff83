"""Coaching in a game: carrying out orders, the computer's moves, and the modifiers that follow."""

from typing import Final

from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine.coaching import COMPUTER, HAND_OVER, PERSON, TACTIC, TacticChosen
from lacrosse_desktop.engine.log import Order
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse import tactics
from lacrosse_desktop.sports.lacrosse.match import NEVER, Match, Side
from lacrosse_desktop.sports.lacrosse.modified import ModifiedRatings

_DRAWS: Final = {
    "control": (ev.CONTROL, ev.CHANCE, ev.LOOSE_BALL),
    "shot": ("shot",),
    "two_point": ("two_point",),
    "finishing": (ev.SHOOTING,),
}
"""The draws that each of a side's modified ratings bears on. Finishing also comes off SV."""
_NUMBERED: Final = {key: number for number, key in enumerate(["", *tactics.TACTICS])}


def begin_period(game: Match) -> None:
    rules = game.matchup.rules
    for side in (game.home, game.away):
        side.changed_at = NEVER
        if game.period > 1:
            continue
        if rules.game_day or rules.one_goalie:
            field = side.card.field if rules.game_day else ()
            game.table.log.append(ev.Dressed(side.index, field, side.card.in_goal[0]))
        if rules.one_goalie:
            _put_in_goal(game, side, side.card.in_goal[0])
        if _may_play(game, side, side.coach):
            side.ordered = side.coach
    game.review_at = 0


def review(game: Match) -> None:
    """Run after each goal, at each stage, and when a tactic has stood long enough."""
    quarter = game.matchup.quarter
    stage = tactics.stage_at(game.period, game.table.drawn, quarter)
    game.review_at = quarter
    if stage + 1 < len(tactics.STAGES):
        twelfths = tactics.STAGES[stage + 1] - 12 * (game.period - 1)
        if 0 < twelfths < 12:
            game.review_at = -(-twelfths * quarter // 12)
    lead = game.home.score - game.away.score
    _think(game, game.home, stage, lead)
    _think(game, game.away, stage, -lead)
    _modify(game)


def _think(game: Match, side: Side, stage: int, lead: int) -> None:
    matchup = game.matchup
    if matchup.tactics and side.coach == COMPUTER:
        side.ordered = tactics.planned(stage, lead, not side.card.two_ptg.blank)
    if side.ordered != side.tactic:
        reason = tactics.reason_for(stage, lead) if side.coach == COMPUTER else ""
        _change_tactic(game, side, reason)
    if 0 < matchup.relief <= -lead and stage < tactics.TOO_LATE_TO_PULL and side.coach != PERSON:
        _pull_goalie(game, side, lead)


def carry_out(game: Match, orders: tuple[Order, ...]) -> None:
    for order in orders:
        side = game.home if order.side == HOME else game.away
        goalie = order.players[0] if order.players else NOBODY
        if order.kind == ev.NAME_GOALIE and _may_keep_goal(game, side, goalie):
            _put_in_goal(game, side, goalie)
            game.table.log.append(ev.GoalieNamed(side.index, goalie))
        elif order.kind == TACTIC and game.matchup.rules.tactics:
            if order.tactic and not _may_play(game, side, order.tactic):
                continue
            side.coach, side.ordered = PERSON, order.tactic
            if side.ordered != side.tactic:
                _change_tactic(game, side, "")
                _modify(game)
        elif order.kind == HAND_OVER and game.matchup.rules.tactics:
            side.coach = COMPUTER
            review(game)


def _may_play(game: Match, side: Side, tactic: str) -> bool:
    return tactic in tactics.open_to(game.matchup.rules, not side.card.two_ptg.blank)


def _may_keep_goal(game: Match, side: Side, goalie: int) -> bool:
    return goalie in side.card.sv or (goalie == NOBODY and not game.matchup.rules.one_goalie)


def _change_tactic(game: Match, side: Side, reason: str) -> None:
    drawn = game.table.drawn
    if side.changed_at < drawn < side.changed_at + tactics.STANDS_FOR:
        game.review_at = min(game.review_at, side.changed_at + tactics.STANDS_FOR)
    else:
        side.tactic, side.changed_at = side.ordered, drawn
        game.table.log.append(TacticChosen(side.index, side.tactic, reason))


def _pull_goalie(game: Match, side: Side, lead: int) -> None:
    in_goal = side.card.in_goal
    if len(in_goal) > 1 and side.named_goalie == in_goal[0]:
        _put_in_goal(game, side, in_goal[1])
        reason = f"{tactics.standing_words(lead)}, and in need of a change"
        game.table.log.append(ev.GoalieNamed(side.index, in_goal[1], reason))


def _put_in_goal(game: Match, side: Side, goalie: int) -> None:
    """Goalies are never hurt or in the box, so only the bench or absence puts one out."""
    side.named_goalie = goalie
    if game.matchup.benches:
        for out in (side.out, side.out_for_game):
            out.difference_update(side.card.goalies - side.card.absent)
            if goalie != NOBODY:
                out.update(side.card.ranged_goalies - {goalie})


def _modify(game: Match) -> None:
    _look_up_modifiers(game, game.home, game.away)
    _look_up_modifiers(game, game.away, game.home)


def _look_up_modifiers(game: Match, side: Side, rival: Side) -> None:
    known, situation = game.matchup.modifiers, _situation(side, rival)
    found = known.get(situation)
    if found is None:
        found = known[situation] = _modifiers(game, side, rival)
    side.modifiers = found


def _situation(side: Side, rival: Side) -> int:
    """All that a side's modifiers depend on, as one number: a tuple is slow to look up."""
    behind = rival.score - side.score
    step = 2 if behind >= tactics.FAR_BEHIND else 1 if behind >= tactics.BEHIND else 0
    return ((step * 10 + _NUMBERED[side.tactic]) * 10 + _NUMBERED[rival.tactic]) * 2 + side.index


def _modifiers(game: Match, side: Side, rival: Side) -> ModifiedRatings:
    modifiers, rules = ModifiedRatings(side.card), game.matchup.rules
    lead = side.score - rival.score
    at_home = side.index == HOME and not game.matchup.neutral
    for rating, amount, reason in tactics.in_force(rules, at_home, lead, side.tactic, rival.tactic):
        for draw in _DRAWS[rating]:
            modifiers.put(draw, reason, amount)
    for rating, amount, reason in tactics.in_force(rules, False, -lead, rival.tactic, side.tactic):
        if rating == "finishing":
            modifiers.put(ev.SAVE, f"shot: {reason}", -amount)
    return modifiers
