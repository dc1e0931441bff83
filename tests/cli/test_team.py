"""`team`, and the index of players that the window picks from."""

import pytest

from lacrosse_desktop import sports
from lacrosse_desktop.cli import main
from lacrosse_desktop.engine.recruiting import new_team_of
from lacrosse_desktop.storage import cardfile, library, player_index, set_index

TEAT = "pll-2025/Atlas/Teat"


def team(out, *words):
    return main(["team", "--name", "Mine", "--out", str(out), *words])


def players_of(name):
    return player_index.players(next(s for s in set_index.sets() if s.folder.name == name))


def test_the_order_of_moves_changes_nothing(tmp_path):
    old = players_of("mll-2007")[0]
    moves = [("--add", TEAT), ("--add", f"mll-2007/{old.squad.name}/{old.name}")]
    moves += [("--drop", library.find_team("pll-2025/Archers")[0].players[0].name), ("--add", TEAT)]
    for name, order in (("a.json", moves), ("b.json", moves[::-1])):
        words = [word for move in order for word in move]
        assert team(tmp_path / name, "--from", "pll-2025/Archers", *words) == 0
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()
    sport, card = cardfile.load_team(tmp_path / "a.json")
    names = [person.name for person in card.roster()]
    assert card.full_name == "Mine" and names.count("Jeff Teat") == 1 and old.name in names
    assert moves[2][1] not in names
    teat = card.roster()[names.index("Jeff Teat")]
    assert teat.key in [part.player for part in sport.usual_lineup(card)]


@pytest.mark.parametrize("name", ["pll-2025", "england-2017-18"])
def test_all_stars_are_stronger_than_any_real_team(name, tmp_path):
    best = player_index.best_of(players_of(name))
    words = [w for p in best for w in ("--add", f"{p.squad.path}/{p.name}")]
    assert team(tmp_path / "stars.json", *words) == 0
    sport, card = cardfile.load_team(tmp_path / "stars.json")
    assembler = sports.MANIFESTS[sport.key].assembler()
    assert assembler.strength(card) > max(map(assembler.strength, library.find_set(name).teams))
    recruits = [player.recruit() for player in best]
    assert new_team_of(assembler, "A", recruits) == new_team_of(assembler, "A", recruits[::-1])


def test_every_all_star_has_a_part_on_the_printed_card():
    recruits = [player.recruit() for player in player_index.best_of(players_of("pll-2025"))]
    card = new_team_of(sports.MANIFESTS["lacrosse"].assembler(), "Stars", recruits)
    assert all(player.sht for player in card.players if player.pos in ("A", "M"))


def test_an_all_time_team_has_each_man_once():
    years = [p for year in (2023, 2024, 2025) for p in players_of(f"pll-{year}")]
    best = player_index.best_of(player_index.search("ATLAS", years))
    assert len({player.name for player in best}) == len(best) > 20
    assert len({player.squad.within.year for player in best}) == 3


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ((), "--from"),
        (("--add", TEAT), "no goalie"),
        (("--add", "Teat"), "SET/TEAM/PLAYER"),
        (("--add", "pll-2025/Atlas"), "SET/TEAM/PLAYER"),
        (("--add", "pll-2025/Atlas/Jef Teat"), "Did you mean Jeff Teat"),
        (("--from", "pll-2025/Archers", "--drop", "Teat"), "no player 'Teat'"),
        (("--from", "england-2017-18/Arsenal", "--add", TEAT), "plays lacrosse"),
    ],
)
def test_a_wrong_call_is_named_and_writes_nothing(words, message, tmp_path, capsys):
    assert team(tmp_path / "out.json", *words) == 1
    assert message in capsys.readouterr().err and not (tmp_path / "out.json").exists()


def test_no_file_is_written_over(tmp_path):
    assert team(tmp_path / "out.json", "--from", "pll-2025/Atlas") == 0
    before = (tmp_path / "out.json").read_bytes()
    assert team(tmp_path / "out.json", "--from", "pll-2025/Archers") == 1
    assert (tmp_path / "out.json").read_bytes() == before
