"""Text that is not Unicode: how it was read, and how it would read in other encodings."""

import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.sheet import tidy
from lacrosse_desktop.storage.files import guess_text

USUAL = {
    "cp1252": "Windows Western",
    "cp1250": "Windows Central European",
    "cp850": "DOS Western",
    "cp852": "DOS Central European",
    "mac_roman": "Mac Roman",
    "iso8859_2": "ISO Central European",
    "cp1251": "Windows Cyrillic",
    "cp1253": "Windows Greek",
    "cp1254": "Windows Turkish",
    "cp1257": "Windows Baltic",
}
_ACCENTS = re.compile(rb"[\x80-\xff]+")
_CELL_END = re.compile(rb'[,;|"<>\x00-\x1f]|  ')
_NAMES_SHOWN = 5
_LONGEST_SHOWN = 30


class Encoded(NamedTuple):
    """A file that is not Unicode, kept so that it can be read another way."""

    name: str
    data: bytes
    encoding: str = ""
    """Empty while none is known to fit."""

    def accented(self, encoding: str, most: int = _NAMES_SHOWN) -> str:
        """The file's first few cells with letters beyond ASCII, as that encoding reads them."""
        cells = []
        for found in islice(_ACCENTS.finditer(self.data), 500):
            at = found.start()
            before = _CELL_END.split(self.data[max(0, at - _LONGEST_SHOWN) : at])[-1]
            cell = before + _CELL_END.split(self.data[at : at + _LONGEST_SHOWN])[0]
            cells.append(tidy(cell.decode(encoding, "replace")))
        names = sorted(dict.fromkeys(cells), key=lambda cell: not re.search("[A-Za-z]", cell))
        return ", ".join(names[:most])

    def how_read(self) -> str:
        title = USUAL.get(self.encoding, self.encoding)
        return (
            f"{Path(self.name).name} is not Unicode, and was read as {title}: "
            f"{self.accented(self.encoding)}."
        )


class UnknownEncoding(UserError):
    def __init__(self, encoded: Encoded, cause: str) -> None:
        super().__init__(f"{encoded.name}: {cause}")
        self.encoded = encoded


def decode(data: bytes, name: str, encoding: str = "") -> tuple[str, Encoded | None]:
    """A file's text. Unicode ignores `encoding`, so that one choice serves several files."""
    guess = guess_text(data)
    if guess and (data.isascii() or guess[1].startswith("utf")):
        return guess[0], None
    if guess and not encoding:
        return guess[0], Encoded(name, data, guess[1])
    if not encoding:
        cause = "is not a text file, or its encoding is neither Unicode nor Windows Western."
        raise UnknownEncoding(Encoded(name, data), cause)
    try:
        return data.decode(encoding), Encoded(name, data, encoding)
    except UnicodeError as error:
        cause = f"is not in the encoding {USUAL.get(encoding, encoding)}."
        raise UnknownEncoding(Encoded(name, data), cause) from error
