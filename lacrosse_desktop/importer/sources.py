"""Opening a file or a pasted text as sheets, by what it holds and never by its name."""

import re
from pathlib import Path
from typing import NamedTuple

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.delimited import read_text_table
from lacrosse_desktop.importer.encodings import Encoded, decode
from lacrosse_desktop.importer.football_text import is_football_text, read_football_text
from lacrosse_desktop.importer.json_tables import is_json, read_json
from lacrosse_desktop.importer.sandbox import parse_apart
from lacrosse_desktop.importer.sheet import SourceSheet
from lacrosse_desktop.importer.web_page import read_web_page
from lacrosse_desktop.importer.workbook import is_workbook, read_workbook
from lacrosse_desktop.storage.files import MEGABYTE, read_bytes

LARGEST_FILE = 30 * MEGABYTE
PASTED = "Pasted table"
_SMALL_PAGE = 50_000
"""No page of this many characters can keep the parser long."""
_MARKUP = re.compile(r"<(table|tr|html|!doctype|\?xml)[\s>]", re.IGNORECASE)


class Source(NamedTuple):
    name: str
    sheets: list[SourceSheet]
    encoded: Encoded | None = None


def open_file(path: Path, encoding: str = "") -> Source:
    data, name = read_bytes(path, LARGEST_FILE), str(path)
    if is_workbook(data):
        return _source(name, parse_apart(read_workbook, data, name))
    if data.startswith(b"%PDF"):
        raise UserError(f"{name}: is a PDF. Copy its table into a spreadsheet, and open that.")
    return open_bytes(data, name, encoding)


def open_bytes(data: bytes, name: str, encoding: str = "") -> Source:
    text, encoded = decode(data, name, encoding)
    return open_text(text, name)._replace(encoded=encoded)


def open_text(text: str, name: str = PASTED) -> Source:
    if len(text) > LARGEST_FILE:
        raise UserError(f"{name}: is larger than the limit of {LARGEST_FILE // MEGABYTE} MB.")
    text = text.lstrip("\ufeff")
    if is_json(text):
        return _source(name, read_json(text, name))
    if is_football_text(text):
        return _source(name, [read_football_text(text, name)])
    if not text.lstrip(" \t\r\n").startswith("<") or not _MARKUP.search(text):
        return _source(name, [read_text_table(text, name)])
    if len(text) <= _SMALL_PAGE:
        return _source(name, read_web_page(text, name))
    return _source(name, parse_apart(read_web_page, text, name))


def open_clipping(text: str, html: str) -> Source:
    """Pasted text, or its HTML if that has a table: only HTML keeps merged and empty cells."""
    return open_text(html if "<tr" in html.lower() else text)


def _source(name: str, sheets: list[SourceSheet]) -> Source:
    filled = [sheet for sheet in sheets if any(sum(map(bool, row)) > 1 for row in sheet.rows)]
    if not filled:
        raise UserError(
            f"{name}: holds no table. It needs a row of headings with rows below it, "
            "and commas, semicolons or tabs between the columns."
        )
    return Source(name, filled)
