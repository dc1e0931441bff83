"""What the author tells the reader, and the questions that it cannot answer for itself."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lacrosse_desktop.errors import UserError

SEASON = ""
"""The subject of the question which season to take. Any other subject is a team's name."""


@dataclass
class ReadingChoices:
    columns: dict[str, str] = field(default_factory=dict)
    """From a heading to a figure's key, or to "" for a column to be left out."""
    answers: dict[str, str] = field(default_factory=dict)
    """Answers by subject. A team's name in another table maps to its name in the players'."""
    team: str = ""
    """Names the team of a table with no team column, or picks one team from a table with one."""
    neutral: bool = False


class Unclear(UserError):
    """A table that a choice would make readable. The message ends with the option that makes it."""

    def __init__(
        self, cause: str, fix: str, subject: str = SEASON, options: Sequence[str] = ()
    ) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause, self.subject, self.options = cause, subject, list(options)
