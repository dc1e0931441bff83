"""The reader of lacrosse positions, as cards and tables of statistics spell them."""

import re
from functools import lru_cache
from typing import Final

from lacrosse_desktop.words import plain_words

GOALIE_MARKS: Final = ("G", "GK", "GOALIE")
"""The card format's own words for a goalie: only these join a player's row to a goalie's."""

_SPELLINGS: Final = {
    "LSM": r"lsm|lsdm|lpm|long ?(stick|pole)(?! def).*",
    "SSDM": r"ssdm|ssm|dm|d ?mid.*|def\w* mid.*|short ?stick.*",
    "FO": r"f ?o|fos|fogo|face.*|draw.*",
    "G": r"g|gkp?|goal.*|keeper|netminder|gardien",
    "M": r"m|mf|md|om|mid.*|(o|off\w*|attacking) ?mid.*|t|transition|c|cent(er|re)|milieu",
    "A": r"a|at|att.*|atk|f|fw|fwd|forward|o|offen[cs]e|crease",
    "D": r"d|df|def.*|close.*|pole",
}


@lru_cache(maxsize=1024)
def read_position(text: str) -> str:
    """The first position that the text names, as our cards spell it; empty if it names none."""
    words = plain_words(text)
    first = plain_words(re.split("[/,;]", text)[0])
    for phrase in (" ".join(words) if words == ["f", "o"] else " ".join(first), *words):
        for position, spellings in _SPELLINGS.items():
            if re.fullmatch(spellings, phrase):
                return position
    return ""
