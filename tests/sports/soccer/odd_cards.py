"""Matches on random valid cards, under random rules."""

import random

from msgspec.structs import replace

from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.engine.options import options_of
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.sports.soccer.cells import format_cell, legal_results
from tests.sports.soccer.scripted import SOCCER, setup, team


def random_team(name, chance):
    """Each column draws on only some of its words, so that extreme cards are common."""
    card = team(name, bench=chance.choices(["GK", "DF", "MF", "FW"], k=chance.randrange(7)))
    for row, player in enumerate(card.players):
        changes = {"assist_rating": chance.randrange(4)}
        for key in player.columns:
            legal = legal_results(key, player.is_keeper)
            words = chance.choices(legal, k=chance.randint(1, 6)) + [""] * 4 * ("ref" in key)
            changes[key] = [
                format_cell([(chance.choice(words), top) for top in (chance.randint(1, 19), 20)])
                if chance.random() < 0.3
                else chance.choice(words)
                for _ in range(11)
            ]
        if not player.is_keeper:
            changes["clock"] = [chance.randint(1, 6), chance.randint(1, 6)]
            changes["possession"] = [chance.randint(0, 20), chance.randint(0, 20)]
            changes |= {"cp": chance.randint(0, 12), "shot_rating": chance.randrange(4)}
        card.players[row] = replace(player, **changes)
    assert not list(SOCCER.team_faults(card))
    return card


def random_match(seed):
    chance = random.Random(seed)
    teams = random_team("H", chance), random_team("A", chance)
    absent = [[p.key for p in t.players if chance.random() < 0.1] for t in teams]
    conditions = Conditions(chance.random() < 0.5, chance.random() < 0.7, tuple(absent))
    rules = {key: chance.randint(0, o.most) for key, o in options_of(SOCCER.rules_type).items()}
    return play_out(SOCCER, setup(*teams, conditions, **rules), seed)
