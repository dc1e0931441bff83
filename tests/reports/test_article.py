import csv
import io

from lacrosse_desktop.reports import formats
from lacrosse_desktop.reports.article import Article

NAME = "<b>[url=x]*Al*[/code] & \x1b[2J"
STORY = [Article(NAME, [f"{NAME} scored.", "", "1. One\n- two\n=SUM(A1)\n\n# three"])]


def test_names_and_notes_stay_text_in_every_format():
    assert "\x1b" not in formats.as_text(STORY)
    assert "<b>" not in formats.as_html(STORY)
    assert formats.as_html(STORY).count("<p>") == 2
    assert formats.as_bbcode(STORY).replace("[\u200b", "").count("[") == 2
    assert formats.as_bbcode_text(STORY).count("[/code]") == 1
    markdown = formats.as_markdown(STORY)
    assert r"&lt;b&gt;\[url=x\]\*Al\*" in markdown
    assert "1\\. One  \n\\- two  \n\\=SUM(A1)  \n\\# three" in markdown
    rows = list(csv.reader(io.StringIO(formats.as_csv(STORY).decode("utf-8-sig"))))
    assert rows[3:5] == [["'- two"], ["'=SUM(A1)"]]


def test_a_code_block_wraps_its_prose():
    long = [Article("Title", ["word " * 100])]
    assert max(map(len, formats.as_bbcode_text(long).splitlines())) <= 78
