"""A soccer card restated for another league."""

from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import astuple, replace

from lacrosse_desktop.engine.eras import Eras
from lacrosse_desktop.sports.soccer.assembly import taken_to
from lacrosse_desktop.sports.soccer.cards import PLACES, AveragePlayer, LeagueTerms, Team
from lacrosse_desktop.sports.soccer.cells import CHANCES, chances_of
from lacrosse_desktop.sports.soccer.own_ratings import ratings_of


class SoccerEras(Eras[Team]):
    def average_of(self, card: Team) -> object:
        return card.league.average if card.league else None

    def measure(self, teams: Sequence[Team]) -> LeagueTerms:
        assert teams[0].league
        averages = zip(*(astuple(_usual_eleven(team)) for team in teams), strict=True)
        means = dict(zip(AveragePlayer.__struct_fields__, map(fmean, averages), strict=True))
        return replace(teams[0].league, average=AveragePlayer(**means))

    def _restated(
        self, card: Team, host: Team, own: LeagueTerms | None, theirs: LeagueTerms | None
    ) -> Team:
        assert card.league and host.league
        own, theirs = own or card.league, theirs or host.league
        restated = taken_to(replace(host, league=theirs), replace(card, league=own))
        restated.league = host.league
        # Poss is a whole number, so a part of a point goes to that part of the squad.
        gap = theirs.average.possession - own.average.possession
        part = gap - round(gap)
        outfield = [player for player in restated.players if not player.is_keeper]
        for place, player in enumerate(outfield):
            assert player.ratings
            possession = player.ratings.possession + round(part * (place + 1)) - round(part * place)
            player.ratings = replace(player.ratings, possession=min(max(possession, 0), 20))
        return restated


def _usual_eleven(team: Team) -> AveragePlayer:
    """The means of those who start. No figure is 0 or 100, since ratings are scaled by them."""
    rated = list(zip(team.players, ratings_of(team), strict=True))
    keeper = next(own for player, own in rated if player.is_keeper)
    cards, ten = zip(*[pair for pair in rated if not pair[0].is_keeper][:PLACES], strict=True)
    means = {
        "shots": fmean(own.shots for own in ten),
        "finishing": fmean([own.finishing for own in ten], [own.shots + 0.01 for own in ten]),
        "possession": fmean(own.possession + own.attack for own in ten),
        "stopping": fmean(own.stopping for own in ten),
        "keeping": keeper.stopping,
        "tests": fmean(100 * chances_of(card.defense, "defense", "GK") / CHANCES for card in cards),
    }
    return AveragePlayer(**{key: min(max(mean, 0.1), 99.9) for key, mean in means.items()})
