import random

import pytest

from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.paths import CHARTS
from tests.ui.driving import press

KEYS = ("Del", "Ctrl+D", "Ctrl+X", "Ctrl+V", "Ctrl+Return", "Ctrl+-", "Alt+Up", "Alt+Down")
KEYS += ("Ctrl+.", "Ctrl+Z", "Ctrl+Y", "Ctrl+T", "Ctrl+T", "Shift+Down", "Shift+Right", "Ctrl+S")
TEXTS = ("7", "100", "0", "-3", "2,5", "GK", "goal 1-3/", "<b>", "40-60", "999999999999999999999")


@pytest.mark.parametrize(
    "path",
    [
        library.SHIPPED / "pll-2025" / "atlas.json",
        library.SHIPPED / "world-cup-2018" / "peru.json",
        CHARTS / "lacrosse.json",
        CHARTS / "soccer.json",
    ],
    ids=lambda path: path.stem,
)
def test_any_run_of_edits_undone_gives_back_the_first_card(start, path):
    author, dice = start(), random.Random(path.stem)
    author.page.go_to(path)
    author.command("duplicate")
    first = cardfile.dump(author.raw)
    for _ in range(18):
        view = dice.choice(author.page.editor.tab.panels).view
        author.click(dice.choice(view.sheet.columns).heading, dice.randrange(view.cells.rows or 1))
        author.type(dice.choice(TEXTS) + dice.choice("\n\t"))
        author.press(dice.choice(KEYS), dice.choice(KEYS))
    last, steps = cardfile.dump(author.raw), len(author.page.workspace.past)
    assert steps > 9
    press(author.window, "Ctrl+Z", steps)
    assert cardfile.dump(author.raw) == first
    press(author.window, "Ctrl+Y", steps)
    assert cardfile.dump(author.raw) == last
