"""An author's opinion of a player, and the level that his team plays at."""

from typing import Annotated, Final

from msgspec import Meta, Struct

MOST_STARS: Final = 5
USUAL_STARS: Final = 3
MOST_TRAITS: Final = 2


class Opinion(Struct, frozen=True, kw_only=True):
    stars: Annotated[int, Meta(ge=1, le=MOST_STARS, title="Stars")] = USUAL_STARS
    traits: Annotated[tuple[str, ...], Meta(max_length=MOST_TRAITS, title="Traits")] = ()


class Level(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=40, title="Level")] = ""
    """Empty for a level that is known only by its goals."""
    goals: Annotated[float, Meta(ge=0.1, le=100, title="Goals a game")]
    """What a team of three-star players scores against its like."""

    @property
    def label(self) -> str:
        return f"the {self.name.lower()} level" if self.name else f"the {self.goals:g}-goal level"
