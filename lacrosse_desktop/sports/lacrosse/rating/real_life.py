"""The order of the Real life fit: deal each game's cards, solve for teams, then rate players."""

import dataclasses
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from msgspec.structs import replace

from lacrosse_desktop.cards.figures import Rated
from lacrosse_desktop.cards.model import MOST_PLAYERS, RealGame
from lacrosse_desktop.errors import Progress, no_progress
from lacrosse_desktop.sports.lacrosse.cards import (
    LONGEST_QUARTER,
    TEAM_RATINGS,
    VERSION,
    DealtTeam,
    LeagueTerms,
    Team,
)
from lacrosse_desktop.sports.lacrosse.dealing import deal, terms_of
from lacrosse_desktop.sports.lacrosse.own_ratings import with_ratings
from lacrosse_desktop.sports.lacrosse.rating import terms as known_terms
from lacrosse_desktop.sports.lacrosse.rating.chain import expect
from lacrosse_desktop.sports.lacrosse.rating.columns import Floats
from lacrosse_desktop.sports.lacrosse.rating.fitting import FROM_THE_ROSTER, aims_for, average_team
from lacrosse_desktop.sports.lacrosse.rating.league import KEYS
from lacrosse_desktop.sports.lacrosse.rating.people import Norms, People
from lacrosse_desktop.sports.lacrosse.rating.plays import Count, Fouls
from lacrosse_desktop.sports.lacrosse.rating.schedule import ScheduledLeague, games_to_fit
from lacrosse_desktop.sports.lacrosse.rating.solver import improve
from lacrosse_desktop.sports.lacrosse.rating.squad import SquadFigures
from lacrosse_desktop.sports.lacrosse.rating.totals import MOST_ASSISTED
from lacrosse_desktop.sports.lacrosse.rating.traits import LEAST, TINY, USUAL, Trait, mean
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS
from lacrosse_desktop.sports.lacrosse.selection import Selection, Selector, with_lineups

_GOALS, _SAVES, _ON_GOAL, _SHOTS = map(KEYS.index, ("goals", "saves", "shots_on_goal", "shots"))
_LEAST: Final = np.where(np.isin(range(len(Trait)), (Trait.ON_GOAL, Trait.FINISH)), 12, LEAST)
_ROUNDED: Final = (
    (),
    (Trait.GROUND_BALL, Trait.TWO_POINT, Trait.SHOT),
    (Trait.SHORT_HANDED, Trait.MAN_UP, Trait.ASSIST),
    (),
    (),
)
"""The team ratings that become whole numbers in each round."""
_FEWEST_DRESSED: Final = 12
_SHAPING_ROUNDS: Final = 3
"""After these, only finishing and defence still move."""
_PERCENTAGES: Final = {
    "sog_pct": Trait.ON_GOAL,
    "sht_pct": Trait.FINISH,
    "fo_pct": Trait.FACE_OFF,
    "sv": Trait.SAVE,
}


class Figures(NamedTuple):
    wanted: Floats
    """[team, figure], for one game."""
    doubt: Floats
    squads: Sequence[SquadFigures]


def rate(
    teams: Sequence[Team],
    figures: Figures,
    typical: Floats,
    games: Sequence[RealGame],
    fouls: Fouls,
    progress: Progress,
    league: str,
) -> Rated[Team]:
    """`typical` is the average team's figures, and `league` a known league's key, or empty."""
    fouls, squads = dataclasses.replace(fouls, faced_cards=0), figures.squads
    figures, typical = _with_true_saves(figures, typical)
    norms = Norms(teams, squads)
    people = [People(team, squad, norms) for team, squad in zip(teams, squads, strict=True)]
    save_pct = float(np.mean([mean(squad.sv, squad.faced) for squad in squads]))
    # Both kinds of shot score about as often, which leaves FIN most room in box lacrosse.
    finish = min(100 - save_pct, USUAL[Trait.FINISH])
    average = average_team(typical, figures.doubt.min(axis=0), save_pct, fouls, _LEAST, finish, 7)

    counted = all("games" in player.real for team in teams for player in team.players if player.sht)
    in_field = float(np.mean([each.in_a_lineup(each.in_field, MOST_PLAYERS) for each in people]))
    like = dict(zip(KEYS, typical.tolist(), strict=True))
    like["dressed"] = min(round(in_field) + 2, MOST_PLAYERS) if counted else LeagueTerms().dressed
    known = known_terms.known_leagues()[league] if league else known_terms.nearest_league(like)
    dressed = (league and known.dressed) or max(int(like["dressed"]), _FEWEST_DRESSED)
    second_assists = 2 * typical[_GOALS] * np.mean(list(map(_second_assists, teams))) / QUARTERS
    terms = LeagueTerms(
        name=known.name if league else "",
        quarter=min(round(average[Trait.QUARTER] + second_assists), LONGEST_QUARTER),
        dressed=dressed,
        two_behind=known.two_behind,
        four_behind=known.four_behind,
        home_advantage=known.home_advantage,
        relief=known.relief,
        team_turnovers=_team_turnovers(teams),
        team={key: round(float(average[Trait[key.upper()]]), 1) for key in TEAM_RATINGS},
        **_averages(average, people, dressed - 2, fouls),
    )
    fit = _Fit(people, [], games, terms, save_pct, fouls)
    cards = fit.cards(figures, progress, infer=not league)
    results = sum(game.score is not None for game in fit.games)
    return Rated(cards, [known_terms.note_on(fit.league.terms, known, bool(league), results)])


def refit(
    team: Team,
    figures: Figures,
    games: float,
    rivals: Sequence[Team],
    schedule: Sequence[RealGame],
    fouls: Fouls,
) -> Team:
    """One card, on the terms of its own league or else its rivals'."""
    fouls, (squad,) = dataclasses.replace(fouls, faced_cards=0), figures.squads
    rivals = [
        replace(rival, name=f"{rival.name}*") if rival.name == team.name else rival
        for rival in rivals
    ]
    terms = next((card.league for card in (team, *rivals) if card.league), None)
    saves, against = (sum(r.real.get(key, 0) for r in rivals) for key in ("saves", "goals_against"))
    save_pct = 100 * saves / (saves + against) if saves and against else mean(squad.sv, squad.faced)
    on_goal = [r.real.get("shots_on_goal", 0) - r.real.get("goals", 0) for r in rivals]
    if saves and min(on_goal) > 0:
        wanted = figures.wanted.copy()
        wanted[:, _ON_GOAL] += (wanted[:, _ON_GOAL] - wanted[:, _GOALS]) * (
            saves / sum(on_goal) - 1
        )
        figures = figures._replace(wanted=wanted)
    counted = replace(team, real=team.real | {"games": games})
    people = People(counted, squad, Norms([counted], [squad]))
    terms = terms or terms_of(Selector(rivals[0] if rivals else team))
    (card,) = _Fit([people], rivals, schedule, terms, save_pct, fouls).cards(figures, no_progress)
    return replace(card, real=team.real)


def _with_true_saves(figures: Figures, typical: Floats) -> tuple[Figures, Floats]:
    """Some leagues count more shots on goal than goals and saves. Here the saves win."""
    wanted, doubt = np.vstack([figures.wanted, typical]), figures.doubt.copy()
    if len(figures.wanted) > 1 and doubt[:, _SAVES].max() == 1:
        stopped = wanted[:, _ON_GOAL] - wanted[:, _GOALS]
        scale = wanted[:-1, _SAVES].sum() / (stopped[:-1].sum() + TINY)
        wanted[:, _ON_GOAL] = wanted[:, _GOALS] + stopped * np.clip(scale, 0.7, 1.3)
    doubt[:, [_SHOTS, _ON_GOAL]] *= 0.4
    return Figures(wanted[:-1], doubt, figures.squads), wanted[-1]


def _second_assists(team: Team) -> float:
    """The share of its goals that had one. Only a league that counts them has so many assists."""
    each = team.real.get("assists", 0) / max(team.real.get("goals", 0), 1)
    return min(each - MOST_ASSISTED, MOST_ASSISTED) if each > 1 else 0


def _team_turnovers(teams: Sequence[Team]) -> int:
    """The percentage that no player is charged with, such as those of the shot clock."""
    named = sum(player.real.get("turnovers", 0) for team in teams for player in team.players)
    total = sum(team.real.get("turnovers", 0) for team in teams)
    return round(min(max(100 - 100 * named / total, 0), 50)) if named and total else 0


def _averages(
    average: Floats, people: Sequence[People], places: int, fouls: Fouls
) -> dict[str, Any]:
    """What the league's terms say of its average team and players."""
    better = average + np.eye(len(Trait))[Trait.FINISH]
    weaker = average - np.eye(len(Trait))[Trait.SAVE]
    sides = np.array([(average, average), (average, weaker), (better, weaker)])
    goals = expect(sides[:, 0], sides[:, 1], fouls).counts[:, 0, Count.GOALS].tolist()
    return {
        "goals": max(round(goals[0], 2), 0.1),
        "save_worth": max(round(goals[1] - goals[0], 3), 0.001),
        "finish_worth": max(round(goals[2] - goals[0], 3), 0.001),
        **{key: float(round(average[trait])) for key, trait in _PERCENTAGES.items()},
        **{
            key: round(float(np.mean([p.in_a_lineup(p.own[key], places) for p in people])), 2)
            for key in ("attack", "defence")
        },
    }


class _Fit:
    """The fit of some teams' people against each other and against `rivals`, who do not change."""

    def __init__(
        self,
        people: Sequence[People],
        rivals: Sequence[Team],
        games: Sequence[RealGame],
        terms: LeagueTerms,
        save_pct: float,
        fouls: Fouls,
    ) -> None:
        self.people, self.rivals, average = people, rivals, USUAL.copy()
        for key, rating in terms.team.items():
            if key in TEAM_RATINGS:
                average[Trait[key.upper()]] = rating
        for key, trait in _PERCENTAGES.items():
            average[trait] = getattr(terms, key)
        average[Trait.QUARTER] = terms.quarter
        for each in people:
            each.start_from(terms, save_pct)
        self.styles = np.tile(average, (len(people), 1))
        """[team, trait]: where its team ratings stand, before its players are counted."""
        teams = [*(each.team for each in people), *rivals]
        names, games = [team.name for team in teams], games_to_fit(teams, len(people), games)
        self.games = [game for game in games if {game.home, game.away} & {*names[: len(people)]}]
        self.league = ScheduledLeague(names, self.games, average, terms, fouls)
        self.selections: dict[tuple[int, int], Selection] = {}
        selectors = self._selectors()
        lined_up = with_lineups([selector.team for selector in selectors], games)
        ours = [game for game in lined_up if {game.home, game.away} & {*names[: len(people)]}]
        for (index, side), team in np.ndenumerate(self.league.sides):
            if team < len(teams) and (lineups := ours[index].lineups):
                self.selections[index, side] = selectors[team].selection(lineups[side])

    def cards(self, figures: Figures, progress: Progress, infer: bool = False) -> list[Team]:
        league, count = self.league, len(self.people)
        games = np.array([each.team.real["games"] for each in self.people])
        aims = aims_for(figures.wanted, figures.doubt, games, self.styles.copy(), _LEAST)
        for number, rounded in enumerate(_ROUNDED):
            progress(number / len(_ROUNDED), "Fitting the Real life game")
            dealt = self._deal()
            before = league.traits.copy()
            aims.hold(before, [*FROM_THE_ROSTER, Trait.QUARTER])
            if number == 0:
                aims.likely[:, Trait.FACE_OFF] = before[:count, Trait.FACE_OFF]
            if number >= _SHAPING_ROUNDS:
                aims.hold(before, [t for t in Trait if t not in (Trait.FINISH, Trait.SAVE)])
            if number == _SHAPING_ROUNDS - 1:
                league.average_from(dealt)
            self._share_truly(dealt, shots_too=number < _SHAPING_ROUNDS - 1)
            for _ in range(3 if number == 0 else 0):
                improve(league, aims)
            league.keep_slopes = True
            if number == 0 and infer:
                league.play_by(known_terms.moved_by_results(league, self.games))
            improve(league, aims, rounded)
            changes = (league.traits - before)[:count]
            for each, change in zip(self.people, changes, strict=True):
                each.follow(change, league.terms)
            self.styles[:, Trait.SHOT :] = league.traits[:count, Trait.SHOT :]
        progress(1, "Fitted")
        return [selector.team for selector in self._selectors()[:count]]

    def _selectors(self) -> list[Selector]:
        selectors = []
        for each, style in zip(self.people, self.styles, strict=True):
            team, ratings = each.team, each.ratings()
            wanted = {key: round(style[Trait[key.upper()]]) for key in TEAM_RATINGS}
            shifts = {key: rating - getattr(team, key) for key, rating in wanted.items()}
            second = _second_assists(team)
            second = round(100 * (second + MOST_ASSISTED) - wanted["assist"]) if second else 0
            card = replace(
                with_ratings(team, ratings),
                version=VERSION,
                league=self.league.terms,
                shifts={key: shift for key, shift in shifts.items() if shift},
                second_assist=min(max(second, 0), wanted["assist"]),
            )
            selectors.append(Selector(card, ratings))
        return selectors + list(map(Selector, self.rivals))

    def _deal(self) -> dict[tuple[int, int], DealtTeam]:
        selectors, sides = self._selectors(), self.league.sides
        distinct = {(sides[at], selection) for at, selection in self.selections.items()}
        cards = {(team, chosen): deal(selectors[team], chosen) for team, chosen in distinct}
        dealt = {at: cards[sides[at], selection] for at, selection in self.selections.items()}
        self.league.take(dealt)
        return dealt

    def _share_truly(self, dealt: dict[tuple[int, int], DealtTeam], shots_too: bool) -> None:
        league = self.league
        counts, odds = league.level()
        games: list[list[tuple[DealtTeam, Floats, Floats, float]]] = [[] for _ in league.traits]
        for (index, side), card in dealt.items():
            their_sv = league.traits[league.sides[index, 1 - side], Trait.SAVE]
            game = card, counts[index, side], odds[index, side], their_sv
            games[league.sides[index, side]].append(game)
        for each, its_games in zip(self.people, games, strict=False):
            each.share_truly(its_games, shots_too)
