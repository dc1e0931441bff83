"""The marks for who is in and who is out, held against every way that a small league can end."""

import itertools
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from lacrosse_desktop.engine.league import TIE_BREAKS, Scoring
from lacrosse_desktop.reports.tally import Result
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Fixture, Knockout, Seeding, Slot, Tables
from lacrosse_desktop.season.model.standings import ahead
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import tables
from lacrosse_desktop.season.reports.clinching import fates
from tests.season.making import ENGLAND, LEAGUE, WORLD_CUP, plan_of

LEAGUES = 120
ENDINGS = [(1, 0, False), (0, 1, False), (1, 1, False), (2, 1, True), (1, 2, True)]


def game(teams, home, away, overtime=False):
    score = home, away
    return Outcome(teams, Result(score, finished=True, winner=ahead(score), overtime=overtime))


def any_plan(chance, base):
    """Uneven tables and schedules, with any points, tie-breaks, deductions and ways to go on."""
    count, names = chance.randint(3, 7), chance.choice(["A", "AB", "AB", "ABC"])
    groups = [names[team % len(names)] for team in range(count)]
    pairs = [chance.sample(range(count), 2) for _ in range(chance.randint(count, 3 * count))]
    fixtures = [Fixture(tuple(Slot("team", t) for t in pair), "Round") for pair in pairs]
    kinds = chance.choice(["", "s", "p", "pw", "pw", "sw", "spw"])
    slots = [Slot("seed", n + 1) for n in range(chance.randint(1, count - 1)) if "s" in kinds]
    for name in names if "p" in kinds else "":
        slots += [Slot("place", n + 1, name) for n in range(chance.randint(0, count // len(names)))]
    slots += [Slot("wild", n + 1) for n in range(chance.randint(1, 2)) if "w" in kinds]
    seeding = Seeding(chance.randint(0, 2), chance.random() < 0.5)
    stages = [Tables([*range(len(fixtures))], seeding)]
    if len(slots) > 1:
        stages.append(Knockout([len(fixtures) + n for n in range(len(slots) - 1)]))
        fixtures += [Fixture(pair, "Final", knockout=True) for pair in itertools.pairwise(slots)]
    win, draw, loss, late = chance.choice([(3, 1, 0, 0), (1, 0, 0, 0), (2, 1, 0, 1), (1, 3, 2, 0)])
    breaks = tuple(chance.sample([key for key in TIE_BREAKS if key != "fair_play"], 2))
    scoring = Scoring(
        win=win,
        draw=draw,
        loss=loss,
        overtime_loss=late,
        tie_breaks=breaks,
        by_share=chance.random() < 0.4,
    )
    taken = {chance.randrange(count): chance.randint(0, 6)}
    terms = replace(base.terms, scoring=scoring, deductions=taken, seed=chance.randrange(99))
    return replace(
        base, terms=terms, teams=base.teams[:count], groups=groups, fixtures=fixtures, stages=stages
    )


def going_on(season):
    return {season.filling(slot) for slot in season.plan.entries} or {season.champion}


def test_no_ending_of_a_small_league_proves_a_mark_wrong():
    chance, base, seen = random.Random(15), plan_of(ENGLAND, LEAGUE, 7), Counter()
    for _ in range(LEAGUES):
        plan = any_plan(chance, base)
        sides = {f: Season(plan, {}).sides(f) for f in plan.league_games}
        left = chance.sample(plan.league_games, chance.choice([0, 1, 1, 2, 2, 2, 3]))
        results = {f: game(sides[f], *chance.choice(ENDINGS)) for f in sides if f not in left}
        called = fates(Season(plan, results))
        outcomes = {team: set() for team in range(len(plan.teams))}
        for endings in itertools.product(ENDINGS, repeat=len(left)):
            rest = {
                f: game(sides[f], home * wide, away * wide, late)
                for f, (home, away, late) in zip(left, endings, strict=True)
                for wide in [chance.choice([1, 9])]
            }
            season = Season(plan, results | rest)
            on = going_on(season)
            for group, own in called.items():
                for team, fate in own.items():
                    outcomes[team].add(team in on)
                    assert not (fate.out if team in on else fate.through)
                    assert not fate.first or season.table(group)[0] == team
        for team, fate in (pair for own in called.values() for pair in own.items()):
            assert left or fate.through != fate.out
            if left and len(outcomes[team]) == 1:
                seen[fate.through or fate.out] += 1
    assert seen[True] > max(LEAGUES, 2 * seen[False])  # most that can be called, are


@pytest.mark.parametrize(
    ("scores", "marks"),
    [
        ({(0, 1): (1, 0), (2, 3): (1, 0), (0, 3): (1, 0), (1, 2): (0, 0)}, ["In", "", "", "Out"]),
        ({(0, 1): (1, 0), (2, 3): (1, 0), (0, 2): (1, 0), (1, 3): (1, 0)}, ["In", "", "", "Out"]),
        ({(0, 1): (1, 0), (2, 3): (1, 0), (0, 3): (1, 0), (1, 2): (1, 0)}, None),
    ],
)
def test_rivals_who_meet_cannot_both_win(scores, marks):
    """In the second, two could catch the leaders but they meet; in the third, three can get six."""
    plan = plan_of(WORLD_CUP)
    teams, empty = plan.members["Group A"], Season(plan, {})
    fixture = {frozenset(empty.sides(f)): f for f in plan.league_games}
    results = {
        fixture[frozenset(pair)]: game(pair, *score)
        for places, score in scores.items()
        for pair in [tuple(teams[place] for place in places)]
    }
    table = tables.standings(Season(plan, results), "Group A")
    shown = [row[table.keys.index("fate")] for row in table.rows] if "fate" in table.keys else None
    assert shown == marks
