"""Making a season's stages and fixtures: round robins, playoffs and cups.

A schedule begins as an opening stage. `brackets` adds knockout fixtures, one for each tie, and
`_with_rounds` makes stages of them. `with_ties` then turns chosen rounds into legs or series.
`real` does the same for a real or imported schedule.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lacrosse_desktop.cards.competition import TieFormat
from lacrosse_desktop.cards.model import MOST_TEAMS, Charts, TeamCard
from lacrosse_desktop.engine import round_robin
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.model.plan import (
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
from lacrosse_desktop.season.scheduling import brackets

Qualifying = Literal["winners", "records", "divisions"]
"""Division winners and then wild cards; the best records; or each division's own playoffs."""


class Schedule(NamedTuple):
    groups: list[str]
    fixtures: list[Fixture]
    stages: list[Tables | Knockout]
    cup: bool

    def plan(self, terms: Terms, charts: Charts, teams: list[TeamCard]) -> Plan:
        return Plan(terms, charts, teams, self.groups, self.fixtures, self.stages)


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
    if len(members) > 1:
        _share_home_games(rounds)
    fixtures = [
        Fixture((Slot("team", home), Slot("team", away)), f"Round {number}", neutral)
        for number, games in enumerate(filter(None, rounds), 1)
        for home, away in games
    ]
    return opening(groups, fixtures, cup)


def with_playoffs(
    schedule: Schedule, teams: int, third_place: bool = False, qualifying: Qualifying = "winners"
) -> Schedule:
    """Adds playoffs for the best teams, unless the schedule has later stages of its own."""
    if teams < 2 or len(schedule.stages) > 1:
        return schedule
    if teams > len(schedule.groups):
        raise UserError(f"Playoffs for {teams} need at least {teams} teams.")
    tables = members_of(schedule.groups)
    draw = brackets.seeded_draw([Slot("seed", seed) for seed in range(1, teams + 1)])
    if qualifying == "records":
        schedule = with_seeding(schedule, places_first=0)
    elif qualifying == "divisions":
        each, over = divmod(teams, len(tables))
        if over or each > min(map(len, tables.values())):
            raise UserError(f"{len(tables)} divisions cannot each send the same share of {teams}.")
        draw = brackets.divisional_draw(list(tables), each)
    return _with_draw(schedule, draw, third_place)


def with_seeding(schedule: Schedule, **changes: object) -> Schedule:
    first, *rest = schedule.stages
    assert isinstance(first, Tables)
    return schedule._replace(
        stages=[replace(first, seeding=replace(first.seeding, **changes)), *rest]
    )


def with_reseeding(schedule: Schedule) -> Schedule:
    """Has every knockout round after the first paired afresh, if it has a choice."""
    rounds = [stage for stage in schedule.stages if isinstance(stage, Knockout)][1:]
    stages = [
        replace(s, reseeded=True) if s in rounds and len(s.fixtures) > 1 else s
        for s in schedule.stages
    ]
    return schedule._replace(stages=stages)


def with_ties(schedule: Schedule, formats: Mapping[str, TieFormat]) -> Schedule:
    """Gives the ties of the named rounds their several games: all first games, then all second."""
    fixtures, stages = schedule.fixtures[: len(schedule.stages[0].fixtures)], schedule.stages[:1]
    new_id: dict[int, int] = {}
    for stage in schedule.stages[1:]:
        games, first = [schedule.fixtures[old] for old in stage.fixtures], len(fixtures)
        new_id |= {old: first + at for at, old in enumerate(stage.fixtures)}
        if isinstance(stage, Knockout) and (chosen := formats.get(games[0].round)):
            games = [_at(game, ground) for ground in chosen.grounds for game in games]
            stage = replace(stage, decided_by=chosen.decided_by, short_decider=chosen.short_decider)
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
    return _with_rounds(opening([""] * teams, [], cup=True), fixtures)


def group_cup(
    groups: list[str],
    meetings: int,
    going_on: int,
    neutral: bool,
    third_place: bool,
    second_groups: int = 0,
) -> Schedule:
    names = list(members_of(groups))
    if min(Counter(groups).values()) < 2:
        raise UserError("Every group needs at least two teams.")
    schedule = league(groups, meetings, 0, neutral, cup=True)
    if second_groups:
        return _with_second_groups(schedule, going_on, second_groups, meetings, third_place)
    if going_on != 2 * len(names) or len(names) < 2 or len(names).bit_count() != 1:
        return with_playoffs(schedule, max(going_on, 2), third_place)
    return _with_draw(schedule, brackets.crossed_draw(names), third_place)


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


def opening(groups: list[str], fixtures: list[Fixture], cup: bool) -> Schedule:
    """The opening stage. Division winners are seeded first; a cup seeds place by place."""
    seeding = Seeding(MOST_TEAMS if cup else 1, as_tables=True, apart=cup)
    return Schedule(groups, fixtures, [Tables(list(range(len(fixtures))), seeding)], cup)


def _share_home_games(rounds: list[round_robin.Round]) -> None:
    """Turns games round until every team is at home as often as away, give or take one.

    Only the last game of teams that meet an odd number of times is in question. Walking from team
    to team along those games, each is entered as a visitor and left as a host.
    """
    odd: defaultdict[int, dict[int, tuple[int, int]]] = defaultdict(dict)
    for number, games in enumerate(rounds):
        for at, (home, away) in enumerate(games):
            if odd[home].pop(away, None):
                del odd[away][home]
            else:
                odd[home][away] = odd[away][home] = number, at
    hosted = Counter(game for games in rounds for game in games)
    for uneven_only in (True, False):
        for team in list(odd):
            while len(odd[team]) % 2 if uneven_only else odd[team]:
                host = team
                while odd[host]:
                    guest, (number, at) = odd[host].popitem()
                    del odd[guest][host]
                    if hosted[host, guest] < hosted[guest, host]:
                        if rounds[number][at] == (host, guest):  # an earlier meeting must turn
                            number = next(n for n, own in enumerate(rounds) if (guest, host) in own)
                            at = rounds[number].index((guest, host))
                        rounds[number][at] = host, guest
                    host = guest


def _with_second_groups(
    schedule: Schedule, teams: int, count: int, meetings: int, third_place: bool
) -> Schedule:
    """More groups, whose winners go on. One such group decides the title by itself."""
    if not 2 * count <= teams <= len(schedule.groups):
        raise UserError(f"{teams} teams cannot go on to {count} second-round groups.")
    first = members_of(schedule.groups)
    each = min(teams // len(first), *map(len, first.values()))
    names = [f"Second round {brackets.group_name(n).split()[-1]}" for n in range(count)]
    groups: dict[str, list[Slot]] = {name: [] for name in names}
    entrants = [(Slot("place", p + 1, g), n + p) for p in range(each) for n, g in enumerate(first)]
    entrants += [(Slot("wild", n + 1), n) for n in range(teams - len(entrants))]
    for slot, turn in entrants:
        # Each place starts one group further on, which parts the teams of a first group.
        turned = [groups[names[(turn + step) % count]] for step in range(count)]
        min(turned, key=len).append(slot)
    days: defaultdict[int, list[Fixture]] = defaultdict(list)
    neutral = schedule.fixtures[0].neutral
    for slots in groups.values():
        for day, games in enumerate(round_robin.in_rounds(range(len(slots)), meetings), 1):
            name = f"Second round, day {day}"
            days[day] += [
                Fixture((slots[home], slots[away]), name, neutral) for home, away in games
            ]
    fixtures = [*schedule.fixtures, *(game for games in days.values() for game in games)]
    stage = Tables(list(range(len(schedule.fixtures), len(fixtures))), groups=groups)
    schedule = schedule._replace(fixtures=fixtures, stages=[*schedule.stages, stage])
    if count == 2 and third_place:
        slots_for_third = Slot("place", 2, names[0]), Slot("place", 2, names[1])
        third = Fixture(slots_for_third, brackets.THIRD_PLACE, neutral, knockout=True)
        schedule = _with_rounds(schedule, [*fixtures, third])
    winners = [Slot("place", 1, name) for name in names]
    return _with_draw(schedule, brackets.seeded_draw(winners), third_place)


def _with_draw(schedule: Schedule, draw: list[Slot | None], third_place: bool) -> Schedule:
    fixtures = list(schedule.fixtures)
    brackets.add_knockout(fixtures, draw, all(game.neutral for game in fixtures), third_place)
    return _with_rounds(schedule, fixtures, seeds_host=not schedule.cup)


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
