import pytest
from PySide6.QtTest import QTest

from lacrosse_desktop.reports.grid import PLAYER, Grid
from lacrosse_desktop.ui.kit.card_stock import StockTable


@pytest.mark.parametrize("row", [12, 30])
def test_the_first_row_starts_where_the_header_ends_at_any_scale(qtbot, row):
    table = StockTable(Grid(title="", columns=[PLAYER], rows=[["Ames"], ["Bell"]]), [1])
    qtbot.addWidget(table)
    table.show()
    table.set_scale(11, 20)
    table.resize(200, 200)
    QTest.qWait(1)
    table.set_scale(11, row)
    assert table.horizontalHeader().geometry().bottom() + 1 == table.viewport().y()
