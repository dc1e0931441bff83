"""What players in each position usually do, and the position that figures point to."""

from typing import Final, NamedTuple

from lacrosse_desktop.cards.figures import PlayerFigures
from lacrosse_desktop.sports.lacrosse.positions import read_position


class Habits(NamedTuple):
    """What a player in some position does in one game, roughly."""

    shots: float
    assists_a_goal: float
    ground_balls: float
    penalties: float


HABITS: Final = {
    "A": Habits(5.5, 0.65, 1.6, 0.09),
    "M": Habits(3.2, 0.45, 1.0, 0.09),
    "SSDM": Habits(0.5, 0.6, 1.3, 0.2),
    "LSM": Habits(0.6, 0.6, 2.4, 0.25),
    "D": Habits(0.2, 0.6, 1.8, 0.27),
    "FO": Habits(0.8, 0.6, 6.5, 0.08),
    "G": Habits(0.0, 0.0, 1.8, 0.05),
}


def position_of(player: PlayerFigures) -> str:
    """A player's position as given, unless that is unknown or he plainly played in goal."""
    stats, spelled = player.stats, read_position(player.position)
    faced = stats.get("saves", 0) + stats.get("goals_against", 0)
    points = stats.get("goals", 0) + stats.get("assists", 0)
    if stats.get("saves") and faced > points + (10 if spelled else 0):
        return "G"
    games = max(stats.get("games", 10), 1)
    if spelled:
        return spelled
    if stats.get("faceoffs", 2 * stats.get("faceoffs_won", 0)) > 5 * games:
        return "FO"
    if points > 2.5 * games:
        return "A"
    return "D" if not points and games > 4 and stats.get("shots", 0) < games / 3 else "M"
