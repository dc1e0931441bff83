import json

import pytest

from lacrosse_desktop.storage import cardfile
from lacrosse_desktop.ui.soccer.editor import SoccerEditor


@pytest.mark.parametrize("row", [0, 5])
def test_any_word_for_a_keeper_makes_or_leaves_him_one(fixtures, row):
    raw = json.loads((fixtures / "soccer-team.json").read_text())
    raw["players"].append(raw["players"][4] | {"name": "Spare", "id": "spare"})
    squad = SoccerEditor().team_tabs(raw, 0)[0].sheets[0]
    (position,) = (column for column in squad.columns if column.heading == "Pos")
    position.write(raw, row, "Goalie")
    assert cardfile.check(raw).valid("card").players[row].is_keeper
