import pytest

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import run
from lacrosse_desktop.engine.replaying import ReplayingTable, ScriptedTable
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.match import Match, Matchup
from lacrosse_desktop.sports.lacrosse.rules import play_period
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from tests.sports.lacrosse.games import BOSTON_BALL, bulk_events, setup_of
from tests.sports.printed import lit, prompt_and_caption

SHOT = f"{BOSTON_BALL} 20 33"
LATER = f"{BOSTON_BALL} 80 10"
"""Boston have scooped a ground ball, so that their next shot goes to the goalie."""


def quarter(table, modifiers=(), **rules):
    setup = setup_of(**rules)
    game = Match(Matchup(setup), table)
    for side, *modifier in modifiers:
        (game.home, game.away)[side].modifiers.put(*modifier)
    return setup, run(lambda _: play_period(game, 1), table)


def told(script, *modifiers, **rules):
    """The last card's prompt, caption and lit cells, and the turn that follows it."""
    table = ScriptedTable(script)
    setup, turn = quarter(table, modifiers, **rules)
    prompt, caption = prompt_and_caption(LACROSSE, setup, table.log)
    return prompt, caption, lit(LACROSSE, setup, caption), turn


@pytest.mark.parametrize(
    ("script", "prompt", "outcome", "text", "cells"),
    [
        (
            "98",
            "plus Control 47, is the Boston bid for the face-off",
            "Bid 145",
            "Chance: 98 + Boston Control 47 = 145",
            ["control"],
        ),
        (
            "10 90",
            "Chicago bid",
            "Chicago",
            "Chance: 90 + Chicago Control 48 = 138, against 57",
            ["control"],
        ),
        (
            "11 10",
            "Chicago bid",
            "Boston",
            "Chance: 10 + Chicago Control 48 = 58, level, and ties go to home",
            ["control"],
        ),
        (
            "98 75 58 50",
            "Jenkins wins it (FO% 50)",
            "Wins it",
            "Face-off: 50, within FO% 50",
            ["50"],
        ),
        ("98 75 58 51", "FO% 50", "Falls short", "Face-off: 51, over FO% 50", ["50"]),
        ("98 75 58 51 50 48", "FO% 48", "Wins it", "Face-off: 48, within FO% 48", ["48"]),
        (
            "98 75 58 100 50 70",
            "FO% 48",
            "Closer",
            "Face-off: 70, over FO% 48; both miss, and Chicago take it as the closer",
            ["48"],
        ),
        (
            "98 75 58 1 48",
            "Boston keep the ball",
            "Turnover",
            "Control: 48, over Control 47",
            ["control"],
        ),
        (f"{BOSTON_BALL} 3", "what Boston do", "2-pt shot", "Action: 3, 2 PT GOAL 1-3", ["1-3"]),
        (f"{BOSTON_BALL} 56", "what Boston do", "Shot", "Action: 56, Shot 1-56", ["1-56"]),
        (f"{BOSTON_BALL} 57", "what", "Ground ball", "Action: 57, Ground Ball 57-96", ["57-96"]),
        (
            f"{BOSTON_BALL} 99 5",
            "kind of foul",
            "Personal",
            "Foul: 5, personal (1 minute) 5-63",
            ["5-63"],
        ),
        (f"{BOSTON_BALL} 99 90 1", "which technical", "Offside", "Call: 1, offside 1-15", ["1-15"]),
        (f"{SHOT} 54", "Bucktooth is on goal", "Wide", "On goal? 54, over SOG% 53", ["53"]),
        (
            f"{SHOT} 54 90 1",
            "bid for the loose ball",
            "Boston",
            "Loose ball: 1 + Chicago Control 48 = 49, against 137",
            ["control"],
        ),
        (
            f"{SHOT} 1 1 1 100",
            "who set",
            "Shared",
            "Assist: 100, 6 players share 98-100",
            ["98-100"] * 6,
        ),
        (
            f"{SHOT} 1 1 1 100 50",
            "which of the 6",
            "Holcomb",
            "Which one? 50, Holcomb 35-50 in a 6-way split",
            ["98-100"],
        ),
        (f"{LATER} 20 33 1", "who is in goal", "Goalie", "Goalie: 1, Goalie 1-100", ["1-100"]),
        (f"{LATER} 20 33 1 52", "saves it (SV 51)", "Goal!", "Save? 52, over SV 51", ["51"]),
    ],
)
def test_each_kind_of_card_is_asked_for_and_explained(script, prompt, outcome, text, cells):
    asked, caption, shown, _ = told(script)
    assert (caption.outcome, str(caption), shown) == (outcome, text, cells)
    assert prompt in asked


def test_a_modifier_is_named_in_the_prompt_and_the_caption_and_marks_the_cell():
    behind = HOME, ev.CONTROL, "two behind", 5
    prompt, caption, _, turn = told("98 75 58 1 52", behind)
    assert prompt.endswith("(Control 47 +5 (two behind)).")
    assert (caption.reading, caption.basis) == (
        "52, within Control 47 +5 (two behind)",
        "Control 47 +5",
    )
    assert (caption.cells[0].moved, turn.purpose) == (5, ev.ACTION)
    assert told("98 75 58 1 53", behind)[1].outcome == "Turnover"


def test_modifiers_add_up_and_a_reason_replaces_or_ends_its_own():
    reasons = ("home", 2), ("behind", 5), ("press", 9), ("behind", -4), ("press", 0)
    modifiers = [(HOME, ev.CONTROL, *reason) for reason in reasons]
    assert (
        told("98 75 58 1 46", *modifiers)[1].reading == "46, over Control 47 +2 (home) -4 (behind)"
    )
    assert told("98 75 58 1 45", *modifiers)[1].outcome == "Kept"


@pytest.mark.parametrize(
    ("script", "side", "key", "amount", "outcome"),
    [
        ("10 10", AWAY, ev.CHANCE, -5, "Boston"),
        ("98 75 58 51", HOME, ev.FACE_OFF, 1, "Wins it"),
        (f"{BOSTON_BALL} 4", HOME, "two_point", 1, "2-pt shot"),
        (f"{BOSTON_BALL} 57", HOME, "shot", 1, "Shot"),
        (f"{BOSTON_BALL} 90", HOME, "ground_ball", -7, "Foul"),
        (f"{BOSTON_BALL} 90", AWAY, "ground_ball", -6, "Foul"),
        (f"{SHOT} 54", HOME, ev.ON_GOAL, 1, "On goal"),
        (f"{SHOT} 54 10 10", AWAY, ev.LOOSE_BALL, -5, "Boston"),
        (f"{SHOT} 1 38", HOME, ev.SHOOTING, 1, "Goal!"),
        (f"{SHOT} 1 1 46", HOME, ev.ASSISTED, 1, "Assisted"),
        (f"{LATER} 20 33 1 52", AWAY, ev.SAVE, 1, "Saved"),
        (f"{BOSTON_BALL} 99 5 1 68 20 33 1 34", HOME, ev.MAN_UP, 1, "Goal!"),
        (f"{BOSTON_BALL} 99 5 1 68 21 33 1 67", AWAY, ev.SHORT_HANDED, 1, "Saved"),
    ],
)
def test_every_rating_can_be_modified(script, side, key, amount, outcome):
    _, caption, _, _ = told(script, (side, key, "why", amount))
    assert told(script)[1].outcome != caption.outcome == outcome
    assert f" {amount:+} (why)" in caption.reading
    assert amount in [cell.moved for cell in caption.cells]


def test_bulk_play_goes_by_the_same_modifiers():
    keys = ev.CONTROL, ev.CHANCE, ev.LOOSE_BALL, ev.FACE_OFF, ev.SAVE, "shot", "ground_ball"
    modifiers = [(AWAY, key, "why", -15) for key in keys]
    bulk, watched, plain = Table(5), ReplayingTable(5, deals=True), Table(5)
    for table, given in ((bulk, modifiers), (watched, modifiers), (plain, ())):
        quarter(table, given)
    assert plain.log != bulk.log == bulk_events(watched.log)


def test_without_injuries_a_foul_is_captioned_without_one():
    script = f"{BOSTON_BALL} 99 1"
    assert "injury" in told(script)[1].reading
    assert "injury" not in told(script, no_injuries=True)[1].reading
