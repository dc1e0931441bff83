import io
import zipfile
from datetime import date, timedelta

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer import workbook
from lacrosse_desktop.importer.delimited import read_text_table
from lacrosse_desktop.importer.reading import read_files
from lacrosse_desktop.importer.sources import open_clipping, open_file, open_text
from tests.importer.samples import LACROSSE, players_of, read, rows_of

ROWS = rows_of(LACROSSE)
HEADING, BODY = LACROSSE.split("\n", 1)
HTML = "<html><h2>Scoring</h2><table>" + "".join("<tr><td>" + "<td>".join(row) for row in ROWS)


@pytest.mark.parametrize(
    ("separator", "row"),
    [
        (";", ["Ames, Al", "1,5", "2,5"]),
        ("\t", ["Ames, Al", "1,200", "2,500"]),
        ("|", ["Ames, Al", "1,5", "2,5"]),
        (",", ["Al Ames", "A|M", "3"]),
        (",", ["Al Ames", "12';45'", "3"]),
        (",", ["Al Ames", '"a;b;c;d;e"', "3"]),
        ("\t", ["Al Ames", "A;M", "3"]),
    ],
)
def test_other_separators_inside_cells_do_not_mislead(separator, row):
    lines = ["Scoring, 2025", separator.join(["Player", "X", "Y"]), *[separator.join(row)] * 9]
    assert read_text_table("\n".join(lines), "a.csv").rows[-1] == [c.strip('"') for c in row]


def xlsx(rows, more=lambda book, sheet: None):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"strings_to_numbers": True, "in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        more(book, sheet)
    return data.getvalue()


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in rows
    )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="A">{body}</table:table>')
    return data.getvalue()


SAVED = {
    "semicolons and decimal commas": LACROSSE.replace(",", ";").replace(".", ",").encode(),
    "tabs in UTF-16": LACROSSE.replace(",", "\t").encode("utf-16"),
    "byte-order mark": LACROSSE.encode("utf-8-sig"),
    "Windows": LACROSSE.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": LACROSSE.replace("\n", "\r").encode(),
    "capitals": f"{HEADING.upper()}\n{BODY}".encode(),
    "titles and blanks": f"Scoring, 2024\nSource: us\n\n{HEADING}\n\n{BODY},,,\nThe end\n".encode(),
    "totals": f"{LACROSSE}Total,,,10,210,106\nFoxes,TEAM,,,0,9\n,Average,,9.9,26.25\n".encode(),
    "unlabelled total": f"{LACROSSE},,,79,210,106\n".encode(),
    "jottings": LACROSSE.replace("\n", ",,\n").replace("110,,", "110,,hurt in May").encode(),
    "repeated heading": LACROSSE.replace("Foxes,Eli", f"{HEADING}\nFoxes,Eli").encode(),
    "quoted and spaced": "\n".join(", ".join(f'"{c}"' for c in row) for row in ROWS).encode(),
    "Markdown": "\n".join(
        f"| {' | '.join(r)} |" for r in [ROWS[0], ["---"] * 14, *ROWS[1:]]
    ).encode(),
    "lined up": "\n".join("".join(f"{c:<11}" for c in row) for row in ROWS).encode(),
    "numbered by R": "\n".join(
        [HEADING, *(f"{n},{','.join(r)}" for n, r in enumerate(ROWS) if n)]
    ).encode(),
    "team written once": LACROSSE.replace("\nOwls", "\n")
    .replace("\nFoxes", "\n")
    .replace(",Zoë", "Owls,Zoë")
    .replace(",Eli", "Foxes,Eli")
    .encode(),
    "web page": HTML.encode(),
    "table in a comment": f"<html><!-- {HTML[6:]}</table> -->".encode(),
    "XLSX": xlsx([["Scoring"], [], *ROWS]),
    "ODS": ods(ROWS),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(way, tmp_path):
    (tmp_path / "table.xls").write_bytes(SAVED[way])
    figures = read_files("lacrosse", tmp_path / "table.xls").figures
    assert figures == read(LACROSSE).figures
    assert figures.teams[0].players[0].name == "Zoë Marr"
    assert figures.teams[0].players[0].stats["penalty_minutes"] == 1.5


def test_web_cells_keep_their_places():
    page = """<table><tr><th rowspan=2>Player<th rowspan=2><span title="Goals"></span>
    <th colspan=2>Faceoffs<tr><th>Won<th>Lost
    <tr><td><table><tr><td><img alt=x><td>Al &amp; Bo<tr><td>Attack</table><td>3<td><td>
    <script>9</script>7</table>"""
    assert open_clipping("ignored", page).sheets[0].rows == [
        ["Player", "Goals", "Faceoffs", "Faceoffs"],
        ["Player", "Goals", "Won", "Lost"],
        ["Al & Bo", "3", "", "7"],
    ]


def test_markup_in_a_cell_does_not_make_a_web_page():
    assert players_of("Player,Goals\n<table> <b>x</b>,3")[0].name == "<table> <b>x</b>"


def test_typed_cells_become_text_that_cannot_be_misread():
    def typed(book, sheet):
        sheet.write(0, 0, 1.125)
        sheet.write(0, 1, date(2024, 3, 1), book.add_format({"num_format": "dd/mm/yy"}))
        sheet.write(0, 2, timedelta(minutes=928), book.add_format({"num_format": "[mm]:ss"}))
        sheet.write_formula(0, 3, "=1/0", None, "#DIV/0!")
        book.add_worksheet("Secret").hide()

    (sheet,) = workbook.read_workbook(xlsx([], typed), "book")
    assert sheet.rows == [["1.1250", "2024-03-01", "15:28:00", "#DIV/0!"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no table"),
        ("<html><p>Not found</p>", "holds no table"),
        (LACROSSE.replace("Ned", '"Ned'), "row 3: a quotation mark"),
        ("a,b\n" * 100_002, "100,000 rows"),
        ("a," * 1001 + "\n", "1,000 columns"),
        ("a" * 50_001, "50,000 characters"),
        ("<table><tr>" + "<td colspan=999999999>x" * 11, "1,000 columns"),
        ("<table><tr>" + "<td colspan=99 rowspan=99999>x" * 10 + "<tr><td>" * 4000, "cells"),
        ("<table><tr><td>" * 21, "nested more than 20"),
    ],
    ids=lambda value: value[:20],
)
def test_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        open_text(text)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAVED["XLSX"][:900], "damaged"),
        (b"%PDF-1.7", "is a PDF"),
        (xlsx(ROWS, lambda book, sheet: sheet.write(1_000_000, 16_000, 1)), "stray cell"),
        (xlsx(ROWS, lambda book, sheet: sheet.write(99_000, 900, 1)), "stray cell|cells"),
    ],
    ids=["cut short", "PDF", "far corner", "sparse"],
)
def test_a_file_is_refused_with_its_cause(data, cause, tmp_path, capfd):
    (tmp_path / "book.xlsx").write_bytes(data)
    with pytest.raises(UserError, match=cause):
        open_file(tmp_path / "book.xlsx")
    assert not capfd.readouterr().err


def test_a_workbook_that_unpacks_too_large_is_refused(monkeypatch):
    monkeypatch.setattr(workbook, "LARGEST_UNPACKED", 5000)
    with pytest.raises(UserError, match="unpacks to more"):
        workbook.read_workbook(SAVED["XLSX"], "book")


@given(
    st.sampled_from([LACROSSE, HTML]),
    st.integers(0, 600),
    st.integers(0, 30),
    st.text(',;"\n<>-:.09 aé²', max_size=6),
)
def test_a_damaged_table_is_read_or_refused(text, place, cut, junk):
    try:
        players = players_of(text[:place] + junk + text[place + cut :])
    except UserError as error:
        assert str(error).startswith("players")
    else:
        assert all(p.name and min(p.stats.values()) >= 0 for p in players)
