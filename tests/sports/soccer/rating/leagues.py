"""Made-up leagues, and what their cards do at the table."""

from itertools import permutations

from lacrosse_desktop import sports
from lacrosse_desktop.cards.figures import PlayerFigures, SeasonFigures, TeamFigures
from lacrosse_desktop.cards.model import Appearance, RealGame
from lacrosse_desktop.errors import no_progress
from lacrosse_desktop.simulation.runner import pairings_of, play_many
from lacrosse_desktop.sports.soccer.rating.model import Model
from lacrosse_desktop.sports.soccer.rating.odds import CardChances
from lacrosse_desktop.sports.soccer.rating.rater import SoccerRater
from lacrosse_desktop.sports.soccer.rating.spells import spells_of
from lacrosse_desktop.storage import cardfile

SOCCER = sports.sport("soccer")
CHARTS = cardfile.standard_charts(SOCCER)
GAMES = 36
POSITIONS = ["GK", *["DF"] * 4, *["MF"] * 4, "FW", "FW", "FW", "MF", "DF", "GK"]
MINUTES = [3240, *[3240] * 3, 2880, *[3240] * 3, 2520, 3240, 2160, 1080, 720, 360, 0]
GOALS = [0, 0, 1, 2, 0, 2, 4, 7, 3, 16, 9, 4, 1, 0, 0]
CLUBS = {"North": (2, 30), "South": (1, 55), "East": (1, 70), "West": (1, 98)}
"""How many times GOALS each club scored, and its goals against."""


def club(name, scale=1, against=50, keys=None):
    players = []
    for row, (position, minutes, goals) in enumerate(zip(POSITIONS, MINUTES, GOALS, strict=True)):
        stats = {
            "games": GAMES if minutes else 0,
            "minutes": minutes,
            "goals": goals * scale,
            "assists": GOALS[10 - row] * scale * 2 // 3 if 0 < row < 11 else 0,
            "shots": (goals * 6 + minutes // 250) * (2 + scale) // 3 if position != "GK" else 0,
            "yellow_cards": minutes // 600 if position != "GK" else 0,
            "penalties_taken": 4 * (row == 7),
            "penalties_scored": 3 * (row == 7),
        }
        if row == 0:
            stats |= {"goals_against": against, "saves": 105}
        kept = {key: value for key, value in stats.items() if keys is None or key in keys}
        players.append(PlayerFigures(name=f"{name} {row}", position=position, stats=kept))
    return TeamFigures(name=name, players=players)


def lineup(name):
    """The line-up that gives MINUTES."""
    times = {4: 80, 8: 70, 10: 60}
    starters = [
        Appearance(f"{name} {row}", True, 0, times.get(row, 90), "sub" * (row in times))
        for row in range(11)
    ]
    subs = ((11, 60), (12, 70), (13, 80))
    return starters + [Appearance(f"{name} {row}", False, minute, 90) for row, minute in subs]


def league(keys=None, scheduled=False):
    pairs = list(permutations(CLUBS, 2)) * 6 if scheduled else []
    return SeasonFigures(
        teams=[club(name, *figures, keys) for name, figures in CLUBS.items()],
        games=[RealGame(home, away, lineups=(lineup(home), lineup(away))) for home, away in pairs],
    )


def rate(season):
    rated = SoccerRater().rate(season, CHARTS, no_progress)
    for team in rated.teams:
        assert_valid(team)
    return rated


def assert_valid(team):
    assert cardfile.check(cardfile.to_raw(team)).messages() == []


def expect(teams, games=(), opponents=()):
    players = [player for team in (*teams, *opponents) for player in team.players]
    odds = CardChances(len(players))
    odds.read(players)
    return Model(spells_of(teams, opponents, games), CHARTS).expect(odds)


def season_goals(teams, expected):
    """By name, over each team's real number of games."""
    rows = [(index, player) for index, team in enumerate(teams) for player in team.players]
    scales = [
        team.real["games"] / n for team, n in zip(teams, expected.teams["games"], strict=False)
    ]
    return {p.name: expected.players["goals"][row] * scales[t] for row, (t, p) in enumerate(rows)}


def play(teams, games, times):
    rules = SOCCER.rules(SOCCER.replay_rules(teams))
    return play_many(SOCCER, teams, pairings_of(teams, games), CHARTS, rules, times, 1, workers=1)
