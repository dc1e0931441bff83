"""Cards made quick to read, and the eleven on the pitch with their shot and assist ranks."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.sports.soccer.cards import Player, Team
from lacrosse_desktop.sports.soccer.cells import parse_cell
from lacrosse_desktop.sports.soccer.events import GOAL_MOUTH
from lacrosse_desktop.sports.soccer.positions import DF, line_of
from lacrosse_desktop.sports.soccer.shares import HUNDRED, share_tops
from lacrosse_desktop.sports.soccer.tactics import attack_points, side_possession

DiceColumn = list[tuple[str, ...]]
"""By 2D6: one word, or a split cell's word for each face of the D20."""

_MOST_FORMATIONS: Final = 256


@lru_cache(maxsize=4096)
def quick_column(cells: tuple[str, ...], key: str) -> DiceColumn:
    column: DiceColumn = [(), ()]
    for text in cells:
        parts = parse_cell(text, key)
        faces: list[str] = []
        for word, top in parts:
            faces += [word] * (top - len(faces))
        column.append(tuple(faces if len(parts) > 1 else faces[:1]))
    return column


class Card:
    """One player's card as it reads on this ground."""

    def __init__(self, row: int, player: Player, at_home: bool, stock_keeper: DiceColumn) -> None:
        self.row = row
        self.is_keeper = player.is_keeper
        self.line = line_of(player.pos)
        self.clock = player.clock
        self.possession = 0 if self.is_keeper else player.possession[0 if at_home else 1]
        self.cp = player.cp
        self.attack = player.ratings.attack if player.ratings else 0
        self.shot_rating = player.shot_rating
        self.assist_rating = player.assist_rating
        self.referee = quick_column(tuple(player.h_ref if at_home else player.a_ref), "h_ref")
        self.defense = quick_column(tuple(player.defense), "defense")
        self.offense = quick_column(tuple(player.offense), "offense")
        self.shot_type = quick_column(tuple(player.shot_type), "shot_type")
        own = tuple(player.goalkeeping)
        self.goalkeeping = quick_column(own, "goalkeeping") if self.is_keeper else stock_keeper


class Formation:
    """Who is on the pitch. It never changes: a substitution makes another."""

    def __init__(self, cards: list[Card], places: tuple[int, ...]) -> None:
        self.places = places
        self.keeper = cards[places[GOAL_MOUTH]]
        self.outfield = [cards[row] for row in places[1:] if row != NOBODY]
        self.count = len(self.outfield) + 1
        self.by_face: list[Card | None] = [None]
        for row in places[1:]:
            self.by_face += [None if row == NOBODY else cards[row]] * 2
        self.shooters = sorted(self.outfield, key=_by_shot_rating)
        self.assisters = sorted(self.outfield, key=_by_assist_rating)
        self.attack = attack_points(sum([card.attack for card in self.outfield]))
        self.possession = side_possession([card.possession for card in self.outfield])
        self.backs = len([card for card in self.outfield if card.line == DF])
        self.shot_holders: list[Card | None] = []
        self.assist_holders: list[Card | None] = []
        """Both are dealt when first needed, since only true shares use them."""

    def deal_shots(self) -> list[Card | None]:
        self.shot_holders = _holders(self.outfield, [card.shot_rating for card in self.outfield])
        return self.shot_holders

    def deal_assists(self) -> list[Card | None]:
        cards = [*self.outfield, self.keeper]
        self.assist_holders = _holders(cards, [card.assist_rating for card in cards])
        return self.assist_holders


def _holders(cards: list[Card], numbers: list[int]) -> list[Card | None]:
    """With true shares: whose each number from 1 to 100 is."""
    held: list[Card | None] = [None]
    for card, top in zip(cards, share_tops(numbers), strict=True):
        held += [card] * (top + 1 - len(held))
    return held + [None] * (HUNDRED + 1 - len(held))


def _by_shot_rating(card: Card) -> int:
    return -card.shot_rating


def _by_assist_rating(card: Card) -> int:
    return -card.assist_rating


class Squad:
    """One side's cards, which any number of matches can share."""

    def __init__(self, team: Team, at_home: bool, stock_keeper: Sequence[str]) -> None:
        stock = quick_column(tuple(stock_keeper), "goalkeeping")
        self.at_home = at_home
        self.referee_key = "h_ref" if at_home else "a_ref"
        self.cards = [Card(row, p, at_home, stock) for row, p in enumerate(team.players)]
        self.taker = team.taker_row()
        self._formations: dict[tuple[int, ...], Formation] = {}

    def formation(self, places: tuple[int, ...]) -> Formation:
        found = self._formations.get(places)
        if found is None:
            if len(self._formations) >= _MOST_FORMATIONS:
                self._formations.clear()
            found = self._formations[places] = Formation(self.cards, places)
        return found


def may_assist(card: Card, in_goal: bool, shot_type: str) -> bool:
    """The assist chart's limits on corners and free kicks."""
    if shot_type.startswith("CRN"):
        return card.assist_rating > 1 and not in_goal
    return card.assist_rating > 1 or not shot_type.startswith("FK")
