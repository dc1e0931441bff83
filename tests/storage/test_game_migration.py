import json

import pytest

from lacrosse_desktop.engine.game import agreeing_part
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
