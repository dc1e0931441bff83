import json

import pytest

from lacrosse_desktop.engine.game import agreeing_part
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import games


def saved(fixtures, name):
    return json.loads((fixtures / "formats" / f"{name}.json").read_bytes())


@pytest.mark.parametrize("sport", ["lacrosse", "soccer"])
def test_a_game_of_version_1_keeps_its_old_readings_when_saved_again(fixtures, sport):
    record = games.load(fixtures / "formats" / f"{sport}-game-1.json")
    written = games.encode(record)
    again = games.decode(written, "game")
    assert json.loads(written)["version"] == 2
    assert again.setup.conditions.old_readings is not None
    assert (again.setup, again.log) == (record.setup, record.log)
    assert agreeing_part(again) is None


@pytest.mark.parametrize("damage", [None, [], {"teams": 3}, {"teams": [{"players": [7]}] * 2}])
def test_a_damaged_game_of_version_1_is_refused(fixtures, damage):
    data = json.dumps(saved(fixtures, "soccer-game-1") | {"setup": damage}).encode()
    with pytest.raises(UserError, match="damaged"):
        games.decode(data, "game")


@pytest.mark.parametrize(("sport", "score"), [("lacrosse", (0, 2)), ("soccer", (7, 4))])
def test_a_game_of_version_2_opens_whole(fixtures, sport, score):
    record = games.load(fixtures / "formats" / f"{sport}-game-2.json")
    assert record.box_score().result.score == score
    assert record.setup.conditions.old_readings is None
    assert agreeing_part(record) is None


def turns_lack_rulings(log):
    return any(isinstance(e, Turn) and e.kind != "choice" and not e.rulings for e in log)


@pytest.mark.parametrize("sport", ["lacrosse", "soccer"])
def test_a_game_of_version_1_gains_rulings_in_its_earlier_lines_too(fixtures, sport):
    old = saved(fixtures, f"{sport}-game-1")
    whole = old["log"]
    stop = [at for at, entry in enumerate(whole) if entry["is"] == "Turn"][5]
    old |= {"log": whole[:stop], "cursor": stop, "lines": [{"shared": stop, "rest": whole[stop:]}]}
    record = games.decode(json.dumps(old).encode(), "game")
    assert (len(record.log), len(record.lines[0])) == (stop, len(whole))
    assert not turns_lack_rulings([*record.log, *record.lines[0]])


def test_a_game_of_version_1_is_copied_before_it_is_first_rewritten(fixtures, tmp_path):
    original = (fixtures / "formats" / "lacrosse-game-1.json").read_bytes()
    (path := tmp_path / "game.json").write_bytes(original)
    record = games.load(path)
    assert path.read_bytes() == original
    for _ in range(2):
        games.save(record, path)
        assert [copy.read_bytes() for copy in (tmp_path / "version-1").iterdir()] == [original]
    assert json.loads(path.read_bytes())["version"] == 2


@pytest.mark.parametrize("sport", ["lacrosse", "soccer"])
def test_turns_that_the_rules_no_longer_replay_show_their_numbers(fixtures, sport):
    old = saved(fixtures, f"{sport}-game-1")
    at = [at for at, entry in enumerate(old["log"]) if entry["is"] == "Turn"][5]
    old["log"].insert(at, {"is": "Break"})
    record = games.decode(json.dumps(old).encode(), "game")
    narrator, turn = record.sport.narrator(record.setup, 0), record.log[at + 1]
    assert len(record.log) == len(old["log"])
    assert not turns_lack_rulings(record.log[:at])
    assert narrator.caption(record.log, at + 1).reading == ", ".join(map(str, turn.numbers))
    assert narrator.prompt(record.log[: at + 1], turn)
