import json
import re
import subprocess
import sys

import pytest

from lacrosse_desktop.simulation.runner import pairings_of, play_many
from lacrosse_desktop.storage import cardfile, games, library

ATLAS, OUTLAWS = "pll-2025/Atlas", "PLL-2025/outlaws"
PERSONAL = {"goals", "two_point_goals", "assists", "shots", "shots_on_goal", "ground_balls"}
PERSONAL |= {"faceoffs_won", "penalties", "saves", "goals_against"}


def test_teams_lists_every_set(cli):
    code, out, err = cli("teams")
    assert (code, err) == (0, "")
    assert all(name in out for name in (ATLAS, "mll-2007/Boston", "england-2017-18/Arsenal"))


def test_play_gives_the_same_game_from_the_same_seed_and_can_save_it(cli, tmp_path):
    first = cli("play", ATLAS, OUTLAWS, "--seed", 5, "--json", "--save", tmp_path / "game.json")
    assert first == cli("play", ATLAS, OUTLAWS, "--seed", 5, "--json")
    assert first != cli("play", ATLAS, OUTLAWS, "--seed", 6, "--json")
    game = json.loads(first[1])
    assert game["finished"] is True
    assert set(game["home"]["totals"]) >= PERSONAL | {"score", "turnovers", "man_up_goals"}
    assert set(game["away"]["players"][0]) >= PERSONAL | {"name"}
    assert games.load(tmp_path / "game.json").box_score().sides[0].totals == game["home"]["totals"]


def test_play_from_a_draws_file_reports_the_game_as_it_stands(cli, fixtures):
    teams = fixtures / "boston.json", fixtures / "chicago.json"
    _, out, _ = cli("play", *teams, "--draws", fixtures / "sample-game.txt")
    assert out.startswith("Boston 2, Chicago 1 (unfinished)")


def test_one_clubs_teams_of_two_seasons_are_told_apart(cli):
    assert re.match(r"Atlas PLL 2023 \d+, Atlas PLL 2025", cli("play", "pll-2023/Atlas", ATLAS)[1])


def test_averages_follow_the_length_of_a_quarter(cli):
    def goals(*more):
        out = cli("play", ATLAS, OUTLAWS, "--games", 200, "--seed", 1, "--json", *more)[1]
        return json.loads(out)["home"]["totals"]["goals"]

    assert 1.8 < goals("--quarter", 200) / goals() < 2.2


def test_replay_gives_each_teams_mean_season(cli):
    teams = json.loads(cli("replay", "pll-2025", "--times", 3, "--seed", 1, "--json")[1])["teams"]
    assert len(teams) == 8
    assert sum(team["totals"]["wins"] for team in teams) == pytest.approx(40)
    assert "Leading scorers" in cli("replay", "pll-2025", "--times", 1)[1]


def test_a_soccer_replay_gives_appearances_starts_and_minutes_whole(cli):
    league = cli("replay", "world-cup-2018", "--times", 2)[1].partition("Teams")[0]
    found = re.findall(r"(Appearances|Starts|Minutes) +\d+\s", league)
    assert found == ["Appearances", "Starts", "Minutes"]


def test_wildcards_work_where_the_shell_leaves_them(cli, qapp, fixtures, tmp_path):
    for name in ("a.json", "b [old].json"):
        (tmp_path / name).write_bytes((fixtures / "boston.json").read_bytes())
    both = f"{tmp_path / 'a.json'}: OK\n{tmp_path / 'b [old].json'}: OK\n"
    assert cli("check", tmp_path / "*.json") == (0, both, "")
    assert cli("check", tmp_path / "b [old].*")[0] == 0
    assert cli("print", "cards", tmp_path / "*.json", "--out", tmp_path / "cards.pdf")[0] == 0


def test_the_number_of_workers_changes_nothing():
    card_set = library.find_set("pll-2025")
    teams, sport = card_set.teams, card_set.sport
    work = (sport, teams, pairings_of(teams, [])[:4], cardfile.standard_charts(sport))
    one, two = (play_many(*work, sport.rules({"quarter": 5}), 500, 1, workers=n) for n in (1, 2))
    assert one == two


def test_check_names_the_file_player_and_column(cli, fixtures, tmp_path):
    broken = tmp_path / "broken.json"
    broken.write_text((fixtures / "boston.json").read_text().replace('"sv": 53', '"sv": 530'))
    code, out, err = cli("check", fixtures / "chicago.json", broken)
    assert (code, out.strip()[-16:]) == (1, "chicago.json: OK")
    assert "broken.json: Coon, Jake: SV must be" in err
    assert cli("check", library.SHIPPED / "pll-2025")[0] == 0


@pytest.mark.parametrize(
    ("words", "code", "why"),
    [
        (["play", ATLAS, "pll-2025/Nobody"], 1, "has no team 'Nobody'"),
        (["play", ATLAS, "nowhere/Atlas"], 1, "no card set 'nowhere'"),
        (["play", ATLAS, "missing.json"], 1, "missing.json: cannot be read"),
        (["play", ATLAS, "england-2017-18/Arsenal"], 1, "is a soccer one"),
        (["play", ATLAS, ATLAS, "--rule", "offside"], 1, "no option 'offside'"),
        (["play", ATLAS, ATLAS, "--rule", "quarter=0"], 1, "from 1 to 1000"),
        (["play", ATLAS, ATLAS, "--rule", "quarter=-1"], 1, "not '-1'"),
        (["play", ATLAS, ATLAS, "--rule", "off-side"], 1, "no option 'off-side'"),
        (["check", "no-such-*.json"], 1, "no-such-*.json: cannot be read"),
        (["play", ATLAS, ATLAS, "--games", "0"], 2, "whole number"),
        (["play", ATLAS], 2, "AWAY"),
        (["plya"], 2, "neither a file nor"),
    ],
)
def test_a_fault_is_one_clear_message(cli, words, code, why):
    result = cli(*words)
    assert result[:2] == (code, "")
    assert why in result[2]


@pytest.mark.parametrize(
    ("draws", "why"), [("5\n101", "line 2: A card reads"), ("5 x", "'x'"), ("5/0", "not 0")]
)
def test_a_bad_draws_file_names_the_line(cli, tmp_path, draws, why):
    (tmp_path / "draws.txt").write_text(draws)
    code, _, err = cli("play", ATLAS, OUTLAWS, "--draws", tmp_path / "draws.txt")
    assert code == 1
    assert "draws.txt: line" in err
    assert why in err


def test_an_unforeseen_fault_goes_to_the_log(cli, monkeypatch, home):
    monkeypatch.setattr(library, "set_folders", lambda: 1 / 0)
    code, _, err = cli("teams")
    assert (code, "Traceback" in err, "errors.log" in err) == (1, False, True)
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_playing_needs_neither_qt_nor_numpy():
    script = "import sys; from lacrosse_desktop.cli import main; "
    script += f"sys.exit(main(['play', '{ATLAS}', '{ATLAS}']) "
    script += "or bool({'PySide6', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
