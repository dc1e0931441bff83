"""Tables that keep the whole log: one serves recorded answers, one a list of typed numbers."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Break, Entry, Input, Order, Ruling, Turn
from lacrosse_desktop.engine.modifiers import Modifiers
from lacrosse_desktop.engine.table import DECK_SIZE, Table
from lacrosse_desktop.errors import UserError

_BREAK = Break()


class Waiting(Exception):
    """Stops the rules at a turn that the table cannot answer."""

    def __init__(self, turn: Turn) -> None:
        super().__init__(turn.purpose)
        self.turn = turn


def number_typed(word: str, turn: Turn) -> int:
    """The number that some digits stand for: on a card or percentile dice, "00" is 100."""
    return DECK_SIZE if word == "00" and not turn.dice else int(word)


def objection(turn: Turn, numbers: Sequence[int]) -> str:
    """Why these numbers are no answer to the turn; empty if they are one."""
    if turn.kind == "choice":
        return "" if len(numbers) == 1 and numbers[0] in turn.options else "He cannot be chosen."
    limits = turn.dice or (DECK_SIZE,)
    if len(numbers) != len(limits):
        return "This takes one number." if len(limits) == 1 else f"Give {len(limits)} numbers."
    for number, limit in zip(numbers, limits, strict=True):
        if not 1 <= number <= limit:
            return f"{f'A D{limit}' if turn.dice else 'A card'} reads 1 to {limit}, not {number}."
    return ""


class ReplayingTable(Table):
    """Serves recorded answers. When they run out it stops the rules, or deals on from the seed."""

    def __init__(
        self,
        seed: int,
        inputs: Sequence[Input] = (),
        deals: bool = False,
        chooses: bool = False,
        explains: bool = True,
    ) -> None:
        super().__init__(seed)
        self._inputs = list(reversed(inputs))
        self._orders: list[Order] = []
        self._seen: set[int] = set()
        self._deals = deals
        self._chooses = chooses
        self.explains, self.watched = explains, True
        self._announced: Ruling | None = None
        self._last_turn = 0
        self._explained: list[Entry] = []
        self.asked: dict[int, Turn] = {}
        """Each turn as it was before its answer, by its index in the log."""

    def draw(self, purpose: str, side: int, player: int = NOBODY) -> int:
        if not self.left:
            self._seen.clear()
        dealt = super().draw(purpose, side, player)
        top = self._take(Turn(purpose, side, player), (dealt,))[0]
        if top != dealt and top in self.deck[: self.left]:
            # A typed card leaves our deck instead, so that the computer can take over dealing.
            self.deck[self.deck.index(top)] = dealt
        self._seen.add(top)
        return top

    def take_as_explained(self, log: list[Entry]) -> None:
        """Spares the rules their rulings before this log's last play. Its inputs must be ours."""
        last = next((at for at in reversed(range(len(log))) if type(log[at]) is Break), 0)
        self._explained, self.explains = log[:last], not last

    def unseen(self) -> list[int]:
        """The cards that may still come up, when the rules are waiting for one."""
        return [card for card in range(1, DECK_SIZE + 1) if card not in self._seen]

    def bottom(self, purpose: str, side: int, printed: int) -> int:
        return self._take(Turn(purpose, side, kind="bottom"), (printed,))[0]

    def roll(self, faces: int, purpose: str, side: int, player: int = NOBODY) -> int:
        return self.roll_together((faces,), purpose, side, player)[0]

    def roll_2d6(self, purpose: str, side: int, player: int = NOBODY) -> int:
        return self.roll_total((6, 6), purpose, side, player)

    def roll_total(self, dice: tuple[int, ...], purpose: str, side: int, player: int) -> int:
        return sum(self.roll_together(dice, purpose, side, player))

    def roll_together(
        self, dice: tuple[int, ...], purpose: str, side: int, player: int = NOBODY
    ) -> list[int]:
        turn = Turn(purpose, side, player, kind="dice", dice=dice)
        return list(self._take(turn, tuple([self.die(faces) for faces in dice])))

    def choose(self, options: tuple[int, ...], purpose: str, side: int, player: int) -> int:
        turn = Turn(purpose, side, player, kind="choice", options=options)
        return self._take(turn, options[:1])[0]

    def within(
        self, purpose: str, side: int, player: int, rating: int, modifiers: Modifiers
    ) -> bool:
        self.announce(purpose, side, player, rating, modifiers)
        return self._decided(super().within(purpose, side, player, rating, modifiers))

    def roll_within(
        self,
        dice: tuple[int, ...],
        purpose: str,
        side: int,
        player: int,
        rating: int,
        modifiers: Modifiers,
    ) -> bool:
        self.announce(purpose, side, player, rating, modifiers)
        return self._decided(super().roll_within(dice, purpose, side, player, rating, modifiers))

    def _decided(self, within: bool) -> bool:
        if self.explains:
            self.decide("within" if within else "over")
        return within

    def announce(
        self, purpose: str, side: int, player: int, rating: int, modifiers: Modifiers
    ) -> None:
        if self.explains:
            rows = () if player == NOBODY else (player,)
            self._announced = Ruling(purpose, side, rows, 0, "", rating, modifiers.listed(purpose))

    def decide(self, outcome: str) -> None:
        turn = cast(Turn, self.log[self._last_turn])
        ruling = replace(turn.rulings[0], number=sum(turn.numbers), outcome=outcome)
        self.log[self._last_turn] = replace(turn, rulings=(ruling,))

    def rule(self, ruling: Ruling) -> None:
        turn = cast(Turn, self.log[self._last_turn])
        self.log[self._last_turn] = replace(turn, rulings=(*turn.rulings, ruling))

    def between_plays(self) -> tuple[Order, ...]:
        if self._explained and len(self.log) == len(self._explained):
            self.log[:], self.explains = self._explained, True
        self.log.append(_BREAK)
        self._collect_orders()
        orders, self._orders = tuple(self._orders), []
        return orders

    def answer(self, turn: Turn, dealt: tuple[int, ...]) -> tuple[int, ...]:
        """The turn's numbers, where `dealt` is what the seed or the computer coach gives."""
        self._collect_orders()
        if self._inputs:
            recorded = self._inputs.pop()
            if isinstance(recorded, Turn) and not objection(turn, recorded.numbers):
                return recorded.numbers
        elif self._chooses if turn.kind == "choice" else self._deals:
            return dealt
        raise Waiting(turn)

    def _take(self, turn: Turn, dealt: tuple[int, ...]) -> tuple[int, ...]:
        if self._announced is not None:
            turn, self._announced = replace(turn, rulings=(self._announced,)), None
        numbers = self.answer(turn, dealt)
        self._last_turn = len(self.log)
        self.asked[self._last_turn] = turn
        self.log.append(replace(turn, numbers=numbers))
        return numbers

    def _collect_orders(self) -> None:
        while self._inputs and isinstance(order := self._inputs[-1], Order):
            self._inputs.pop()
            self._orders.append(order)
            self.log.append(order)


class ContinuingTable(ReplayingTable):
    """Serves recorded answers, then deals the rest of the game. It logs no cards or dice."""

    def __init__(self, seed: int, inputs: Sequence[Input]) -> None:
        super().__init__(seed, inputs, deals=True, chooses=True, explains=False)

    def draw(self, purpose: str, side: int, player: int = NOBODY) -> int:
        recorded = self._recorded()
        if not recorded:
            return Table.draw(self, purpose, side, player)
        if not self.left:
            self.deck, self.left = list(range(1, DECK_SIZE + 1)), DECK_SIZE
        self.drawn += 1
        self.left -= 1
        try:
            place = self.deck.index(recorded[0], 0, self.left + 1)
        except ValueError:  # percentile dice repeat numbers
            place = self.die(self.left + 1) - 1
        self.deck[place] = self.deck[self.left]
        return recorded[0]

    def bottom(self, purpose: str, side: int, printed: int) -> int:
        return (self._recorded() or (printed,))[0]

    def roll_together(
        self, dice: tuple[int, ...], purpose: str, side: int, player: int = NOBODY
    ) -> list[int]:
        return list(self._recorded()) or [self.die(faces) for faces in dice]

    def _recorded(self) -> tuple[int, ...]:
        """The numbers of the next recorded turn; none once they have run out."""
        while self._inputs:
            entry = self._inputs.pop()
            if isinstance(entry, Turn):
                return entry.numbers
            self._orders.append(entry)
        return ()


class ScriptedTable(ReplayingTable):
    """Serves the numbers of a draws file: `33`, or `33/71` for a card with its bottom number."""

    def __init__(self, script: str, seed: int = 0) -> None:
        super().__init__(seed)
        self._script = [
            (line_number, word)
            for line_number, line in enumerate(script.splitlines(), 1)
            for word in line.partition("#")[0].replace(",", " ").replace(";", " ").split()
        ][::-1]
        self._bottom: tuple[int, ...] = ()
        for line_number, word in self._script:
            parts = word.split("/")
            if len(parts) > 2 or not all(part.isdecimal() and len(part) < 9 for part in parts):
                raise UserError(f"line {line_number}: {word[:20]!r} is not a number or TOP/BOTTOM.")

    def answer(self, turn: Turn, dealt: tuple[int, ...]) -> tuple[int, ...]:
        if turn.kind == "choice":
            return dealt
        if turn.kind == "bottom":
            return self._bottom or dealt
        if len(self._script) < len(dealt):
            raise Waiting(turn)
        words = [self._script.pop() for _ in dealt]
        numbers = tuple(number_typed(part, turn) for _, word in words for part in word.split("/"))
        if turn.kind == "card":
            numbers, self._bottom = numbers[:1], numbers[1:]
        why = objection(turn, numbers) or (self._bottom and objection(turn, self._bottom))
        if why:
            raise UserError(f"line {words[-1][0]}: {why}")
        return numbers
