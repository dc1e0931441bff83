"""A soccer card restated for another league."""

from msgspec.structs import replace

from lacrosse_desktop.engine.eras import Eras
from lacrosse_desktop.sports.soccer.assembly import taken_to
from lacrosse_desktop.sports.soccer.cards import Team


class SoccerEras(Eras[Team]):
    def average_of(self, card: Team) -> object:
        return card.league.average if card.league else None

    def _restated(self, card: Team, host: Team) -> Team:
        assert card.league and host.league
        restated = taken_to(host, card)
        # Poss is a whole number, so a part of a point goes to that part of the squad.
        gap = host.league.average.possession - card.league.average.possession
        part = gap - round(gap)
        outfield = [player for player in restated.players if not player.is_keeper]
        for place, player in enumerate(outfield):
            assert player.ratings
            possession = player.ratings.possession + round(part * (place + 1)) - round(part * place)
            player.ratings = replace(player.ratings, possession=min(max(possession, 0), 20))
        return restated
