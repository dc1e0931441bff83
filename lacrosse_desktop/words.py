"""Counts, lists and ranges as cards, notes and messages write them."""

import re
import unicodedata
from collections.abc import Sequence

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def listing(words: Sequence[str], most: int = 6) -> str:
    """ "a, b, c and 12 more"."""
    more = f" and {len(words) - most} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more


def span_text(low: int, high: int) -> str:
    return "" if high < low else str(low) if low == high else f"{low}-{high}"


def fold(text: str) -> str:
    """Text in lower case and without accents, for comparing names."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return _NOT_ASCII.sub(lambda hit: "" if unicodedata.combining(hit[0]) else hit[0], letters)


def plain_words(text: str) -> list[str]:
    """The words of a text in lower case, without accents, digits or punctuation."""
    return re.findall("[a-z]+", fold(text))
