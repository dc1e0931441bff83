"""From the choices that a player makes for a new season to its teams and schedule."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from lacrosse_desktop import sports
from lacrosse_desktop.cards.competition import Competition, TieFormat
from lacrosse_desktop.cards.model import RealGame, SetInfo, TeamCard
from lacrosse_desktop.cards.placeholders import placeholder
from lacrosse_desktop.engine.league import League, Scoring
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.model.plan import Plan, Terms, league_of
from lacrosse_desktop.season.scheduling import brackets, inferring, real, schedules
from lacrosse_desktop.season.scheduling.real_stages import in_stages
from lacrosse_desktop.season.scheduling.schedules import Qualifying, Schedule
from lacrosse_desktop.storage.cardfile import sport_of, standard_charts
from lacrosse_desktop.storage.library import CardSet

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
    usual_ties: TieFormat | None = None
    """How the other rounds are played, but for a game for third place."""
    qualifying: Qualifying = "winners"
    reseeded: bool = False
    second_groups: int = 0
    competition: Competition | None = None
    """The format that goes with `games`. Without one, it is worked out from them."""


def real_format(info: SetInfo, teams: int) -> Format:
    """A set's own format. Where no games are known, its teams play a league."""
    league, games = sports.MANIFESTS[info.sport].league(), [*info.games, *info.playoffs]
    competition = info.competition or inferring.of_a_set(
        league, info.games, info.playoffs, Competition()
    )
    going_on = league.playoff_teams(teams) if competition.going_on is None else competition.going_on
    meetings = usual_meetings(teams)
    return Format("real", games, meetings, meetings, going_on, competition=competition)


def draw_up(
    chosen: Format, teams: Sequence[TeamCard], groups: Sequence[str], real_life: bool = False
) -> tuple[list[TeamCard], Schedule]:
    """The teams that take part, and their fixtures. No two teams may have the same name."""
    if len(teams) < 2:
        raise UserError("Choose at least two teams.")
    if chosen.kind != "knockout" and any(groups) and not all(groups):
        raise UserError(f"Put {teams[groups.index('')].name} in a division or group too.")
    if chosen.kind == "knockout":
        schedule = schedules.knockout(len(teams), chosen.neutral, chosen.third_place)
    elif chosen.kind == "groups":
        schedule = schedules.group_cup(
            list(groups),
            chosen.within,
            chosen.going_on,
            chosen.neutral,
            chosen.third_place,
            chosen.second_groups,
        )
    elif chosen.kind == "league":
        schedule = _league(chosen, groups)
    else:
        teams, schedule = _listed(chosen, teams, groups, real_life)
        if len(schedule.stages) > 1:
            return teams, schedule
    schedule = schedules.with_playoffs(
        schedule, chosen.going_on, chosen.third_place, chosen.qualifying
    )
    if chosen.reseeded:
        schedule = schedules.with_reseeding(schedule)
    rounds = {game.round for game in schedule.fixtures if game.knockout} - {brackets.THIRD_PLACE}
    usual = dict.fromkeys(rounds, chosen.usual_ties) if chosen.usual_ties else {}
    return list(teams), schedules.with_ties(schedule, {**usual, **chosen.ties})


def _league(chosen: Format, groups: Sequence[str]) -> Schedule:
    across = chosen.across if len(set(groups)) > 1 else 0
    return schedules.league(list(groups), chosen.within, across, chosen.neutral)


def _listed(
    chosen: Format, teams: Sequence[TeamCard], groups: Sequence[str], real_life: bool
) -> tuple[list[TeamCard], Schedule]:
    """A real or imported schedule. Its own divisions come before the player's."""
    sport, stated = sport_of(teams[0]), chosen.competition
    division = {team.name: group for team, group in zip(teams, groups, strict=True)}
    games = chosen.games
    if any(game.lineups for game in games):  # otherwise the plan rotates each team's players
        covered = max(at for at, game in enumerate(games, 1) if game.lineups or not game.knockout)
        games = [*sport.real_games(teams, games[:covered], real_life), *games[covered:]]
    parts = in_stages(games)
    if parts.opening or not stated:
        teams, games = real.between(teams, games)
        parts = in_stages(games)
    if not stated:
        divisions = inferring.divisions_of({team.name: division[team.name] for team in teams})
        stated = inferring.work_out(league_of(sport), games, Competition(divisions=divisions))
    division |= {name: group for group, names in stated.divisions.items() for name in names}
    own = [division[team.name] for team in teams]
    from_tables = any(placeholder(side) for r in stated.rounds[:1] for side in r.pairs[0])
    if parts.opening or (stated.rounds and not from_tables):
        schedule = real.opening(teams, own, parts)
    else:
        schedule = _league(chosen, own)
    return list(teams), real.with_format(schedule, teams, stated, parts.later)


def taking_part(teams: Sequence[TeamCard], games: Sequence[RealGame]) -> int:
    """How many of the teams play: all, or on a given schedule those that meet one another."""
    names = {team.name for team in teams}
    pairs = ({game.home, game.away} for game in games)
    return len({name for pair in pairs if pair <= names for name in pair} if games else names)


def own_terms(
    league: League, chosen: Format, teams: Sequence[TeamCard], cup: bool
) -> tuple[Scoring, dict[int, int]]:
    """A format's points and tie-breaks, and its deductions by team."""
    stated = chosen.competition or Competition()
    taken = {
        n: stated.deductions[t.name] for n, t in enumerate(teams) if t.name in stated.deductions
    }
    return inferring.scoring_of(league, stated, cup), taken


def usual_meetings(teams: int) -> int:
    return 1 if teams > 30 else 2


def usual_plan(
    card_set: CardSet, seed: int, chosen: Format | None = None, rulebook: bool = False
) -> Plan:
    """A set's teams on the sport's usual terms; by default in its real format, or as a league."""
    sport, league = card_set.sport, league_of(card_set.sport)
    # Real figures already reflect injuries and bans.
    carry_over = not (chosen or card_set.info.games)
    chosen = chosen or real_format(card_set.info, len(card_set.teams))
    teams, schedule = draw_up(chosen, card_set.teams, [""] * len(card_set.teams), not rulebook)
    scoring, deductions = own_terms(league, chosen, teams, schedule.cup)
    terms = Terms(
        name=card_set.info.name,
        sport=sport.key,
        seed=seed,
        rules=card_set.replay_rules() if rulebook else card_set.real_life_rules(),
        scoring=scoring,
        deductions=deductions,
        cup=schedule.cup,
        carry_over=carry_over,
        real_lineups=any(game.lineups for game in chosen.games),
    )
    return schedule.plan(terms, standard_charts(sport), teams)
