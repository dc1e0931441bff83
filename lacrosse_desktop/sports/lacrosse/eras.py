"""A lacrosse card restated for another league."""

from msgspec.structs import replace

from lacrosse_desktop.engine.eras import Eras
from lacrosse_desktop.sports.lacrosse.assembly import taken_to
from lacrosse_desktop.sports.lacrosse.cards import TEAM_RATINGS, Team
from lacrosse_desktop.sports.lacrosse.own_ratings import ratings_of, with_ratings


class LacrosseEras(Eras[Team]):
    def average_of(self, card: Team) -> object:
        # Only a fit prices the tactics. Terms without prices were read off the card itself.
        terms = card.league
        if not (terms and terms.prices):
            return None
        return terms.goals, terms.sog_pct, terms.sht_pct, terms.fo_pct, terms.sv, terms.team

    def _restated(self, card: Team, host: Team) -> Team:
        assert card.league and host.league
        own, terms = card.league, host.league
        scale = terms.goals / own.goals
        ratings = [
            replace(taken, attack=_effect(was.attack * scale), defence=_effect(was.defence * scale))
            for taken, was in zip(taken_to(host, card), ratings_of(card), strict=True)
        ]
        # The team dresses as many as it did, so it is set beside its own league's line-up.
        league = replace(
            terms,
            dressed=own.dressed,
            attack=min(max(round(own.attack * scale, 2), -1000), 1000),
            defence=min(max(round(own.defence * scale, 2), -1000), 1000),
        )
        style = {}
        for key in TEAM_RATINGS:
            rating = getattr(card, key) + card.shifts.get(key, 0)
            usual = own.team.get(key, rating)
            style[key] = min(max(round(terms.team.get(key, usual) + rating - usual), 0), 100)
        two_point = max(style["two_point"], 1) if terms.team.get("two_point") else 0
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
