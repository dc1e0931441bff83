"""Stored Real life games, which must go on showing the same captions and game-day cards.

Opening a game deals its cards again, and opening a season's replays its rulings in. So a change to
the rules or the dealing alters games that are finished. It needs a switch that these games lack;
the record in shown.json is made again only for a new wording.
"""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from lacrosse_desktop import sports
from lacrosse_desktop.engine.game import Game, agreeing_part
from tests import released

FOLDER = Path(__file__).parent / "fixtures" / "real-life-2"


def shown(game):
    record, captions = game.record, released.captions(game)
    assert record.sport.is_real_life(record.setup.rules)
    return {
        "replays": agreeing_part(record) is None,
        "cards": [
            [" | ".join(grid.texts(row)) for grid in grids for row in grid.rows]
            for day in record.sport.game_day(record.setup)
            for grids in [record.sport.card_grids(day.card)]
        ],
        "some captions": captions[:: len(captions) // 20],
        "all captions": hashlib.sha256("\n".join(captions).encode()).hexdigest(),
    }


def opened(path):
    if path.suffix == ".json":
        return released.open_game(path)
    return Game(released.open_season(path).game(0))


@pytest.mark.parametrize("kind", ["game.json", "season.season"])
@pytest.mark.parametrize("key", sports.KEYS)
def test_a_stored_game_has_the_same_captions_and_cards(tmp_path, key, kind):
    name = f"{key}-{kind}"
    then = json.loads((FOLDER / "shown.json").read_bytes())[name]
    assert shown(opened(Path(shutil.copy(FOLDER / name, tmp_path)))) == then
