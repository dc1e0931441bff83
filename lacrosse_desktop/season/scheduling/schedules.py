"""Making a season's stages and fixtures: round robins, cups, and real or imported schedules.

A schedule begins as an opening stage. `brackets` adds knockout fixtures, one for each tie, and
`_with_rounds` makes stages of them. `with_ties` then turns chosen rounds into legs or series.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from lacrosse_desktop.cards.model import MOST_TEAMS, Charts, RealGame, TeamCard
from lacrosse_desktop.cards.sides import AWAY, HOME, NOBODY
from lacrosse_desktop.engine import round_robin
from lacrosse_desktop.engine.league import Scoring
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.tally import Result
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import (
    Decider,
    Fixture,
    Knockout,
    Plan,
    Seeding,
    Slot,
    Tables,
    Terms,
    check_size,
    members_of,
)
from lacrosse_desktop.season.model.standings import Standings
from lacrosse_desktop.season.scheduling import brackets


class Schedule(NamedTuple):
    groups: list[str]
    fixtures: list[Fixture]
    stages: list[Tables | Knockout]
    cup: bool

    def plan(self, terms: Terms, charts: Charts, teams: list[TeamCard]) -> Plan:
        return Plan(terms, charts, teams, self.groups, self.fixtures, self.stages)


class TieFormat(NamedTuple):
    """How the ties of a round are played."""

    grounds: str
    """H, A or N for each game, as the better seed sees it: "HAH" is a best of three."""
    decided_by: Decider = "wins"


def league(
    groups: list[str], within: int, across: int, neutral: bool = False, cup: bool = False
) -> Schedule:
    """Teams meet `within` times in their own division, and `across` times outside it."""
    members = members_of(groups).values()
    rivals = sum(len(teams) * (len(teams) - 1) // 2 for teams in members)
    check_size(rivals * within + (len(groups) * (len(groups) - 1) // 2 - rivals) * across)
    everyone = round_robin.in_rounds(range(len(groups)), across)
    limit = within * len(everyone) // max(across, 1)
    rounds = [
        [(home, away) for home, away in games if groups[home] != groups[away] or number < limit]
        for number, games in enumerate(everyone)
    ]
    # Further games in a division carry on from the ends that the games above left off at.
    hosted = Counter(game for games in rounds for game in games)
    divisions = [round_robin.in_rounds(teams, within - across) for teams in members]
    for number in range(max(map(len, divisions))):
        games = [game for own in divisions if number < len(own) for game in own[number]]
        rounds.append([(a, h) if hosted[h, a] > hosted[a, h] else (h, a) for h, a in games])
        hosted.update(rounds[-1])
    fixtures = [
        Fixture((Slot("team", home), Slot("team", away)), f"Round {number}", neutral)
        for number, games in enumerate(filter(None, rounds), 1)
        for home, away in games
    ]
    return _opening(groups, fixtures, cup)


def with_playoffs(schedule: Schedule, teams: int, third_place: bool = False) -> Schedule:
    """Adds playoffs for the best teams, unless the schedule has knockout rounds of its own."""
    if teams < 2 or any(fixture.knockout for fixture in schedule.fixtures):
        return schedule
    if teams > len(schedule.groups):
        raise UserError(f"Playoffs for {teams} need at least {teams} teams.")
    fixtures = list(schedule.fixtures)
    draw = brackets.seeded_draw([Slot("seed", seed) for seed in range(1, teams + 1)])
    neutral = all(fixture.neutral for fixture in fixtures)
    brackets.add_knockout(fixtures, draw, neutral, third_place)
    return _with_rounds(schedule, fixtures, seeds_host=not schedule.cup)


def with_ties(schedule: Schedule, formats: Mapping[str, TieFormat]) -> Schedule:
    """Gives the ties of the named rounds their several games: all first games, then all second."""
    fixtures: list[Fixture] = []
    stages: list[Tables | Knockout] = []
    new_id: dict[int, int] = {}
    for stage in schedule.stages:
        games, first = [schedule.fixtures[old] for old in stage.fixtures], len(fixtures)
        new_id |= {old: first + at for at, old in enumerate(stage.fixtures)}
        if isinstance(stage, Knockout) and (chosen := formats.get(games[0].round)):
            games = [_at(game, ground) for ground in chosen.grounds for game in games]
            stage = replace(stage, decided_by=chosen.decided_by)
        for game in games:
            home, away = (Slot(s.kind, new_id[s.number]) if s.follows else s for s in game.slots)
            fixtures.append(replace(game, slots=(home, away)))
        stages.append(replace(stage, fixtures=list(range(first, len(fixtures)))))
    return schedule._replace(fixtures=fixtures, stages=stages)


def knockout(teams: int, neutral: bool, third_place: bool) -> Schedule:
    """A straight knockout. The teams are seeded in order, and the first get any byes."""
    fixtures: list[Fixture] = []
    draw = brackets.seeded_draw([Slot("team", team) for team in range(teams)])
    brackets.add_knockout(fixtures, draw, neutral, third_place)
    return _with_rounds(_opening([""] * teams, [], cup=True), fixtures)


def group_cup(
    groups: list[str], meetings: int, going_on: int, neutral: bool, third_place: bool
) -> Schedule:
    names = list(members_of(groups))
    if min(Counter(groups).values()) < 2:
        raise UserError("Every group needs at least two teams.")
    schedule = league(groups, meetings, 0, neutral, cup=True)
    if going_on != 2 * len(names) or len(names) < 2 or len(names).bit_count() != 1:
        return with_playoffs(schedule, max(going_on, 2), third_place)
    fixtures = list(schedule.fixtures)
    brackets.add_knockout(fixtures, brackets.crossed_draw(names), neutral, third_place)
    return _with_rounds(schedule, fixtures)


def from_games(teams: Sequence[TeamCard], games: Sequence[RealGame], scoring: Scoring) -> Schedule:
    """A real or imported schedule, whose games name the teams exactly."""
    check_size(len(games))
    number = {team.name: index for index, team in enumerate(teams)}
    league_games = [game for game in games if not game.knockout]
    ties = [game for game in games if game.knockout]
    group = {name: g.group for g in league_games for name in (g.home, g.away) if g.group}
    groups = [group.get(team.name, "") for team in teams]
    rounds: dict[str, list[Fixture]] = {}
    for game, name in zip(league_games, _round_names(league_games), strict=True):
        slots = Slot("team", number[game.home]), Slot("team", number[game.away])
        rounds.setdefault(name, []).append(Fixture(slots, name, game.neutral, real=game))
    fixtures = [fixture for own in rounds.values() for fixture in own]
    entries = {name: Slot("team", team) for name, team in number.items()}
    if ties and league_games and all(game.score for game in league_games):
        entries |= _real_places(number, groups, league_games, ties, scoring)
    schedule = _opening(groups, list(fixtures), bool(ties) and (bool(group) or not league_games))
    brackets.add_real_knockout(fixtures, ties, entries)
    return _with_rounds(schedule, fixtures)


def between(
    teams: Sequence[TeamCard], games: Sequence[RealGame]
) -> tuple[list[TeamCard], list[RealGame]]:
    """A schedule's games between these teams, and the teams that have any."""
    names = {team.name for team in teams}
    kept = [game for game in games if {game.home, game.away} <= names]
    for game in games:
        if game.home == game.away:
            raise UserError(f"The schedule has {game.home} playing itself.")
        if game.knockout and (missing := {game.home, game.away} - names):
            raise UserError(f"The knockout rounds of this schedule need {min(missing)}.")
    if not kept:
        raise UserError("The schedule has no games between these teams.")
    playing = {name for game in kept for name in (game.home, game.away)}
    return [team for team in teams if team.name in playing], kept


def with_own_names(teams: Sequence[TeamCard]) -> list[TeamCard]:
    """Teams of one name get their years added, or where those are the same, their seasons."""
    names = Counter(team.name for team in teams)
    years = Counter((team.name, _year(team)) for team in teams)
    named: dict[str, TeamCard] = {}
    for team in teams:
        label = _year(team) if years[team.name, _year(team)] == 1 else team.season
        name = base = (
            team.name if names[team.name] == 1 else f"{team.name[:55]} {label[:35]}".strip()
        )
        copies = 1
        while name in named:
            copies += 1
            name = f"{base[:94]} {copies}"
        named[name] = replace(team, name=name)
    return list(named.values())


def _opening(groups: list[str], fixtures: list[Fixture], cup: bool) -> Schedule:
    """The opening stage. Division winners are seeded first; a cup seeds place by place."""
    stage = Tables(list(range(len(fixtures))), Seeding(MOST_TEAMS if cup else 1))
    return Schedule(groups, fixtures, [stage], cup)


def _with_rounds(schedule: Schedule, fixtures: list[Fixture], seeds_host: bool = False) -> Schedule:
    """`fixtures` are the schedule's own, followed by knockout games."""
    added = range(len(schedule.fixtures), len(fixtures))
    rounds = [
        Knockout(list(own), seeds_host) for _, own in groupby(added, lambda f: fixtures[f].round)
    ]
    return schedule._replace(fixtures=fixtures, stages=[*schedule.stages, *rounds])


def _at(game: Fixture, ground: str) -> Fixture:
    home, away = game.slots
    slots = (away, home) if ground == "A" else (home, away)
    return Fixture(slots, game.round, game.neutral or ground == "N", knockout=True)


def _year(team: TeamCard) -> str:
    found = re.search(r"\d{4}\S*", team.season)
    return found[0] if found else team.season


def _round_names(games: Sequence[RealGame]) -> list[str]:
    """Each game's round: as given; else by breaks in the dates; else when a team plays again."""
    if all(game.round for game in games) and len({game.round for game in games}) > 1:
        return [f"Round {game.round}" if game.round.isdecimal() else game.round for game in games]
    with suppress(ValueError):
        days = [date.fromisoformat(game.date).toordinal() for game in games]
        weeks: dict[int, int] = {}
        week = began = last = 0
        for day in sorted(set(days)):
            if day - last > 2 or day - began > 6:
                week, began = week + 1, day
            weeks[day], last = week, day
        if days == sorted(days):
            return [f"Round {weeks[day]}" for day in days]
    names, number = [], 1
    busy: set[str] = set()
    for game in games:
        if {game.home, game.away} & busy:
            number, busy = number + 1, set()
        busy |= {game.home, game.away}
        names.append(f"Round {number}")
    return names


def _real_places(
    number: dict[str, int],
    groups: list[str],
    games: Sequence[RealGame],
    ties: Sequence[RealGame],
    scoring: Scoring,
) -> dict[str, Slot]:
    """Where each team really finished. Those who went on rank first, whatever parted them."""
    outcomes = []
    for game in games:
        home, away = score = game.score or (0, 0)
        winner = HOME if home > away else AWAY if away > home else NOBODY
        outcomes.append(
            Outcome((number[game.home], number[game.away]), Result(score, winner=winner))
        )
    table = Standings(len(groups), outcomes, scoring, lambda game, side: 0, lambda team: -team)
    went_on = {number[name] for game in ties for name in (game.home, game.away)}
    places = {
        team: Slot("place", place, group)
        for group, members in members_of(groups).items()
        for place, team in enumerate(
            sorted(table.ranked(members), key=lambda t: t not in went_on), 1
        )
    }
    return {name: places[team] for name, team in number.items()}
