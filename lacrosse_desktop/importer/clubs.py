"""The clubs that we know, with their ids and colours. The colours are model-labelled."""

import csv
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from lacrosse_desktop.storage.paths import CHARTS
from lacrosse_desktop.words import plain_words

_IDLE_WORDS = {"ac", "afc", "and", "as", "calcio", "cf", "de", "fc", "of", "sc", "sv", "the"}
_SHORTENED = {"saint": "st", "state": "st", "university": "u"}


class Club(NamedTuple):
    """A club under one of its names. One that moved or was renamed has an entry for each."""

    league: str
    id: str
    colors: list[str]
    names: frozenset[str]
    short_names: frozenset[str]
    """Such as "Buffalo", which means this club only among others of its league."""


@cache
def known_clubs(sport: str) -> list[Club]:
    with (CHARTS / "clubs.csv").open(encoding="utf-8", newline="") as file:
        return [
            Club(
                row["league"],
                row["id"],
                [row["main"], row["trim"]],
                _keys(f"{row['name']}|{row['also']}"),
                _keys(row["short"]),
            )
            for row in csv.DictReader(file)
            if row["sport"] == sport
        ]


def recognised(sport: str, names: Sequence[str]) -> list[Club | None]:
    """The club of each of a season's teams. A name that could be two clubs is neither."""
    keys = [_key(name) for name in names]
    matches = [
        [club for club in known_clubs(sport) if key in club.names or key in club.short_names]
        for key in keys
    ]
    votes = Counter(league for clubs in matches for league in sorted({c.league for c in clubs}))
    league = next((best for best, count in votes.most_common(1) if 2 * count > len(names)), "")

    def club_of(key: str, clubs: list[Club]) -> Club | None:
        own = [club for club in clubs if club.league == league]
        if named := [club for club in own or clubs if key in club.names]:
            return named[0]
        return own[0] if len({club.id for club in own}) == 1 else None

    return [club_of(key, clubs) for key, clubs in zip(keys, matches, strict=True)]


def _keys(names: str) -> frozenset[str]:
    return frozenset(filter(None, map(_key, names.split("|"))))


def _key(name: str) -> str:
    words = (_SHORTENED.get(word, word) for word in plain_words(name))
    return "".join(word for word in words if word not in _IDLE_WORDS)
