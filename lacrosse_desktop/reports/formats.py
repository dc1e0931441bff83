"""Grids as text for forums, web pages and spreadsheets. In each, a name stays only a name."""

import csv
import html
import io
import re
from collections.abc import Callable, Sequence

from lacrosse_desktop.reports.grid import Grid, one_line

_ZERO_WIDTH_SPACE = "\u200b"
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]|~#$^]")
_FORMULA = re.compile(r"\s*[=+\-@]")
_SIGNED_NUMBER = re.compile(r"[+-]\d+(\.\d+)?%?")
_LOOKS_LIKE_A_DATE = re.compile(r"\d{1,3}(-\d{1,3}){1,2}")


def as_text(grids: Sequence[Grid]) -> str:
    return "\n\n".join(grid.as_text() for grid in grids) + "\n"


def as_bbcode(grids: Sequence[Grid]) -> str:
    lines = []
    for grid in grids:
        head, *rows = _cells(grid, _bbcode)
        if grid.total:
            rows[-1] = [f"[b]{text}[/b]" if text else "" for text in rows[-1]]
        if grid.title:
            lines.append(f"[b]{_bbcode(one_line(grid.title))}[/b]")
        lines += ["[table]", "[tr]" + "".join(f"[th]{text}[/th]" for text in head) + "[/tr]"]
        lines += ["[tr]" + "".join(f"[td]{text}[/td]" for text in row) + "[/tr]" for row in rows]
        lines += ["[/table]", ""]
    return "\n".join(lines)


def as_bbcode_text(grids: Sequence[Grid]) -> str:
    """Plain text in a code block, for the forums that have no table tags."""
    return f"[code]\n{_bbcode(as_text(grids))}[/code]\n"


def as_markdown(grids: Sequence[Grid]) -> str:
    lines = []
    for grid in grids:
        head, *rows = _cells(grid, _markdown)
        if grid.total:
            rows[-1] = [f"**{text}**" if text else "" for text in rows[-1]]
        if grid.title:
            lines += [f"### {_markdown(one_line(grid.title))}", ""]
        ruling = [{"l": ":--", "c": ":-:", "r": "--:"}[column.align] for column in grid.columns]
        lines += [f"| {' | '.join(row)} |" for row in (head, ruling, *rows)]
        lines.append("")
    return "\n".join(lines)


def as_html(grids: Sequence[Grid]) -> str:
    lines = []
    for grid in grids:
        head, *rows = _cells(grid, html.escape)
        lines.append("<table>")
        if grid.title:
            lines.append(f"<caption>{html.escape(one_line(grid.title))}</caption>")
        lines += [f"<thead>{_html_row('th', head, grid)}</thead>", "<tbody>"]
        lines += [_html_row("td", row, grid) for row in rows[: len(grid.rows)]]
        lines.append("</tbody>")
        if grid.total:
            lines.append(f"<tfoot>{_html_row('th', rows[-1], grid)}</tfoot>")
        lines += ["</table>", ""]
    return "\n".join(lines)


def as_csv(grids: Sequence[Grid]) -> bytes:
    """A CSV file. One grid starts at its headings; several each get a title and an empty row."""
    out = io.StringIO()
    writer = csv.writer(out)
    for grid in grids:
        rows = _cells(grid, spreadsheet_text)
        title = [spreadsheet_text(one_line(grid.title))]
        writer.writerows([title, *rows, []] if len(grids) > 1 else rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def spreadsheet_text(text: str) -> str:
    """Text that a spreadsheet takes for neither a formula nor a date."""
    if _LOOKS_LIKE_A_DATE.fullmatch(text):  # the range 1-11 would open as the 11th of January
        return text.replace("-", "–")
    return f"'{text}" if _FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def _cells(grid: Grid, escape: Callable[[str], str]) -> list[list[str]]:
    rows = [grid.labels, *map(grid.texts, grid.all_rows())]
    return [[escape(one_line(text)) for text in row] for row in rows]


def _bbcode(text: str) -> str:
    """Text with its tags broken by an unseen space, since no escape works on every forum."""
    return text.replace("[", "[" + _ZERO_WIDTH_SPACE)


def _markdown(text: str) -> str:
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", html.escape(text.strip(), quote=False))


def _html_row(tag: str, texts: list[str], grid: Grid) -> str:
    sides = [{"l": "left", "c": "center", "r": "right"}[column.align] for column in grid.columns]
    cells = (f'<{tag} align="{s}">{text}</{tag}>' for s, text in zip(sides, texts, strict=True))
    return f"<tr>{''.join(cells)}</tr>"
