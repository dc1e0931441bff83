"""A new team of real players."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.assembly import Assembler, Recruit


def squad_of(card: TeamCard) -> list[Recruit]:
    return [Recruit(card, row) for row in range(len(card.roster()))]


def host_of(recruits: Sequence[Recruit]) -> TeamCard:
    """The card whose league a new team plays in: one of the season that gives most players."""
    seasons = Counter(card.season for card, _ in recruits)
    cards = {id(card): card for card, _ in recruits}.values()
    return max(cards, key=lambda c: (seasons[c.season], c.season, c.name, msgpack.encode(c)))


def new_team_of(
    assembler: Assembler[Any], name: str, recruits: Sequence[Recruit], base: TeamCard | None = None
) -> TeamCard:
    """A card with the league, style and colours of `base`, or else its league's average style."""
    assembler.check(name, recruits)
    card: TeamCard = assembler.assemble(base or host_of(recruits), recruits, average=not base)
    if base and base.name == name:
        return card
    card = replace(card, name=name, place="", mascot="", club="", season="")
    return card if base else replace(card, colors=[], logo="")
