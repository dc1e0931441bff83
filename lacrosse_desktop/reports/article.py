"""Prose that the window, the printer and the sharing formats all can show."""

from msgspec import Struct

from lacrosse_desktop.reports.grid import Grid, one_line


class Article(Struct):
    """Plain text under a title. A paragraph may have several lines, as a list has."""

    title: str
    paragraphs: list[str]

    def lines(self) -> list[list[str]]:
        """Each paragraph's lines, without blank ones or control codes."""
        split = ([one_line(line).strip() for line in text.split("\n")] for text in self.paragraphs)
        return [[line for line in lines if line] for lines in split if any(lines)]

    def as_text(self) -> str:
        return "\n\n".join(filter(None, [one_line(self.title), *map("\n".join, self.lines())]))


Shared = Grid | Article
