import re

import pytest

from lacrosse_desktop import sports
from lacrosse_desktop.importer.builder import build_set
from lacrosse_desktop.importer.clubs import known_clubs, recognised
from lacrosse_desktop.importer.reading import read_files


def ids(sport, *names):
    return [club and club.id for club in recognised(sport, names)]


def test_clubs_are_known_as_downloads_spell_them():
    names = (
        "Arsenal FC",
        "Man United",
        "1. FC KÖLN",
        "Brighton and Hove Albion",
        "Northgate",
        "東京",
    )
    found = ["arsenal", "manchester-united", "koln", "brighton-and-hove-albion", None, None]
    assert ids("soccer", *names) == found
    assert ids("lacrosse", "Ohio State", "St Joseph's", "Arsenal") == [
        "ohio-st",
        "saint-josephs",
        None,
    ]


def test_a_club_keeps_its_id_when_it_moves():
    assert ids("lacrosse", "Edmonton Rush", "Saskatchewan Rush") == ["rush", "rush"]


def test_a_place_alone_names_a_club_only_among_others_of_its_league():
    assert ids("lacrosse", "Denver", "Boston", "Long Island") == ["outlaws", "cannons", "lizards"]
    assert ids("lacrosse", "Denver", "Duke", "Yale") == ["denver", "duke", "yale"]
    assert ids("lacrosse", "Buffalo", "Owls", "Foxes") == [None, None, None]
    assert ids("lacrosse", "New York", "Buffalo", "Calgary") == [None, "bandits", "roughnecks"]


@pytest.mark.parametrize("sport", sports.KEYS)
def test_every_club_has_two_colours(sport):
    for club in known_clubs(sport):
        assert re.fullmatch("(#[0-9a-f]{6}){2}", "".join(club.colors)) and len({*club.colors}) == 2


def test_the_builder_completes_names_and_colours_the_clubs_that_it_knows(tmp_path):
    players, teams = tmp_path / "players.csv", tmp_path / "teams.csv"
    rows = [
        f"{team},{team} {name},{position},10,{goals}"
        for team in ("Buffalo", "Owls")
        for name, position, goals in (("Ames", "A", 70), ("Bell", "M", 45), ("Cole", "G", 0))
    ]
    players.write_text("\n".join(["team,player,position,games,goals", *rows]))
    teams.write_text("team,place,mascot\nBuffalo,Buffalo,Bandits\nOwls,Elm Park,Owls")
    buffalo, owls = build_set("lacrosse", read_files("lacrosse", players, teams).figures, "A").teams
    assert (buffalo.name, buffalo.full_name, buffalo.club, buffalo.colors) == (
        "Buffalo",
        "Buffalo Bandits",
        "bandits",
        ["#f26522", "#16171b"],
    )
    assert (owls.full_name, owls.club, len(owls.colors)) == ("Elm Park Owls", "", 2)
