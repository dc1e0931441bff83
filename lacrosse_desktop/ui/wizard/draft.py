"""What the author has given the wizard so far, and what the reader makes of it. No Qt here."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.choices import ReadingChoices
from lacrosse_desktop.importer.encodings import UnknownEncoding
from lacrosse_desktop.importer.reading import Reading, Tables, read_season, tables_in
from lacrosse_desktop.importer.sources import Source


class DraftReading(NamedTuple):
    tables: Tables
    reading: Reading | None = None
    fault: UserError | None = None


@dataclass
class LeagueDraft:
    sport: str
    sources: dict[str, Source] = field(default_factory=dict)
    choices: ReadingChoices = field(default_factory=ReadingChoices)

    def copy(self) -> "LeagueDraft":
        """A copy for a background task, while the author goes on changing this draft."""
        return LeagueDraft(self.sport, dict(self.sources), deepcopy(self.choices))

    def read(self) -> DraftReading:
        """Reads the draft. Faulty tables come back too, so that the author can correct them."""
        tables: Tables = {}
        try:
            for source in self.sources.values():
                if source.encoded and not source.encoded.encoding:
                    raise UnknownEncoding(
                        source.encoded, "is not Unicode, and its encoding is not known."
                    )
            tables = tables_in(self.sources, self.sport, self.choices)
            return DraftReading(tables, read_season(self.sport, tables, self.choices))
        except UserError as error:
            return DraftReading(tables, fault=error)


def opened(opener: Callable[[], Source]) -> Source:
    """The opened source. One in an unknown encoding has no sheets until the author picks one."""
    try:
        return opener()
    except UnknownEncoding as error:
        if b"\0" in error.encoded.data:  # no text at all
            raise
        return Source(error.encoded.name, [], error.encoded)
