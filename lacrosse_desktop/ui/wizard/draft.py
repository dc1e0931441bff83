"""What the author has given the wizard so far, and what the reader makes of it. No Qt here."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from lacrosse_desktop.engine.errors import UserError
from lacrosse_desktop.stats.choices import Choices
from lacrosse_desktop.stats.encodings import UnknownEncoding
from lacrosse_desktop.stats.reading import Reading, Tables, read_season, tables_in
from lacrosse_desktop.stats.sources import Source


class Outcome(NamedTuple):
    tables: Tables
    reading: Reading | None = None
    fault: UserError | None = None


@dataclass
class Draft:
    sport: str
    sources: dict[str, Source] = field(default_factory=dict)
    choices: Choices = field(default_factory=Choices)

    def copy(self) -> "Draft":
        """For a background job, while the author goes on changing this one."""
        return Draft(self.sport, dict(self.sources), deepcopy(self.choices))

    def read(self) -> Outcome:
        """The tables come back even if they will not do, so that the author can correct them."""
        tables: Tables = {}
        try:
            for source in self.sources.values():
                if source.encoded and not source.encoded.encoding:
                    raise UnknownEncoding(
                        source.encoded, "is not Unicode, and its encoding is not known."
                    )
            tables = tables_in(self.sources, self.sport, self.choices)
            return Outcome(tables, read_season(self.sport, tables, self.choices))
        except UserError as error:
            return Outcome(tables, fault=error)


def opened(opener: Callable[[], Source]) -> Source:
    """A file in an unknown encoding comes back with no sheets, for the author to choose one."""
    try:
        return opener()
    except UnknownEncoding as error:
        if b"\0" in error.encoded.data:  # no text at all
            raise
        return Source(error.encoded.name, [], error.encoded)
