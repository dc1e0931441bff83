"""One small invented file for each kind of download, and others of the same kinds."""

import json
from pathlib import Path

import pytest

from lacrosse_desktop.cards.placeholders import Placeholder, placeholder
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.choices import SEASON, ReadingChoices
from lacrosse_desktop.importer.reading import read_files, read_schedule
from lacrosse_desktop.importer.sources import open_text
from tests.importer.samples import LACROSSE, SOCCER, first, players_of, read

FILES = Path(__file__).parents[1] / "fixtures" / "imports"
SIX = [
    ("Owls", "Foxes", (2, 1)),
    ("Hares", "Otters", (0, 0)),
    ("Owls", "Hares", (1, 3)),
    ("Foxes", "Otters", (2, 2)),
    ("Otters", "Owls", (1, 0)),
    ("Foxes", "Hares", (4, 1)),
]


def reading(players="players.csv", season="", encoding="", **others):
    paths = {kind: FILES / name for kind, name in others.items()}
    choices = ReadingChoices(answers={SEASON: season})
    return read_files("soccer", FILES / players, **paths, choices=choices, encoding=encoding)


def column(found, key):
    return {(t.name, p.name): p.stats[key] for t in found.figures.teams for p in t.players}


def schedule(text):
    return read_schedule(open_text(text))[0]


def results(games):
    return [(game.home, game.away, game.score) for game in games]


@pytest.mark.parametrize(
    ("file", "encoding", "name"),
    [
        ("text-dos.csv", "cp850", "José Müñoz"),
        ("text-mac.csv", "mac_roman", "José Müñoz"),
        ("text-central-european.csv", "cp1250", "Łukasz Dvořák"),
    ],
)
def test_a_chosen_encoding_gives_the_right_names(file, encoding, name):
    found = reading(file, encoding=encoding)
    assert column(found, "goals")["Owls", name] == 4
    assert name in found.encoded[0].how_read()


def test_a_chosen_encoding_leaves_unicode_alone(tmp_path):
    (tmp_path / "players.csv").write_text(LACROSSE, encoding="utf-8")
    found = read_files("lacrosse", tmp_path / "players.csv", encoding="cp850")
    assert (found.figures.teams[0].players[0].name, found.encoded) == ("Zoë Marr", [])


def test_ids_are_looked_up_in_the_teams_table():
    found = reading("ids-players.csv", teams="ids-teams.csv", games="ids-games.csv")
    assert column(found, "goals") == column(reading(), "goals")
    assert len(found.figures.games) == 12
    assert results(found.figures.games)[1] == ("Owls", "Hares", (3, 1))


@pytest.mark.parametrize(("file", "season"), [("per-90.csv", ""), ("year-and-stage.csv", "2022")])
def test_the_goals_are_those_of_the_clean_file(file, season):
    assert column(reading(file, season), "goals") == column(reading(), "goals")


def test_a_rate_is_read_only_if_it_gives_exact_totals():
    text = "Player,GP,Goals per game,Sh/G,A/G,PPG\nAl,12,2.58,7.1,1.37,3.92\nBo,9,0.44,2,0.5,1.11"
    assert first(text) == {"games": 12, "goals": 31}
    assert first("Player,Min,Gls/90\nAl,2784,0.32\nBo,900,0.10", "soccer")["goals"] == 10
    with pytest.raises(UserError, match="row 3: Min is blank"):
        first("Player,Min,Gls/90\nAl,2784,0.32\nBo,,0.10", "soccer")


def test_a_season_column_of_stages_serves_teams_and_games():
    teams = "Team,Season,GP,G\nOwls,post,2,20\nOwls,reg,10,100\nFoxes,reg,10,110"
    games = "Season,Home,Away\nRegular Season,Owls,Foxes\nPlayoffs,Foxes,Owls"
    figures = read(LACROSSE, teams=teams, games=games).figures
    assert figures.teams[0].stats == {"games": 10, "goals": 100}
    assert [game.knockout for game in figures.games] == [False, True]


def test_spanish_cards():
    stats = first("Jugador;PJ;G;TA;TR\nAl;6;2;3;1\nBo;6;0;1;0", "soccer")
    assert (stats["yellow_cards"], stats["red_cards"]) == (3, 1)
    assert column(reading("spanish.csv"), "yellow_cards")["Owls", "Owl 2"] == 1


@pytest.mark.parametrize(
    "file", ["games-team-opponent.csv", "games.json", "games-football.txt", "games-doubled.csv"]
)
def test_each_layout_gives_the_same_six_games(file):
    found = reading(games=file)
    assert results(found.figures.games) == SIX
    assert not any(game.neutral or game.knockout for game in found.figures.games)
    assert any("6 rows repeating" in note for note in found.notes) == ("doubled" in file)


@pytest.mark.parametrize(
    "text",
    [
        "Team,Opponent,Result\nOwls,at Foxes,L 12-8\nOwls,Foxes,W 9-7\nFoxes,Owls,W 12-8",
        "Team,Opp,Home,Score,Opp Score\nOwls,Foxes,No.,8,12\nOwls,Foxes,yes,9,7",
        "Team,,Opponent,GF,GA\nOwls,@,Foxes,8,12\nOwls,,Foxes,9,7\nFoxes,@,Owls,7,9",
    ],
)
def test_team_and_opponent(text):
    assert results(schedule(text)) == [("Foxes", "Owls", (12, 8)), ("Owls", "Foxes", (9, 7))]


def test_two_sides_that_disagree_are_refused():
    text = (FILES / "games-team-opponent.csv").read_text().replace("Away,1,2", "Away,1,5")
    with pytest.raises(UserError, match="row 3: this game has another score, or none, on row 2"):
        schedule(text)


def test_a_second_meeting_with_the_same_score_is_no_repeat():
    assert len(schedule("Home,Away,Score\nOwls,Foxes,1-0\nFoxes,Owls,2-2\nOwls,Foxes,1-0")) == 3


def test_openfootball_cups():
    text = """= Cup 2024/25
Group A | Owls   Real Foxes
Matchday 1
(1) Tue Dec/10 18:00  Owls  2-1 (1-0)  Real Foxes  @ The Park, Town
    [Marr 12' Orr 45+1'; Tam 80']
» Final
  Sat May/31
    21.00  Real Foxes  v Owls   4-3 pen. 1-1 a.e.t. (1-1, 0-1)
"""
    score = {"ft": [0, 0], "et": [1, 1], "p": [4, 3]}
    match = {"date": "2025-05-31", "team1": {"name": "Real Foxes"}, "team2": {"name": "Owls"}}
    rounds = {"rounds": [{"name": "Final", "matches": [match | {"score": score}]}]}
    group, final = schedule(text)
    assert (group.date, group.group, group.score) == ("2024-12-10", "Group A", (2, 1))
    assert (final.date, final.score, final.shootout) == ("2025-05-31", (1, 1), (4, 3))
    final.neutral = False  # without the groups it is no tournament
    assert schedule(json.dumps(rounds)) == [final]
    assert schedule(json.dumps([match | {"score": {"ft": [2.0, 1.0]}}]))[0].score == (2, 1)
    with pytest.raises(UserError, match="the score is"):
        schedule(json.dumps([match | {"score": {"ft": [None, 1]}}]))


def test_players_and_teams_in_one_json_file():
    players = [{"web_name": "Al", "team": 7, "minutes": 90, "goals_scored": 2}]
    whole = {"teams": [{"id": 7, "name": "Owls", "played": 1}], "elements": players}
    (team,) = read(json.dumps(whole), "soccer").figures.teams
    assert (team.name, [player.name for player in team.players]) == ("Owls", ["Al"])
    with pytest.raises(UserError, match="damaged JSON"):
        open_text(json.dumps(whole)[:-9])


def test_placeholders_are_kept_and_never_fitted():
    figures = reading(games="cup-placeholders.csv").figures
    assert [game.knockout for game in figures.games] == [False] * 4
    a, b = ("Group A",), ("Group B",)
    assert [(placeholder(g.home), placeholder(g.away), g.figures) for g in figures.playoffs] == [
        (("place", 1, a), ("place", 2, b), {"number": 5}),
        (("place", 1, b), ("place", 2, a), {"number": 6}),
        (("winner", 5, ()), ("winner", 6, ()), {}),
    ]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("B2", Placeholder("place", 2, ("B",))),
        ("Group A Winners", Placeholder("place", 1, ("A",))),
        ("3rd Group A/B", Placeholder("place", 3, ("A", "B"))),
        ("3AB", Placeholder("place", 3, ("A", "B"))),
        ("Seed 4", Placeholder("place", 4)),
        ("Loser SF1", Placeholder("loser", 13)),
        ("L13", Placeholder("loser", 13)),
        ("TBD", Placeholder("open")),
        ("1860 Munich", None),
    ],
)
def test_ways_to_write_a_placeholder(text, meant):
    rows = "11,1,A,Owls,Foxes\n12,1,B,Hares,Otters\n13,Semi-finals,,1A,1B"
    games = schedule(f"Match,Round,Group,Home,Away\n{rows}\n14,Final,,{text},Owls")
    assert placeholder(games[-1].home) == meant


def test_a_placeholder_needs_no_column_of_groups_and_has_no_score():
    first, final = schedule(
        "Round,Home,Away,Score\nSemi-final,1A,2B,3-1\nFinal,1C,Runner-up Group D,"
    )
    assert (first.home, final.home, final.away) == (
        "1A",
        "Place 1 in Group C",
        "Place 2 in Group D",
    )


def test_legs_are_numbered():
    games = reading(games="cup-two-legs.csv").figures.games
    assert [game.figures.get("leg") for game in games] == [1, 1, 2, 2, None, None]
    rows = "Final (1st leg),Owls,Foxes\nFinal Leg 2,Foxes,Owls\nFinal tie-break,Foxes,Owls"
    assert [(game.round, game.figures) for game in schedule(f"Round,Home,Away\n{rows}")] == [
        ("Final", {"leg": 1}),
        ("Final", {"leg": 2}),
        ("Final", {"leg": 3, "tie_break": 1}),
    ]


def test_own_goals_count_for_the_teams():
    def goals(text, **others):
        return [team.stats.get("goals") for team in read(text, "soccer", **others).figures.teams]

    with_row = SOCCER + "Northgate,Own goals,,,,2,,\n"
    assert goals(with_row) == [32, 24]
    assert goals(with_row, teams="Team,GF\nNorthgate,33\nSouthport,25") == [33, 25]
    assert goals("Team,Player,Min,Gls,OG\nOwls,Al,90,3,2\nFoxes,Bo,90,1,0") == [3, 3]


def test_the_teams_table_completes_names_and_gives_divisions():
    def facts(teams):
        team = read(LACROSSE, teams=teams).figures.teams[0]
        return team.division, team.place, team.mascot

    named = "team,division,place,mascot\nOwls,East,Oakton,Owls\nFoxes,West,Fenby,Foxes"
    assert facts(named) == ("East", "Oakton", "Owls")
    assert facts("Place,Team,Conf,W,L\n1st,Owls,5-1,8,2\n2,Foxes,1-5,2,8") == ("", "", "")


def test_ids_are_kept_though_some_players_have_none():
    text = "Player,G,player_id\nAl,3,007\nBo,2,\nCy,1,"
    assert [player.id for player in players_of(text)] == ["007", "", ""]


def test_playoffs_stay_apart_from_the_season():
    heading, final = "Date,Home,Away,Score\n", "2024-09-01,Foxes,Owls,7-6"
    games = f"{heading}2024-06-01,Owls,Foxes,9-8\n{final}"
    figures = read(LACROSSE, games=games, playoffs=heading + final).figures
    assert results(figures.games) == [("Owls", "Foxes", (9, 8))]
    assert [(game.score, game.knockout) for game in figures.playoffs] == [((7, 6), True)]
