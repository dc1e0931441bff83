"""A lacrosse card from opinions: stars set the own ratings, and the printed ones are dealt."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from lacrosse_desktop.cards.model import MOST_PLAYERS
from lacrosse_desktop.cards.opinions import Level
from lacrosse_desktop.engine.judging import Judge, Judged, PlayerTrait
from lacrosse_desktop.sports.lacrosse.assembly import with_printed_ratings
from lacrosse_desktop.sports.lacrosse.cards import (
    PLAYER_COLUMNS,
    TEAM_RATINGS,
    VERSION,
    Goalie,
    LeagueTerms,
    OwnRatings,
    Player,
    Team,
)
from lacrosse_desktop.sports.lacrosse.own_ratings import usual_turnovers
from lacrosse_desktop.sports.lacrosse.positions import read_position
from lacrosse_desktop.sports.lacrosse.selection import FEWEST_IN_THE_FIELD


class _Style(NamedTuple):
    """How a level's average team plays."""

    team: tuple[int, ...]
    """Its TEAM_RATINGS."""
    sog_pct: int
    sv: int
    minutes: int


_STYLES: Final = {
    Level(name="Youth", goals=7): _Style((58, 48, 96, 0, 36, 36, 64), 46, 47, 10),
    Level(name="School", goals=9): _Style((64, 52, 96, 0, 48, 40, 62), 46, 50, 12),
    Level(name="College", goals=12): _Style((69, 55, 96, 0, 55, 44, 60), 46, 52, 15),
    Level(name="Pro", goals=12): _Style((70, 56, 96, 6, 53, 47, 57), 44, 54, 12),
}
_SHT_PCT: Final = 44
_CARDS_TO_BEGIN, _CARDS_A_GOAL = 2.5, 16.85
"""Measured, in each style and both games: a quarter's cards, for so many goals a game."""
_PRICES: Final = {"press": 27, "run": 23, "twos": 9, "hold": 25, "zone": 12}


class _Role(NamedTuple):
    """A three-star player's own ratings, in a game of 12 goals a side with 17 in the field."""

    shots: float
    assists: float
    ground_balls: float
    fouls: float
    sht_pct: int
    attack: float
    defence: float


_ROLES: Final = {
    "A": _Role(5.0, 1.0, 1.6, 0.12, 2, 0.8, 0),
    "M": _Role(2.8, 0.42, 1.4, 0.18, -1, 0.42, 0.18),
    "FO": _Role(0.6, 0.1, 6.0, 0.15, -3, 0.1, 0.05),
    "LSM": _Role(0.4, 0.1, 3.0, 0.3, -5, 0.06, 0.5),
    "D": _Role(0.12, 0.04, 1.9, 0.32, -7, 0.02, 0.7),
}
_USUAL_GOALS, _USUAL_FIELD = 12, 17
_A_STAR: Final = 0.13
"""The share of a player's Attack and Defence that each star adds."""
_STARTS: Final = (75, 20, 5)


class LacrosseJudge(Judge[Team]):
    levels = tuple(_STYLES)
    fewest_goals, most_goals = 2, 30
    positions = {
        "A": "Attack",
        "M": "Midfield",
        "FO": "Face-off",
        "LSM": "Long-stick midfield",
        "D": "Defence",
        "G": "Goalie",
    }
    in_goal = "G"
    traits = (
        PlayerTrait("finisher", "Finisher", "Shoots more, and scores more of them"),
        PlayerTrait("feeder", "Feeder", "Has twice the assists, and shoots less"),
        PlayerTrait("face-off", "Face-offs", "Takes the face-offs, and wins more of them"),
        PlayerTrait("scrapper", "Scrapper", "Wins more ground balls, and fouls more"),
    )
    fewest_in_the_field = FEWEST_IN_THE_FIELD
    usual_squad = (*"AAAMMMDDDGMMM", "FO", "LSM", *"ADG")

    def position(self, text: str) -> str:
        return read_position(text).replace("SSDM", "M")

    def at_level(self, card: Team, level: Level) -> Team:
        usual = self.average_team(level)
        assert usual.league
        league = replace(usual.league, dressed=(card.league or LeagueTerms()).dressed)
        return replace(card, level=level, league=league, real_life=usual.real_life)

    def _card(self, name: str, people: Sequence[Judged], level: Level) -> Team:
        nearest = min(_STYLES, key=lambda known: abs(known.goals - level.goals))
        style = _STYLES[next((known for known in _STYLES if known.name == level.name), nearest)]
        order = list(self.positions)
        people = sorted(people, key=lambda person: (order.index(person.pos), -person.above))
        field = [person for person in people if person.pos != self.in_goal]
        goalies = people[len(field) :]
        # Everyone plays, so each one's part is smaller in a larger squad.
        part, scale = _USUAL_FIELD / len(field), level.goals / _USUAL_GOALS
        taking = _face_off_shares(field)
        ratings = [
            _in_the_field(person, style, part, scale, share * (2 * level.goals + 4))
            for person, share in zip(field, taking, strict=True)
        ]
        starts = _STARTS[: len(goalies)]
        for rank, person in enumerate(goalies):
            plays = round(100 * sum(starts[rank : rank + 1]) / sum(starts), 1)
            sv = style.sv + 3 * person.above
            ratings.append(OwnRatings(plays=plays, sv=sv, ground_balls=1, turnovers=0.5))
        usual = dict(zip(TEAM_RATINGS, style.team, strict=True))
        quarter = round(_CARDS_TO_BEGIN + _CARDS_A_GOAL * level.goals)
        terms = LeagueTerms(
            name=level.name,
            quarter=quarter,
            dressed=min(len(field) + 2, MOST_PLAYERS),
            two_behind=3,
            four_behind=5,
            prices=_PRICES,
            goals=level.goals,
            finish_worth=round(0.0205 * level.goals, 3),
            save_worth=round(0.0105 * level.goals, 3),
            attack=round(part * scale * sum(_ROLES[person.pos].attack for person in field), 2),
            defence=round(part * scale * sum(_ROLES[person.pos].defence for person in field), 2),
            sog_pct=style.sog_pct,
            sht_pct=_SHT_PCT,
            sv=style.sv,
            team=dict(usual),
        )
        control = round(sum(own.control for own in ratings))
        printed: dict[str, Any] = usual | {"control": usual["control"] + control}
        blank: dict[str, Any] = dict.fromkeys(PLAYER_COLUMNS, 0)
        card = Team(
            format="lacrosse-team",
            version=VERSION,
            name=name,
            level=level,
            league=terms,
            real_life=quarter,
            quarter_minutes=style.minutes,
            shifts={"control": -control} if control else {},
            players=[
                Player(name=p.name, id=p.id, number=p.number, pos=p.pos, opinion=p.opinion, **blank)
                for p in people
            ],
            goalies=[Goalie(name=p.name, id=p.id, number=p.number, faced=0, sv=0) for p in goalies],
            **printed,
        )
        return with_printed_ratings(card, ratings)


def _face_off_shares(field: Sequence[Judged]) -> list[float]:
    """The specialists take them, or failing any, the midfielders; the better, the more."""
    takers = [person.pos == "FO" or person.has("face-off") for person in field]
    takers = takers if any(takers) else [person.pos == "M" for person in field]
    takers = takers if any(takers) else [True] * len(field)
    weights = [3.0**person.above * takes for person, takes in zip(field, takers, strict=True)]
    total = sum(weights)
    return [weight / total for weight in weights]


def _in_the_field(
    person: Judged, style: _Style, part: float, scale: float, faceoffs: float
) -> OwnRatings:
    role, above = _ROLES[person.pos], person.above
    finisher, feeder, scrapper = map(person.has, ("finisher", "feeder", "scrapper"))
    used, effect = part * 1.35**above, part * scale * (1 + _A_STAR * above)
    own = OwnRatings(
        plays=100,
        shots=round(role.shots * used * scale * (1 + 0.35 * finisher - 0.2 * feeder), 2),
        assists=round(role.assists * used * scale * (1 + feeder - 0.3 * finisher), 2),
        ground_balls=round(role.ground_balls * part * 1.2**above * (1 + 0.7 * scrapper), 2),
        fouls=round(role.fouls * part * (1 + 0.7 * scrapper), 2),
        faceoffs=round(faceoffs, 2),
        sog_pct=style.sog_pct + above,
        sht_pct=_SHT_PCT + role.sht_pct + 2 * above + 6 * finisher,
        fo_pct=50 + 5 * above + 8 * person.has("face-off") if faceoffs else 0,
        attack=round(role.attack * effect * (1 + 0.15 * feeder), 3),
        defence=round(role.defence * effect, 3),
        control=round(part * (0.08 * above + 0.3 * scrapper), 3),
    )
    return replace(own, turnovers=round(usual_turnovers(own), 2))
