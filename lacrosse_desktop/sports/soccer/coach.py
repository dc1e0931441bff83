"""The computer coach's judgement. He rolls no dice, and lists his first choice first."""

from typing import Final

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.sports.soccer.match import Side
from lacrosse_desktop.sports.soccer.positions import DF, MF
from lacrosse_desktop.sports.soccer.squad import Card
from lacrosse_desktop.sports.soccer.tactics import TURNING_POINTS
from lacrosse_desktop.sports.soccer.team_sheet import PlannedChange

NEVER: Final = 1000
_LATE: Final = 75
"""The minute from which a one-goal lead is worth a further defender."""


def replacements(side: Side, leaver: Card, in_goal: bool) -> list[int]:
    """Who could come on: first a man who was due to, then one of the leaver's own line."""
    if not side.substitutes_left:
        return []
    bench = [side.squad.cards[row] for row in side.bench]
    keepers = [card for card in bench if card.is_keeper]
    able = keepers if in_goal and keepers else [card for card in bench if not card.is_keeper]
    for_him = [plan.on for plan in side.plans if plan.off == leaver.row]
    due = [plan.on for plan in side.plans]
    ranked = sorted(
        (card.row not in for_him, card.row not in due, abs(card.line - leaver.line), card.row)
        for card in able
    )
    return [choice[-1] for choice in ranked]


def least_missed(side: Side) -> list[int]:
    """Who might make way for a keeper, or become one: the weakest shooters first."""
    return [card.row for card in reversed(side.pitch.shooters)]


def next_change(side: Side) -> int:
    """The minute of his next voluntary substitution."""
    free = side.plans and side.substitutes_left and not side.person
    return side.plans[0].minute if free else NEVER


def until_turning_point(left: int) -> int:
    for point in TURNING_POINTS:
        if point < left:
            return left - point
    return NEVER


def note_loss(side: Side, leaver: Card) -> None:
    """Brings the next change forward when a defender's place has been left empty."""
    if side.picks_changes and side.plans and side.lead >= 0:
        first, bench = side.plans[0], [side.squad.cards[row] for row in side.bench]
        if leaver.line == DF and _of_line(bench, DF):
            side.plans[0] = PlannedChange(0, first.off, first.on)
            side.next_thought = 0


def best_change(side: Side, plan: PlannedChange) -> tuple[int, int, str]:
    """Who goes off, who comes on and why, now that the time for a planned change has come.

    The top-ranked shooter and those who have come on stay on.
    """
    cards, pitch = side.squad.cards, side.pitch
    lead, extra = side.lead, pitch.backs - side.starters.backs
    chases = lead < 0 and extra >= 0
    guards = lead >= 0 and (extra < 0 or (lead == 1 and not extra and plan.minute >= _LATE))
    if not chases and not guards and _still_suits(side, plan):
        return plan.off, plan.on, "fresh legs"
    bench = [cards[row] for row in side.bench if not cards[row].is_keeper]
    tired = [card for card in reversed(pitch.shooters[1:]) if card.row in side.starters.places]
    if not bench or not tired:
        return NOBODY, NOBODY, ""
    due = [cards[each.on] for each in (plan, *side.plans) if each.on in side.bench] + bench
    backs, fresh_backs = _of_line(tired, DF), _of_line(due, DF)
    attackers = [card for card in due if card.line != DF]
    ahead = [card for card in tired if card.line != DF]
    if chases and backs and attackers:
        return backs[0].row, attackers[0].row, "an attacker for a defender, to chase the match"
    if guards and fresh_backs and ahead:
        why = "to fill the gap at the back" if extra else "another defender, to keep the lead"
        return ahead[0].row, fresh_backs[0].row, why
    on = due[0]
    alike = _of_line(tired, on.line) or _of_line(tired, MF) or tired
    booked = [card for card in alike if card.row in side.booked]
    if booked:
        return booked[0].row, on.row, "better than risking a second yellow"
    planned = [card for card in alike if card.row == plan.off]
    return (planned or alike)[0].row, on.row, "fresh legs"


def _still_suits(side: Side, plan: PlannedChange) -> bool:
    """Whether the change is like for like, can be made, and leaves no booked man in that line."""
    cards = side.squad.cards
    off = cards[plan.off]
    for row in side.booked:
        if cards[row].line == off.line:
            return False
    tired = plan.off in side.pitch.places and plan.off in side.starters.places
    spared = off is side.pitch.shooters[0] or off.line != cards[plan.on].line
    return tired and not spared and plan.on in side.bench


def _of_line(cards: list[Card], line: int) -> list[Card]:
    return [card for card in cards if card.line == line and not card.is_keeper]
