import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lacrosse_desktop.errors import Cancelled
from lacrosse_desktop.printing.book import Heading, book
from lacrosse_desktop.printing.plot import LinePlot, Series, ticks
from lacrosse_desktop.reports.grid import Column, Grid
from tests.printing.reading import A4, collisions, text_areas, texts_on


def numbered(title, rows, columns=2):
    return Grid(
        title=title,
        columns=[
            Column("name", "Name", "text"),
            *(Column(f"c{c}", f"C{c}") for c in range(1, columns)),
        ],
        rows=[[f"{title}{r}", *(10_000 * r + c for c in range(1, columns))] for r in range(rows)],
    )


def pages_of(*parts):
    return [texts_on(page) for page in book("Book", "", lambda: parts).pages(A4)]


def test_a_long_table_continues_under_its_header():
    first, *others = pages_of(numbered("Row", 150))
    assert len(others) >= 2
    assert all(texts[:3] == ["Row (continued)", "Name", "C1"] for texts in others)
    names = [t for texts in (first, *others) for t in texts if t.removeprefix("Row").isdigit()]
    assert [name for name in names if name.startswith("Row")] == [f"Row{n}" for n in range(150)]


def test_a_table_too_wide_for_the_page_goes_on_below_and_loses_no_figure():
    grid = numbered("Wide", 3, columns=60)
    (texts,) = pages_of(grid)
    assert texts.count("Wide2") > 1
    assert {str(value) for row in grid.rows for value in row} <= set(texts)


def test_a_heading_is_never_parted_from_what_it_heads():
    for rows in range(42, 54):
        pages = pages_of(numbered("A", rows), Heading("Leaders"), numbered("B", 9))
        assert next("B0" in texts for texts in pages if "Leaders" in texts)


def test_a_heading_can_start_a_page():
    pages = pages_of(
        Heading("One", new_page=True), "Words.", Heading("Two", new_page=True), "More."
    )
    assert [("One" in texts, "Two" in texts) for texts in pages] == [(True, False), (False, True)]


def test_a_plot_lists_its_lines_as_they_finish():
    lines = [Series("Low", [(0, 0), (3, 1)]), Series("None", []), Series("High", [(0, 0), (3, 9)])]
    (texts,) = pages_of(LinePlot("Race", lines, "Games"), LinePlot("Empty", []))
    assert [text for text in texts if text in ("Low", "None", "High")] == ["High", "Low"]
    assert ticks(-3, 17, 5) == [-5, 0, 5, 10, 15, 20]


words = st.text("abW Éß-<[\n", max_size=100)
values = st.one_of(st.none(), st.integers(-(10**6), 10**6), st.floats(-100, 100), words)
any_column = st.builds(Column, st.just(""), words, st.sampled_from(["text", "number", "code"]))


@st.composite
def grids(draw):
    columns = draw(st.lists(any_column, min_size=1, max_size=14))
    row = st.lists(values, min_size=len(columns), max_size=len(columns))
    rows = draw(st.lists(row, max_size=3)) * draw(st.integers(1, 20))
    return Grid(title=draw(words), columns=columns, rows=rows, total=draw(st.none() | row))


@settings(max_examples=25)
@given(st.lists(grids() | words | st.builds(Heading, words), max_size=4), words, words)
def test_any_book_keeps_its_text_apart_and_on_the_page(parts, title, note):
    for page in book(title, note, lambda: parts).pages(A4):
        assert not list(collisions(page))
        for area, _ in text_areas(page):
            assert min(area.x, area.y, A4.width - area.right, A4.height - area.bottom) > 6


def test_a_long_book_is_cancelled_before_all_its_parts_are_made():
    made = []

    def parts():
        for number in range(100):
            made.append(number)
            yield "A paragraph."

    def progress(*_):
        if made:
            raise Cancelled

    with pytest.raises(Cancelled):
        list(book("Book", "", parts).pages(A4, progress))
    assert len(made) < 5
