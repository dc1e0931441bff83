import sys

import pytest

from lacrosse_desktop.storage import cardfile, drafts, library
from lacrosse_desktop.ui.shell import OPEN_CARD
from lacrosse_desktop.ui.warm_up import WarmUp


def test_every_page_is_loaded_and_none_is_opened(window, qtbot):
    warm_up = WarmUp(window)
    qtbot.waitUntil(lambda: not warm_up.left, timeout=30_000)
    assert "lacrosse_desktop.ui.wizard.dialog" in sys.modules
    assert list(window.pages) == ["home"]


@pytest.mark.parametrize("unsaved", [False, True])
def test_an_authors_page_is_made_ahead_but_his_unsaved_edits_wait(open_window, qtbot, unsaved):
    window, card = open_window(), library.SHIPPED / "pll-2025" / "atlas.json"
    window.settings.remembered[OPEN_CARD] = str(card)
    raw = cardfile.read_card(card).raw
    drafts.keep([drafts.Draft.of(card, raw, raw | {"name": "Mine"})] * unsaved)
    warm_up = WarmUp(window)
    qtbot.waitUntil(lambda: not warm_up.left, timeout=30_000)
    assert ("cards" in window.pages, window.settings.page) == (not unsaved, "home")
    assert window.close() and len(drafts.recover()) == unsaved
