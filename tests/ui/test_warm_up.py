import sys

from lacrosse_desktop.ui.warm_up import WarmUp


def test_every_page_is_loaded_and_none_is_opened(window, qtbot):
    warm_up = WarmUp(window)
    qtbot.waitUntil(lambda: not warm_up.left, timeout=30_000)
    assert "lacrosse_desktop.ui.wizard.dialog" in sys.modules
    assert list(window.pages) == ["home"]
