"""The Real life tab: players' own ratings as they are played, and what each player is worth."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import KW_ONLY, dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec

from lacrosse_desktop.cards.faults import Place, Raw
from lacrosse_desktop.engine.sport import AnySport, OwnRating
from lacrosse_desktop.storage import cardfile
from lacrosse_desktop.ui.editor.columns import CardColumn, Number, get
from lacrosse_desktop.ui.editor.merging import merged
from lacrosse_desktop.ui.editor.sheets import PLAYERS, CardSheet, EditorTab, people_of

_NOTE = "What the Real life game is dealt from. These follow any edit of the printed card."
_WORTH = "The goals a game, scored or prevented, that he adds over a reserve in his place"


class _Played(NamedTuple):
    raw: Raw
    """The card with every rating stored as it is played; a faulty card just as it is."""
    worth: list[float]


def _played(raw: Raw) -> _Played:
    return _worked_out(msgspec.json.encode(raw))


@lru_cache(maxsize=4)
def _worked_out(text: bytes) -> _Played:
    """Keyed by the card's contents, since a paste alters one card many times."""
    sport, raw, team, faults = cardfile.check(msgspec.json.decode(text))
    if faults:
        return _Played(raw, [])
    rated = sport.with_ratings(team, sport.ratings_of(team))
    stored = merged(raw, cardfile.to_raw(team), cardfile.to_raw(rated))
    return _Played(stored | {"version": sport.version}, sport.worth(team))


def store_ratings(raw: Raw) -> None:
    """Writes down the ratings that were derived, or had followed an edit. No game changes."""
    stored = deepcopy(_played(raw).raw)
    raw.clear()
    raw.update(stored)


@dataclass
class PlayedNumber(Number):
    """A number of the Real life game, which a card need not hold until one is typed."""

    _: KW_ONLY
    decimals: int = 0

    def texts(self, raw: Raw, rows: int) -> list[str]:
        played = _played(raw).raw
        values = (get(played, self.place(row)) for row in range(rows))
        found = (self.default or 0 if value is None else value for value in values)
        return [f"{value:zg}" if isinstance(value, float) else str(value) for value in found]

    def shown(self, raw: Raw, rows: int) -> list[str]:
        listed = self.place(0)[0] == PLAYERS
        return ["" if listed and t == "0" else self._padded(t) for t in self.texts(raw, rows)]

    def write(self, raw: Raw, row: int, text: str) -> None:
        if text != self.texts(raw, row + 1)[row]:
            store_ratings(raw)
            super().write(raw, row, text)

    def _padded(self, text: str) -> str:
        """With noughts added so that a column lines up. Nothing is rounded away."""
        whole, _, part = text.partition(".")
        plain = self.decimals and whole.removeprefix("-").isdecimal()
        return f"{whole}.{part.ljust(self.decimals, '0')}" if plain else text


@dataclass
class _Worth(CardColumn):
    def texts(self, raw: Raw, rows: int) -> list[str]:
        return [*(f"{goals:+z.2f}" for goals in _played(raw).worth), *[""] * rows][:rows]


def real_life_tab(
    sport: AnySport,
    raw: Raw,
    name: CardColumn,
    league: Sequence[PlayedNumber],
    stored_under: str,
    in_goal: Callable[[int], bool],
    stored_as: Mapping[str, str] = {},
    keepers_too: Sequence[str] = (),
    others: Sequence[Place] = (),
) -> EditorTab:
    """A player's ratings are kept under `stored_under`, by their own keys or as `stored_as` says.

    One who is `in_goal` has the ratings for that, and those of `keepers_too`.
    """
    of_person, playable = people_of(raw, others), cache(lambda: bool(_played(raw).worth))

    def column(rating: OwnRating) -> CardColumn:
        def applies(card: Raw, row: int) -> bool:
            own = in_goal(row) == rating.in_goal or rating.key in keepers_too
            return own and (playable() or get(card, of_person(stored_under)(row)) is not None)

        place = of_person(stored_under, stored_as.get(rating.key, rating.key))
        width = max(38, 17 + 6 * len(rating.heading) + 5 * ("%" in rating.heading))
        return PlayedNumber(
            rating.heading,
            place,
            rating.meaning,
            width=width,
            applies=applies,
            decimals=rating.decimals,
        )

    columns = [
        replace(name, place=of_person("name"), width=124),
        _Worth("Worth", of_person("worth"), _WORTH, fixed=True),
        *map(column, sport.own_ratings),
    ]
    players = CardSheet(
        "Players' worth in goals a game, and own ratings",
        columns,
        key=PLAYERS,
        more_rows=len(others),
        by_name=True,
        rows_shown=0,
    )
    lines = [[CardSheet("League's terms", league)], [players]]
    return EditorTab("Real life", lines, _NOTE, game_day=True)
