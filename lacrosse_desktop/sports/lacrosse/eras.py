"""A lacrosse card restated for another league."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from msgspec.structs import replace

from lacrosse_desktop.engine.eras import Eras
from lacrosse_desktop.sports.lacrosse.assembly import taken_to
from lacrosse_desktop.sports.lacrosse.cards import TEAM_RATINGS, LeagueTerms, Team
from lacrosse_desktop.sports.lacrosse.dealing import deal
from lacrosse_desktop.sports.lacrosse.own_ratings import ratings_of, with_ratings
from lacrosse_desktop.sports.lacrosse.selection import Selector
from lacrosse_desktop.sports.lacrosse.shares import widths_of

_A_POINT: Final = {"control": 0.03, "shot": -0.005}
"""The margin that a point gives, as a share of goals. What rounding takes is made up in Attack."""
_GROUND_BALL_IN_SV: Final = 3.3
"""A point of Ground Ball is worth so many of SV: a man-up counts most where goalies stop most."""


class LacrosseEras(Eras[Team]):
    def average_of(self, card: Team) -> object:
        # Only a fit prices the tactics. Terms without prices were read off the card itself.
        terms = card.league
        if not (terms and terms.prices):
            return None
        return terms.goals, terms.sog_pct, terms.sht_pct, terms.fo_pct, terms.sv, terms.team

    def measure(self, teams: Sequence[Team]) -> LeagueTerms:
        assert teams[0].league
        dealt = [deal(selector, selector.usual()) for selector in map(Selector, teams)]

        def mean(key: str, column: str) -> float:
            return fmean(
                fmean(
                    [getattr(p, key) for p in each], widths_of([getattr(p, column) for p in each])
                )
                for each in (card.goalies if key == "sv" else card.players for card in dealt)
            )

        return replace(
            teams[0].league,
            team={key: fmean(getattr(card, key) for card in dealt) for key in TEAM_RATINGS},
            sog_pct=mean("sog_pct", "sht"),
            sht_pct=mean("sht_pct", "sht"),
            fo_pct=mean("fo_pct", "fo"),
            sv=mean("sv", "faced"),
        )

    def _restated(
        self, card: Team, host: Team, own: LeagueTerms | None, theirs: LeagueTerms | None
    ) -> Team:
        assert card.league and host.league
        own, terms = own or card.league, theirs or host.league
        moved = taken_to(replace(host, league=terms), replace(card, league=own))
        scale = terms.goals / own.goals
        ratings = [
            replace(taken, attack=_effect(was.attack * scale), defence=_effect(was.defence * scale))
            for taken, was in zip(moved, ratings_of(card), strict=True)
        ]
        worth = {key: share * terms.goals for key, share in _A_POINT.items()}
        worth["ground_ball"] = _GROUND_BALL_IN_SV * terms.save_worth
        style, owed = {}, 0.0
        for key in TEAM_RATINGS:
            rating = getattr(card, key) + card.shifts.get(key, 0)
            usual = own.team.get(key, rating)
            exact = terms.team.get(key, usual) + rating - usual
            style[key] = min(max(round(exact), 0), 100)
            owed += (exact - style[key]) * worth.get(key, 0)
        # The team dresses as many as it did, so it is set beside its own league's line-up.
        league = replace(
            host.league,
            dressed=card.league.dressed,
            attack=min(max(round(card.league.attack * scale - owed, 2), -1000), 1000),
            defence=min(max(round(card.league.defence * scale, 2), -1000), 1000),
        )
        two_point = max(style["two_point"], 1) if host.league.team.get("two_point") else 0
        players = card.players
        if two_point and not any(player.two_ptg for player in players):
            players = [replace(player, two_ptg=player.sht) for player in players]
        restated = replace(
            card,
            league=league,
            players=players,
            two_point=two_point,
            second_assist=host.second_assist,
            quarter_minutes=host.quarter_minutes,
        )
        del style["two_point"]
        restated.shifts = {key: rating - getattr(card, key) for key, rating in style.items()}
        return with_ratings(restated, ratings)


def _effect(goals: float) -> float:
    return round(min(max(goals, -20), 20), 3)
