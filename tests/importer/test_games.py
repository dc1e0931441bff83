import pytest

from lacrosse_desktop.cards.model import Appearance, RealGame
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.choices import ReadingChoices
from lacrosse_desktop.importer.dates import parse_dates
from lacrosse_desktop.importer.reading import read_schedule
from lacrosse_desktop.importer.sources import open_text
from tests.importer.samples import SOCCER, read

GAME = "Game,Home,Away\n7,Northgate,Southport"
LINEUP = "Game,Team,Player,Started,On,Off,Reason\n"


def schedule(text, teams=None, **options):
    return read_schedule(open_text(text), teams, ReadingChoices(**options))[0]


@pytest.mark.parametrize(
    "text",
    [
        "date,home,away,home_score,away_score\n2024-03-21,Owls,Foxes,3,1",
        "Div,Date,HomeTeam,AwayTeam,FTHG,FTAG,FTR\nE0,21/03/24,Owls,Foxes,3,1,H",
        "Day\tDate\tHome\txG\tScore\txG\tAway\nThu\t21 March 2024\tOwls\t1.1\t3–1\t0.4\tFoxes",
        'Date,Visitor,G,Home,G\n"Thu, Mar 21, 2024",Foxes,1,Owls,3',
        "Datum;Heim;Gast;Ergebnis\n21.03.2024 15:30;Owls;Foxes;3:1 (1:0)",
        "Date,Team 1,FT,Team 2\n45372,Owls,3 - 1,Foxes",
    ],
)
def test_one_game_in_many_spellings(text):
    assert schedule(text) == [RealGame("Owls", "Foxes", (3, 1), "2024-03-21")]


def test_day_and_month_are_told_by_the_whole_column():
    assert parse_dates(["03/04/2024", "03/21/2024"]) == ["2024-03-04", "2024-03-21"]
    assert parse_dates(["1/3/24", "8/3/24", "5/4/24"])[2] == "2024-04-05"
    assert parse_dates(["03/04/2024"]) is None
    assert parse_dates(["TBA", "Sat, Feb 4"]) == ["TBA", "Sat, Feb 4"]


@pytest.mark.parametrize("score", ["(4) 1–1 (3)", "1-1 (4-3 pens)", "1-1 pens 4-3"])
def test_a_shoot_out_makes_a_knockout(score):
    (game,) = schedule(f"Home,Score,Away\nOwls,{score},Foxes")
    assert (game.score, game.shootout, game.knockout) == ((1, 1), (4, 3), True)


def test_games_still_to_be_played_have_no_score():
    games = schedule("Home,Result,Away\nOwls,,Foxes\nfoxes,15:00,OWLS\nOwls,v,Foxes\nOwls,,Bye")
    assert [(g.home, g.score) for g in games] == [("Owls", None), ("Foxes", None), ("Owls", None)]


def test_a_tournament_is_on_neutral_ground_and_ends_in_knockouts():
    text = "Group,Home,Away,Minutes,Home shots\nA,Owls,Foxes,90,12\n,Owls,Bees,120,9"
    group, final = schedule(text)
    assert (group.neutral, group.knockout, final.neutral, final.knockout) == (
        True,
        False,
        True,
        True,
    )
    assert final.figures == {"minutes": 120, "home_shots": 9}


def test_other_ways_to_tell_the_ground():
    assert not schedule("Group,Home,Away\nA,Owls,Foxes\nA,Foxes,Owls")[0].neutral
    assert schedule(GAME, neutral=True)[0].neutral
    games = schedule("Home,Away,Neutral\nOwls,Foxes,TRUE\nFoxes,Owls,")
    assert [game.neutral for game in games] == [True, False]


def test_outsiders_are_left_out_but_a_slip_is_asked_about():
    text, teams = f"{GAME}\n8,Northgate,Elsewhere", ["Northgate", "Southport"]
    games, notes = read_schedule(open_text(text), teams)
    assert (len(games), notes) == (1, ["Left out 1 game of teams not in the set: Elsewhere."])
    with pytest.raises(UserError, match="much like Southport"):
        schedule(text.replace("Elsewhere", "Soutport"), teams)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Home,Away,Score\nOwls,Foxes,2024-03-01", "turned it into a date"),
        ("Home,Away,Score\nOwls,Foxes,03:01:00", "turned it into a date or a time"),
        ("Home,Away\nOwls,owls", "cannot play itself"),
        ("Home,Away,HG,AG\nOwls,Foxes,1,\nFoxes,Owls,1,1", "only one of the teams"),
        ("Date,Opponent,Result\n2024-03-01,Owls,W", "no team column"),
        ("Home,Away", "no rows below"),
    ],
)
def test_a_bad_schedule_is_refused(text, cause):
    with pytest.raises(UserError, match=cause):
        schedule(text)


def test_line_ups_refer_to_players_by_key():
    rows = "7,northgate,KAI NORSON,yes,,60,\n7,Northgate,Joel Norson,no,60,80,Red card\n"
    rows += "7,Northgate,Never Used,no,,,\n7,Southport,Abel Souson,yes,,,"
    (game,) = read(SOCCER, "soccer", games=GAME, lineups=LINEUP + rows).figures.games
    assert game.lineups == (
        [
            Appearance("Kai Norson", True, 0, 60, "sub"),
            Appearance("Joel Norson", False, 60, 80, "red"),
        ],
        [Appearance("Abel Souson", True, 0, 90)],
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("7,Northgate,Nobody Known,1", "not among its players"),
        ("77,Northgate,Kai Norson,1", "no game '77'"),
        ("7,Northgate,Kai Norson,maybe", "yes or no"),
    ],
)
def test_a_bad_line_up_is_refused(row, cause):
    with pytest.raises(UserError, match=cause):
        read(SOCCER, "soccer", games=GAME, lineups=LINEUP + row)
