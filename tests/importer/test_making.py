"""The template, fictional leagues and colours."""

from collections import Counter

import pytest

from lacrosse_desktop.cli import main
from lacrosse_desktop.importer.builder import team_colors
from lacrosse_desktop.importer.choices import ReadingChoices
from lacrosse_desktop.importer.invented import invent_season
from lacrosse_desktop.importer.reading import likeliest_sport, read_season, tables_in
from lacrosse_desktop.importer.sources import Source, open_text
from lacrosse_desktop.importer.table_schemas import kind_of
from lacrosse_desktop.importer.template import template_columns, write_template
from lacrosse_desktop.importer.workbook import read_workbook
from lacrosse_desktop.storage import library
from tests.importer.samples import LACROSSE, SOCCER

SPORTS = ["lacrosse", "soccer"]


@pytest.mark.parametrize("sport", SPORTS)
def test_a_filled_template_reads_back(sport, tmp_path):
    write_template(tmp_path / "blank.xlsx", sport)
    sheets = read_workbook((tmp_path / "blank.xlsx").read_bytes(), "blank")
    season = invent_season(sport, 3, 1)
    filling = {
        "players": [
            {"team": team.name, "player": p.name, "position": p.position, **p.stats}
            for team in season.teams
            for p in team.players
        ],
        "teams": [{"team": team.name, **team.stats} for team in season.teams],
        "games": [{"home": g.home, "away": g.away, "round": g.round} for g in season.games],
    }
    for sheet, (kind, rows) in zip(sheets, filling.items(), strict=False):
        keys = [figure.key for figure in template_columns(kind, sport)]
        sheet.rows.extend([str(row.get(key, "")) for key in keys] for row in rows)
    tables = tables_in({"players": Source("filled", sheets)}, sport, ReadingChoices())
    for team in season.teams:
        team.players = [player for player in team.players if player.stats["games"]]
    assert read_season(sport, tables, ReadingChoices()).figures == season


@pytest.mark.parametrize("sport", SPORTS)
@pytest.mark.parametrize("teams", [2, 5, 40])
def test_a_fictional_season_adds_up(sport, teams):
    season = invent_season(sport, teams, 7)
    assert len({team.name for team in season.teams}) == teams
    hosted = Counter((game.home, game.away) for game in season.games)
    assert len(hosted) == teams * (teams - 1) and len(set(hosted.values())) == 1
    assert sum(t.stats["goals"] - t.stats["goals_against"] for t in season.teams) == 0
    for team in season.teams:
        assert len({player.name for player in team.players}) == len(team.players)
        assert team.players[0].stats.keys() <= kind_of("players", sport).figures.keys()
        for key in ("goals", "goals_against"):
            assert sum(player.stats[key] for player in team.players) == team.stats[key]


def test_the_seed_decides_a_fictional_season():
    assert invent_season("soccer", 4, 1) == invent_season("soccer", 4, 1)
    assert invent_season("soccer", 4, 1) != invent_season("soccer", 4, 2)


def test_no_two_teams_dress_alike():
    names = [f"Team {number}" for number in range(100)]
    assert len({shirt for shirt, _ in team_colors(names[:20])}) == 20
    assert len(set(map(tuple, team_colors(names)))) == 100


def test_the_columns_suggest_the_sport():
    assert [likeliest_sport(open_text(text)) for text in (LACROSSE, SOCCER)] == SPORTS
    assert likeliest_sport(open_text("Player,Goals\nAl Orr,3")) is None


@pytest.mark.parametrize(("numbers", "kept"), [(("22", "00", "7"), True), (("1", "2", "3"), False)])
def test_shirt_numbers_reach_the_card_unless_they_only_count_the_rows(numbers, kept, tmp_path):
    rows = [
        f"{number},{name},A,10,12"
        for number, name in zip(numbers, ("Ann", "Bea", "Cat"), strict=True)
    ]
    (tmp_path / "owls.csv").write_text("\n".join(["#,Player,Pos,GP,Goals", *rows]))
    out = tmp_path / "set"
    assert (
        main(["build", str(tmp_path / "owls.csv"), "--sport", "lacrosse", "--out", str(out)]) == 0
    )
    found = {p.name: p.number for p in library.load_set(out).teams[0].players}
    assert [found[name] for name in ("Ann", "Bea", "Cat")] == [n * kept for n in numbers]
