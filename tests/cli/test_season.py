import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.storage.library import CardSet
from tests.season.making import PLL, WORLD_CUP, card_set


def shown(cli, path):
    return json.loads(cli("season", "show", path, "--json")[1])


@pytest.mark.parametrize(("name", "tables", "games"), [(PLL, 2, 45), (WORLD_CUP, 8, 64)])
def test_a_season_plays_to_a_champion(cli, tmp_path, name, tables, games):
    path = tmp_path / "mine.season"
    assert cli("season", "new", name, "--out", path, "--seed", 3, "--rulebook")[0] == 0
    before = shown(cli, path)
    assert (before["champion"], len(before["tables"]), len(before["games"])) == (
        None,
        tables,
        games,
    )
    unknown = dict.fromkeys(("home", "away", "home_score", "away_score"))
    assert before["games"][-1] == {"round": "Final", "knockout": True, **unknown}
    code, out, _ = cli("season", "play", path)
    stored, after = path.read_bytes(), shown(cli, path)
    assert after["champion"] in (after["games"][-1]["home"], after["games"][-1]["away"])
    assert all(None not in game.values() for game in after["games"])
    assert code == 0 and f"Champions: {after['champion']}" in out
    assert out in cli("season", "show", path)[1]
    assert cli("season", "play", path)[1] == out
    assert path.read_bytes() == stored


def test_a_seed_gives_the_same_season(cli, tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        cli("season", "new", PLL, "--seed", seed, "--out", tmp_path / name)
        cli("season", "play", tmp_path / name)
    assert shown(cli, tmp_path / "a") == shown(cli, tmp_path / "b") != shown(cli, tmp_path / "c")


@pytest.mark.parametrize("name", ["notes", "notes-journal"])
def test_new_writes_over_nothing(cli, tmp_path, name):
    (tmp_path / name).write_text("mine")
    code, _, err = cli("season", "new", PLL, "--out", tmp_path / "notes")
    assert (code, (tmp_path / name).read_text()) == (1, "mine")
    assert "already exists" in err


@pytest.mark.parametrize("action", ["play", "show"])
def test_a_missing_season_is_named_and_not_made(cli, tmp_path, action):
    code, _, err = cli("season", action, tmp_path / "lost.season")
    assert code == 1 and "lost.season: cannot be read" in err
    assert not (tmp_path / "lost.season").exists()


def test_a_set_without_a_schedule_plays_a_league():
    whole = card_set(PLL)
    plan = usual_plan(CardSet(whole.folder, replace(whole.info, games=[]), whole.cards, {}), 1)
    assert (len(plan.league_games), plan.terms.carry_over) == (56, True)


def test_a_season_needs_no_qt(tmp_path):
    script = (
        "import sys; from lacrosse_desktop.cli import main\n"
        "for words in (['new', 'pll-2025', '--out'], ['play'], ['show']):\n"
        "    assert main(['season', *words, sys.argv[1]]) == 0\n"
        "assert 'PySide6' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", script, tmp_path / "s"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_just_the_playoffs_are_played(cli, tmp_path):
    path = tmp_path / "mine.season"
    assert cli("season", "new", PLL, "--out", path, "--real-until", "soon")[0] and not path.exists()
    assert cli("season", "new", PLL, "--out", path, "--real-until", "playoffs")[0] == 0
    games = shown(cli, path)["games"]
    assert [game["home_score"] is None for game in games] == [False] * 40 + [True] * 5
    assert [(game["home"], game["away"]) for game in games[40:42]] == [
        ("Whipsnakes", "Waterdogs"),
        ("Redwoods", "Chaos"),
    ]
    cli("season", "play", path)
    stored = path.read_bytes()
    code, _, error = cli("season", "deduct", path, "whipsnakes", 3)
    assert code and "set aside" in error and path.read_bytes() == stored


def test_a_season_under_way_is_changed(cli, tmp_path):
    path = tmp_path / "mine.season"
    cli("season", "new", PLL, "--out", path, "--real-until", 4)
    assert "Only an unplayed" in cli("season", "remove", path, 4)[2]
    assert "has no 'Zebras'" in cli("season", "add", path, "Zebras", "Atlas", 3)[2]
    for words in (("remove", 5), ("move", 6, "Replays"), ("add", "Atlas", "Chaos", "Replays")):
        assert cli("season", words[0], path, *words[1:])[0] == 0
    rounds = [game["round"] for game in shown(cli, path)["games"] if not game["knockout"]]
    assert (len(rounds), rounds.count("Round 2"), rounds[-2:]) == (40, 2, ["Replays"] * 2)
