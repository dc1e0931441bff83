"""A player's real season in a line."""

from lacrosse_desktop.cards.model import RealFigures

_WORDS = {
    "games": ("GP", "game"),
    "minutes": ("min", "minute"),
    "goals": ("G", "goal"),
    "assists": ("A", "assist"),
    "shots": ("SH", "shot"),
    "ground_balls": ("GB", "ground ball"),
    "faceoffs_won": ("FOW", "face-off win"),
    "saves": ("SV", "save"),
    "goals_against": ("GA", "conceded goal"),
}
_EVEN_IF_NONE = ("games", "goals", "assists")
_IN_GOAL = ("games", "minutes", "saves", "goals_against")


def real_line(real: RealFigures, brief: bool = False) -> str:
    """Such as "10 games, 23 goals", or briefly "10 GP, 23 G". Empty if nothing is known."""
    parts = []
    for key in _IN_GOAL if real.get("saves") or real.get("goals_against") else _WORDS:
        if real.get(key) or (key in real and key in _EVEN_IF_NONE):
            count, (mark, word) = round(real[key]), _WORDS[key]
            parts.append(f"{count:,} {mark if brief else word + 's' * (count != 1)}")
    return ", ".join(parts)
