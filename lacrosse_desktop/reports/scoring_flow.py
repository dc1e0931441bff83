"""How the score has moved: runs, leads and deficits, kept up goal by goal."""

from typing import Literal

from lacrosse_desktop.cards.sides import NOBODY

Effect = Literal["opener", "level", "ahead", "further", "closer"]


class ScoringFlow:
    def __init__(self) -> None:
        self.score = [0, 0]
        self.last = NOBODY
        """The side that scored last."""
        self.run = 0
        """How many goals in a row that side has."""
        self.ended_run = 0
        """The other side's run, if the last goal ended it."""
        self.deficit = [0, 0]
        """The furthest that each side has been behind since it last led."""
        self.made_up = 0
        """The last scorers' `deficit` before that goal."""
        self.ties = 0
        self.lead_changes = 0
        self._leader = NOBODY

    def lead(self, side: int) -> int:
        return self.score[side] - self.score[1 - side]

    def seen_by(self, side: int) -> str:
        """The score with that side's figure first."""
        return f"{self.score[side]}-{self.score[1 - side]}"

    def add(self, side: int, points: int = 1) -> Effect:
        """Counts a goal, and says what it did."""
        before, first = self.lead(side), self.last == NOBODY
        self.ended_run = 0 if side == self.last else self.run
        self.run, self.last = self.run + 1 if side == self.last else 1, side
        self.score[side] += points
        lead, self.made_up = self.lead(side), self.deficit[side]
        self.deficit[1 - side] = max(self.deficit[1 - side], lead)
        self.ties += lead == 0
        if lead <= 0:
            return "closer" if lead else "level"
        self.lead_changes += self._leader == 1 - side
        self._leader, self.deficit[side] = side, 0
        return "opener" if first else "ahead" if before <= 0 else "further"
