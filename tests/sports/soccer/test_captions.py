import pytest

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import run
from lacrosse_desktop.engine.replaying import ScriptedTable
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.match import Match, Matchup
from lacrosse_desktop.sports.soccer.rules import play_half
from lacrosse_desktop.sports.soccer.sport import SOCCER
from tests.sports.printed import lit, prompt_and_caption
from tests.sports.soccer.scripted import GOAL, QUIET, SHOT, look, referee, sent_off, setup, two

REBOUND = SHOT + look("defense", "BLK + REB")
PASS = GOAL + look("shot_type", "PASS")


def told(dice, *modifiers, **rules):
    """The last roll's prompt, caption and lit cells."""
    table, occasion = ScriptedTable(dice), setup(**rules)
    match = Match(Matchup(occasion), table)
    for side, *modifier in modifiers:
        (match.home, match.away)[side].modifiers.put(*modifier)
    run(lambda _: play_half(match, 1), table)
    prompt, caption = prompt_and_caption(SOCCER, occasion, table.log)
    return prompt, caption, lit(SOCCER, occasion, caption)


@pytest.mark.parametrize(
    ("dice", "outcome", "text", "cells"),
    [
        (
            "2 1 3",
            "H1",
            "Possession: 2, shot opportunity; H1 against A2",
            ["H1", "A2", "Shot opportunity"],
        ),
        (
            "5 1 3",
            "A2",
            "Possession: 5, shot opportunity; A2 against H1",
            ["H1", "A2", "Shot opportunity"],
        ),
        ("2 1 1 12", "Kept", "Battle: 12, within the 12 of H1", ["12"]),
        ("2 1 1 13", "Lost", "Battle: 13, over the 12 of H1", ["12"]),
        ("5 1 1 9", "Lost", "Battle: 9, over the 8 of A1", ["8"]),
        ("2 1 1 1 3 4", "H1", "Shooter: 7, rank 1 is H1", ["Rank 1", "H1"]),
        ("2 1 1 1 1 1", "Split", "Shooter: 2, a D6 decides", ["Rank 9", "Rank 10"]),
        ("2 1 1 1 1 1 1", "H9", "Shooter: 1, rank 9 is H9", ["Rank 9", "H9"]),
        ("2 1 1 1 1 1 6", "H10", "Shooter: 6, rank 10 is H10", ["Rank 10", "H10"]),
        (SHOT, "A3", "Defender: 5, A3 5-6", ["A3"]),
        (
            SHOT + look("defense", "GK"),
            "GK",
            "Defense: 3, read the keeper's Goalkeeping column",
            ["GK"],
        ),
        ("1 2 2" + two(12), "Split", "H Ref: 12, INJ 1-6 /", ["INJ 1-6 /"]),
        (
            "1 2 2" + two(12) + "6",
            "INJ",
            "Split cell: 6, he is injured and must go off",
            ["INJ 1-6 /"],
        ),
        ("1 2 2" + two(12) + "7", "Blank", "Split cell: 7, play on", ["INJ 1-6 /"]),
        (referee("PK") + two(6), "Penalty", "Appeal: 6, within the 6 of A1", ["6"]),
        (referee("PK") + two(6) + "1", "GOAL", "Penalty: 1, goal on 1-13", ["Goal"]),
        (referee("Y/R") + "1", "Yellow", "Booking: 1, yellow for H1", ["Yellow card"]),
        (sent_off(1), "Red", "Booking: 20, red for H1", ["Red card"]),
        (
            sent_off(1) + "2 1 3",
            "Roll again",
            "Possession: 2, shot, with no possession roll; A2 against an empty place",
            ["A2", "Shot, with no possession roll"],
        ),
        (sent_off(1) + "2 1 3 2", "Roll again", "Player: 2, an empty place", []),
        (
            REBOUND + "1 1",
            "Marked",
            "Rebound: 1, H1 again; 1, marked",
            ["The same shooter", "D20 for a defender; read his Defense"],
        ),
        (
            REBOUND + "20 6",
            "Unmarked",
            "Rebound: 20, the shot chart; 6, unmarked",
            ["Roll on the shot chart", "Unmarked"],
        ),
        (
            REBOUND + "1 6 20",
            "SHOOTER",
            "Unmarked: 20, shooter's offense column on 18-20",
            ["Shooter's Offense column"],
        ),
        (PASS + two(6), "H2", "Assist: 6, rank 2 is H2", ["Rank 2", "H2"]),
        (PASS + two(7), "Roll again", "Assist: 7, rank 1: H1 may not assist", ["Rank 1"]),
        (QUIET * 23 + two(2), "Whistle", "Stoppage: 2, needing 6 or more", ["6-12"]),
        (QUIET * 23 + two(12), "Play on", "Stoppage: 12, needing 6 or more", ["6-12"]),
    ],
)
def test_each_kind_of_roll_is_explained(dice, outcome, text, cells):
    _, caption, shown = told(dice)
    assert (caption.outcome, str(caption), shown) == (outcome, text, cells)


def test_a_cell_that_the_rules_pass_over_is_captioned_as_a_blank():
    assert told(referee("INJ"), no_injuries=True)[1].reading == "3, read as a blank"


@pytest.mark.parametrize(
    ("dice", "side", "key", "amount", "outcome", "reading"),
    [
        ("2 1 1 13", HOME, ev.POSSESSION, 1, "Kept", "13, within the 12 +1 (why) of H1"),
        (referee("PK") + two(6), AWAY, ev.APPEAL, -1, "Play on", "6, over the 6 -1 (why) of A1"),
        (
            referee("Y/R") + "20",
            HOME,
            ev.BOOKING,
            3,
            "Yellow",
            "20, yellow for H1; red from 20 +3 (why)",
        ),
    ],
)
def test_a_modifier_moves_the_rating_and_is_named(dice, side, key, amount, outcome, reading):
    _, caption, _ = told(dice, (side, key, "why", amount))
    assert told(dice)[1].outcome != caption.outcome == outcome
    assert (caption.reading, caption.cells[0].moved) == (reading, amount)


def test_a_prompt_names_the_rating_with_its_modifiers():
    prompt, _, _ = told("2 1 1 13", (HOME, ev.POSSESSION, "a goal down", 1))
    assert prompt == "H1 keeps the ball on a D20 at or under 12 +1 (a goal down)."
