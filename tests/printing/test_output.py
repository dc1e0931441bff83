import io
import os
import re
from itertools import pairwise

import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtCore import QBuffer, QLocale, QMarginsF
from PySide6.QtGui import QPageSize, QPdfWriter

from lacrosse_desktop import sports
from lacrosse_desktop.errors import UserError, no_progress
from lacrosse_desktop.printing import materials
from lacrosse_desktop.printing.document import local_paper
from lacrosse_desktop.printing.lettering import POINT
from lacrosse_desktop.printing.output import as_pdf, page_size, print_pages, save_pdf
from lacrosse_desktop.storage import cardfile
from lacrosse_desktop.ui.kit import theme
from tests.printing.games import plain_game
from tests.printing.reading import A4, read_pdf, size_of, texts_on

LACROSSE = sports.sport("lacrosse")


def cut_gaps(page):
    """The distances in millimetres between a PDF page's cut marks, across and down."""
    marks = {"x": set(), "y": set()}
    start = None

    def visit(operator, operands, matrix, _):
        nonlocal start
        if operator in (b"m", b"l"):
            (a, b, c, d, e, f), (u, v) = matrix, map(float, operands)
            x, y = (a * u + c * v + e) * POINT, (b * u + d * v + f) * POINT
            if operator == b"l" and 3 < abs(x - start[0]) + abs(y - start[1]) < 4:
                upright = abs(x - start[0]) < 0.01
                marks["x" if upright else "y"].add(round(x if upright else y, 2))
            start = x, y

    page.extract_text(visitor_operand_before=visit)
    cuts = [sorted(marks[axis]) for axis in "xy"]
    return [[after - before for before, after in pairwise(each)] for each in cuts]


@pytest.mark.parametrize("key", sports.KEYS)
def test_every_page_is_the_size_of_the_paper_and_set_in_the_bundled_font(key, paper):
    for page in read_pdf(materials.kit(sports.sport(key)), paper).pages:
        assert sorted(size_of(page)) == pytest.approx([paper.width, paper.height], abs=0.2)
        fonts = [font.get_object()["/BaseFont"] for font in page["/Resources"]["/Font"].values()]
        assert fonts and all("NotoSans-" in name for name in fonts)
        assert not page["/Resources"].get("/XObject")


def test_action_cards_are_poker_size_and_paired_as_the_rules_have_them(paper):
    deck = [p for p in read_pdf(materials.kit(LACROSSE), paper).pages if p.mediabox.width > 700]
    across, down = cut_gaps(deck[0])
    assert across == pytest.approx([63.5] * 4, abs=0.05)
    assert down == pytest.approx([88.9] * 2, abs=0.05)
    text = "".join(page.extract_text() for page in deck)
    pairs = re.findall(r"N\s+(\d+)\s+(\d+)\s+B", text)
    bottoms = cardfile.standard_charts(LACROSSE).bottoms
    assert [(int(top), int(bottom)) for top, bottom in pairs] == list(enumerate(bottoms, 1))


def test_soccer_cards_have_cut_marks(paper):
    page = read_pdf(
        materials.cards(plain_game("soccer").setup.teams[:1], cut_out=True), paper
    ).pages[0]
    assert cut_gaps(page) == [pytest.approx([92] * 2, abs=0.05), pytest.approx([82] * 3, abs=0.05)]


@pytest.mark.parametrize("calls", [6, 25])
def test_backs_fall_behind_fronts_however_long_an_edited_chart_is(calls):
    charts = cardfile.standard_charts(LACROSSE)
    rows = [replace(charts.personal[0], top=n + 1, call=f"call {n}") for n in range(calls)]
    rows[-1] = replace(rows[-1], top=100)
    kit = materials.kit(LACROSSE, backs=True, charts=replace(charts, personal=rows))
    pages = [texts_on(page) for page in kit.pages(A4)]
    fronts = [number for number, texts in enumerate(pages) if "ACTION" in texts]
    assert len(fronts) == 13
    assert all(number % 2 == 0 and pages[number + 1] == ["LACROSSE"] * 8 for number in fronts)
    assert any(f"Call {calls - 1}" in texts for texts in pages)


def test_a_printer_gets_true_size_with_wide_pages_turned(paper):
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    device = QPdfWriter(buffer)
    device.setPageSize(page_size(paper))
    device.setPageMargins(QMarginsF())
    print_pages(list(materials.kit(LACROSSE).pages(paper))[2:4], device, no_progress)
    chart, deck = PdfReader(io.BytesIO(buffer.data().data())).pages
    assert size_of(chart) == size_of(deck)
    assert cut_gaps(deck) == [
        pytest.approx([88.9] * 2, abs=0.1),
        pytest.approx([63.5] * 4, abs=0.1),
    ]
    assert page_size(paper).id() in (QPageSize.PageSizeId.A4, QPageSize.PageSizeId.Letter)


def test_the_theme_changes_nothing(qapp):
    contents = []
    for choice in ("dark", "light"):
        theme.choose(qapp, choice)
        pages = read_pdf(materials.completed_sheet(plain_game("lacrosse"))).pages
        contents.append(pages[0].get_contents().get_data())
    assert contents[0] == contents[1]


def test_spaces_are_copied_out_of_the_pdf_as_spaces():
    text = read_pdf(materials.kit(sports.sport("soccer"))).pages[0].extract_text()
    assert "How to play soccer" in text and "\t" not in text


def test_a_full_disk_says_so_and_leaves_the_older_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "sheet.pdf"
    path.write_bytes(older := as_pdf(materials.blank_sheet(LACROSSE), A4))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match=r"sheet\.pdf: could not be saved \(no space left"):
        save_pdf(materials.blank_sheet(LACROSSE, large=True), A4, path)
    assert path.read_bytes() == older
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("locale", "key"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")]
)
def test_the_usual_paper_follows_the_locale(locale, key, monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(locale))
    assert local_paper() == key
