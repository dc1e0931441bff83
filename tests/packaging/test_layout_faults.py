"""The check of screens finds each kind of fault that it looks for."""

import runpy
from pathlib import Path

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from lacrosse_desktop.ui.kit import painting, theme

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "layout_faults.py"))
layout_faults, figures_cut_short = SCRIPT["layout_faults"], SCRIPT["figures_cut_short"]


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda window, words, button: window.resize(5000, 200), "larger than the screen"),
        (lambda window, words, button: words.resize(20, 30), "needs"),
        (lambda window, words, button: button.move(280, 50), "overhangs"),
        (lambda window, words, button: words.move(0, 50), "is under"),
    ],
)
def test_a_fault_is_found(qtbot, spoil, fault):
    qtbot.addWidget(window := QWidget())
    button, words = QPushButton("Start", window), QLabel("Choose two teams", window)
    window.resize(300, 200)
    words.setGeometry(0, 0, 200, 30)
    button.setGeometry(0, 50, 100, 30)
    window.show()
    assert not list(layout_faults(window))
    spoil(window, words, button)
    (found,) = layout_faults(window)
    assert fault in found


def test_a_painted_figure_that_is_cut_short_is_found(qapp):
    picture = painting.canvas(100, 20, 1)
    with figures_cut_short() as faults, QPainter(picture) as painter:
        for width in (100, 12):
            painting.draw_text(painter, QRectF(0, 0, width, 20), "97-100", theme.font(13), "black")
    assert len(faults) == 1
