"""Shapes that public sites' files have, with rows of our own."""

import pytest

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.choices import SEASON
from lacrosse_desktop.importer.team_names import match_teams
from tests.importer.samples import first, players_of, read

NAMES = ("Al Orr", "Bo Lund", "Cy Marr", "Di Vand")


def each(heading, *rows):
    return heading + "".join(f"\nOwls,{name},{row}" for row in rows for name in NAMES)


@pytest.mark.parametrize(
    ("sport", "headings", "cells", "stats"),
    [
        ("lacrosse", "G,Total Shots,Total Saves", "3,9,2", {"shots": 9, "saves": 2}),
        ("lacrosse", "G,Gls,Per Game", "15,3,0.2", {"games": 15}),
        ("lacrosse", "G,DC,Fouls", "3,70,40", {"faceoffs_won": 70}),
        ("lacrosse", "G,LB,T", "3,70,12", {"ground_balls": 70, "turnovers": 12}),
        ("soccer", "Mins_Per_90,Gls_Standard", "2.5,3", {"minutes": 225}),
        (
            "soccer",
            "games.appearences,goals.total,goals.assists",
            "9,3,1",
            {"games": 9, "assists": 1},
        ),
        ("soccer", "MP,Gls,Blocks,Sh_stats_defense", "9,3,20,6", {"games": 9, "blocks": 6}),
    ],
)
def test_headings(sport, headings, cells, stats):
    assert first(f"Player,{headings}\nAl Orr,{cells}", sport) == {"goals": 3} | stats


def test_the_team_of_the_season_beats_the_present_one():
    text = "Player,Team,Team within selected timeframe,Min,Goals\nAl Orr,Foxes,Owls,90,1"
    assert read(text, "soccer").figures.teams[0].name == "Owls"


def test_three_rows_of_headings():
    text = ",,pos,Playing Time,Performance,Per 90 Minutes\n,,,Min,Gls,Ast\nteam,player,,,,\n"
    (player,) = players_of(f"{text}Owls,Al Orr,FW,90,2,1", "soccer")
    assert (player.position, player.stats) == ("FW", {"minutes": 90, "goals": 2})


@pytest.mark.parametrize("weeks", [(1, 2, 3, 10), (10, 3, 2, 1), (2, 10, 1, 3)])
def test_running_totals_are_not_added_up(weeks):
    text = each("Team,Player,GW,Min,Gls", *(f"{week},{80 * week},{week // 2}" for week in weeks))
    assert [p.stats for p in players_of(text, "soccer")] == [{"minutes": 800, "goals": 5}] * 4


@pytest.mark.parametrize("heading", ["Matchweek", "Round", "Opponent"])
def test_a_log_with_a_games_column_is_added_up(heading):
    text = each(f"Team,Player,{heading},GP,G", "1,1,2", "2,1,0", "3,0,0", "4,1,1")
    assert first(text) == {"games": 3, "goals": 3}


def test_a_draft_round_does_not_make_a_log():
    assert first("Player,Round,G\nAl Orr,1,30\nBo Lund,2,20") == {"goals": 30}


@pytest.mark.parametrize(
    ("days", "seasons"),
    [
        (("2022-10-20", "2023-02-15", "2023-10-20", "2024-02-15"), ("2022-23", "2023-24")),
        (("2022-03-20", "2022-05-15", "2023-03-20", "2023-05-15"), ("2022", "2023")),
    ],
)
def test_a_log_of_several_years_asks_for_the_season(days, seasons):
    rows = (f"{day},{goals}" for day, goals in zip(days, (1, 2, 8, 4), strict=True))
    text = each("Team,Player,Date,G", *rows)
    with pytest.raises(UserError, match=f"2 seasons .{', '.join(seasons)}"):
        read(text)
    assert first(text, answers={SEASON: seasons[1]}) == {"games": 2, "goals": 12}


def test_play_off_rows_are_left_out():
    text = each("Team,Player,Season Type,GP,G", "Regular Season,10,9") + "\nOwls,Al Orr,Post,2,4"
    assert [player.stats["goals"] for player in players_of(text)] == [9] * 4


@pytest.mark.parametrize(("row", "cause"), [("180,150,40", "careers"), ("2,19,1", "more starts")])
def test_figures_that_no_season_could_give_are_refused(row, cause):
    with pytest.raises(UserError, match=cause):
        read(each("Team,Player,Apps,Starts,Goals", row), "soccer")


@pytest.mark.parametrize(("row", "minutes"), [("20,1960", 1800), ("20,1790", 1790), ("5,510", 510)])
def test_stoppage_time_is_taken_off_but_not_extra_time(row, minutes):
    assert first(each("Team,Player,MP,Min,Gls", f"{row},1"), "soccer")["minutes"] == minutes


def test_a_nickname_is_matched_only_where_no_team_is_an_outsider():
    teams = ["Northgate", "Wolverton Rovers"]
    assert match_teams(["Northgate", "Wolves"], teams, {}, "", [])["Wolves"] == teams[1]
    with pytest.raises(UserError, match="Wolves"):
        match_teams(["Northgate", "Wolves", "Eastby"], teams, {}, "", [])
