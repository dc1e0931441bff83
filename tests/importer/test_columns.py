"""Headings in the shapes that real sites use, over figures of our own."""

import pytest

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.headings import ColumnHeading, meanings
from lacrosse_desktop.importer.numbers import parse_column
from lacrosse_desktop.importer.table_schemas import kind_of, kinds_of
from tests.importer.samples import first, players_of, read

LACROSSE_SITES = {
    "PLL": (
        "First Name,Last Name,Team,Games Played,Total Goals,1pt Goals,2pt Goals,Shot Pct,Saves,"
        "Scores Against,2pt Goals Against,Time On Field\nAl,Orr,Owls,8,3,2,1,0.5,81,86,10,19800",
        {
            "games": 8,
            "goals": 3,
            "two_point_goals": 1,
            "saves": 81,
            "goals_against": 76,
            "minutes": 330,
        },
    ),
    "PLL's page": (
        "Player\tTeam\tGP\tP\t1G\t2G\tA\tSh\tSh%\nAl Orr\tOWL\t9\t20\t10\t2\t6\t40\t30%",
        {"games": 9, "goals": 12, "two_point_goals": 2, "assists": 6, "shots": 40},
    ),
    "NCAA": (
        "Team,Full Name,Year,Goals,pen,Penalties,Goalie Minutes,Goals Allowed,GAA\n"
        "Owls,Al Orr,So,1,7,330,928:45,156,10.078",
        {
            "goals": 1,
            "penalties": 7,
            "penalty_minutes": 5.5,
            "minutes": 928.75,
            "goals_against": 156,
        },
    ),
    "Sidearm": (
        "#,Player,GP-GS,G,A,PTS,SH%,UP,FO,FO%,PN-PIM\n"
        '4,"Orr, Al",15-12,9,2,11,.250,1,120-200,.600,3-2.5',
        {
            "games": 15,
            "starts": 12,
            "goals": 9,
            "assists": 2,
            "man_up_goals": 1,
            "faceoffs_won": 120,
        }
        | {"faceoffs": 200, "penalties": 3, "penalty_minutes": 2.5},
    ),
    "won-lost": (
        "Name,G,FO\nAl Orr,1,120-80\nBo Tam,1,2-9",
        {"goals": 1, "faceoffs_won": 120, "faceoffs": 200},
    ),
    "NLL": (
        "Name,Team,G,A,+/-,PIM,S,SOFF,LB,FO_W,FO,TOF\nAl Orr,Owls,4,5,-3,2,20,6,9,3,7,210:30",
        {
            "goals": 4,
            "assists": 5,
            "penalty_minutes": 2,
            "shots_on_goal": 20,
            "shots": 26,
            "ground_balls": 9,
        }
        | {"faceoffs_won": 3, "faceoffs": 7},
    ),
    "Pointstreak": (
        "Name,GP,G,2ptG,A,Pts\nAl Orr,12,20,3,5,28",
        {"games": 12, "goals": 20, "two_point_goals": 3, "assists": 5},
    ),
    "twos apart": (
        "Name,G,2G,A,Pts\nAl Orr,20,3,5,31",
        {"goals": 23, "two_point_goals": 3, "assists": 5},
    ),
    "G for games": ("Name,G,Goals\nAl Orr,10,25", {"games": 10, "goals": 25}),
    "groups": (
        "Player,Goals,Faceoffs,,Penalties,\n,,Won,Taken,No,Min\nAl Orr,2,5,9,3,2.5",
        {"goals": 2, "faceoffs_won": 5, "faceoffs": 9, "penalties": 3, "penalty_minutes": 2.5},
    ),
}
SOCCER_SITES = {
    "FBref": (
        ",Playing Time,,Per 90 Minutes,,Performance,,\nPlayer,MP,Min,Gls,Ast,Gls,Ast,G+A\n"
        'Al Orr\\Al-Orr,24,"2,160",1,1,24,20,44',
        {"games": 24, "minutes": 2160, "goals": 24, "assists": 20},
    ),
    "FBref shooting": (
        "Player,90s,Gls,Sh,SoT,Sh/90,PK,PKatt\nAl Orr,10.5,6,30,12,2.86,2,3",
        {"minutes": 945, "goals": 6, "shots": 33, "shots_on_target": 14}
        | {"penalties_scored": 2, "penalties_taken": 3},
    ),
    "pandas": (
        "Unnamed: 0_level_0_Player,Playing Time_Min,Per 90 Minutes_Gls,Performance_Gls,G_A\n"
        "Al Orr,900.0,1.0,10.0,12.0",
        {"minutes": 900, "goals": 10},
    ),
    "Understat": (
        "id,player_name,games,time,goals,xG,position,team_title,npg\n"
        "7,Al Orr,30,2500,9,8.1,F S,Owls,7",
        {"games": 30, "minutes": 2500, "goals": 9, "penalties_scored": 2},
    ),
    "FPL": (
        "first_name,second_name,team,element_type,goals_scored,minutes,goals_conceded\n"
        "Al,Orr,3,2,4,3000,41",
        {"goals": 4, "minutes": 3000, "goals_against": 0},
    ),
    "ESPN": (
        "Name\tPOS\tAPP\tSUB\tG\tA\tSH\tST\tYC\nAl Orr22\tF\t30\t4\t9\t--\t50\t20\t3",
        {
            "games": 30,
            "starts": 26,
            "goals": 9,
            "shots": 50,
            "shots_on_target": 20,
            "yellow_cards": 3,
        },
    ),
    "Transfermarkt": (
        "Spieler;Einsätze;Tore;Second yellow cards;Red cards;Minuten\n"
        "Al Orr;30;-;1;1;2.160'\nBo Tam;9;2;-;-;700'",
        {"games": 30, "goals": 0, "red_cards": 2, "minutes": 2160},
    ),
    "WhoScored": (
        "Player,Apps,Mins,Goals,SpG\nAl Orr,28(2),2400,7,2\nBo Tam,30,2700,1,0.4",
        {"games": 30, "starts": 28, "minutes": 2400, "goals": 7},
    ),
    "MLS": (
        "Player,Club,GP,MINS,G,PKG/A,G/90min\nAl Orr,OWL,20,1700,5,1/2,0.26",
        {"games": 20, "minutes": 1700, "goals": 5, "penalties_scored": 1, "penalties_taken": 2},
    ),
    "FootyStats": (
        "full_name,Current Club,minutes_played_overall,goals_home,goals_overall\n"
        "Al Orr,Owls,900,2,5",
        {"minutes": 900, "goals": 5},
    ),
    "MP for minutes": ("Name,MP,Goals (total)\nAl Orr,1500,5", {"minutes": 1500, "goals": 5}),
}


@pytest.mark.parametrize(
    ("sport", "text", "stats"),
    [
        pytest.param(sport, *case, id=site)
        for sport, sites in (("lacrosse", LACROSSE_SITES), ("soccer", SOCCER_SITES))
        for site, case in sites.items()
    ],
)
def test_a_sites_headings(sport, text, stats):
    player = players_of(text, sport)[0]
    assert player.name in ("Al Orr", "Orr, Al")
    assert player.stats == stats


@pytest.mark.parametrize("sport", ["lacrosse", "soccer"])
def test_each_figures_key_and_label_mean_that_figure(sport):
    for kind in (kind_of(key, sport) for key in kinds_of(sport)):
        for key, figure in kind.figures.items():
            assert min(meanings(ColumnHeading(figure.label), kind))[1] == key
            assert min(meanings(ColumnHeading(key), kind))[1] == key


@pytest.mark.parametrize(
    "text",
    [
        "Player,GP,Goals per game\nAl Orr,10,2\nBo Tam,10,3",
        "Player,GP,Goals (per game)\nAl Orr,10,2\nBo Tam,10,3",
        "Player,GP,Goals\nAl Orr,10,2.125\nBo Tam,10,1.500",
        ",,Per game\nPlayer,GP,Goals\nAl Orr,10,2\nBo Tam,10,3",
    ],
)
def test_rates_are_never_taken_for_totals(text):
    with pytest.raises(UserError, match=r"has no goals column.*Rates \(Goals"):
        read(text)


def test_not_even_when_the_author_says_so():
    with pytest.raises(UserError, match=r"row 2: GPG is '2\.5', which is not a whole number"):
        first("Player,GP,GPG\nAl Orr,10,2.5", columns={"GPG": "goals"})


def test_the_wrong_soccer_table_says_what_it_lacks():
    with pytest.raises(UserError, match="has no goals or minutes"):
        read("Player,Squad,90s,SCA,OG\nAl Orr,Owls,3.5,9,0", "soccer")


def test_the_author_corrects_guesses():
    text = "Wer,Treffer,G,A\nAl Orr,7,10,3"
    columns = {"wer": "player", "Treffer": "goals", "G": "games", "A": ""}
    assert first(text, columns=columns) == {"goals": 7, "games": 10}


@pytest.mark.parametrize(
    ("cells", "form", "numbers"),
    [
        (["2,160", "90", "1 080", "3'420", "45 min"], "time", [2160, 90, 1080, 3420, 45]),
        (["2.160", "1.080,5"], "time", [2160, 1080.5]),
        (["2.160", "0.125"], "time", [2.16, 0.125]),
        (["1,250", "3"], "amount", [1.25, 3]),
        (["1,025", "980", "3.8E+01"], "count", [1025, 980, 38]),
        (["928:45:00", "12:30:00"], "time", [928.75, 12.5]),
        (["15:28:45", "0:02:00"], "time", [928.75, 2]),
    ],
)
def test_a_column_settles_what_its_marks_mean(cells, form, numbers):
    assert parse_column(cells, form) == [(number,) for number in numbers]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Bo Tam,10,-3,1-2", "row 4: G is '-3'"),
        ("Bo Tam,10,#REF!,1-2", "row 4: G is '#REF!'"),
        ("Bo Tam,10,3,2-Jan", "turned into a date"),
        ("Tam, Bo,10,3,1-2", "5 cells under 4 headings"),
    ],
)
def test_a_bad_cell_is_named(row, cause):
    with pytest.raises(UserError, match=cause):
        read(f"Player,GP,G,FO\nAl Orr,10,3,4-9\nCy Isk,9,2,0-1\n{row}")


def test_unquoted_commas_in_every_name_shift_nothing():
    with pytest.raises(UserError, match="row 2: has 5 cells under 4 headings"):
        read("Player,No,GP,G\nOrr, Al,7,10,3\nIsk, Cy,8,9,2")
