import csv
import json

import pytest

from lacrosse_desktop.simulation import replay
from lacrosse_desktop.storage import games, library

LACROSSE = "pll-2025/Atlas", "pll-2025/Outlaws"
SOCCER = "england-2017-18/Burnley", "england-2017-18/Liverpool"
BOTH = pytest.mark.parametrize(("sport", "teams"), [("lacrosse", LACROSSE), ("soccer", SOCCER)])


def played(cli, teams, *more):
    code, out, err = cli("play", *teams, "--seed", 1, "--json", *more)
    assert (code, err) == (0, "")
    return json.loads(out)


def top_scorer(reference):
    return max(library.find_team(reference)[0].roster(), key=lambda p: p.real.get("goals", 0))


@BOTH
def test_every_listed_tactic_can_be_held_and_changes_the_game(cli, sport, teams):
    tactics = json.loads(cli("tactics", "--sport", sport, "--json")[1])["tactics"]
    assert 3 <= len(tactics) <= 5
    assert all(each["gain"] in cli("tactics", "--sport", sport)[1] for each in tactics)
    coaches = ["none", "computer", *(each["key"] for each in tactics)]
    seen = {
        json.dumps(played(cli, teams, "--real-life", "--games", 8, "--away-coach", coach))
        for coach in coaches
    }
    assert len(seen) == len(coaches)


@BOTH
def test_the_saved_game_is_real_life_with_its_coaches(cli, tmp_path, sport, teams):
    played(cli, teams, "--real-life", "--home-coach", "None", "--save", tmp_path / "game.json")
    record = games.load(tmp_path / "game.json")
    assert record.sport.is_real_life(record.setup.rules)
    assert record.setup.conditions.coaches == ("none", "computer")


@BOTH
@pytest.mark.parametrize("count", [1, 30])
def test_wins_and_draws_are_shares_of_one(cli, sport, teams, count):
    game = played(cli, teams, "--games", count)
    home, away = game["home"]["totals"], game["away"]["totals"]
    assert home["draws"] == away["draws"]
    assert home["wins"] + away["wins"] + home["draws"] == pytest.approx(1)
    assert (home["wins"] > away["wins"]) == (home["score"] > away["score"])


@BOTH
@pytest.mark.parametrize("game", [[], ["--real-life"]])
def test_a_player_who_sits_takes_no_shots(cli, sport, teams, game):
    star = top_scorer(teams[1]).name

    def shots(*more):
        players = played(cli, teams, "--games", 10, *game, *more)["away"]["players"]
        return next(player["shots"] for player in players if player["name"] == star)

    assert shots() > 0
    assert shots("--sit", star.upper()) == shots("--sit", " ".join(star.split()[::-1])) == 0


@pytest.mark.parametrize("game", [[], ["--real-life"]])
def test_a_goalie_who_sits_faces_nothing_and_one_must_stay(cli, game):
    first, *others = (goalie.name for goalie in library.find_team(LACROSSE[0])[0].goalies)
    home = played(cli, LACROSSE, "--games", 10, "--sit", first, *game)["home"]
    line = next(player for player in home["players"] if player["name"] == first)
    assert line["saves"] == line["goals_against"] == line["ground_balls"] == 0
    assert home["totals"]["saves"] > 0
    everyone = [word for name in (first, *others) for word in ("--sit", name)]
    assert "nobody to take the place" in cli("play", *LACROSSE, *everyone, *game)[2]


def test_a_player_on_both_cards_sits_on_both_unless_a_side_is_named(cli, tmp_path):
    star, file = top_scorer(LACROSSE[0]), tmp_path / "game.json"
    for prefix, absent in (("", [star.key]), ("away:", [])):
        played(cli, LACROSSE[:1] * 2, "--sit", prefix + star.name, "--save", file)
        assert games.load(file).setup.conditions.absent == (absent, [star.key])


@pytest.mark.parametrize(("name", "most"), [("pll-2025", 19), ("world-cup-2018", 15)])
def test_results_list_the_games_that_the_means_are_of(cli, tmp_path, name, most):
    call = "replay", name, "--times", 2, "--seed", 1, "--json"
    out = cli(*call, "--results", tmp_path / "games.csv")[1]
    assert out == cli(*call)[1] != cli(*call, "--rulebook")[1]
    with (tmp_path / "games.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    schedule = [(game.home, game.away) for game in library.find_set(name).info.games]
    assert [(row["season"], row["home"], row["away"]) for row in rows] == [
        (season, *game) for season in "12" for game in schedule
    ]
    for team in json.loads(out)["teams"]:
        own = [(r, side) for r in rows for side in ("home", "away") if r[side] == team["name"]]
        for column, key in (
            ("score",) * 2,
            ("players", "appearances"),
            ("goalies", "games_in_goal"),
        ):
            assert sum(int(r[f"{side}_{column}"]) for r, side in own) == 2 * team["totals"][key]
    assert max(int(row["home_players"]) for row in rows) <= most
    assert {row["overtime"] for row in rows} == {"0", "1"}


def test_results_replace_only_a_table_and_have_a_limit(cli, tmp_path, monkeypatch):
    (tmp_path / "book.csv").write_bytes(b"%PDF-1.4")
    assert "is a PDF" in cli("replay", "pll-2025", "--results", tmp_path / "book.csv")[2]
    monkeypatch.setattr(replay, "MOST_LISTED", 79)
    assert "80 games" in cli("replay", "pll-2025", "--times", 2, "--results", tmp_path / "a.csv")[2]


@pytest.mark.parametrize(
    ("words", "code", "why"),
    [
        (["--real-life", "--home-coach", "person"], 1, "It has: computer, none, press"),
        (["--home-coach", "press"], 2, "need --real-life"),
        (["--sit", "Jef Teat"], 1, "Did you mean"),
        (["--sit", "away:Teat"], 1, "Outlaws have no player 'Teat'"),
        (["--sit", "Jake"], 1, "could be"),
    ],
)
def test_a_wrong_coach_or_player_is_one_clear_message(cli, words, code, why):
    result = cli("play", *LACROSSE, *words)
    assert result[:2] == (code, "")
    assert why in result[2]
