"""Working out a competition's format from its divisions and its real games.

Each real side is replaced by the way that it got there: a place, a seed, a wild card or an earlier
tie. Of the usual ways to rank and seed, the one that best explains the real playoffs is taken.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, count, pairwise

from msgspec.structs import replace

from lacrosse_desktop.cards.competition import Competition, KnockoutRound, TieBreak, TieFormat
from lacrosse_desktop.cards.figures import SeasonFigures
from lacrosse_desktop.cards.model import MOST_TEAMS, RealGame
from lacrosse_desktop.cards.placeholders import Placeholder, placeholder
from lacrosse_desktop.engine.league import League, Scoring
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.tally import Result
from lacrosse_desktop.season.model import seeding
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import LEGS, Seeding, members_of
from lacrosse_desktop.season.model.standings import Standings, ahead
from lacrosse_desktop.season.scheduling.real_stages import (
    Feed,
    RealRound,
    RealTie,
    Stages,
    in_stages,
    is_tie_break,
)

_HEAD_TO_HEAD: tuple[TieBreak, ...] = (
    "head_to_head",
    "head_to_head_difference",
    "head_to_head_scored",
)
_OVERALL: tuple[TieBreak, ...] = ("difference", "scored")
_MOST_SWAPS_TRIED = 60
_A_WRONG_TEAM, _AN_ODD_TIE = 100, 10


def competition_of(league: League, figures: SeasonFigures) -> Competition | None:
    """A built set's format. None if its games make no sense, which starting a season will say."""
    divisions = divisions_of({t.name: t.division for t in figures.teams})
    try:
        return of_a_set(league, figures.games, figures.playoffs, Competition(divisions=divisions))
    except UserError:
        return None


def of_a_set(
    league: League, games: Sequence[RealGame], playoffs: Sequence[RealGame], stated: Competition
) -> Competition:
    """A set's format. Real playoffs with no games before them show only how many went on."""
    if not games and stated.going_on is None and (teams := _entrants(in_stages(playoffs).later)):
        return replace(stated, going_on=len(teams))
    return work_out(league, [*games, *playoffs], stated)


def divisions_of(groups: Mapping[str, str]) -> dict[str, list[str]]:
    """Each division's teams, from each team's division. One division is none."""
    return _members(groups) if len(set(groups.values())) > 1 else {}


def scoring_of(league: League, stated: Competition, cup: bool) -> Scoring:
    usual = league.cup_scoring if cup else league.scoring
    win = usual.win if stated.win is None else stated.win
    return replace(usual, win=win, tie_breaks=stated.tie_breaks or usual.tie_breaks)


def work_out(
    league: League, games: Sequence[RealGame], stated: Competition | None = None
) -> Competition:
    """What is stated, and whatever else the games show."""
    stages, stated = in_stages(games), stated or Competition()
    grouped = {side: g.group for g in stages.opening for side in (g.home, g.away) if g.group}
    if grouped:
        stated = replace(stated, divisions=_members(grouped))
    if stated.rounds or not stages.later:
        return stated
    readings = (_Reading(league, stages, guess) for guess in _guesses(league, stages, stated))
    best = min(readings, key=lambda reading: reading.misfits)
    best = best.placed()
    return replace(best.competition, rounds=best.rounds())


def _members(groups: Mapping[str, str]) -> dict[str, list[str]]:
    names, tables = list(groups), members_of(list(groups.values()))
    return {group or "Others": [names[team] for team in own] for group, own in tables.items()}


def _guesses(league: League, stages: Stages, stated: Competition) -> Iterator[Competition]:
    """Ways to rank and seed that agree with what is stated, the most usual first."""
    orders = [(), _HEAD_TO_HEAD + _OVERALL, _OVERALL + _HEAD_TO_HEAD]
    free = stated.places_first is None and stated.divisions and not stages.cup
    for win in (None, 2) if league.draws and stated.win is None else (stated.win,):
        for order in [stated.tie_breaks] if stated.tie_breaks else orders:
            for first in (None, 0, 2) if free else (stated.places_first,):
                yield replace(stated, win=win, tie_breaks=order, places_first=first)


class _Reading:
    """The real tables by one way of ranking, and how well they explain who went on."""

    def __init__(self, league: League, stages: Stages, competition: Competition) -> None:
        self._league, self._stages, self.competition = league, stages, competition
        self._group = {name: g for g, names in competition.divisions.items() for name in names}
        self._entrants = _entrants(stages.later[:1] if stages.later[0].tables else stages.later)
        self._merits: dict[str, float] = {}
        self._tables: dict[str, list[str]] = {}
        self._seeds: list[str] = []
        self._by_lots: list[tuple[str, str]] = []
        if stages.opening:
            self._tables, self._seeds = self._ranked(stages.opening, self._group, opening=True)
        sides = (side for stage in stages.later for tie in stage.own for side in tie.sides)
        self._undrawn = {told for s in sides if isinstance(s, str) and (told := placeholder(s))}
        played = all(game.score for game in stages.opening)
        self._known = bool(self._seeds) and self._entrants <= set(self._seeds)
        self._known &= played or bool(self._undrawn)
        self._by_place = stages.cup or (
            competition.places_first is None and self._within_divisions()
        )
        if self._undrawn:
            self._by_place = any(told.groups for told in self._undrawn)
        self.misfits = self._misfits() if self._known and not self._undrawn else 0

    def placed(self) -> "_Reading":
        """The reading with level teams put in order, pair by pair while that explains more."""
        if not self.misfits:
            return self
        group = self._group.get
        level = [p for p in combinations(self._seeds, 2) if len({*map(self._merits.get, p)}) == 1]
        level = [pair for pair in level if self._entrants & {*pair}]
        level.sort(key=lambda pair: group(pair[0]) != group(pair[1]))
        for one, two in level[:_MOST_SWAPS_TRIED]:
            for swap in ({}, {one: two, two: one}):  # lots may have fallen as the teams are listed
                order = (swap.get(name, name) for name in self._seeds)
                placed = [name for name in order if name in (one, two, *self.competition.placed)]
                other = _Reading(
                    self._league, self._stages, replace(self.competition, placed=placed)
                )
                if other.misfits < self.misfits:
                    return other.placed()
        return self

    def rounds(self) -> list[KnockoutRound]:
        entries, numbers, rounds = self._entries(), dict[RealTie, int](), list[KnockoutRound]()
        wild_cards = sum(name.startswith("Wild") for name in entries.values())

        def entry(side: str | Feed) -> str:
            nonlocal wild_cards
            if isinstance(side, Feed):
                if side.tie not in numbers:
                    raise UserError("The knockout games do not lead to one final.")
                return Placeholder("winner" if side.won else "loser", numbers[side.tie]).name
            told = placeholder(side)
            if told and len(told.groups) > 1 and side not in entries:
                wild_cards += 1
                entries[side] = Placeholder("wild", wild_cards, told.groups).name
            return entries.get(side, side)

        for stage in self._stages.later:
            hosts = self._seeds_host(stage)
            pairs = []
            for tie in stage.own:
                numbers[tie] = len(numbers) + 1
                home, away = map(entry, tie.sides)
                pairs.append((away, home) if self._turned(tie) else (home, away))
            games = [tie.games[0] for tie in stage.own if stage.tables]
            groups = {side: game.group for game in games for side in (game.home, game.away)}
            tables = {group: [*map(entry, names)] for group, names in _members(groups).items()}
            ties = self._tie_format(stage, rounds)
            rounds.append(
                KnockoutRound(stage.name, pairs, tables, ties, hosts, self._reseeded(stage))
            )
            if stage.tables and all(tie.games[0].score for tie in stage.own):
                entries |= self._later_places(stage, groups)
        return rounds

    def _ranked(
        self, games: Sequence[RealGame], groups: Mapping[str, str], opening: bool
    ) -> tuple[dict[str, list[str]], list[str]]:
        """The tables, and every team by seed."""
        names = list(dict.fromkeys(side for game in games for side in (game.home, game.away)))
        number, stated = {name: at for at, name in enumerate(names)}, self.competition
        scoring = scoring_of(self._league, stated, self._stages.cup)
        standings = Standings(
            len(names),
            (
                Outcome((number[g.home], number[g.away]), Result(g.score, winner=ahead(g.score)))
                for g in games
                if g.score
            ),
            scoring,
            lambda game, side: 0,
            lambda team: -team,
            {number[n]: taken for n, taken in stated.deductions.items() if opening and n in number},
            [number[name] for name in stated.placed if opening and name in number],
        )
        members = members_of([groups.get(name, "") for name in names])
        tables = {group: standings.ranked(teams) for group, teams in members.items()}
        usual = MOST_TEAMS if self._stages.cup else 1
        rule = Seeding(usual if stated.places_first is None else stated.places_first, True)
        seeds = seeding.seeds(standings.ranked(range(len(names))), tables.values(), rule)
        if opening:
            self._merits = {n: standings.lines[at].merit(scoring) for n, at in number.items()}
            self._by_lots = [
                (names[upper], names[lower])
                for table in tables.values()
                for parted in [standings.deciders(table)]
                for upper, lower in pairwise(table)
                if upper not in parted and self._merits[names[upper]] == self._merits[names[lower]]
            ]
        named = {group: [names[team] for team in table] for group, table in tables.items()}
        return named, [names[team] for team in seeds]

    def _within_divisions(self) -> bool:
        """Whether the divisions held playoffs of their own, but for one team crossing over."""
        ties = [tie for stage in self._stages.later[:-1] for tie in stage.own if tie.games]
        first = [tie for tie in ties if len(tie.feeds) < 2]
        across = sum(len({*map(self._group.get, _teams(tie))}) > 1 for tie in first)
        return len(self._tables) > 1 and len(first) > 1 and across <= len(first) // 4

    def _wild_cards(self) -> list[str]:
        """Those from a place that not every table sent on, who did not meet their own table's."""
        sure = min(len(self._entrants & {*table}) for table in self._tables.values())
        extra = {name for table in self._tables.values() for name in table[sure:]} & self._entrants
        first = self._stages.later[0]
        for tie in () if first.tables else first.own:
            if len({*map(self._group.get, _teams(tie))}) == 1:
                extra -= {*_teams(tie)}
        return [name for name in self._seeds if name in extra]

    def _misfits(self) -> int:
        """How much goes unexplained. A wrong team counts for more than a wrong pairing."""
        orders = list(self._tables.values()) if self._by_place else [self._seeds]
        wild = self._wild_cards() if self._by_place else []
        rest = [name for name in self._seeds if name in wild or name not in self._entrants]
        wrong = sum(
            name not in self._entrants
            for order in [*orders, rest]
            for name in order[: len(self._entrants & {*order})]
        )
        placed = {*self.competition.placed}
        by_lots = sum(bool(self._entrants & {*p}) and not placed >= {*p} for p in self._by_lots)
        return _A_WRONG_TEAM * wrong + _AN_ODD_TIE * self._odd_ties(orders, wild) + by_lots

    def _odd_ties(self, orders: Sequence[list[str]], wild: Sequence[str]) -> int:
        """The first ties that are not as seeding would have them."""
        stage = self._stages.later[0]
        first = [_teams(tie) for tie in stage.own if tie.games and not stage.tables]
        if self._stages.cup:
            tops = {table[0] for table in self._tables.values()}
            easy = sum(bool({*pair} & {*wild}) and not {*pair} & tops for pair in first)
            return easy + sum({*pair} <= tops for pair in first)
        odd, hosted = 0, len(stage.own[0].games) == 1 and not self._touring()
        for order in orders:
            pairs = [[*map(order.index, pair)] for pair in first if {*pair} <= {*order}]
            last = len(self._entrants & {*order} - {*wild}) - 1
            odd += sum(max(pair) != last - at for at, pair in enumerate(sorted(pairs, key=min)))
            odd += sum(hosted and home > away for home, away in pairs)
        return odd

    def _touring(self) -> bool:
        """Whether "home" says nothing of seeds: the grounds are neutral, or a worse team hosts."""
        games = [
            tie.games[0] for s in self._stages.later[:-1] for tie in s.own if len(tie.games) == 1
        ]
        merit = self._merits
        return any(g.neutral or merit.get(g.home, 0) < merit.get(g.away, 0) for g in games)

    def _entries(self) -> dict[str, str]:
        """How each team came from the opening tables. Those who went on rank first."""
        if not self._known:
            return {}

        entries: dict[str, str] = {}
        for group, table in self._tables.items() if self._by_place else [("", self._seeds)]:
            places = (Placeholder("place", n, (group,) if group else ()) for n in count(1))
            free = (place.name for place in places if place not in self._undrawn)
            entries |= dict(zip(filter(self._entrants.__contains__, table), free, strict=False))
        if not self._by_place or self._undrawn:
            return entries
        rival = {
            one: other
            for tie in self._stages.later[0].own
            if tie.games
            for one, other in (_teams(tie), _teams(tie)[::-1])
        }
        for number, name in enumerate(self._wild_cards(), 1):
            own, met = self._group[name], self._group.get(rival.get(name, ""))
            groups = (own, *(group for group in self._tables if group not in (own, met)))
            entries[name] = Placeholder("wild", number, groups if self._stages.cup else ()).name
        return entries

    def _later_places(self, stage: RealRound, groups: Mapping[str, str]) -> dict[str, str]:
        after = self._stages.later[self._stages.later.index(stage) + 1 :]
        went_on = _entrants(after)
        tables, _ = self._ranked([tie.games[0] for tie in stage.own], groups, opening=False)
        return {
            name: Placeholder("place", place, (group,)).name
            for group, table in tables.items()
            for place, name in enumerate(sorted(table, key=lambda n: n not in went_on), 1)
        }

    def _turned(self, tie: RealTie) -> bool:
        """Whether a tie of several games began at the worse seed's."""
        if len(tie.games) < LEGS or self._stages.cup or not {*_teams(tie)} <= {*self._seeds}:
            return False
        home, away = map(self._seeds.index, _teams(tie))
        return home > away

    def _seeds_host(self, stage: RealRound) -> bool:
        return bool(self._stages.opening) and not (self._stages.cup or stage.tables)

    def _reseeded(self, stage: RealRound) -> bool:
        """Whether the best seed left met the worst, where a fixed bracket would not have."""
        if self._by_place or not self._known or len(stage.own) < 2 or stage.tables:
            return False
        if not all(tie.games and {*_teams(tie)} <= {*self._seeds} for tie in stage.own):
            return False

        def best(side: str | Feed) -> int:
            if isinstance(side, Feed):
                return min(map(best, side.tie.sides))
            return self._seeds.index(side) if side in self._seeds else 0

        met = [[*map(self._seeds.index, _teams(tie))] for tie in stage.own]
        fixed = [[*map(best, tie.sides)] for tie in stage.own]
        return _best_meets_worst(met) and not _best_meets_worst(fixed)

    def _tie_format(self, stage: RealRound, before: Sequence[KnockoutRound]) -> TieFormat:
        longest = max(stage.own, key=lambda tie: len(tie.games))
        if len(longest.games) < LEGS:
            return TieFormat()
        first = _teams(longest)[self._turned(longest)]
        grounds = "".join("H" if game.home == first else "A" for game in longest.games)
        short = any(is_tie_break(game) for tie in stage.own for game in tie.games)
        short |= len(grounds) == LEGS and any(r.ties.short_decider for r in before[-1:])
        pairs = [tie for tie in stage.own if len(tie.games) == LEGS]
        split = any(max(map(tie.wins, _teams(tie))) < LEGS for tie in pairs)
        if split or (self._league.draws and len(grounds) == LEGS):
            legs = grounds if self._league.draws else grounds[:LEGS] + grounds[LEGS - 1]
            return TieFormat(legs, "away_goals" if self._away_goals() else "goals", short)
        wins = max(tie.wins(team) for tie in stage.own if tie.games for team in _teams(tie))
        games = max(2 * wins - 1, len(grounds) | 1)
        rest = grounds[-1] * games if short else "HA" * games
        return TieFormat(grounds + rest[len(grounds) : games], "wins", short)

    def _away_goals(self) -> bool:
        """Whether any two legs ended level on goals with nothing else to settle them."""
        ties = (tie for stage in self._stages.later for tie in stage.own if len(tie.games) == LEGS)
        return any(
            all(game.score and not game.shootout for game in tie.games)
            and len({*map(tie.goals, _teams(tie))}) == 1
            for tie in ties
        )


def _teams(tie: RealTie) -> tuple[str, str]:
    return tie.games[0].home, tie.games[0].away


def _entrants(rounds: Sequence[RealRound]) -> set[str]:
    sides = (side for stage in rounds for tie in stage.own for side in tie.sides)
    return {side for side in sides if isinstance(side, str) and not placeholder(side)}


def _best_meets_worst(pairs: Sequence[Sequence[int]]) -> bool:
    worse = [max(pair) for pair in sorted(pairs, key=min)]
    return worse == sorted(worse, reverse=True) and max(map(min, pairs)) < min(worse)
