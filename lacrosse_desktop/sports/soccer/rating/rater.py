"""Making soccer cards from a season's figures, and fitting an edited card again."""

from collections.abc import Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from lacrosse_desktop.cards.figures import Rated, Rater, SeasonFigures, TeamFigures
from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.errors import Progress, no_progress
from lacrosse_desktop.sports.soccer.cards import LeagueTerms, Player, Team
from lacrosse_desktop.sports.soccer.charts import SoccerCharts
from lacrosse_desktop.sports.soccer.positions import GK, POSITIONS
from lacrosse_desktop.sports.soccer.rating.draft import Rates, draft
from lacrosse_desktop.sports.soccer.rating.model import Model
from lacrosse_desktop.sports.soccer.rating.norms import ENOUGH_GAMES
from lacrosse_desktop.sports.soccer.rating.odds import CardChances
from lacrosse_desktop.sports.soccer.rating.real_life import RatingFit
from lacrosse_desktop.sports.soccer.rating.refitting import refit
from lacrosse_desktop.sports.soccer.rating.settling import Settler
from lacrosse_desktop.sports.soccer.rating.solver import Solver
from lacrosse_desktop.sports.soccer.rating.spells import spells_of
from lacrosse_desktop.sports.soccer.rating.squad import (
    KEPT,
    Member,
    SquadFigures,
    from_card,
    from_figures,
)
from lacrosse_desktop.sports.soccer.rating.targets import Pool, home_margin, team_targets
from lacrosse_desktop.sports.soccer.rating.terms import known_leagues, terms_notes, with_substitutes
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.words import listing

_ESTIMATES: Final = {
    "score": "Team goals are the players' goals and an allowance for opponents' own goals",
    "goals_against": "Goals against are estimated from goals scored",
    "shots": "Shots are estimated from goals and positions",
    "assists": "Assists are estimated from positions",
    "own_goals": "Own goals are estimated from positions",
    "yellow_cards": "Yellow cards are estimated from positions",
    "penalties_taken": "Penalties are estimated from goals scored",
    "saves": "Saves are estimated from shots against",
    "goals": "Goals are estimated for players who have no figure",
    "minutes": "Minutes are estimated from games played",
    "games": "The number of games is worked out from the players' time on the pitch",
}


class SoccerRater(Rater[Team, SoccerCharts]):
    def rate(self, season: SeasonFigures, charts: SoccerCharts, progress: Progress) -> Rated[Team]:
        league = [from_figures(team, season.games) for team in season.teams]
        teams = [_blank_card(squad) for squad in league]
        opponents = [_average_team(charts)] if len(teams) == 1 else []
        pool = Pool(league)
        targets = team_targets(pool)
        rates = Rates(pool, targets, {})
        cards = [player for team in teams for player in team.players]
        rates.rank_shooters(cards)
        rates.rank_providers(cards)

        fixed = [player for team in opponents for player in team.players]
        odds = CardChances(len(cards) + len(fixed))
        odds.read(fixed, len(cards))
        draft(odds, pool, rates, targets)
        model = Model(spells_of(teams, opponents, [] if opponents else season.games), charts)
        margin = None if opponents else home_margin(season.games)
        Settler(Solver(model, odds, pool, rates, targets, margin), cards).fit(progress)
        return Rated(teams, list(_notes(league, teams)))

    def leagues(self) -> dict[str, str]:
        return {key: league.terms.name for key, league in known_leagues().items()}

    def add_real_life(
        self,
        cards: Sequence[Team],
        season: SeasonFigures,
        charts: SoccerCharts,
        progress: Progress,
        league: str = "",
    ) -> Rated[Team]:
        terms = known_leagues()[league].terms_for(season.games) if league else LeagueTerms()
        terms = with_substitutes(terms, season.games)
        opponents = [_average_team(charts)] if len(cards) == 1 else []
        if opponents and opponents[0].league:
            terms = replace(terms, average=opponents[0].league.average)
        pool = Pool([from_card(t, [45 * t.real["games"]] * len(t.players)) for t in cards])
        targets = team_targets(pool)
        figures = pool, Rates(pool, targets, {}), targets
        fit = RatingFit(cards, opponents, [] if opponents else season.games, charts, terms, figures)
        fit.infer_terms(modifiers=not league)
        return Rated(fit.fit(progress), list(terms_notes(fit.model.terms, bool(league))))

    def refit(
        self,
        team: Team,
        opponents: Sequence[Team],
        charts: SoccerCharts,
        progress: Progress,
        games: Sequence[RealGame] = (),
    ) -> Team:
        return refit(team, opponents or [_average_team(charts)], charts, progress, games)


def _blank_card(squad: SquadFigures) -> Team:
    known = {*squad.real} - (set() if squad.counted else {"games"})
    if any("minutes" in member.stats for member in squad.members):
        known.add("minutes")
    return Team(
        format=SOCCER.team_format,
        version=SOCCER.version,
        name=squad.name,
        real=squad.real,
        estimated=[key for key in _ESTIMATES if key not in known],
        penalty_taker=_penalty_taker(squad),
        players=[_blank_player(member) for member in squad.members],
    )


def _blank_player(member: Member) -> Player:
    return Player(
        name=member.name,
        id=member.id,
        pos=POSITIONS[member.position],
        clock=[] if member.position == GK else [1, 1],
        possession=[] if member.position == GK else [0, 0],
        assist_rating=0,
        h_ref=[],
        a_ref=[],
        real={key: member.stats[key] for key in KEPT if key in member.stats},
    )


def _penalty_taker(squad: SquadFigures) -> str:
    def record(member: Member) -> list[float]:
        return [member.stats.get(key, 0) for key in ("penalties_taken", "penalty_goals")]

    taker = max((member for member in squad.members if member.position != GK), key=record)
    return taker.key if any(record(taker)) else ""


def _average_team(charts: SoccerCharts) -> Team:
    """An opponent for a team that has none: all stand-ins, fitted against their like."""
    pair = [
        TeamFigures(name=name, players=[], stats={"games": 38}) for name in ("Average", "Other")
    ]
    rater, season = SoccerRater(), SeasonFigures(teams=pair)
    cards = rater.rate(season, charts, no_progress).teams
    return rater.add_real_life(cards, season, charts, no_progress).teams[0]


def _notes(league: Sequence[SquadFigures], teams: Sequence[Team]) -> Iterator[str]:
    def naming(concerned: Sequence[str]) -> str:
        return "" if len(concerned) == len(teams) else f" ({listing(concerned, 5)})"

    for key, note in _ESTIMATES.items():
        if concerned := [team.name for team in teams if key in team.estimated]:
            yield f"{note}{naming(concerned)}."
    if concerned := [squad.name for squad in league if squad.stand_ins]:
        yield f"Average stand-ins make up a keeper and ten outfield players{naming(concerned)}."
    if concerned := [squad.name for squad in league if squad.games < ENOUGH_GAMES]:
        yield f"With so few games, teams are drawn toward the average{naming(concerned)}."
    if len(teams) == 1:
        yield "With no other team in the table, the card is fitted against an average side."
