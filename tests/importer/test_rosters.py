import pytest

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.choices import SEASON, ReadingChoices
from lacrosse_desktop.importer.rosters import name_from
from tests.importer.samples import LACROSSE, players_of, read


def goals(text, **options):
    teams = read(text, choices=ReadingChoices(**options)).figures.teams
    return {team.name: [player.stats["goals"] for player in team.players] for team in teams}


def squad(team, size=7):
    return "".join(f"{team} Man {number}x,10,{number}\n" for number in range(size))


def test_players_with_no_games_are_left_out_and_counted():
    reading = read(f"{LACROSSE}Owls,Idle Ian,D,0,0,0\nOwls,Blank Ben,D\n")
    assert reading.figures == read(LACROSSE).figures
    assert reading.notes == ["Left out 2 players with no games."]


def test_a_figure_that_nobody_counted_is_absent_and_a_dash_is_nought():
    al, bo = players_of("Player,GP,G,A,GB,2G,Sh\nAl Orr,9,4,2,0,0,\nBo Tam,9,1,-,0,0,")
    assert al.stats == {"games": 9, "goals": 4, "assists": 2, "two_point_goals": 0}
    assert bo.stats["assists"] == 0


def test_a_blank_among_noughts_is_unknown():
    assert "assists" not in players_of("Player,G,A\nAl Orr,4,\nBo Tam,1,0\nCy Isk,1,3")[0].stats


def test_namesakes_stay_two_players():
    one, two = players_of("Team,Player,G\nOwls,Al Orr,4\nOwls,Al Orr,1")
    assert (one.name, two.name, one.stats, two.stats) == (
        "Al Orr",
        "Al Orr",
        {"goals": 4},
        {"goals": 1},
    )
    assert one.key != two.key


def test_a_row_pasted_twice_counts_once():
    assert goals(LACROSSE + LACROSSE.splitlines()[1]) == goals(LACROSSE)


def test_a_team_is_one_team_in_any_letter_case():
    assert goals(LACROSSE.replace("Owls,Ned", "OWLS ,Ned")) == goals(LACROSSE)


def test_players_who_changed_teams():
    rows = ["Owls,Al,3", "Foxes,Al,4", "TOT,Al,7", "2 Teams,Al,7", '"Owls,Foxes",Bo,5']
    assert goals("\n".join(["Team,Player,G", *rows])) == {"Owls": [3, 2], "Foxes": [4, 3]}


def test_tot_can_be_a_club():
    assert goals("Team,Player,G\nTOT,Al,3\nARS,Bo,4") == {"TOT": [3], "ARS": [4]}


def test_goalies_under_their_own_headings_join_the_players():
    text = "Player,GP,G\nAl Orr,9,4\nGus Pell,9,0\n\nGoalies\n"
    text += "Player,GP,GA,Saves\nGus Pell,8,70,90\nUri Zell,1,9,7"
    _, gus, uri = players_of(text)
    assert gus.stats == {"games": 9, "goals": 0, "goals_against": 70, "saves": 90}
    assert uri.stats["saves"] == 7


def test_a_second_table_of_the_same_figures_is_not_added():
    reading = read("Player,GP,G\nAl Orr,9,4\nPlayoffs\nName,GP,G\nAl Orr,2,1\nBo Tam,1,1")
    assert [p.stats for p in reading.figures.teams[0].players] == [{"games": 9, "goals": 4}]
    assert "adds no new figure" in reading.notes[0]


def test_titles_name_the_teams_where_no_column_does():
    text = f"Owls\nPlayer,GP,G\n{squad('O')}\nPenn State\nPlayer,GP,G\n{squad('P')}"
    assert list(goals(text)) == ["Owls", "Penn State"]
    assert len(goals(text.replace("Owls", "Attack"))) == 1


def test_a_league_with_no_team_column_is_refused():
    with pytest.raises(UserError, match="71 players, a whole league, but has no team column"):
        read(f"Player,GP,G\n{squad('O', 71)}")


def test_one_team_is_named_by_the_author_or_its_file():
    assert list(goals(f"Player,GP,G\n{squad('O')}", team="Owls")) == ["Owls"]
    assert list(goals(LACROSSE, team="foxes")) == ["Foxes"]
    assert name_from("in/fbref-squad-northgate-2023-24.csv") == "Northgate 2023-24"
    assert name_from("pll_2024_stats.csv") == "PLL 2024"


def test_a_squads_opponents_give_its_goals_against():
    text = "Player,Min,Gls\nAl Orr,900,4\nSquad Total,900,4\nOpponent Total,900,9"
    (team,) = read(text, "soccer").figures.teams
    assert (len(team.players), team.stats) == (1, {"goals_against": 9})


def test_one_season_must_be_chosen():
    text = "Season,Team,Player,G\n2023,Owls,Al,3\n2024,Owls,Al,5"
    with pytest.raises(UserError, match=r"2 seasons \(2023, 2024\).*--season"):
        read(text)
    assert goals(text, answers={SEASON: "2023"}) == {"Owls": [3]}
    assert goals("Year,Team,Player,G\n2026,Owls,Al,3\n2027,Owls,Bo,5") == {"Owls": [3, 5]}


def test_a_log_of_games_is_added_up():
    log = "".join(f"2024-05-{day:02},Owls,Al Orr,2\n" for day in range(1, 13))
    assert players_of(f"Date,Team,Player,G\n{log}")[0].stats == {"goals": 24, "games": 12}
    with pytest.raises(UserError, match="most players have several rows"):
        read(f"When,Team,Player,G\n{log}")


def test_standings_by_conference_find_their_teams():
    standings = "Eastern,W,L,GF,GA\nNew York OWLS,4,6,100,110\nWestern,W,L,GF,GA\nfoxes,6,4,110,100"
    reading = read(LACROSSE, teams=standings)
    owls, foxes = (team.stats for team in reading.figures.teams)
    assert owls == {"wins": 4, "losses": 6, "games": 10, "goals": 100, "goals_against": 110}
    assert foxes["wins"] == 6
    assert reading.notes == ["Took New York OWLS for Owls."]


def test_a_name_that_cannot_be_guessed_is_asked():
    standings = "Team,W,L\nBirds,4,6\nFoxes,6,4"
    with pytest.raises(UserError, match='--alias "Birds=Owls"'):
        read(LACROSSE, teams=standings)
    reading = read(LACROSSE, choices=ReadingChoices(answers={"birds": "owls"}), teams=standings)
    assert reading.figures.teams[0].stats["wins"] == 4


def test_a_league_table_in_soccers_own_letters():
    table = "Pos,Club,P,W,D,L,F,A,GD\n1,Owls,4,2,1,1,7,5,+2"
    (team,) = read("Team,Player,Min,Gls\nOwls,Al,90,1", "soccer", teams=table).figures.teams
    assert team.stats == {
        "games": 4,
        "wins": 2,
        "draws": 1,
        "losses": 1,
        "goals": 7,
        "goals_against": 5,
        "points": 7,
    }


def test_totals_are_known_wherever_the_names_stand():
    text = "GP,G,A,GB,Team,Player\n9,4,1,2,Owls,Al\n9,4,1,2,Owls,Totals\n9,4,1,2,Owls,OWLS"
    assert goals(text) == {"Owls": [4]}
