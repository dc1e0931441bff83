"""Grids and articles for forums, web pages and spreadsheets. In each, a name stays only a name."""

import csv
import html
import io
import re
import textwrap
from collections.abc import Callable, Sequence

from lacrosse_desktop.reports.article import Article, Shared
from lacrosse_desktop.reports.grid import Grid, one_line

_ZERO_WIDTH_SPACE = "\u200b"
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]|~#$^]")
_MARKDOWN_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")
_FIXED_WIDTH = 78
_FORMULA = re.compile(r"\s*[=+\-@]")
_SIGNED_NUMBER = re.compile(r"[+-]\d+(\.\d+)?%?")
_LOOKS_LIKE_A_DATE = re.compile(r"\d{1,3}(-\d{1,3}){1,2}")


def as_text(parts: Sequence[Shared]) -> str:
    return "\n\n".join(part.as_text() for part in parts) + "\n"


def as_bbcode(parts: Sequence[Shared]) -> str:
    lines = []
    for part in parts:
        if part.title:
            lines.append(f"[b]{_bbcode(one_line(part.title))}[/b]")
        if isinstance(part, Article):
            lines += ["", *(_bbcode("\n".join(own)) + "\n" for own in part.lines())]
            continue
        head, *rows = _cells(part, _bbcode)
        if part.total:
            rows[-1] = [f"[b]{text}[/b]" if text else "" for text in rows[-1]]
        lines += ["[table]", "[tr]" + "".join(f"[th]{text}[/th]" for text in head) + "[/tr]"]
        lines += ["[tr]" + "".join(f"[td]{text}[/td]" for text in row) + "[/tr]" for row in rows]
        lines += ["[/table]", ""]
    return "\n".join(lines)


def as_bbcode_text(parts: Sequence[Shared]) -> str:
    """Plain text in a code block, for the forums that have no table tags."""
    texts = (_wrapped(part) if isinstance(part, Article) else part.as_text() for part in parts)
    return "[code]\n" + _bbcode("\n\n".join(texts)) + "\n[/code]\n"


def as_markdown(parts: Sequence[Shared]) -> str:
    lines = []
    for part in parts:
        if part.title:
            lines += [f"### {_markdown(one_line(part.title))}", ""]
        if isinstance(part, Article):
            lines += ["  \n".join(map(_markdown_line, own)) + "\n" for own in part.lines()]
            continue
        head, *rows = _cells(part, _markdown)
        if part.total:
            rows[-1] = [f"**{text}**" if text else "" for text in rows[-1]]
        ruling = [{"l": ":--", "c": ":-:", "r": "--:"}[column.align] for column in part.columns]
        lines += [f"| {' | '.join(row)} |" for row in (head, ruling, *rows)]
        lines.append("")
    return "\n".join(lines)


def as_html(parts: Sequence[Shared]) -> str:
    lines = []
    for part in parts:
        title = html.escape(one_line(part.title))
        if isinstance(part, Article):
            lines += [f"<h3>{title}</h3>"] * bool(title)
            lines += [f"<p>{'<br>'.join(map(html.escape, own))}</p>" for own in part.lines()]
            lines.append("")
            continue
        head, *rows = _cells(part, html.escape)
        lines += ["<table>", *[f"<caption>{title}</caption>"] * bool(title)]
        lines += [f"<thead>{_html_row('th', head, part)}</thead>", "<tbody>"]
        lines += [_html_row("td", row, part) for row in rows[: len(part.rows)]]
        lines.append("</tbody>")
        if part.total:
            lines.append(f"<tfoot>{_html_row('th', rows[-1], part)}</tfoot>")
        lines += ["</table>", ""]
    return "\n".join(lines)


def as_csv(parts: Sequence[Shared]) -> bytes:
    """A CSV file. One grid starts at its headings; several each get a title and an empty row."""
    out = io.StringIO()
    writer = csv.writer(out)
    for part in parts:
        title = [spreadsheet_text(one_line(part.title))]
        if isinstance(part, Article):
            rows = [[spreadsheet_text(line)] for own in part.lines() for line in own]
        else:
            rows = _cells(part, spreadsheet_text)
        bare = len(parts) == 1 and isinstance(part, Grid)
        writer.writerows(rows if bare else [title, *rows, []])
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


def _markdown_line(text: str) -> str:
    """A line of prose, whose start is taken for neither a list nor a rule."""
    return _MARKDOWN_BLOCK.sub(r"\1\\", _markdown(text))


def _wrapped(article: Article) -> str:
    """Broken into lines, which a code block does not do by itself."""
    lines = article.as_text().split("\n")
    return "\n".join(textwrap.fill(line, _FIXED_WIDTH, break_on_hyphens=False) for line in lines)


def _html_row(tag: str, texts: list[str], grid: Grid) -> str:
    sides = [{"l": "left", "c": "center", "r": "right"}[column.align] for column in grid.columns]
    cells = (f'<{tag} align="{s}">{text}</{tag}>' for s, text in zip(sides, texts, strict=True))
    return f"<tr>{''.join(cells)}</tr>"
