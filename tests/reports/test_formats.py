import csv
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from PySide6.QtGui import QTextDocument

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.printing.picture import MOST_ROWS, as_png
from lacrosse_desktop.reports import formats
from lacrosse_desktop.reports.grid import Column, Grid

pytestmark = pytest.mark.usefixtures("qapp")
NAMES = [
    "<b>x</b>",
    "[url]",
    "=1+1",
    "[/code][/td]",
    "a|b",
    "*x* _y_ `z`",
    "[a](b)",
    "A&amp;B",
    "É",
]
GRID = Grid(
    title="<i>[b]Title",
    columns=[Column("name", "@Name", "text"), Column("goals", "G")],
    rows=[[name, number] for number, name in enumerate(NAMES)],
    total=["Total", 2.25],
)


def csv_rows(*grids):
    return list(csv.reader(io.StringIO(formats.as_csv(grids).decode("utf-8-sig"))))


def test_plain_text_lines_up():
    grid = Grid(
        title="T",
        columns=[Column("name", "Name", "text"), Column("goals", "G")],
        rows=[["Al", 10], ["Bo\nb", 2]],
    )
    assert formats.as_text([grid]) == "T\nName   G\nAl    10\nBo b   2\n"


def test_names_stay_text_in_html():
    table = ElementTree.fromstring(formats.as_html([GRID]))
    assert [row[0].text for row in table.find("tbody")] == NAMES
    assert table.find("caption").text == GRID.title
    assert [cell.text for cell in table.find("tfoot/tr")] == ["Total", "2.2"]


def test_names_stay_text_in_markdown():
    document = QTextDocument()
    document.setMarkdown(formats.as_markdown([GRID]))
    cells = [cell for cell in document.toPlainText().splitlines() if cell]
    assert cells[0] == GRID.title
    assert cells[3:-2:2] == NAMES


def test_names_stay_text_in_bbcode():
    table, block = formats.as_bbcode([GRID]), formats.as_bbcode_text([GRID])
    assert set(re.findall(r"\[/?(\w+)", table)) == {"b", "table", "tr", "th", "td"}
    assert table.count("[td]") == table.count("[/td]") == 2 * len(GRID.all_rows())
    assert re.findall(r"\[/?\w+", block) == ["[code", "[/code"]
    for text in (table, block):
        assert all(name in text.replace("\u200b", "") for name in NAMES)


def test_a_spreadsheet_gets_no_formula_or_false_date_but_keeps_its_numbers():
    cells = ["=1+1", " @x", "+A1", "-2+3", "+5", -4, "1-11", "2025-06-01", 'a,"b"', "É", None]
    grid = Grid(
        title="",
        columns=[Column("h", "=h", "text"), Column("n", "n")],
        rows=[[cell, 1] for cell in cells],
    )
    assert [row[0] for row in csv_rows(grid)] == [
        *("'=h", "'=1+1", "' @x", "'+A1", "'-2+3", "+5", "-4"),
        *("1–11", "2025-06-01", 'a,"b"', "É", ""),
    ]


def test_several_grids_in_one_csv_have_their_titles():
    grid = Grid(title="=T", columns=[Column("a", "a")], rows=[[1]])
    assert csv_rows(grid, grid) == [["'=T"], ["a"], ["1"], []] * 2


def test_a_picture_is_dark_on_white_and_grows_with_its_tables():
    one, two = (Image.open(io.BytesIO(as_png([GRID] * n))).convert("L") for n in (1, 2))
    assert one.getpixel((0, 0)) == 255 and one.getextrema()[0] < 40
    assert two.height > 1.7 * one.height


def test_a_table_too_long_for_a_picture_is_refused():
    with pytest.raises(UserError, match="CSV"):
        as_png([Grid(title="", columns=[Column("a", "a")], rows=[[1]] * MOST_ROWS)])
