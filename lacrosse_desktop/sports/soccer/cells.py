"""The words that a card's cells can hold, and reading and writing a cell that a D20 splits."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

Parts = tuple[tuple[str, int], ...]
"""A cell's results, each with the highest D20 face that gives it. A whole cell has one, at 20."""

ROLLS: Final = tuple(range(2, 13))
WAYS: Final = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
"""In how many of 36 ways 2D6 gives each of ROLLS."""
CHANCES: Final = 36 * 20
"""The ways in which 2D6 and a split cell's D20 can fall."""

_REFEREE: Final = {
    "": "Play on",
    "INJ": "He is injured and must go off",
    "GK": "Read his goalkeeper's column",
    "Y/R": "He is booked: a D20 gives the colour",
    "PK": "Penalty appeal: 2D6 against the defender's CP",
}
RESULTS: Final[dict[str, dict[str, str]]] = {
    "h_ref": _REFEREE,
    "a_ref": _REFEREE,
    "defense": {
        "SHOOTER": "Read the shooter's Offense column",
        "GK": "Read the keeper's Goalkeeping column",
        "MISSED": "Hurried into a miss",
        "BLOCKED": "Blocked",
        "BLK + REB": "Blocked, and a rebound follows",
        "BLK + OG": "Deflected in: the defender's own goal",
        "CLEARED": "Cleared off the line",
        "CLR + REB": "Cleared off the line, and a rebound follows",
    },
    "offense": {
        "GOAL": "Goal",
        "MISSED": "Off target",
        "NEAR MISS": "Just off target",
        "BAD MISS": "Far off target",
        "SAVED": "An easy save",
        "SAVED + REB": "Parried, and a rebound follows",
        "HWK": "Hits the woodwork",
        "HWK + REB": "Hits the woodwork, and a rebound follows",
    },
    "shot_type": {
        "": "Some other way, with no assist",
        "PASS": "From a pass, outside the box",
        "PASS ***": "From a pass, inside the box",
        "CROSS": "From a cross into the box",
        "CRN": "From a corner, outside the box",
        "CRN ***": "From a corner, inside the box",
        "FK": "From an indirect free kick, outside the box",
        "FK ***": "From an indirect free kick, inside the box",
        "DFK": "A direct free kick, with no assist",
        "***": "Inside the box, with no assist",
    },
    "goalkeeping": {
        "SAVE": "Saved",
        "FANTASTIC SAVE": "A brilliant save",
        "GOAL": "Goal",
        "SAVE + REBOUND": "Parried, and a rebound follows",
        "POOR GK GOAL": "A goal by the keeper's mistake",
        "SAVE + OG": "Fumbled in: the keeper's own goal",
        "X": "He gives away a penalty, or causes a retake",
    },
}
"""Each column's legal results, with what they mean."""

_LETTERS_ONLY: Final = re.compile(r"[\s()]+")
_FACES: Final = re.compile(r"(\D*?)(?:(\d{1,2})(?:[-–—](\d{1,2}))?)?")
_SPELLINGS: Final = {
    column: {_LETTERS_ONLY.sub("", word).replace("/", "|"): word for word in words}
    | ({"BLANK": ""} if "" in words else {})
    for column, words in RESULTS.items()
}


def legal_results(column: str, keeper: bool = False) -> list[str]:
    barred = ("GK", "PK") if keeper and column in ("h_ref", "a_ref") else ()
    return [word for word in RESULTS[column] if word not in barred]


@lru_cache(maxsize=8192)
def parse_cell(text: str, column: str) -> Parts:
    """Reads `GOAL 1-12 / NEAR MISS` in any case and spacing.

    Raises ValueError, with words that read on from the cell's name.
    """
    pieces = _LETTERS_ONLY.sub("", text.upper()).replace("Y/R", "Y|R").split("/")
    parts: list[tuple[str, int]] = []
    covered = 0
    for number, piece in enumerate(pieces, 1):
        found = _FACES.fullmatch(piece)
        word = _SPELLINGS[column].get(found[1]) if found else None
        if found is None or word is None:
            allowed = ", ".join(word or "blank" for word in RESULTS[column])
            shown = f"reads '{text[:40]}'" if text.strip() else "is empty"
            raise ValueError(f"{shown}; this column takes {allowed}.")
        if not found[2] and number < len(pieces):
            raise ValueError(f"reads '{text[:40]}'; put the D20 faces, such as 1-12, before a /.")
        low, top = (int(found[2]), int(found[3] or found[2])) if found[2] else (covered + 1, 20)
        if not covered + 1 == low <= top <= 20:
            raise ValueError(f"reads '{text[:40]}'; its D20 faces must run in order from 1 to 20.")
        parts.append((word, top))
        covered = top
    if covered < 20:
        if "" not in RESULTS[column]:
            raise ValueError(f"reads '{text[:40]}', which gives no result for a D20 of 20.")
        parts.append(("", 20))
    return tuple(parts)


def format_cell(parts: Sequence[tuple[str, int]]) -> str:
    """The usual spelling. Results that have no faces are left out."""
    pieces: list[str] = []
    covered = 0
    for word, top in parts:
        if top > covered:
            pieces.append(word if top == 20 else f"{word} {covered + 1}-{top}".lstrip())
            covered = top
    return " / ".join(pieces).rstrip()


def column_odds(cells: Sequence[str], column: str) -> dict[str, float]:
    """The chance of each of a valid column's results."""
    return {word: share / CHANCES for word, share in _shares(tuple(cells), column).items()}


def chances_of(cells: Sequence[str], column: str, word: str) -> int:
    """In how many of CHANCES ways a valid column gives this result."""
    return _shares(tuple(cells), column)[word]


@lru_cache(maxsize=8192)
def _shares(cells: tuple[str, ...], column: str) -> dict[str, int]:
    shares = dict.fromkeys(RESULTS[column], 0)
    for ways, text in zip(WAYS, cells, strict=True):
        covered = 0
        for word, top in parse_cell(text, column):
            shares[word] += ways * (top - covered)
            covered = top
    return shares
