"""Each ruling on play, at its boundaries. Boston (Control 47) are at home to Chicago (48)."""

import pytest

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.sports.lacrosse import events as ev
from tests.sports.lacrosse.games import BOSTON_BALL, CHICAGO_BALL, FIXTURES, Scripted, card

TECHNICAL = f"{BOSTON_BALL} 99 64 70 68"  # Culver of Chicago sits for one possession
PERSONAL = f"{BOSTON_BALL} 99 5 1 68"
MISS = "20 15 64"


def test_the_rulebooks_sample_game():
    game = Scripted((FIXTURES / "sample-game.txt").read_text())
    assert game.box.result.score == (2, 1)
    assert not game.box.result.finished
    scorers = ["Bucktooth, Brett", "Schmidt, Nicholas", "Powell, Mikey"]
    assert game.credited("goals") == dict.fromkeys(scorers, 1)
    assert game.credited("assists") == {"Andrzejewski, DJ": 1, "Boston Defender 1": 1}
    assert game.credited("ground_balls") == {"Heritage, Brad": 1}
    assert game.credited("saves") == {"Coon, Jake": 1}
    assert game.credited("goals_against") == {"Coon, Jake": 1, "Chicago Goalie": 2}
    assert game.credited("penalties") == {"Culver, Mike": 1}
    assert game.credited("faceoffs_won") == {"Jenkins, Dave": 1, "Chicago Face-Off": 2}
    assert (game.home["man_up_goals"], game.events(ev.Foul)[0].call) == (1, "pushing")
    assert game.asks == (ev.CHANCE, HOME)


@pytest.mark.parametrize(("cards", "side"), [("52 50", HOME), ("51 50", HOME), ("50 50", AWAY)])
def test_the_higher_total_has_the_face_off_chance_and_ties_go_home(cards, side):
    assert Scripted(cards).asks == ("fo", side)


@pytest.mark.parametrize(
    ("cards", "winner"),
    [
        ("98 75 58 50", "Jenkins, Dave"),
        ("98 75 58 51 50 48", "Chicago Face-Off"),
        ("98 75 58 55 50 52", "Chicago Face-Off"),  # missed by 5 and by 4
        ("98 75 58 55 50 53", "Jenkins, Dave"),  # level: the side with the chance
        ("10 90 50 53 58 55", "Chicago Face-Off"),
        ("10 90 50 54 58 55", "Jenkins, Dave"),
    ],
)
def test_who_wins_the_face_off(cards, winner):
    game = Scripted(cards)
    assert game.credited("faceoffs_won") == {winner: 1}
    assert game.asks == (ev.CONTROL, HOME if "Jenkins" in winner else AWAY)


def test_a_failed_control_check_is_a_turnover_and_the_other_side_checks():
    assert Scripted("98 75 58 1 47").asks == (ev.ACTION, HOME)
    game = Scripted("98 75 58 1 48 49 48")
    assert (game.home["turnovers"], game.away["turnovers"]) == (2, 1)
    assert game.asks == (ev.CONTROL, AWAY)


@pytest.mark.parametrize(
    ("start", "action", "asks"),
    [
        (BOSTON_BALL, 3, ("two_ptg", HOME)),
        (BOSTON_BALL, 4, ("sht", HOME)),
        (BOSTON_BALL, 56, ("sht", HOME)),
        (BOSTON_BALL, 57, ("gb", HOME)),
        (BOSTON_BALL, 95, ("gb", HOME)),
        (BOSTON_BALL, 96, (ev.FOUL_TYPE, AWAY)),  # above Chicago's 95
        (BOSTON_BALL, 100, (ev.FOUL_TYPE, AWAY)),
        (CHICAGO_BALL, 95, ("gb", AWAY)),
        (CHICAGO_BALL, 96, (ev.FOUL_TYPE, AWAY)),  # above their own, but not Boston's 96
        (CHICAGO_BALL, 97, (ev.FOUL_TYPE, HOME)),
    ],
)
def test_the_team_action(start, action, asks):
    assert Scripted(f"{start} {action}").asks == asks


@pytest.mark.parametrize(("action", "asks"), [(96, ("gb", HOME)), (97, (ev.FOUL_TYPE, HOME))])
def test_house_rule_fouls_are_on_the_team_in_control(action, asks):
    assert Scripted(f"{BOSTON_BALL} {action}", own_fouls=True).asks == asks


def test_no_control_check_follows_a_ground_ball():
    game = Scripted(f"{BOSTON_BALL} 57 6")
    assert (game.credited("ground_balls"), game.asks) == ({"Powell, Mikey": 1}, (ev.ACTION, HOME))


@pytest.mark.parametrize(
    ("cards", "outcome", "points"),
    [
        (f"{BOSTON_BALL} 4 1 64", "missed", 1),  # Powell: SOG% 63, SHT% 29
        (f"{BOSTON_BALL} 4 1 63 29", "goal", 1),
        (f"{BOSTON_BALL} 4 1 63 30", "saved", 1),
        (f"{BOSTON_BALL} 3 50 65", "missed", 2),  # Christmas: 64, 36
        (f"{BOSTON_BALL} 3 50 64 36", "goal", 2),
        (f"{BOSTON_BALL} 3 50 64 37", "saved", 2),
        (f"{BOSTON_BALL} 57 6 3 50 64 36", "goal", 2),  # a two-pointer on a later action
        (f"{BOSTON_BALL} 57 6 4 1 100 51", "saved", 1),  # Chicago's SV is 51
        (f"{BOSTON_BALL} 57 6 4 1 100 52", "goal", 1),
        (f"{TECHNICAL} 20 1 64", "missed", 1),
        (f"{TECHNICAL} 20 1 63 33", "goal", 1),  # even: MAN-UP% 33
        (f"{TECHNICAL} 20 1 63 34", "saved", 1),
        (f"{TECHNICAL} 21 1 63 66", "saved", 1),  # odd: Chicago's SH% 66
        (f"{TECHNICAL} 21 1 63 67", "goal", 1),
        (f"{TECHNICAL} 57 6 20 1 63 33", "goal", 1),  # still man-up after a ground ball
        (f"{TECHNICAL} 2 50 64 36", "goal", 2),  # SHT%, not MAN-UP%
        (f"{TECHNICAL} 3 50 64 37", "saved", 2),
    ],
)
def test_each_row_of_the_shot_table(cards, outcome, points):
    game = Scripted(cards)
    (shot,) = game.events(ev.Shot)
    scored = outcome == "goal"
    assert (shot.outcome, shot.points) == (outcome, points)
    assert game.asks == (ev.ASSISTED if scored else ev.LOOSE_BALL, HOME)
    assert (game.home["score"], game.home["goals"]) == (points * scored, scored)
    assert game.home["two_point_goals"] == (scored and points == 2)
    assert game.home["man_up_goals"] == (scored and cards.startswith(TECHNICAL))
    assert (game.home["shots"], game.home["shots_on_goal"]) == (1, outcome != "missed")
    assert (game.away["saves"], game.away["goals_against"]) == (outcome == "saved", scored)


def test_saves_go_to_the_goalie_last_drawn_and_before_that_to_the_most_used():
    first_action, keeps_ball = "4 1 1 100", "90 10 30"
    turner = "60 1 4 1 85 48"
    game = Scripted(
        f"{CHICAGO_BALL} {first_action} {keeps_ball} {turner} {keeps_ball} {first_action}"
    )
    assert game.credited("saves") == {"Coon, Jake": 1, "Turner, Kip": 2}
    goalies = [
        {"name": "Coon, Jake", "faced": 49, "sv": 1},
        {"name": "Turner, Kip", "faced": 100, "sv": 1},
    ]
    game = Scripted(f"{CHICAGO_BALL} {first_action}", home=card("boston", goalies=goalies))
    assert game.credited("saves") == {"Turner, Kip": 1}


@pytest.mark.parametrize(("number", "asks"), [(45, ("a", HOME)), (46, (ev.CHANCE, HOME))])
def test_the_assist_rating(number, asks):
    assert Scripted(f"{BOSTON_BALL} 4 1 1 1 {number}").asks == asks


@pytest.mark.parametrize(
    ("cards", "side"),
    [
        (f"{BOSTON_BALL} {MISS} 51 50", HOME),
        (f"{BOSTON_BALL} {MISS} 50 50", AWAY),
        (f"{CHICAGO_BALL} {MISS} 50 51", HOME),  # the shooters draw first, but ties still go home
        (f"{CHICAGO_BALL} {MISS} 50 50", AWAY),
    ],
)
def test_the_draw_for_a_loose_ball(cards, side):
    game = Scripted(cards)
    assert game.asks == (ev.CONTROL, side)
    assert game.home["turnovers"] == game.away["turnovers"] == game.home["ground_balls"] == 0


@pytest.mark.parametrize(
    ("kind", "low", "high", "call"),
    [
        (5, 1, 39, "slashing"),
        (63, 40, 60, "illegal body check"),
        (5, 61, 80, "unsportsmanlike conduct"),
        (5, 81, 92, "cross-check"),
        (5, 93, 95, "tripping"),
        (5, 96, 100, "illegal stick or equipment"),
        (64, 1, 15, "offside"),
        (100, 16, 28, "interference"),
        (64, 29, 59, "holding"),
        (64, 60, 87, "pushing"),
        (64, 88, 94, "illegal procedure"),
        (64, 95, 100, "delay of game"),
    ],
)
def test_the_foul_chart(kind, low, high, call):
    for number in (low, high):
        game = Scripted(f"{BOSTON_BALL} 99 {kind} {number} 68")
        (foul,) = game.events(ev.Foul)
        assert (foul.call, foul.personal, game.asks) == (call, kind < 64, (ev.ACTION, HOME))


@pytest.mark.parametrize(
    ("foul", "possessions"), [(TECHNICAL, 1), (PERSONAL, 2), (f"{PERSONAL} 99 64 1 1", 3)]
)
def test_each_miss_uses_one_man_up_possession(foul, possessions):
    assert Scripted(f"{foul} {f'{MISS} ' * (possessions - 1)}").asks == (ev.ACTION, HOME)
    game = Scripted(f"{foul} {f'{MISS} ' * possessions}")
    assert game.asks == (ev.LOOSE_BALL, HOME)
    assert game.narrator.situation(game.log).out == ({}, {})


def test_a_goal_ends_every_man_up_possession():
    game = Scripted(f"{PERSONAL} 20 1 1 1 100 {BOSTON_BALL} 20 1 1")
    assert game.asks == (ev.SHOOTING, HOME)


def test_a_foul_by_the_man_up_side_turns_the_tables():
    boston_sits = f"{CHICAGO_BALL} 99 5 1 1"
    game = Scripted(f"{boston_sits} 96 64 1 68")
    assert game.events(ev.ManUp)[-1] == ev.ManUp(HOME, 1, (8,))
    assert game.asks == (ev.ACTION, HOME)
    assert Scripted(f"{boston_sits} 96 64 1 68 20 1 64").credited("shots") == {"Powell, Mikey": 1}


def test_a_goalies_foul_is_served_by_a_team_mate():
    game = Scripted(f"{CHICAGO_BALL} 99 5 1 100 99 5 1 100 20 1 1 100")
    assert game.credited("penalties") == {"Coon, Jake": 2}
    assert game.credited("saves") == {"Coon, Jake": 1}


@pytest.mark.parametrize(
    ("low", "high", "out_for", "more"),
    [(1, 50, "period", 0), (51, 85, "game", 0), (86, 95, "game", 1), (96, 100, "game", 3)],
)
def test_the_injury_chart(low, high, out_for, more):
    for number in (low, high):
        game = Scripted(f"{BOSTON_BALL} 99 4 1 68 6 {number} {BOSTON_BALL} 4 1/20", quarter=11)
        (injury,) = game.events(ev.Injury)
        assert (injury.side, injury.player, injury.out_for) == (HOME, 0, out_for)
        assert [absence.games for absence in game.box.result.absences] == [more] * (more > 0)
        # In the next quarter Powell's number is his again, or passes to Christmas on the bottom.
        assert (game.next.purpose, game.next.player) == (ev.ON_GOAL, int(out_for == "game"))


def test_a_goalie_is_never_the_one_hurt():
    game = Scripted(f"{BOSTON_BALL} 99 1 1 68 100/7 1")
    assert game.events(ev.Injury)[0].player == 1


def test_house_rule_no_injuries():
    game = Scripted(f"{BOSTON_BALL} 99 4 1 68", no_injuries=True)
    assert (game.events(ev.ManUp)[-1].possessions, game.asks) == (2, (ev.ACTION, HOME))
