"""Players coming and going: substitutions, injuries, sendings-off and coaches' orders."""

from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine.coaching import HAND_OVER, TACTIC, TacticChosen
from lacrosse_desktop.engine.log import Order
from lacrosse_desktop.sports.soccer import coach
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.events import GOAL_MOUTH
from lacrosse_desktop.sports.soccer.match import Match, Side
from lacrosse_desktop.sports.soccer.squad import Card
from lacrosse_desktop.sports.soccer.tactics import APPROACHES, Approach, best_approach
from lacrosse_desktop.sports.soccer.team_sheet import FEWEST_PLAYERS


def lose_player(match: Match, side: Side, leaver: Card, injured: bool) -> None:
    """He is injured or sent off. The side is put back in order, or the match is abandoned."""
    place = side.pitch.places.index(leaver.row)
    in_goal = place == GOAL_MOUTH
    options = coach.replacements(side, leaver, in_goal)
    if injured and options:
        on = _decide(match, side, options, ev.REPLACE, leaver)
        _bring_on(match, side, leaver.row, on, place)
    elif side.pitch.count <= FEWEST_PLAYERS:
        match.forfeited = side.index
    elif not in_goal:
        _rearrange(match, side, leaver.row, NOBODY, place)
        coach.note_loss(side, leaver)
    elif options and side.squad.cards[options[0]].is_keeper:
        on = _decide(match, side, options, ev.REPLACE, leaver)
        off = _decide(match, side, coach.least_missed(side), ev.GIVE_WAY, leaver)
        _bring_on(match, side, off, on, GOAL_MOUTH)
    else:
        stand_in = _decide(match, side, coach.least_missed(side), ev.GO_IN_GOAL, leaver)
        _rearrange(match, side, stand_in, stand_in, GOAL_MOUTH)
        match.table.log.append(ev.WentInGoal(side.index, stand_in))
    match.take_stock()


def let_coach_think(match: Match, side: Side, minute: int) -> None:
    """Makes the computer coach's substitutions that are due by this minute, and picks a tactic."""
    while (due := coach.next_change(side)) <= minute:
        plan = side.plans.pop(0)
        off, on, why = plan.off, plan.on, ""
        if side.picks_changes:
            off, on, why = coach.best_change(side, plan)
        _substitute(match, side, off, on, why)  # dropped if the dice got there first
    if side.picks_tactics and not side.person:
        lead, left = side.lead, (91 if match.period <= 2 else 121) - minute
        approach, why = best_approach(lead, left, side.pitch.count - match.other(side).pitch.count)
        if approach is not side.approach:
            adopt(match, side, approach, why)
        if lead:  # with the scores level, the clock changes nothing
            due = min(due, minute + coach.until_turning_point(left))
    side.next_thought = due


def adopt(match: Match, side: Side, approach: Approach, reason: str) -> None:
    side.approach = approach
    match.renew_modifiers(side)
    match.table.log.append(TacticChosen(side.index, approach.key, reason))


def carry_out(match: Match, orders: tuple[Order, ...]) -> None:
    for order in orders:
        side = match.home if order.side == HOME else match.away
        if not _obey(match, side, order):
            match.table.log.append(ev.OrderRefused(side.index))
        side.next_thought = 0


def _obey(match: Match, side: Side, order: Order) -> bool:
    log, kind, players = match.table.log, order.kind, order.players
    if kind == ev.SUBSTITUTE and len(players) == 2 and match.period != ev.SHOOT_OUT:
        return _substitute(match, side, players[0], players[1])
    if kind == ev.LINE_UP and match.minute() == 0 and _is_line_up(side, players):
        everyone = [row for row in (*side.pitch.places, *side.bench) if row != NOBODY]
        side.bench = sorted(row for row in everyone if row not in players)
        side.pitch = side.starters = side.squad.formation(players)
        match.renew_modifiers(side)
        log.append(ev.LinedUp(side.index, players))
    elif kind == ev.NAME_TAKER and len(players) == 1 and _is_outfield(side, players[0]):
        side.taker = players[0]
        log.append(ev.TakerNamed(side.index, side.taker))
    elif kind == TACTIC and match.matchup.tactics and order.tactic in APPROACHES:
        adopt(match, side, APPROACHES[order.tactic], "")
    elif kind in (ev.TAKE_CHARGE, HAND_OVER):
        side.person = kind == ev.TAKE_CHARGE
        log.append(ev.CoachChanged(side.index, side.person))
    else:
        return False
    return True


def _is_outfield(side: Side, row: int) -> bool:
    return 0 <= row < len(side.squad.cards) and not side.squad.cards[row].is_keeper


def _is_line_up(side: Side, places: tuple[int, ...]) -> bool:
    named = [row for row in places if row != NOBODY]
    return (
        len(places) == len(side.pitch.places)
        and len(set(named)) == len(named) == side.pitch.count
        and places[GOAL_MOUTH] != NOBODY
        and all(row in side.bench or row in side.pitch.places for row in named)
        and all(_is_outfield(side, row) for row in named[1:])
    )


def _substitute(match: Match, side: Side, off: int, on: int, reason: str = "") -> bool:
    places = side.pitch.places
    if not side.substitutes_left or off == NOBODY or off not in places or on not in side.bench:
        return False
    place = places.index(off)
    if place != GOAL_MOUTH and side.squad.cards[on].is_keeper:
        return False
    _bring_on(match, side, off, on, place, reason)
    return True


def _bring_on(match: Match, side: Side, off: int, on: int, place: int, reason: str = "") -> None:
    side.bench.remove(on)
    side.substitutes_left -= 1
    _rearrange(match, side, off, on, place)
    match.table.log.append(ev.Substitution(side.index, off, on, place, match.minute(), reason))


def _rearrange(match: Match, side: Side, leaver: int, newcomer: int, place: int) -> None:
    places = list(side.pitch.places)
    places[places.index(leaver)] = NOBODY
    places[place] = newcomer
    side.pitch = side.squad.formation(tuple(places))
    match.renew_modifiers(side)


def _decide(match: Match, side: Side, options: list[int], purpose: str, leaver: Card) -> int:
    if side.person and len(options) > 1:
        return match.table.choose(tuple(options), purpose, side.index, leaver.row)
    return options[0]
