"""A side of a scheduled knockout game that is not yet known, such as a group's winner."""

import re
from typing import Literal, NamedTuple

NUMBER, LEG, TIE_BREAK = "number", "leg", "tie_break"
"""Keys of `RealGame.figures`: the number by which placeholders know a game, its place among the
games of one pair in one round, and 1 for a short game that settles a level tie."""

_UNDECIDED = "To be decided"
_OF_A_GAME = re.compile(r"(Winner|Loser) of game (\d{1,6})")
_WILD_CARD = re.compile(r"Wild card (\d{1,3})(?: from (.+))?")
_OF_A_TABLE = re.compile(r"Place (\d{1,3}) (?:overall|in (.+))")


class Placeholder(NamedTuple):
    kind: Literal["place", "winner", "loser", "wild", "open"]
    number: int = 0
    """The place in a table, from 1, or the game's NUMBER."""
    groups: tuple[str, ...] = ()
    """The tables meant: none for the whole league's, several for a best third-placed team."""

    @property
    def name(self) -> str:
        """What stands for the team's name in a `RealGame`."""
        if self.kind == "place":
            where = f"in {' or '.join(self.groups)}" if self.groups else "overall"
            return f"Place {self.number} {where}"
        if self.kind == "wild":
            where = f" from {' or '.join(self.groups)}" if self.groups else ""
            return f"Wild card {self.number}{where}"
        return _UNDECIDED if self.kind == "open" else f"{self.kind.title()} of game {self.number}"


def placeholder(name: str) -> Placeholder | None:
    """The placeholder that has this name; None for a team."""
    if found := _OF_A_GAME.fullmatch(name):
        return Placeholder("winner" if found[1] == "Winner" else "loser", int(found[2]))
    if found := _OF_A_TABLE.fullmatch(name) or _WILD_CARD.fullmatch(name):
        groups = tuple(found[2].split(" or ") if found[2] else ())
        return Placeholder("place" if found.re is _OF_A_TABLE else "wild", int(found[1]), groups)
    return Placeholder("open") if name == _UNDECIDED else None
