"""A draft as it is stored while it is under way."""

from msgspec import Struct

from lacrosse_desktop.cards.sides import NOBODY


class SnakeDraft(Struct, frozen=True):
    pool: tuple[int, ...]
    """The ids of all who could be picked at the start."""
    order: tuple[int, ...]
    """The teams in the first round. Each round reverses the last."""
    rounds: int
    people: tuple[int, ...] = ()
    """The teams that a person picks for."""
    picks: tuple[int, ...] = ()

    @property
    def length(self) -> int:
        return self.rounds * len(self.order)

    @property
    def on_the_clock(self) -> int:
        """The team whose pick it is, or NOBODY once all are made."""
        return self.team_of(len(self.picks)) if len(self.picks) < self.length else NOBODY

    def team_of(self, pick: int) -> int:
        number, place = divmod(pick, len(self.order))
        return self.order[-1 - place if number % 2 else place]
