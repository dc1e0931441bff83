"""Scripted games between the rulebook's two teams, and random valid cards."""

import json
from pathlib import Path

from hypothesis import strategies as st

from lacrosse_desktop.engine.game import run
from lacrosse_desktop.engine.log import Event, Turn
from lacrosse_desktop.engine.replaying import ScriptedTable
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.sports.lacrosse.events import ControlKept, LooseBallWon
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.storage import cardfile

FIXTURES = Path(__file__).parents[2] / "fixtures"

BOSTON_BALL = "98 75 58 1 26"
"""Boston win the face-off and keep control; the next card is their first action."""
CHICAGO_BALL = "10 90 50 20 30"


def card(name, /, rows=None, **ratings):
    """A fixture card with some team ratings, and some players' ratings by row, changed."""
    raw = json.loads((FIXTURES / f"{name}.json").read_text()) | ratings
    for row, changes in (rows or {}).items():
        raw["players"][row] |= changes
    return cardfile.check(raw).valid(name)


def setup_of(home=None, away=None, absent=([], []), **rules):
    teams = (home or card("boston"), away or card("chicago"))
    charts = cardfile.standard_charts(LACROSSE)
    return Setup(teams, charts, LACROSSE.rules(rules), Conditions(absent=absent))


class Scripted:
    def __init__(self, script, **setup):
        self.setup = setup_of(**setup)
        table = ScriptedTable(script)
        self.next = run(LACROSSE.prepare(self.setup), table)
        self.log = table.log
        self.box = LACROSSE.box_score(self.setup.teams, self.log)
        self.home, self.away = (side.totals for side in self.box.sides)
        self.narrator = LACROSSE.narrator(self.setup, 0)
        for at, entry in enumerate(self.log):
            if isinstance(entry, Turn):
                assert str(entry.numbers[0]) in self.narrator.caption(self.log, at).reading

    @property
    def asks(self):
        """The purpose and side of the next card."""
        return self.next.purpose, self.next.side

    def events(self, kind=Event):
        return [entry for entry in self.log if isinstance(entry, kind)]

    def credited(self, stat):
        lines = [line for side in self.box.sides for line in side.players]
        return {line.name: line.stats[stat] for line in lines if line.stats.get(stat)}


rating = st.one_of(st.sampled_from([0, 1, 99, 100]), st.integers(0, 100))


@st.composite
def range_column(draw, rows, needed):
    tops = sorted(draw(st.lists(st.integers(1, 100), min_size=rows, max_size=rows)))
    blank = draw(st.lists(st.booleans(), min_size=rows, max_size=rows))
    column = [0 if hidden else top for top, hidden in zip(tops, blank, strict=True)]
    if needed or any(column):
        column[max((row for row, top in enumerate(column) if top), default=0)] = 100
    return column


@st.composite
def teams(draw):
    size, keepers = draw(st.integers(1, 7)), draw(st.integers(1, 3))
    raw = {"format": "lacrosse-team", "version": 1, "name": "Any"}
    raw |= {k: draw(rating) for k in ("control", "assist", "two_point", "man_up", "short_handed")}
    raw["shot"], raw["ground_ball"] = sorted((draw(rating), draw(rating)))
    needed = {
        "sht": True,
        "two_ptg": raw["two_point"] > 0,
        "a": False,
        "p": False,
        "gb": False,
        "fo": True,
    }
    columns = {key: draw(range_column(size, must)) for key, must in needed.items()}
    raw["players"] = [
        {"name": f"Player {row}", "pos": draw(st.sampled_from("AMDG"))}
        | {key: draw(rating) for key in ("sog_pct", "sht_pct", "fo_pct")}
        | {key: column[row] for key, column in columns.items()}
        for row in range(size)
    ]
    first = draw(st.integers(0, size))  # so that goalies sometimes have a row among the players
    raw["goalies"] = [
        {"name": f"Player {first + row}", "faced": faced, "sv": draw(rating)}
        for row, faced in enumerate(draw(range_column(keepers, True)))
    ]
    return cardfile.check(raw).valid("random card")


def bulk_events(log):
    """The events of a watched game that bulk play keeps too."""
    told_only = ControlKept | LooseBallWon
    return [entry for entry in log if isinstance(entry, Event) and not isinstance(entry, told_only)]
