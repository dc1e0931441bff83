"""Every way that each play can go, with its chance: the rules as the fit sees them.

Arrays hold one entry for each of many match-ups, seen from the side that has the ball.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import product
from typing import Final, Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts, read
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats
from lacrosse_desktop.sports.lacrosse.rating.traits import TINY, Trait

BANDS: Final = 25
"""The deck is followed in this many runs of neighbouring numbers."""
_BAND_STARTS: Final = np.arange(BANDS)

FACE_OFF, CONTROL_CHECK, LOOSE_BALL, FIRST_ACTION, LATER_ACTION = range(5)
_MOST_MAN_UP: Final = 5
"""A man-up with n possessions left is play LATER_ACTION + n. Longer ones are too rare to matter."""
PLAYS: Final = LATER_ACTION + _MOST_MAN_UP + 1
_ACTIONS: Final = range(FIRST_ACTION, PLAYS)
_MAN_UP: Final = range(LATER_ACTION + 1, PLAYS)


class Count(IntEnum):
    GOALS = 0
    TWO_POINT_GOALS = auto()
    ASSISTS = auto()
    SHOTS = auto()
    SHOTS_ON_GOAL = auto()
    GROUND_BALLS = auto()
    FACEOFFS_WON = auto()
    PENALTIES = auto()
    TURNOVERS = auto()
    MAN_UP_GOALS = auto()
    FIRST_ACTION_GOALS = auto()
    LATER_ACTION_GOALS = auto()


class Path(Struct, frozen=True):
    """One way through a play."""

    start: int
    chance: Floats
    """The path's chance, as if every card went back into the deck."""
    cards: Floats
    spent: Floats
    """[match-up, band]: how much more than its share of each band these cards took."""
    waited: Floats
    """The sum of `spent` as it stood before each card."""
    clash: Floats
    """How far its cards compete with one another for the same numbers."""
    ours: tuple[Count, ...] = ()
    theirs: tuple[Count, ...] = ()
    end: int = FACE_OFF
    changes_ends: bool = False

    def draw(self, low: Floats | float, high: Floats | float) -> Self:
        """The path after a card above `low` and at most `high`, both as shares of the deck."""
        width = np.maximum(np.subtract(high, low), 0)
        held = np.maximum(_bands_under(high) - _bands_under(low), 0)
        spent = held / (width[:, None] + TINY) - 1
        return replace(
            self,
            chance=self.chance * width,
            cards=self.cards + 1,
            spent=self.spent + spent,
            waited=self.waited + self.spent,
            clash=self.clash + np.einsum("mb,mb->m", self.spent, spent) / BANDS,
        )

    def skip(self, cards: Floats | float, chance: Floats | float = 1) -> Self:
        """The path after cards whose numbers could as well be high as low."""
        waited = self.waited + self.spent * np.asarray(cards).reshape(-1, 1)
        return replace(self, chance=self.chance * chance, cards=self.cards + cards, waited=waited)

    def count(self, *counts: Count) -> Self:
        return replace(self, ours=self.ours + counts)

    def during(self, play: int) -> Self:
        """The same cards in another play. It shares this path's arrays."""
        return replace(self, start=play)

    def then(self, play: int, changes_ends: bool = False, theirs: tuple[Count, ...] = ()) -> Self:
        return replace(self, end=play, changes_ends=changes_ends, theirs=theirs)


def _bands_under(top: Floats | float) -> Floats:
    bands: Floats = np.asarray(top).reshape(-1, 1) * BANDS - _BAND_STARTS
    return np.minimum(np.maximum(bands, 0, out=bands), 1, out=bands)


@dataclass(frozen=True)
class Fouls:
    """All that the fit needs of the charts, and of the rule on who is in goal."""

    personal: float
    cards: float
    faced_cards: int = 1

    @classmethod
    def of(cls, charts: LacrosseCharts) -> Self:
        rows = [read(charts.foul_type, number) for number in range(1, 101)]
        personal = sum(row.foul == "personal" for row in rows) / 100
        return cls(personal, 3 + 2 * sum(row.injury for row in rows) / 100)


def paths(attack: Floats, defence: Floats, fouls: Fouls) -> Iterator[Path]:
    """Every path through every play. Traits are [trait, match-up], as shares of the deck."""
    size = attack.shape[1]
    nothing, no_bands = np.zeros(size), np.zeros((size, BANDS))
    begun = [Path(play, nothing + 1, nothing, no_bands, no_bands, nothing) for play in range(PLAYS)]
    higher = _contest(attack[Trait.CONTROL] - defence[Trait.CONTROL])
    yield from _face_off(begun[FACE_OFF].skip(2, higher), attack, defence, False)
    yield from _face_off(begun[FACE_OFF].skip(2, 1 - higher), defence, attack, True)
    yield begun[LOOSE_BALL].skip(2, higher).then(CONTROL_CHECK)
    yield begun[LOOSE_BALL].skip(2, 1 - higher).then(CONTROL_CHECK, True)
    check, control = begun[CONTROL_CHECK], attack[Trait.CONTROL]
    yield check.draw(0, control).then(FIRST_ACTION)
    yield check.draw(control, 1).count(Count.TURNOVERS).then(CONTROL_CHECK, True)
    yield from _without_a_shot(begun[FIRST_ACTION], attack, defence, fouls)
    yield from _with_a_shot(begun[FIRST_ACTION], attack, defence, fouls)


def _contest(edge: Floats) -> Floats:
    """The chance of the higher card plus Control, at home as often as away."""
    edge = edge - np.clip(edge, -0.01, 0.01) / 2  # the two cards are never equal
    return 0.5 + edge * (1 - abs(edge) / 2) / 0.99


def _face_off(path: Path, first: Floats, second: Floats, theirs_first: bool) -> Iterator[Path]:
    skill = first[Trait.FACE_OFF]
    misses, rival_misses = 1 - skill, 1 - second[Trait.FACE_OFF]
    fewer = np.minimum(misses, rival_misses)
    nearer = fewer * (rival_misses + (0.01 - fewer) / 2) / (misses + TINY)
    picked = path.skip(1)
    missed = picked.draw(skill, 1)
    for way, theirs in (
        (picked.draw(0, skill), theirs_first),
        (missed.skip(2, nearer), theirs_first),
        (missed.skip(2, 1 - nearer), not theirs_first),
    ):
        if theirs:
            yield way.then(CONTROL_CHECK, True, (Count.FACEOFFS_WON,))
        else:
            yield way.count(Count.FACEOFFS_WON).then(CONTROL_CHECK)


def _without_a_shot(path: Path, attack: Floats, defence: Floats, fouls: Fouls) -> Iterator[Path]:
    """Fouls and ground balls, whose cards are the same in every kind of team action."""
    fair = np.minimum(attack[Trait.GROUND_BALL], defence[Trait.GROUND_BALL])
    fouled = path.draw(defence[Trait.GROUND_BALL], 1)
    guilty = path.draw(fair, defence[Trait.GROUND_BALL]).count(Count.PENALTIES)
    for gained, chance in ((1, 1 - fouls.personal), (2, fouls.personal)):
        theirs, ours = fouled.skip(fouls.cards, chance), guilty.skip(fouls.cards, chance)
        for play in _ACTIONS:
            longer = min(max(play, LATER_ACTION) + gained, PLAYS - 1)
            yield theirs.during(play).then(longer, theirs=(Count.PENALTIES,))
            yield ours.during(play).then(LATER_ACTION + gained, True)
    scooped = path.draw(np.minimum(attack[Trait.SHOT], fair), fair)
    scooped = scooped.skip(1 + attack[Trait.SHARED_GROUND_BALL]).count(Count.GROUND_BALLS)
    for play in _ACTIONS:
        yield scooped.during(play).then(max(play, LATER_ACTION))


def _with_a_shot(path: Path, attack: Floats, defence: Floats, fouls: Fouls) -> Iterator[Path]:
    for plays, ways in _shots(path.count(Count.SHOTS), attack, defence, fouls):
        for way in ways:
            if Count.GOALS not in way.ours:
                for play in plays:
                    yield way.during(play).then(play - 1 if play in _MAN_UP[1:] else LOOSE_BALL)
                continue
            assisted = way.draw(0, attack[Trait.ASSIST]).skip(1).count(Count.ASSISTS)
            for goal, play in product((assisted, way.draw(attack[Trait.ASSIST], 1)), plays):
                goal = goal.during(play).then(FACE_OFF)
                yield goal.count(Count.MAN_UP_GOALS) if play in _MAN_UP else goal


def _shots(
    path: Path, attack: Floats, defence: Floats, fouls: Fouls
) -> Iterator[tuple[Sequence[int], Iterable[Path]]]:
    """The rows of the shot table, each after the plays that read it."""
    on_goal, finish = attack[Trait.ON_GOAL], attack[Trait.FINISH]
    fair = np.minimum(attack[Trait.GROUND_BALL], defence[Trait.GROUND_BALL])
    shot = np.minimum(attack[Trait.SHOT], fair)
    two_point = np.minimum(attack[Trait.TWO_POINT], shot)
    far = path.draw(0, two_point).skip(1)
    near = path.draw(two_point, shot).skip(1 + attack[Trait.SHARED_SHOT])

    far_on_goal = np.minimum(on_goal * attack[Trait.LONG_ON_GOAL], 1)
    far_finish = np.minimum(finish * attack[Trait.LONG_FINISH], 1)
    yield _ACTIONS, [far.draw(far_on_goal, 1)]
    yield _ACTIONS, _scores_under(far.draw(0, far_on_goal), far_finish, Count.TWO_POINT_GOALS)
    faced = near.skip(fouls.faced_cards)
    yield [LATER_ACTION], _scores_over(faced, defence[Trait.SAVE], Count.LATER_ACTION_GOALS)
    yield [FIRST_ACTION, *_MAN_UP], [near.draw(on_goal, 1)]
    aimed = near.draw(0, on_goal)
    yield [FIRST_ACTION], _scores_under(aimed, finish, Count.FIRST_ACTION_GOALS)
    yield _MAN_UP, _scores_under(aimed.skip(0, 0.5), attack[Trait.MAN_UP])
    yield _MAN_UP, _scores_over(aimed.skip(0, 0.5), defence[Trait.SHORT_HANDED])


def _scores_under(path: Path, rating: Floats, *kind: Count) -> Iterator[Path]:
    yield path.draw(0, rating).count(Count.SHOTS_ON_GOAL, Count.GOALS, *kind)
    yield path.draw(rating, 1).count(Count.SHOTS_ON_GOAL)


def _scores_over(path: Path, rating: Floats, *kind: Count) -> Iterator[Path]:
    yield path.draw(rating, 1).count(Count.SHOTS_ON_GOAL, Count.GOALS, *kind)
    yield path.draw(0, rating).count(Count.SHOTS_ON_GOAL)
