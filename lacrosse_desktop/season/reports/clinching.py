"""Who is sure to go on from a table, who cannot, and who is sure to win it.

A team's fate is called only if no results of the games left can alter it. Teams that may finish
level are taken to finish in any order, since scores to come decide most tie-breaks. So a call may
come a round late, but is never wrong.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Final, NamedTuple

from lacrosse_desktop.season.model.plan import Plan, Slot
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.scheduling.brackets import THIRD_PLACE

_UP, _DOWN = 1, -1
_MOST_SEARCHED: Final = 12
"""With more games than this between rivals, each is taken to be able to win all of its own."""
_MOST_STEPS: Final = 100


class Fate(NamedTuple):
    through: bool = False
    """Sure to go on or, where the tables decide the title, to win it."""
    out: bool = False
    first: bool = False
    """Sure to finish top of its table."""


def decides_title(plan: Plan, group: str) -> bool:
    last = next(reversed(plan.later_groups), None)
    return plan.final is None and (group in plan.members if last is None else group == last)


def fates(season: Season) -> dict[str, dict[int, Fate]]:
    """By table and team."""
    plan, found = season.plan, {}
    opening = _Race(season, [*plan.members]) if plan.league_games else None
    for group in season.groups():
        race = opening if opening and group in plan.members else _Race(season, [group])
        found[group] = {team: race.fate(team, group) for team in season.members(group)}
    return found


class _Race:
    """The opening tables together, or one later table."""

    def __init__(self, season: Season, groups: Sequence[str]) -> None:
        self._season, plan = season, season.plan
        self._tables = {group: season.members(group) for group in groups}
        self._teams = [team for table in self._tables.values() for team in table]
        stage, teams = plan.later_groups.get(groups[0]), set(self._teams)
        unplayed = (f for f in (stage or plan.stages[0]).fixtures if f not in season.results)
        self._left = [game for game in map(season.sides, unplayed) if game[0] in teams]
        self._guests: dict[int, list[int]] = {team: [] for team in teams}
        for home, away in self._left:
            self._guests[home].append(away)
        self._to_play = Counter(team for game in self._left for team in game)
        scoring, lines = plan.terms.scoring, season.standings_of(groups[0]).lines
        won = {(scoring.win, scoring.loss), (scoring.win, scoring.overtime_loss)}
        self._endings = sorted({*won, *(pair[::-1] for pair in won), (scoring.draw,) * 2})
        self._gain = {_UP: self._endings[-1][0], _DOWN: self._endings[0][0]}
        self._points = {team: lines[team].points for team in teams}
        self._games = {team: len(lines[team].games) + self._to_play[team] for team in teams}
        self._limit = {
            way: {t: self._merit(t, self._points[t] + gain * self._to_play[t]) for t in teams}
            for way, gain in self._gain.items()
        }
        slots = _ways_on(plan, groups[0])
        self._places = {
            group: {s.number - 1 for s in slots if s.kind == "place" and s.group == group}
            for group in groups
        }
        slots = set() if stage else slots
        self._seeds = {slot.number - 1 for slot in slots if slot.kind == "seed"}
        self._wild = sum(slot.kind == "wild" for slot in slots)
        self._named = {slot.number for slot in slots if slot.kind == "team"}

    def fate(self, team: int, group: str) -> Fate:
        places = self._span(team, group)
        if team in self._named:
            verdicts: set[bool | None] = {True}
        elif not self._left:
            verdicts = {places[0] in self._places[group] or team in self._qualifiers}
        else:
            verdicts = set()
            others = (g for g in self._tables if g != group and (self._seeds or self._wild))
            ahead = {g: self._ahead(team, self._tables[g]) for g in others}
            for place in (*places[:1], *reversed(places[1:])):
                verdicts.add(
                    place in self._places[group] or self._seeded(team, group, place, ahead)
                )
                if verdicts not in ({True}, {False}):
                    break
        return Fate(verdicts == {True}, verdicts == {False}, places == range(1))

    @cached_property
    def _qualifiers(self) -> set[int]:
        """The seeds and wild cards, once every game has been played."""
        season = self._season
        wild = (team for slot, team in season.qualifiers.items() if slot.kind == "wild")
        return {*(season.seeds[seed] for seed in self._seeds), *(wild if self._wild else ())}

    def _span(self, team: int, group: str) -> range:
        """The places, from 0, in which a team may finish."""
        table, season = self._tables[group], self._season
        placed = not set(table).isdisjoint(season.plan.seeding.placed)
        if not self._left or not (placed or any(map(self._to_play.get, table))):
            place = season.table(group).index(team)
            return range(place, place + 1)
        return self._ahead(team, table)

    def _seeded(self, team: int, group: str, place: int, ahead: dict[str, range]) -> bool | None:
        """Whether a team in this place goes on as a seed or a wild card; None if it depends.

        `ahead` has how many of each other table may have a better record.
        """
        if not (self._seeds or self._wild):
            return False
        rule = self._season.plan.seeding
        lead, by_record = rule.places_first, range(place, place + 1)
        if place >= lead and ahead and not rule.as_tables:
            by_record = self._ahead(team, self._tables[group])
        seeds, wild = [], []
        for end in (0, -1):
            before = {
                g: min(len(self._tables[g]), _seeded_before(span[end], place, lead))
                for g, span in ahead.items()
            }
            before[group] = max(by_record[end], min(place, lead))
            seeds.append(sum(before.values()))
            wild.append(seeds[-1] - sum(p < n for g, n in before.items() for p in self._places[g]))
        if not lead and ahead:
            overall = self._ahead(team, self._teams)
            seeds = [max(seeds[0], overall[0]), min(seeds[1], overall[-1])]
        possible = range(seeds[0], seeds[1] + 1)
        if self._seeds.issuperset(possible) or wild[1] < self._wild:
            return True
        no_card = not self._wild or wild[0] - len(self._seeds) >= self._wild
        return False if no_card and self._seeds.isdisjoint(possible) else None

    def _ahead(self, team: int, pool: Sequence[int]) -> range:
        """How many others of `pool` may finish above a team."""
        others = [other for other in pool if other != team]
        return range(
            len(others) - self._most(team, others, _DOWN), self._most(team, others, _UP) + 1
        )

    def _most(self, team: int, others: Sequence[int], way: int) -> int:
        """No more than this many can finish level with a team or beyond it, up or down."""
        target, limit = way * self._limit[-way][team], self._limit[way]
        rivals = [other for other in others if way * limit[other] >= target]
        unsure = {rival for rival in rivals if way * self._limit[-way][rival] < target}
        among = ((home, away) for home in unsure for away in self._guests[home] if away in unsure)
        games = [*islice(among, _MOST_SEARCHED + 1)]
        if not games or len(games) > _MOST_SEARCHED:
            return len(rivals)
        # Rivals that meet cannot both have their way. Search for the results that cost the fewest.
        gain, steps, fewest = self._gain[way], 0, len(unsure)
        points = {rival: self._points[rival] + gain * self._to_play[rival] for rival in unsure}

        def short(rival: int, of: int) -> bool:
            return way * self._merit(rival, of) < target

        def endings(home: int, away: int) -> Iterator[tuple[int, int, int]]:
            already = short(home, points[home]) + short(away, points[away])
            for one, other in self._endings:
                one, other = points[home] + one - gain, points[away] + other - gain
                yield short(home, one) + short(away, other) - already, one, other

        def search(at: int, lost: int) -> None:
            nonlocal steps, fewest
            steps += 1
            if at == len(games) or steps > _MOST_STEPS:
                fewest = lost if at == len(games) else 0
                return
            home, away = games[at]
            was = points[home], points[away]
            for more, one, other in sorted(endings(home, away)):
                if lost + more < fewest:
                    points[home], points[away] = one, other
                    search(at + 1, lost + more)
            points[home], points[away] = was

        search(0, 0)
        return len(rivals) - fewest

    def _merit(self, team: int, points: int) -> float:
        return self._season.plan.terms.scoring.merit(points, self._games[team])


def _seeded_before(better: int, place: int, lead: int) -> int:
    """How many of another table are seeded before a team, if so many have a better record."""
    return place + (better > place) if place < lead else max(better, lead)


def _ways_on(plan: Plan, group: str) -> set[Slot]:
    """The slots that keep a team in the running for the title."""
    if decides_title(plan, group):
        return {Slot("seed", 1) if group in plan.members else Slot("place", 1, group)}
    games = (plan.fixtures[fixture] for fixture in plan.later_games)
    slots = (slot for game in games if game.round != THIRD_PLACE for slot in game.slots)
    return {slot for slot in slots if not slot.follows}
