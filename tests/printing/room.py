"""How much of a lacrosse sheet a game needs, and how much the blank large one has."""

from itertools import cycle, islice, pairwise, permutations

from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.printing import materials
from lacrosse_desktop.printing.drawing import Stroke, Text
from lacrosse_desktop.printing.lacrosse.sheet import TALLIED
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import cardfile

_HEADINGS = ("Player", "Goalie", "Home scoring", "Home penalties", "Home injuries")


def blank_room(paper):
    """The home side's rows for players, goalies, goals, penalties and injuries, then the cards."""
    tops, rules, counts = {}, [], []
    for number, page in enumerate(materials.blank_sheet(LACROSSE, large=True).pages(paper)):
        for x, y, mark in page.flattened(y=1000 * number):
            if isinstance(mark, Text):
                tops.setdefault(mark.text, y + mark.baseline)
                counts += [int(mark.text)] if mark.text.isdecimal() else []
            elif isinstance(mark, Stroke) and x < 20 and mark.points[0][1] == mark.points[1][1]:
                rules.append(round(y + mark.points[0][1], 1))
    lines = sorted(set(rules))
    ends = [tops["Goalie"], 1000]
    ends += [tops["Home penalties"], tops["Home injuries"], 2000]
    rows = [
        sum(tops[head] < a and b < end and 4.9 <= b - a < 9 for a, b in pairwise(lines))
        for head, end in zip(_HEADINGS, ends, strict=True)
    ]
    return [rows[0] - 1, *rows[1:], max(counts)]  # one of the players' rows is the total


def needs(teams, changes, games):
    """The same figures for each of so many seeded games, for the side that needs more."""
    charts = cardfile.standard_charts(LACROSSE)
    setups = [
        Setup(pair, charts, LACROSSE.rules(changes(pair)))
        for pair in islice(permutations(teams, 2), games)
    ]
    plays = cycle([(setup, LACROSSE.prepare(setup)) for setup in setups])
    for seed, (setup, play) in zip(range(games), plays, strict=False):
        play(table := Table(seed))
        hurt = [event.side for event in table.log if isinstance(event, ev.Injury)]
        sides = [
            [
                sum(_has(line, [*(s.key for s in TALLIED), "turnovers"]) for line in side.players),
                sum(_has(line, ["saves", "goals_against"]) for line in side.players),
                side.totals["goals"],
                side.totals["penalties"],
                hurt.count(number),
            ]
            for number, side in enumerate(LACROSSE.box_score(setup.teams, table.log).sides)
        ]
        yield [*map(max, *sides), setup.rules.quarter]


def _has(line, keys):
    return any(line.stats.get(key) for key in keys)
