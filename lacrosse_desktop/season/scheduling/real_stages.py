"""A list of real or scheduled games, sorted into opening tables, later tables and ties."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.cards.placeholders import NUMBER, TIE_BREAK, Placeholder, placeholder
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.scheduling import brackets

_THIRD = re.compile(r"(third|3rd).place|bronze", re.I)
_USUAL_NAME = re.compile(r"((semi|quarter)[- ]?)?finals?|round of \d+|\d*|play-?offs?", re.I)
_UNDECIDED = Placeholder("open").name


class Feed(NamedTuple):
    """A side that comes from an earlier tie."""

    tie: "RealTie"
    won: bool


class RealTie:
    """The games of two sides in one round. A side is a name, or a `Feed`."""

    def __init__(self, sides: Sequence["str | Feed"], games: list[RealGame]) -> None:
        self.sides, self.games = list(sides), games
        self.name = games[0].round if games else ""
        self.for_third = bool(_THIRD.search(self.name))

    @property
    def feeds(self) -> list[Feed]:
        return [side for side in self.sides if isinstance(side, Feed)]

    def wins(self, team: str) -> int:
        scores = ((game, game.shootout or game.score or (0, 0)) for game in self.games)
        return sum(s[team == game.away] > s[team != game.away] for game, s in scores)

    def goals(self, team: str, away: bool = False) -> int:
        games = (game for game in self.games if team == game.away or not away)
        return sum(game.score[team == game.away] for game in games if game.score)

    def merit(self, team: str) -> tuple[int, ...]:
        """The greater goes on, as far as the scores tell."""
        last = self.games[-1]
        if len(self.games) != 2:
            return (RealTie((), [last]).wins(team),)
        kicks = last.shootout[team == last.away] if last.shootout else 0
        return self.goals(team), kicks, self.goals(team, away=True)


class RealRound(NamedTuple):
    name: str
    own: list[RealTie]
    """Its ties, or each game of its tables as one."""
    tables: bool = False

    @property
    def ties(self) -> list[list[RealGame]]:
        return [tie.games for tie in self.own]


class Stages(NamedTuple):
    opening: list[RealGame]
    later: list[RealRound]
    cup: bool


def in_stages(games: Sequence[RealGame]) -> Stages:
    """The stages, with any that a knockout lacks to bring it to a final."""
    level = _levels([game for game in games if not game.knockout])
    opening, tables, knockout = [], [], []
    for game in games:
        if not game.knockout and level.get(game.group):
            tables.append(game)
        elif game.knockout or placeholder(game.home) or placeholder(game.away):
            knockout.append(game)
        else:
            opening.append(game)
    later: list[RealRound] = []
    tables.sort(key=lambda game: level[game.group])
    for number, run in groupby(tables, lambda game: level[game.group]):
        own = [RealTie((game.home, game.away), [game]) for game in run]
        name, *others = {tie.games[0].group.rpartition(" ")[0] for tie in own}
        plain = others or name.casefold() in (
            "",
            "group",
            "pool",
            *(r.name.casefold() for r in later),
        )
        later.append(RealRound(f"Stage {number + 1}" if plain else name, own, tables=True))
    later += _rounds(_completed(_ties(knockout)))
    return Stages(opening, later, bool(later) and (not opening or any(g.group for g in opening)))


def _levels(games: Sequence[RealGame]) -> dict[str, int]:
    """Each group's stage, from 0. A group is later than one that its teams have finished."""
    ends = {game.group: at for at, game in enumerate(games)}
    levels: dict[str, int] = {}
    last: dict[str, str] = {}
    for at, game in enumerate(games):
        if game.group and game.group not in levels:
            before = {last[side] for side in (game.home, game.away) if side in last}
            first = int(bool(placeholder(game.home) or placeholder(game.away)))
            levels[game.group] = max([first, *(levels[g] + (ends[g] < at) for g in before)])
        if game.group:
            last[game.home] = last[game.away] = game.group
    return levels


def _ties(games: Sequence[RealGame]) -> list[RealTie]:
    ties: list[RealTie] = []
    latest: dict[str, RealTie] = {}
    numbered: dict[float, RealTie] = {}

    def side(name: str, game: RealGame) -> "str | Feed":
        if (told := placeholder(name)) and told.kind in ("winner", "loser"):
            if told.number not in numbered:
                raise UserError(f"'{name}' does not follow a knockout game of that number.")
            return Feed(numbered[told.number], told.kind == "winner")
        if not (before := latest.get(name)):
            return name
        (other,) = {before.games[0].home, before.games[0].away} - {name} or {name}
        if _THIRD.search(game.round):
            return Feed(before, won=False)
        # A team that is seen again went on, whatever the scores, unless both teams are.
        again = any(other in (g.home, g.away) and not _THIRD.search(g.round) for g in rest)
        return Feed(before, not again or before.merit(name) >= before.merit(other))

    for at, game in enumerate(games):
        tie = latest.get(game.home)
        if tie and tie is latest.get(game.away):
            tie.games.append(game)
        else:
            earlier = {
                id(g) for n in (game.home, game.away) if n in latest for g in latest[n].games
            }
            begun = min((n for n, g in enumerate(games[:at]) if id(g) in earlier), default=at)
            rest = [g for g in games[begun:] if id(g) not in earlier]
            ties.append(tie := RealTie([side(game.home, game), side(game.away, game)], [game]))
            latest |= dict.fromkeys({game.home, game.away} - {_UNDECIDED}, tie)
        if NUMBER in game.figures:
            numbered[game.figures[NUMBER]] = tie
    return ties


def _completed(ties: list[RealTie]) -> list[RealTie]:
    """Fills undecided sides with the earliest winners left, and pairs any still left to a final."""
    used = {feed for tie in ties for feed in tie.feeds}

    def waiting(before: int) -> list[RealTie]:
        alive = (t for t in ties[:before] if not t.for_third and not _of_losers(t))
        return [tie for tie in alive if Feed(tie, True) not in used]

    for at, tie in enumerate(ties):
        for side in (n for n, name in enumerate(tie.sides) if name == _UNDECIDED):
            semis = [t for t in ties[:at] if tie.for_third and not _of_final(t, ties[:at])][-2:]
            sources = semis[side:] if tie.for_third else waiting(at)
            if not sources:
                raise UserError(f"{tie.name or 'A knockout game'}: who plays in it is not given.")
            tie.sides[side] = feed = Feed(sources[0], not tie.for_third)
            used.add(feed)
    left = waiting(len(ties))
    while len(left) > 1:
        left.sort(key=_height)
        feeds = [Feed(tie, True) for tie in left[:2]]
        ties.append(RealTie(feeds, []))
        left = [*left[2:], ties[-1]]
    return ties


def _of_losers(tie: RealTie) -> bool:
    return [feed.won for feed in tie.feeds] == [False, False]


def _of_final(tie: RealTie, ties: Sequence[RealTie]) -> bool:
    return tie is ties[-1] and tie.name.casefold() == "final"


def _height(tie: RealTie) -> int:
    return 1 + max((_height(feed.tie) for feed in tie.feeds), default=0)


def _rounds(ties: list[RealTie]) -> list[RealRound]:
    """The ties by their distance from the final. Those for lesser places come just before it."""
    main = [tie for tie in ties if not tie.for_third and not _of_losers(tie)] or ties
    depth = dict.fromkeys(main[-1:], 0)
    for tie in reversed(ties):
        for feed in tie.feeds if tie in depth else ():
            depth[feed.tie] = max(depth.get(feed.tie, 0), depth[tie] + 1)
    rounds: list[RealRound] = []
    for deep in sorted(set(depth.values()), reverse=True):
        own = [tie for tie in ties if depth.get(tie) == deep]
        name, *others = {tie.name for tie in own}
        usual = others or _USUAL_NAME.fullmatch(name) or name in [r.name for r in rounds]
        rounds.append(RealRound(brackets.round_name(deep) if usual else name, own))
    for tie in (tie for tie in ties if tie not in depth):
        third = tie.for_third or all(depth.get(feed.tie) == 1 for feed in tie.feeds)
        name = brackets.THIRD_PLACE if third else tie.name or "Play-off"
        rounds.insert(-1, RealRound(name, [tie]))
    return rounds


def is_tie_break(game: RealGame) -> bool:
    return bool(game.figures.get(TIE_BREAK))
