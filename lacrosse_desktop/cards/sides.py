"""The numbers of a game's two sides."""

from typing import Final

HOME: Final = 0
AWAY: Final = 1
NOBODY: Final = -1
"""No player (the team alone is credited), or no side."""
