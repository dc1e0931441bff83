"""Players' own ratings as they are played: stored ones, moved by any edit of the printed card."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from lacrosse_desktop.engine.sport import OwnRating
from lacrosse_desktop.sports.lacrosse.cards import RANGE_COLUMNS, OwnRatings, Team
from lacrosse_desktop.sports.lacrosse.positions import read_position
from lacrosse_desktop.sports.lacrosse.shares import widths_of

COUNTS: Final = dict(
    zip(
        RANGE_COLUMNS,
        ("shots", "twos", "assists", "fouls", "ground_balls", "faceoffs"),
        strict=True,
    )
)
"""The own rating that each range column is dealt from."""
PERCENTAGES: Final = ("sog_pct", "sht_pct", "fo_pct", "sv")
ATTACK_A_POINT: Final = 0.66
"""A player's Attack for each goal, and half of it for each assist, that he has in a game."""

EDITED: Final = (
    OwnRating("plays", "Plays", "The percentage of games that he dresses for, or starts in goal"),
    OwnRating("shots", "Shots", "His shots in a game, two-pointers apart", decimals=2),
    OwnRating("twos", "2-pt", "His two-point shots in a game", decimals=2),
    OwnRating("sog_pct", "SOG%", "His shot is on goal at or under this"),
    OwnRating("sht_pct", "SHT%", "His shot on goal scores at or under this, in an average attack"),
    OwnRating("assists", "A", "His assists in a game", decimals=2),
    OwnRating("ground_balls", "GB", "His ground balls in a game", decimals=2),
    OwnRating("turnovers", "TO", "His turnovers in a game", decimals=2),
    OwnRating("fouls", "P", "His penalties in a game", decimals=2),
    OwnRating("faceoffs", "FO", "The face-offs that he takes in a game", decimals=2),
    OwnRating("fo_pct", "FO%", "He wins a face-off at or under this"),
    OwnRating("attack", "Attack", "Goals a game that he adds to everyone's shooting", -20, 20, 2),
    OwnRating("defence", "Defence", "Goals a game that he prevents", -20, 20, 2),
    OwnRating("control", "Control", "Points that he adds to the team's Control", -20, 20, 2),
    OwnRating("sv", "SV", "He saves at or under this, behind an average defence", in_goal=True),
)

_IN_A_GAME: Final = (41, 4, 6.5, 3.2, 30, 27)
"""A pro team's COUNTS, for a card that has none of its own."""
_GOALS_A_SHOT: Final = 0.28
_DEFENCE: Final = {"D": 0.75, "LSM": 0.5, "SSDM": 0.4, "M": 0.4}
_NOTHING_PRINTED: Final = [0.0] * (len(COUNTS) + len(PERCENTAGES) + 1)


def usual_defence(position: str, shots: float, plays: float) -> float:
    """Goals prevented: more by a regular than a reserve, and few by a midfielder who shoots."""
    stays_back = 1 / (1 + shots) if position == "M" else 1
    return _DEFENCE.get(position, 0) * stays_back * (0.4 + 0.6 * plays / 100)


def usual_turnovers(own: OwnRatings) -> float:
    """For figures that lack them: the ball is lost by those who have it."""
    return 0.2 + 0.2 * own.shots + 0.5 * own.assists + 0.06 * own.ground_balls


def printed_ratings(team: Team) -> list[list[float]]:
    """For each roster row: his width in each range column, his PERCENTAGES, and his FACED."""
    players, size = team.players, len(team.roster())
    able = {"two_ptg": [0] * len(players), "fo": [player.fo_pct for player in players]}
    columns = [widths_of([getattr(p, key) for p in players], able.get(key)) for key in COUNTS]
    columns += [[getattr(player, key) for player in players] for key in PERCENTAGES[:-1]]
    rows = [[*(round(value, 2) for value in row), 0, 0] for row in zip(*columns, strict=True)]
    rows += [_NOTHING_PRINTED.copy() for _ in range(size - len(players))]
    faced = widths_of([goalie.faced for goalie in team.goalies])
    for row, goalie, width in zip(team.goalie_rows(), team.goalies, faced, strict=True):
        rows[row][-2:] = goalie.sv, round(width, 2)
    return rows


def ratings_of(team: Team) -> list[OwnRatings]:
    """By roster row. A row that has none is read as one whose every printed rating was edited."""
    roster, printed = team.roster(), printed_ratings(team)
    stored = [person.own for person in roster if person.own]
    if len(stored) == len(roster) and [own.printed for own in stored] == printed:
        return stored
    scale, goalies = _Scale(stored), team.every_goalie()
    rated = []
    for row, (person, now) in enumerate(zip(roster, printed, strict=True)):
        if person.own:
            whole = len(person.own.printed) == len(now)
            rated.append(scale.followed(person.own, person.own.printed if whole else now, now))
            continue
        games, of = person.real.get("games"), team.real.get("games")
        plays = min(100 * games / of if games and of else 40 + 15 * sum(now[: len(COUNTS)]), 100)
        own = scale.followed(
            OwnRatings(plays=0 if row in goalies else plays), _NOTHING_PRINTED, now
        )
        own.defence = usual_defence(read_position(person.pos), own.shots, own.plays)
        own.turnovers = usual_turnovers(own)
        rated.append(own)
    return rated


def with_ratings(team: Team, ratings: Sequence[OwnRatings]) -> Team:
    """The card with these ratings stored beside its printed ones as they now are."""
    stored = [
        replace(own, printed=printed)
        for own, printed in zip(ratings, printed_ratings(team), strict=True)
    ]
    players = [replace(player, own=own) for player, own in zip(team.players, stored, strict=False)]
    goalies = [
        replace(goalie, own=stored[row] if row >= len(players) else None)
        for goalie, row in zip(team.goalies, team.goalie_rows(), strict=True)
    ]
    return replace(team, players=players, goalies=goalies)


class _Scale:
    """What a point of each printed rating is in own ratings, on one card."""

    def __init__(self, stored: Sequence[OwnRatings]) -> None:
        self.in_a_game = [
            sum(getattr(own, key) * own.plays / 100 for own in stored) or usual
            for key, usual in zip(COUNTS.values(), _IN_A_GAME, strict=True)
        ]
        self.above_printed = []
        for at, key in enumerate(PERCENTAGES, len(COUNTS)):
            rated = [own for own in stored if len(own.printed) > at and own.printed[at]]
            gaps = [getattr(own, key) - own.printed[at] for own in rated]
            self.above_printed.append(sum(gaps) / max(len(gaps), 1))

    def followed(self, own: OwnRatings, then: Sequence[float], now: Sequence[float]) -> OwnRatings:
        """His ratings, moved as far as his printed ones have moved from `then` to `now`."""
        if then == now:
            return own
        moved = replace(own, printed=list(now))
        moved.plays = _bounded(own.plays + now[-1] - then[-1]) if now[-1] or not then[-1] else 0
        # A wider range is more of the season's total, to be had in the games that he plays.
        games = max(moved.plays, 25) / 100
        for key, total, was, width in zip(COUNTS.values(), self.in_a_game, then, now, strict=False):
            if width != was:
                count = getattr(own, key) + (width - was) * total / 100 / games
                setattr(moved, key, _bounded(max(count, width * total / 400)) if width else 0)
        for at, (key, gap) in enumerate(zip(PERCENTAGES, self.above_printed, strict=True)):
            was, rating = then[at + len(COUNTS)], now[at + len(COUNTS)]
            if rating != was:
                value = getattr(own, key) + rating - was if was else rating + gap
                setattr(moved, key, _bounded(value) if rating else 0)
        gained = (moved.shots - own.shots) * _GOALS_A_SHOT + (moved.assists - own.assists) / 2
        moved.attack = _bounded(own.attack + ATTACK_A_POINT * gained, -20, 20)
        return moved


def _bounded(value: float, least: float = 0, most: float = 100) -> float:
    return round(min(max(value, least), most), 2)
