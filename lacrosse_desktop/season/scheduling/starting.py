"""From the choices that a player makes for a new season to its teams and schedule."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import RealGame, TeamCard
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.model.plan import Plan, Terms, league_of
from lacrosse_desktop.season.scheduling import schedules
from lacrosse_desktop.season.scheduling.schedules import Schedule, TieFormat
from lacrosse_desktop.storage.cardfile import sport_of, standard_charts
from lacrosse_desktop.storage.library import CardSet, list_sets

Kind = Literal["real", "league", "imported", "knockout", "groups"]


class Format(Struct):
    kind: Kind
    games: Sequence[RealGame] = ()
    """The games of a real or imported schedule."""
    within: int = 2
    across: int = 2
    going_on: int = 0
    """The teams in the playoffs, or that get out of the groups."""
    neutral: bool = False
    third_place: bool = False
    ties: Mapping[str, TieFormat] = {}
    """By name, the knockout rounds whose ties are more than one game."""


def draw_up(
    chosen: Format, teams: Sequence[TeamCard], groups: Sequence[str], real_life: bool = False
) -> tuple[list[TeamCard], Schedule]:
    """The teams that take part, and their fixtures. No two teams may have the same name."""
    playing, schedule = _single_games(chosen, teams, groups, real_life)
    return playing, schedules.with_ties(schedule, chosen.ties) if chosen.ties else schedule


def _single_games(
    chosen: Format, teams: Sequence[TeamCard], groups: Sequence[str], real_life: bool
) -> tuple[list[TeamCard], Schedule]:
    if len(teams) < 2:
        raise UserError("Choose at least two teams.")
    if chosen.kind == "knockout":
        return list(teams), schedules.knockout(len(teams), chosen.neutral, chosen.third_place)
    if any(groups) and not all(groups):
        raise UserError(f"Put {teams[groups.index('')].name} in a division or group too.")
    if chosen.kind == "groups":
        return list(teams), schedules.group_cup(
            list(groups), chosen.within, chosen.going_on, chosen.neutral, chosen.third_place
        )
    if chosen.kind == "league":
        across = chosen.across if len(set(groups)) > 1 else 0
        schedule = schedules.league(list(groups), chosen.within, across, chosen.neutral)
    else:
        division = {team.name: group for team, group in zip(teams, groups, strict=True)}
        real = chosen.games
        if any(game.lineups for game in real):  # otherwise the plan rotates each team's players
            real = sport_of(teams[0]).real_games(teams, real, real_life)
        teams, games = schedules.between(teams, real)
        schedule = schedules.from_games(teams, games, league_of(sport_of(teams[0])).cup_scoring)
        if not any(game.group or game.knockout for game in games):
            schedule = schedule._replace(groups=[division[team.name] for team in teams])
    return list(teams), schedules.with_playoffs(schedule, chosen.going_on, chosen.third_place)


def taking_part(teams: Sequence[TeamCard], games: Sequence[RealGame]) -> int:
    """How many of the teams play: all, or on a given schedule those that meet one another."""
    names = {team.name for team in teams}
    pairs = ({game.home, game.away} for game in games)
    return len({name for pair in pairs if pair <= names for name in pair} if games else names)


def sets_on_offer() -> list[tuple[Path, str, str]]:
    """Each set's folder, name and sport: sport by sport, and the latest years first."""

    def order(listed: tuple[Path, str, str]) -> tuple[int, int, str]:
        _, name, sport = listed
        year = re.search(r"\d{4}", name)
        return sports.KEYS.index(sport), -int(year[0]) if year else 0, name.casefold()

    return sorted(list_sets(), key=order)


def usual_meetings(teams: int) -> int:
    return 1 if teams > 30 else 2


def usual_plan(
    card_set: CardSet, seed: int, chosen: Format | None = None, rulebook: bool = False
) -> Plan:
    """A set's teams on the sport's usual terms; by default on its real schedule, or as a league."""
    sport, league = card_set.sport, league_of(card_set.sport)
    playoffs = league.playoff_teams(len(card_set.teams))
    games, meetings = card_set.info.games, usual_meetings(len(card_set.teams))
    carry_over = not (chosen or games)  # real figures already reflect injuries and bans
    chosen = chosen or Format(
        "real" if games else "league", games, within=meetings, going_on=playoffs
    )
    teams, schedule = draw_up(chosen, card_set.teams, [""] * len(card_set.teams), not rulebook)
    terms = Terms(
        name=card_set.info.name,
        sport=sport.key,
        seed=seed,
        rules=card_set.replay_rules() if rulebook else card_set.real_life_rules(),
        scoring=league.cup_scoring if schedule.cup else league.scoring,
        cup=schedule.cup,
        carry_over=carry_over,
        real_lineups=any(game.lineups for game in chosen.games),
    )
    return schedule.plan(terms, standard_charts(sport), teams)
