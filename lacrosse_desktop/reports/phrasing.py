"""Lists of wordings, and dealing them out so that none comes again before the rest have."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from hashlib import shake_128

Wordings = tuple[str, ...]
_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_TWO_STOPS = re.compile(r"(?<!\.)\.\.(?!\.)")
_NUMBERS = "no one two three four five six seven eight nine ten"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"


def wordings(text: str) -> Wordings:
    """One to a line, where "[a|b]" stands for a line with each. A line that is indented runs on."""
    return tuple(
        each for line in re.sub(r"\n +", " ", text).strip().split("\n") for each in _spelt(line)
    )


class Phrasebook:
    """Deals wordings in an order that the seed fixes, so a game is always told alike."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._dealt = Counter[Wordings]()

    def say(self, choices: Wordings, **words: object) -> str:
        order = _shuffled(choices, self._seed)
        text = order[self._dealt[choices] % len(order)]
        self._dealt[choices] += 1
        return sentences(text.format(**words))

    def rounds(self, choices: Wordings) -> int:
        """How many times the whole list has been used."""
        return self._dealt[choices] // len(choices)


def number(count: int) -> str:
    """In words up to ten, as a newspaper has it."""
    return _NUMBERS.split()[count] if 0 <= count <= 10 else str(count)


def ordinal(place: int) -> str:
    if 1 <= place <= 10:
        return _ORDINALS.split()[place - 1]
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place}{ending or 'th'}"


def so_many(count: float, thing: str) -> str:
    """ "a goal", "two goals", "14 saves"."""
    if count == 1:
        return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"
    return f"{number(int(count))} {thing}s"


def with_article(figure: str) -> str:
    """ "a 12-9", "an 11-9"."""
    return f"{'an' if re.match(r'(8[0-9]?|11|18)(?![0-9])', figure) else 'a'} {figure}"


def joined(parts: Sequence[str]) -> str:
    """ "a, b and c"."""
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def sentences(*parts: str) -> str:
    """The full stop of a name, such as "Ohio St.", also ends its sentence."""
    return _TWO_STOPS.sub(".", " ".join(filter(None, parts)))


def _spelt(line: str) -> list[str]:
    if not (choice := _CHOICE.search(line)):
        return [line]
    before, after = line[: choice.start()], line[choice.end() :]
    return [each for part in choice[1].split("|") for each in _spelt(before + part + after)]


@lru_cache(256)
def _shuffled(choices: Wordings, seed: int) -> list[str]:
    return sorted(choices, key=lambda text: shake_128(f"{seed}{text}".encode()).digest(4))
