"""Cards for a whole season's figures."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

import numpy as np
from msgspec.structs import replace

from lacrosse_desktop.cards.figures import PlayerFigures, Rated, SeasonFigures, TeamFigures
from lacrosse_desktop.cards.model import MOST_PLAYERS, RealGame
from lacrosse_desktop.errors import Progress, UserError
from lacrosse_desktop.sports.lacrosse.boxscore import STATS
from lacrosse_desktop.sports.lacrosse.cards import PLAYER_COLUMNS, Goalie, Player, Team
from lacrosse_desktop.sports.lacrosse.positions import read_position
from lacrosse_desktop.sports.lacrosse.rating import real_life, totals
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats
from lacrosse_desktop.sports.lacrosse.rating.fitting import aims_for, average_team, fit
from lacrosse_desktop.sports.lacrosse.rating.league import KEYS, figures_of, league_of, meetings
from lacrosse_desktop.sports.lacrosse.rating.plays import Fouls
from lacrosse_desktop.sports.lacrosse.rating.positions import position_of
from lacrosse_desktop.sports.lacrosse.rating.squad import SquadFigures
from lacrosse_desktop.sports.lacrosse.rating.traits import TEAM_RATINGS, Trait, mean
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.words import listing

_UNNAMED_GOALIE: Final = "Goalie"
_GOALS, _AGAINST = KEYS.index("goals"), KEYS.index("goals_against")
_FAR_OFF: Final = 0.04


def rate(season: SeasonFigures, fouls: Fouls, progress: Progress) -> Rated[Team]:
    if not season.teams:
        raise UserError("The statistics hold no team.")
    progress(0, "Reading the figures")
    teams = [_unrated_card(team, season.games) for team in season.teams]
    _guess_missing_games(teams)
    games = np.array([team.real["games"] for team in teams])
    known = [totals.known_figures(team.real, team.real["games"]) for team in teams]
    usual = totals.league_figures(known)
    for team, figures in zip(teams, known, strict=True):
        team.estimated += totals.estimated_keys(figures, usual)
    wanted, doubt, typical, squads = _figures(teams, season.games)

    saves = np.array([mean(squad.sv, squad.faced) for squad in squads])
    average = average_team(typical, doubt.min(axis=0), float(saves.mean()), fouls)
    likely = np.tile(average, (len(teams), 1))
    likely[:, Trait.SAVE] += saves - saves.mean()
    likely[:, Trait.FACE_OFF] = [mean(squad.fo_pct, squad.faceoffs) for squad in squads]

    notes = list(_notes(season, teams))
    if len(teams) == 1:
        league = league_of(np.stack([average, average]), 1 - np.eye(2), fouls)
    else:
        played = meetings([team.name for team in teams], season.games)
        league = league_of(np.tile(average, (len(teams), 1)), played, fouls)
        notes += _balance(wanted, played.sum(axis=1), teams)
    cards = fit(teams, squads, league, aims_for(wanted, doubt, games, likely), progress)
    reached = figures_of(league.outlook(np.arange(len(teams))).counts)
    return Rated(cards, [*notes, *_shortfalls(cards, wanted, reached)])


def add_real_life(
    cards: Sequence[Team], season: SeasonFigures, fouls: Fouls, progress: Progress, league: str
) -> Rated[Team]:
    teams = list(map(_with_players_figures, cards, season.teams))
    wanted, doubt, typical, squads = _figures(teams, season.games)
    if len(teams) > 1:
        _balance(wanted, meetings([team.name for team in teams], season.games).sum(axis=1), teams)
    figures = real_life.Figures(wanted, doubt, squads)
    return real_life.rate(teams, figures, typical, season.games, fouls, progress, league)


def _with_players_figures(card: Team, team: TeamFigures) -> Team:
    """A released card gains the figures that only the Real life game reads."""
    stats = {player.key: player.stats for player in team.players}
    players = [
        replace(p, real=p.real | totals.player_totals(stats.get(p.key, {}), p.pos == "G") | p.real)
        for p in card.players
    ]
    return replace(card, players=players)


def _figures(
    teams: Sequence[Team], games: Sequence[RealGame]
) -> tuple[Floats, Floats, Floats, list[SquadFigures]]:
    """Each team's figures for a game, the doubt in each, the average team's, and the players'."""
    known = [totals.known_figures(team.real, team.real["games"]) for team in teams]
    usual = totals.league_figures(known)
    doubt = np.array([totals.doubts(figures) for figures in known])
    wanted = np.array([totals.with_estimates(figures, usual) for figures in known])
    _guess_goals_against(wanted, teams, games, usual)
    squads = [
        SquadFigures.by_position(team).with_figures(team, blank_is_none=True) for team in teams
    ]
    return wanted, doubt, totals.with_estimates({}, usual), squads


def _unrated_card(team: TeamFigures, games: Sequence[RealGame]) -> Team:
    """A card with no ratings yet: scorers first and goalies last, as in the book."""
    people = [(position_of(player), player) for player in team.players]
    if not any(position == "G" for position, _ in people):
        taken = any(player.key == _UNNAMED_GOALIE for player in team.players)
        people.append(("G", PlayerFigures(name=_UNNAMED_GOALIE, id="in goal" if taken else "")))
    if len(people) > MOST_PLAYERS:
        raise UserError(f"{team.name} has more than the limit of {MOST_PLAYERS} players.")

    def place(entry: tuple[str, PlayerFigures]) -> list[float | str]:
        position, player = entry
        keys = ("saves",) if position == "G" else ("goals", "assists", "shots")
        best = [-player.stats.get(key, 0) for key in (*keys, "games")]
        return [position == "G", *best, player.name, player.id]

    players = [
        Player(
            name=player.name,
            id=player.id,
            pos=position,
            own=None,
            opinion=None,
            real=totals.player_totals(player.stats, position == "G"),
            **dict.fromkeys(PLAYER_COLUMNS, 0),
        )
        for position, player in sorted(people, key=place)
    ]
    stats = [player.stats for player in team.players]
    unrated: dict[str, Any] = {trait.name.lower(): 0 for trait in TEAM_RATINGS}
    return Team(
        format=LACROSSE.team_format,
        version=LACROSSE.version,
        name=team.name,
        real=totals.team_totals(team.stats, stats, totals.results_of(team.name, games)),
        players=players,
        goalies=[Goalie(name=p.name, id=p.id, faced=0, sv=0) for p in players if p.pos == "G"],
        **unrated,
    )


def _guess_missing_games(teams: Sequence[Team]) -> None:
    counted = [team.real["games"] for team in teams if "games" in team.real]
    goals = [team.real["goals"] / totals.USUAL_GOALS for team in teams]
    for team in teams:
        if "games" not in team.real:
            team.real = {"games": max(round(float(np.mean(counted or goals))), 1)} | team.real
            team.estimated.append("games")


def _guess_goals_against(
    wanted: Floats, teams: Sequence[Team], games: Sequence[RealGame], usual: totals.PerGame
) -> None:
    """Estimates goals against from real scores, a better guide than the league's average."""
    goals_a_point = usual["goals"] / (usual["goals"] + usual["two_point_goals"])
    for row, team in enumerate(teams):
        if "goals_against" in team.estimated and (results := totals.results_of(team.name, games)):
            wanted[row, _AGAINST] = np.mean(results, axis=0)[1] * goals_a_point


def _balance(wanted: Floats, games: Floats, teams: Sequence[Team]) -> list[str]:
    """Scales goals against to add up to goals for, as they must when these teams are replayed."""
    ratio = mean(wanted[:, _GOALS], games) / max(mean(wanted[:, _AGAINST], games), 0.01)
    wanted[:, _AGAINST] *= ratio
    if abs(ratio - 1) < 0.01 or any("goals_against" in team.estimated for team in teams):
        return []
    return [
        "These teams' goals for and against do not add up, as they must when they play only each "
        f"other, so goals against were fitted {abs(ratio - 1):.0%} "
        f"{'higher' if ratio > 1 else 'lower'} than the real figures."
    ]


def _notes(season: SeasonFigures, teams: Sequence[Team]) -> Iterator[str]:
    labels = {"games": "games played"} | {stat.key: stat.label.lower() for stat in STATS}
    lacking: dict[str, list[str]] = {}
    for key, label in labels.items():
        if names := [team.name for team in teams if key in team.estimated]:
            lacking.setdefault(_who(names, teams), []).append(label)
    for who, figures in lacking.items():
        yield f"Estimated for {who}: {', '.join(figures)}."
    if not any("two_point_goals" in team.real for team in teams):
        yield "The statistics have no two-point goals, so the cards have no two-point shots."
    for test, note in (
        (_has_no_goalie, "An unnamed goalie was added to {}, since the statistics name none."),
        (_has_no_face_offs, "Who takes the face-offs was judged from positions for {}."),
        (_has_odd_positions, "Missing positions were judged from the players' figures for {}."),
    ):
        if names := [team.name for team in season.teams if test(team)]:
            yield note.format(_who(names, teams))


def _has_no_goalie(team: TeamFigures) -> bool:
    return all(position_of(player) != "G" for player in team.players)


def _has_no_face_offs(team: TeamFigures) -> bool:
    return not any(p.stats.get("faceoffs") or p.stats.get("faceoffs_won") for p in team.players)


def _has_odd_positions(team: TeamFigures) -> bool:
    return not all(read_position(player.position) for player in team.players)


def _shortfalls(teams: Sequence[Team], wanted: Floats, reached: Floats) -> Iterator[str]:
    for figure, words in ((_GOALS, "Goals"), (_AGAINST, "Goals against")):
        off = abs(reached - wanted)[:, figure] > _FAR_OFF * wanted[:, figure]
        names = [
            team.name
            for team, far in zip(teams, off, strict=True)
            if far and KEYS[figure] not in team.estimated
        ]
        if names:
            who = _who(names, teams)
            yield f"{words} could not be brought within {_FAR_OFF:.0%} of real for {who}."


def _who(names: Sequence[str], teams: Sequence[Team]) -> str:
    if len(names) == len(teams) > 1:
        return "every team"
    return listing(names, 5)
