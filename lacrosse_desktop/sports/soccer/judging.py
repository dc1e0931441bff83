"""A soccer team from opinions: an average player's card, recut for his stars and his level."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import convert
from msgspec.structs import replace

from lacrosse_desktop.cards.opinions import Level
from lacrosse_desktop.engine.judging import Judge, Judged, PlayerTrait
from lacrosse_desktop.sports.soccer.average_cards import AVERAGE_KEEPER, AVERAGE_OUTFIELD
from lacrosse_desktop.sports.soccer.cards import (
    PLACES,
    AveragePlayer,
    LeagueTerms,
    Player,
    Ratings,
    Team,
)
from lacrosse_desktop.sports.soccer.cells import CHANCES, chances_of
from lacrosse_desktop.sports.soccer.game_day import chances
from lacrosse_desktop.sports.soccer.own_ratings import with_ratings
from lacrosse_desktop.sports.soccer.positions import POSITIONS, read_position
from lacrosse_desktop.sports.soccer.recutting import recut
from lacrosse_desktop.sports.soccer.sport import SOCCER


class _Role(NamedTuple):
    """A three-star player. His finishing is a share of the level's, and stopping is added to it."""

    places: int
    shots: float
    assists: float
    finishing: float
    stopping: int


_ROLES: Final = {
    "DF": _Role(4, 0.48, 0.04, 0.85, 4),
    "MF": _Role(4, 1.3, 0.11, 0.96, -1),
    "FW": _Role(2, 2.4, 0.12, 1.1, -6),
}
_POSSESSION, _STOPPING = 9, 52
_PRO_GOALS, _PRO_BEATEN = 1.35, 22
_TESTS: Final = chances_of(AVERAGE_OUTFIELD["defense"], "defense", "GK") / CHANCES
_SHOTS, _OTHER_GOALS = 11.2, 0.32
"""Measured: a side's shots in a game, and its goals from penalties and unmarked rebounds."""
_BY_THE_CHART: Final = 0.95
"""The Rulebook's chart gives the best finishers more of the shots, so they print lower."""


class SoccerJudge(Judge[Team]):
    levels = (
        Level(name="Youth", goals=2.5),
        Level(name="School", goals=2),
        Level(name="College", goals=1.6),
        Level(name="Pro", goals=_PRO_GOALS),
    )
    fewest_goals, most_goals = 1, 4
    positions = dict(zip(POSITIONS, ("Goalkeeper", "Defence", "Midfield", "Attack"), strict=True))
    in_goal = "GK"
    traits = (
        PlayerTrait("finisher", "Finisher", "Shoots more, and scores more of them"),
        PlayerTrait("feeder", "Feeder", "Has twice the assists, and shoots less"),
        PlayerTrait("stopper", "Stopper", "Lets fewer shots through"),
        PlayerTrait("penalties", "Penalties", "Takes the penalty kicks"),
    )
    fewest_in_the_field = PLACES
    usual_squad = ("GK", *["DF"] * 4, *["MF"] * 4, "FW", "FW", "DF", "MF", "FW", "GK", "DF", "MF")

    def position(self, text: str) -> str:
        line = read_position(text)
        return "" if line is None else POSITIONS[line]

    def at_level(self, card: Team, level: Level) -> Team:
        return replace(card, level=level, league=self.average_team(level).league)

    def _card(self, name: str, people: Sequence[Judged], level: Level) -> Team:
        beaten = _PRO_BEATEN * (level.goals / _PRO_GOALS) ** 0.6
        a_shot = 100 * (level.goals - _OTHER_GOALS) / _SHOTS
        average = AveragePlayer(
            shots=sum(role.places * role.shots for role in _ROLES.values()) / PLACES,
            finishing=round((a_shot - _TESTS * beaten) / (1 - _STOPPING / 100), 2),
            possession=_POSSESSION,
            stopping=_STOPPING,
            keeping=round(100 - beaten, 2),
            tests=round(100 * _TESTS, 2),
        )
        people = _starters_first(people)
        ratings = [_ratings(person, average) for person in people]
        players = list(map(_printed, people, ratings))
        takers = [
            player.key
            for player, person in zip(players, people, strict=True)
            if person.has("penalties") and not player.is_keeper
        ]
        card = Team(
            format=SOCCER.team_format,
            version=SOCCER.version,
            name=name,
            level=level,
            league=LeagueTerms(name=level.name, substitutes=5, average=average),
            penalty_taker=next(iter(takers), ""),
            players=players,
        )
        return with_ratings(card, ratings)


def _starters_first(people: Sequence[Judged]) -> list[Judged]:
    """The best of each line start, and the best of the rest fill any line that is short."""
    best = sorted(people, key=lambda person: -person.above)
    places = {"GK": 1} | {pos: role.places for pos, role in _ROLES.items()}
    eleven = [p for pos, n in places.items() for p in [p for p in best if p.pos == pos][:n]]
    eleven += [p for p in best if p not in eleven and p.pos != "GK"][: PLACES + 1 - len(eleven)]
    return sorted(best, key=lambda person: (person not in eleven, POSITIONS.index(person.pos)))


def _ratings(person: Judged, average: AveragePlayer) -> Ratings:
    above = person.above
    if person.pos == "GK":
        beaten = (100 - average.keeping) * 0.84**above
        return Ratings(assists=0.003, stopping=round(100 - beaten, 1))
    role, used = _ROLES[person.pos], 1.25**above
    finisher, feeder = person.has("finisher"), person.has("feeder")
    finishing = average.finishing * role.finishing * 1.14**above * (1 + 0.2 * finisher)
    return Ratings(
        shots=round(role.shots * used * (1 + 0.3 * finisher - 0.2 * feeder), 2),
        assists=round(role.assists * used * (1 + feeder - 0.3 * finisher), 3),
        finishing=round(min(finishing, 80), 1),
        possession=_POSSESSION + above + feeder,
        stopping=_STOPPING + role.stopping + 4 * above + 8 * person.has("stopper"),
    )


def _printed(person: Judged, own: Ratings) -> Player:
    average = AVERAGE_KEEPER if person.pos == "GK" else AVERAGE_OUTFIELD
    player = convert(average | {"name": person.name, "id": person.id, "pos": person.pos}, Player)
    player.opinion, player.number = person.opinion, person.number
    through = chances(100 - own.stopping)
    if person.pos == "GK":
        player.goalkeeping = recut(player.goalkeeping, "goalkeeping", through)
        return player
    player.possession = [own.possession + 1, own.possession - 1]
    player.shot_rating, player.assist_rating = round(10 * own.shots), round(100 * own.assists)
    player.defense = recut(player.defense, "defense", through)
    player.offense = recut(player.offense, "offense", chances(_BY_THE_CHART * own.finishing))
    return player
