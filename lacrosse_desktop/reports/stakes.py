"""What a game is played for."""

from typing import Final

from msgspec import Struct


class Stakes(Struct, frozen=True, omit_defaults=True):
    """Empty for a friendly or a league game."""

    round: str = ""
    """The knockout round's name."""
    prize: str = ""
    """What the tie is for: "the title", "a place in the final"."""
    final: bool = False
    decides: tuple[bool, bool] = (False, False)
    """For each side, whether winning this game is sure to win it the prize."""
    series: bool = False
    """Whether the tie goes by games won."""


NO_STAKES: Final = Stakes()
