"""The computer coach's judgement. He rolls no dice, and lists his first choice first."""

from typing import Final

from lacrosse_desktop.sports.soccer.match import Side
from lacrosse_desktop.sports.soccer.squad import Card

NEVER: Final = 1000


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
