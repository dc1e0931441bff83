import json

import pytest
from PySide6.QtTest import QTest

from lacrosse_desktop.storage import games
from lacrosse_desktop.ui import past_games
from lacrosse_desktop.ui.kit import dialogs
from tests.ui.driving import click, press


@pytest.fixture
def sample(fixtures):
    games.folder().mkdir(parents=True)
    return json.loads((fixtures / "formats/lacrosse-game-2.json").read_bytes())


def store(name, raw, **layout):
    text = json.dumps(raw, **(layout or {"separators": (",", ":")}))
    (games.folder() / f"{name}.json").write_text(text, "utf-8")


@pytest.fixture
def open_dialog(qtbot, sample, monkeypatch):
    """Opened by the test itself, which is then ahead of the reading of the older games."""
    monkeypatch.setattr(past_games, "AT_ONCE", 3)
    for number in range(8):
        store(number, sample | {"seed": 7000 + number})

    def opened():
        qtbot.addWidget(made := past_games.PastGamesDialog(None, ""))
        made.show()
        return made

    return opened


def seeds(dialog):
    return [row[-1] - 7000 for row in dialog.list.grid.rows]


def test_the_newest_show_at_once_and_the_rest_keep_the_selection(open_dialog, qtbot):
    dialog = open_dialog()
    assert (seeds(dialog), dialog.count.text()) == ([7, 6, 5], "Reading the older games…")
    dialog.list.select(1)
    qtbot.waitUntil(lambda: dialog.count.text() == "8 saved")
    assert seeds(dialog) == [7, 6, 5, 4, 3, 2, 1, 0]
    press(dialog, "Return")
    assert dialog.chosen.name == "6.json"


def test_a_search_typed_early_finds_an_old_game(open_dialog, qtbot):
    dialog = open_dialog()
    QTest.keyClicks(dialog.search, "7001")
    qtbot.waitUntil(lambda: seeds(dialog) == [1])


def test_a_game_removed_early_does_not_come_back(open_dialog, qtbot, monkeypatch):
    dialog = open_dialog()
    monkeypatch.setattr(dialogs, "ask", lambda *_: "Remove")
    click(dialog.remove)
    qtbot.waitUntil(lambda: dialog.count.text() == "7 saved")
    assert seeds(dialog) == [6, 5, 4, 3, 2, 1, 0]


def test_a_game_is_listed_however_its_file_is_laid_out(sample):
    store("plain", sample)
    store("indented", sample, indent=2)
    store("sorted", sample, sort_keys=True, separators=(",", ":"))
    store("reordered", {"id": "", "typed": False} | sample)
    store("other", {"format": "saved-game", "typed": False})
    listed = {path.stem: found and found.headline for path, found in games.past_games()}
    assert listed.pop("other") is None
    assert list(listed.values()) == [sample["headline"]] * 4
