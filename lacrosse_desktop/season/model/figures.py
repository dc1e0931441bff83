"""Players' counts in one game, packed so that a long season takes little memory.

A line is a player's id in 8 bytes and then a count in 2 bytes for each statistic that the game
kept, all little-endian. The id NOBODY has what only the team is given.
"""

import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

Kept = tuple[str, ...]
"""The keys of the statistics that a game has, in the order of its counts."""


def pack(kept: Kept, lines: Iterable[tuple[int, Sequence[int]]]) -> bytes:
    """One side's lines, from each player's id and counts. Empty lines are left out."""
    line = _layout(f"<q{len(kept)}H").pack
    return b"".join([line(player, *counts) for player, counts in lines if any(counts)])


def split(kept: Kept, lines: bytes) -> Iterator[tuple[int, bytes]]:
    """Each player's id with his counts, still packed."""
    return _layout(f"<q{2 * len(kept)}s").iter_unpack(lines)


def named(kept: Kept, counts: bytes) -> dict[str, int]:
    """One player's counts by key."""
    return dict(zip(kept, _layout(f"<{len(kept)}H").unpack(counts), strict=True))


def added(kept: Kept, counts: bytes) -> dict[str, int]:
    """The sums by key of any number of players' counts, joined end to end."""
    flat = struct.unpack(f"<{len(counts) // 2}H", counts)
    return {key: sum(flat[at :: len(kept)]) for at, key in enumerate(kept)}


def by_player(kept: Kept, lines: bytes) -> Iterator[tuple[int, dict[str, int]]]:
    """Each player's id with his sums by key, from any number of lines."""
    import numpy as np  # here, as the home screen reads seasons too

    every = np.frombuffer(lines, [("player", "<i8"), ("counts", "<u2", (len(kept),))])
    every = every[every["player"].argsort()]
    players, firsts = np.unique(every["player"], return_index=True)
    sums = np.add.reduceat(every["counts"], firsts, dtype=np.int64)
    named = (dict(zip(kept, own, strict=True)) for own in sums.tolist())
    return zip(players.tolist(), named, strict=True)


def fit(kept: Kept, lines: bytes, players: set[int]) -> bool:
    """Whether these are whole lines, of none but these players."""
    layout = _layout(f"<q{2 * len(kept)}x")
    whole = len(lines) % layout.size == 0
    return whole and players.issuperset([player for (player,) in layout.iter_unpack(lines)])


_layout = cache(struct.Struct)
