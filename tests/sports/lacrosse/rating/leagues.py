"""Made-up seasons, and what their cards should do."""

import numpy as np

from lacrosse_desktop.cards.figures import PlayerFigures, SeasonFigures, TeamFigures
from lacrosse_desktop.errors import no_progress
from lacrosse_desktop.simulation.runner import pairings_of, play_many
from lacrosse_desktop.sports.lacrosse.rating import LacrosseRater
from lacrosse_desktop.sports.lacrosse.rating.league import KEYS, FittedLeague, figures_of, meetings
from lacrosse_desktop.sports.lacrosse.rating.plays import Fouls
from lacrosse_desktop.sports.lacrosse.rating.traits import traits_of
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage.cardfile import standard_charts

RATER = LacrosseRater()
CHARTS = standard_charts(LACROSSE)
COLUMNS = ("goals", "two_point_goals", "assists", "shots", "shots_on_goal", "ground_balls")
TEN_GAMES = (
    ("A", 28, 0, 12, 85, 55, 20),
    ("A", 21, 1, 20, 80, 48, 18),
    ("A", 18, 0, 6, 55, 36, 15),
    ("M", 16, 3, 8, 70, 40, 12),
    ("M", 12, 2, 5, 50, 28, 10),
    ("M", 9, 0, 4, 35, 20, 9),
    ("M", 5, 1, 2, 20, 11, 8),
    ("SSDM", 3, 0, 2, 10, 6, 20),
    ("FO", 2, 0, 1, 8, 5, 80),
    ("LSM", 1, 1, 0, 5, 3, 30),
    ("D", 0, 0, 0, 2, 1, 25),
    ("D", 0, 0, 0, 0, 0, 25),
    ("G", 0, 0, 0, 0, 0, 20),
)


def team(name, attack=1.0, defence=1.0, games=10):
    """Scores 11.5 goals a game times `attack`, and lets in as many times `defence`."""
    scale, players = games / 10, []
    for number, (position, *counts) in enumerate(TEN_GAMES, 1):
        factors = (attack, attack, attack, attack**0.5, attack**0.5, 1)
        stats = {
            key: round(count * factor * scale)
            for key, count, factor in zip(COLUMNS, counts, factors, strict=True)
        }
        stats |= {"games": games, "penalties": round(scale * (5 if "D" in position else 1))}
        if position == "FO":
            stats |= {"faceoffs": round(260 * scale), "faceoffs_won": round(130 * scale)}
        if position == "G":
            stats |= {"saves": round(135 * scale), "goals_against": round(115 * defence * scale)}
        players.append(PlayerFigures(name=f"{name} {number}", position=position, stats=stats))
    return TeamFigures(name=name, players=players)


def season():
    return SeasonFigures(
        teams=[
            team("Ash", 1.2, 0.85),
            team("Birch", 1.0, 1.1, games=16),
            team("Cedar", 0.95, 0.95),
            team("Elm", 0.85, 1.1, games=7),
        ]
    )


def keeping(figures, *keys):
    for side in figures.teams:
        for player in side.players:
            player.stats = {key: value for key, value in player.stats.items() if key in keys}
    return figures


def rate(figures):
    rated = RATER.rate(figures, CHARTS, no_progress)
    assert [fault for card in rated.teams for fault in LACROSSE.team_faults(card)] == []
    return rated


def expected(cards, games=()):
    """Each team's figures for one game, by the model."""
    traits = np.array([traits_of(card, card.real_life) for card in cards])
    league = FittedLeague(traits, meetings([card.name for card in cards], games), Fouls.of(CHARTS))
    figures = figures_of(league.outlook(np.arange(len(cards))).counts)
    return [dict(zip(KEYS, row, strict=True)) for row in figures]


def played(cards, times, games=()):
    """Each team's season by the real rules."""
    rules = LACROSSE.rules(LACROSSE.replay_rules(cards))
    pairings = pairings_of(cards, games)
    return play_many(LACROSSE, cards, pairings, CHARTS, rules, times, seed=1, workers=1).teams


def a_game(card, key):
    return card.real[key] / card.real["games"]


def save_gaps(card):
    """How far each goalie who faced a shot is rated from his real save percentage."""
    for goalie, row in zip(card.goalies, card.goalie_rows(), strict=True):
        real = card.roster()[row].real
        if faced := real.get("saves", 0) + real.get("goals_against", 0):
            yield abs(goalie.sv - 100 * real["saves"] / faced)
