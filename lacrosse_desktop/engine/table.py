"""The table that the rules call for cards, dice and choices. This one just deals, for bulk play."""

from hashlib import shake_128
from typing import Final

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Entry, Order, Ruling
from lacrosse_desktop.engine.modifiers import Modifiers

DECK_SIZE: Final = 100
_NEW_DECK: Final = list(range(1, DECK_SIZE + 1))
_BATCH: Final = 504
_NO_ORDERS: Final[tuple[Order, ...]] = ()


def seed_for(seed: int, *parts: int | str) -> int:
    """The seed of one game among many, so that the order of playing them changes nothing."""
    return int.from_bytes(shake_128(repr((seed, *parts)).encode()).digest(6), "big")


class Table:
    """Deals and rolls from a seed, and keeps only events.

    Chance comes from SHAKE-128 and not from `random`, whose shuffle is slower and is not promised
    to stay the same between Python versions.
    """

    def __init__(self, seed: int) -> None:
        self.log: list[Entry] = []
        self.explains = False
        """Whether rulings are logged. The rules ask first, so that bulk play builds none."""
        self.watched = False
        """Whether breaks, orders and the commonest uncounted events matter. Bulk play has none."""
        self.drawn = 0
        """Cards drawn since the rules last called for a shuffle."""
        self.deck: list[int] = []
        self.left = 0
        """The deck is the first `left` cards of the list, in no order: each draw picks one."""
        self._seed = seed
        self._batches = 0
        self._bytes = b""
        self._unused = 0
        """How many of them are left. They are kept last first, as counting down is quicker."""

    def shuffle(self) -> None:
        """Start a period on a fresh deck."""
        self.drawn = self.left = 0

    def draw(self, purpose: str, side: int, player: int = NOBODY) -> int:
        """The top number of the next card, reshuffling if the deck has run out."""
        left = self.left
        if not left:
            self.deck, left = _NEW_DECK.copy(), DECK_SIZE
        while True:  # `die`, written out: this is the hottest loop in the program
            self._unused = unused = (self._unused or self._refill()) - 1
            byte = self._bytes[unused]
            if byte < 256 - 256 % left:
                deck, place = self.deck, byte % left
                top = deck[place]
                self.left = left = left - 1
                deck[place] = deck[left]
                self.drawn += 1
                return top

    def bottom(self, purpose: str, side: int, printed: int) -> int:
        """The bottom number of the card just drawn; `printed` is what our own deck has there."""
        return printed

    def roll(self, faces: int, purpose: str, side: int, player: int = NOBODY) -> int:
        return self.die(faces)

    def roll_2d6(self, purpose: str, side: int, player: int = NOBODY) -> int:
        return self.die(6) + self.die(6)

    def roll_together(
        self, dice: tuple[int, ...], purpose: str, side: int, player: int = NOBODY
    ) -> list[int]:
        """Several dice thrown at once and read one by one."""
        return [self.die(faces) for faces in dice]

    def within(
        self, purpose: str, side: int, player: int, rating: int, modifiers: Modifiers
    ) -> bool:
        """Whether the next card is at or under a rating as modified."""
        if modifiers.any:
            rating += modifiers.totals.get(purpose, 0)
        return self.draw(purpose, side, player) <= rating

    def roll_within(
        self,
        dice: tuple[int, ...],
        purpose: str,
        side: int,
        player: int,
        rating: int,
        modifiers: Modifiers,
    ) -> bool:
        """Whether the total of the dice is at or under a rating as modified."""
        if modifiers.any:
            rating += modifiers.totals.get(purpose, 0)
        return self.roll_total(dice, purpose, side, player) <= rating

    def roll_total(self, dice: tuple[int, ...], purpose: str, side: int, player: int) -> int:
        total = 0
        for faces in dice:
            total += self.die(faces)
        return total

    def announce(
        self, purpose: str, side: int, player: int, rating: int, modifiers: Modifiers
    ) -> None:
        """Opens the coming turn's first ruling, so that its prompt can name the rating."""

    def decide(self, outcome: str) -> None:
        """Gives the announced ruling its outcome."""

    def rule(self, ruling: Ruling) -> None:
        """Adds a ruling to the last turn."""

    def choose(self, options: tuple[int, ...], purpose: str, side: int, player: int) -> int:
        """A person's pick among players. The first option is the computer coach's."""
        return options[0]

    def between_plays(self) -> tuple[Order, ...]:
        """Marks the start of a play and hands over the orders given since the last one.

        Apart from those that carry out an order, no event may come before the play's first turn.
        """
        return _NO_ORDERS

    def die(self, faces: int) -> int:
        while True:
            self._unused = unused = (self._unused or self._refill()) - 1
            byte = self._bytes[unused]
            if byte < 256 - 256 % faces:  # the bytes above do not fall evenly on the faces
                return byte % faces + 1

    def _refill(self) -> int:
        self._batches += 1
        self._bytes = shake_128(f"{self._seed}/{self._batches}".encode()).digest(_BATCH)[::-1]
        return _BATCH
