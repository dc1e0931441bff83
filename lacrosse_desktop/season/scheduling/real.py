"""The fixtures of a real or imported schedule, and the stages that its format adds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import chain

from lacrosse_desktop.cards.competition import Competition, KnockoutRound
from lacrosse_desktop.cards.model import RealGame, TeamCard
from lacrosse_desktop.cards.placeholders import placeholder
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.model.plan import Fixture, Knockout, Slot, Tables, check_size
from lacrosse_desktop.season.scheduling import schedules
from lacrosse_desktop.season.scheduling.real_stages import RealRound, Stages
from lacrosse_desktop.season.scheduling.schedules import Schedule


def between(
    teams: Sequence[TeamCard], games: Sequence[RealGame]
) -> tuple[list[TeamCard], list[RealGame]]:
    """A schedule's games between these teams, and the teams that have any."""
    names, kept = {team.name for team in teams}, []
    for game in games:
        if game.home == game.away and not placeholder(game.home):
            raise UserError(f"The schedule has {game.home} playing itself.")
        missing = {side for side in {game.home, game.away} - names if not placeholder(side)}
        if missing and game.knockout:
            raise UserError(f"The knockout rounds of this schedule need {min(missing)}.")
        kept += [] if missing else [game]
    playing = {name for game in kept for name in (game.home, game.away)} & names
    if not playing:
        raise UserError("The schedule has no games between these teams.")
    return [team for team in teams if team.name in playing], kept


def opening(teams: Sequence[TeamCard], groups: list[str], stages: Stages) -> Schedule:
    """The opening games, numbered as the schedule lists them and played round by round."""
    check_size(len(stages.opening) or 1)
    slot = {team.name: Slot("team", index) for index, team in enumerate(teams)}
    fixtures = [
        Fixture((slot[game.home], slot[game.away]), name, game.neutral, real=game)
        for game, name in zip(stages.opening, _round_names(stages.opening), strict=True)
    ]
    schedule = schedules.opening(groups, fixtures, stages.cup)
    rounds = {name: at for at, name in enumerate(dict.fromkeys(game.round for game in fixtures))}
    schedule.stages[0].fixtures.sort(key=lambda fixture: rounds[fixtures[fixture].round])
    return schedule


def with_format(
    schedule: Schedule, teams: Sequence[TeamCard], format_: Competition, real: Sequence[RealRound]
) -> Schedule:
    """Adds a format's seeding and rounds, and gives each round's fixtures the real games."""
    number = {team.name: index for index, team in enumerate(teams)}
    placed = tuple(number[name] for name in dict.fromkeys(format_.placed) if name in number)
    schedule = schedules.with_seeding(schedule, placed=placed)
    if format_.places_first is not None:
        schedule = schedules.with_seeding(schedule, places_first=format_.places_first)
    if format_.rounds:  # a real draw is followed as it was
        schedule = schedules.with_seeding(schedule, apart=False)
    fixtures, stages = list(schedule.fixtures), list(schedule.stages)
    ways_in: list[Slot] = []
    sides = _Sides(number, set(schedule.groups))
    for at, stage in enumerate(format_.rounds):
        first, met = len(fixtures), real[at].ties if at < len(real) else []
        pairs = [(sides.slot(home), sides.slot(away)) for home, away in stage.pairs]
        sides.firsts += range(first, first + len(pairs))
        fixtures += _games(stage, pairs, met)
        own, ties = list(range(first, len(fixtures))), stage.ties
        groups = {name: [*map(sides.slot, names)] for name, names in stage.groups.items()}
        sides.tables |= groups.keys()
        ways_in += chain(*(groups.values() or pairs))
        stages.append(
            Tables(own, groups=groups)
            if groups
            else Knockout(
                own, stage.seeds_host, ties.decided_by, stage.reseeded, ties.short_decider
            )
        )
    _check_ways_in(schedule.groups, ways_in)
    return schedule._replace(fixtures=fixtures, stages=stages)


def _check_ways_in(groups: Sequence[str], slots: Sequence[Slot]) -> None:
    """Refuses rounds in which one team could fill two sides."""
    kinds = {slot.kind for slot in slots}
    named = {groups[slot.number] for slot in slots if slot.kind == "team"}
    placed = {slot.group for slot in slots if slot.kind == "place"} & {*groups}
    mixed = named & placed or ("seed" in kinds and (named or placed)) or ("wild" in kinds and named)
    if mixed or len({*slots}) < len(slots):
        raise UserError(
            "The knockout rounds give one team two ways in: check their names, places and seeds."
        )


class _Sides:
    """The slots that a format's names stand for."""

    def __init__(self, teams: Mapping[str, int], tables: set[str]) -> None:
        self._teams, self.tables = teams, tables
        self.firsts: list[int] = []
        """The first fixture of each pair so far."""

    def slot(self, name: str) -> Slot:
        if name in self._teams:
            return Slot("team", self._teams[name])
        if side := placeholder(name):
            kind, group = side.kind, " or ".join(side.groups)
            if kind in ("winner", "loser") and 0 < side.number <= len(self.firsts):
                return Slot(kind, self.firsts[side.number - 1])
            if kind == "place" and not group:
                return Slot("seed", side.number)
            if kind == "wild" or (kind == "place" and group in self.tables):
                return Slot(kind, side.number, group)
        raise UserError(f"The knockout rounds need {name}, which this schedule does not have.")


def _games(
    stage: KnockoutRound, pairs: Sequence[tuple[Slot, Slot]], real: Sequence[Sequence[RealGame]]
) -> list[Fixture]:
    """A stage's fixtures: all first games, then all second."""
    names = [stage.name] * len(pairs)
    if stage.groups:
        days = _days([{*pair} for pair in stage.pairs])
        names = [f"{stage.name}, day {day}" for day in days]
    fixtures = []
    for leg, ground in enumerate(stage.ties.grounds):
        for (home, away), name, met in zip(
            pairs, names, chain(real, [[]] * len(pairs)), strict=False
        ):
            game = met[leg] if leg < len(met) else None
            slots = (away, home) if ground == "A" else (home, away)
            neutral = ground == "N" or bool(game and game.neutral)
            fixtures.append(Fixture(slots, name, neutral, not stage.groups, game))
    return fixtures


def _days(pairs: Sequence[set[str]]) -> list[int]:
    """Numbers games from 1, going up by one whenever a side would play twice."""
    days, number, busy = [], 1, set[str]()
    for pair in pairs:
        if pair & busy:
            number, busy = number + 1, set()
        busy |= pair
        days.append(number)
    return days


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
    return [f"Round {day}" for day in _days([{game.home, game.away} for game in games])]
