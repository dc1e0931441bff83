"""Reading and writing files so that a failure loses nothing and says why."""

import errno
import os
import re
import sys
import time
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from lacrosse_desktop.errors import UserError

T = TypeVar("T")

MEGABYTE = 1_000_000
PAUSES = (0.01, 0.03, 0.06, 0.1, 0.2, 0.4, 0.6, 0.6) if sys.platform == "win32" else ()
"""Seconds between tries at a file that another program holds, which only Windows allows."""
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@contextmanager
def failing_as(failure: str) -> Iterator[None]:
    """Turns an OSError into a UserError that gives the failure and its reason."""
    try:
        yield
    except OSError as error:
        raise UserError(f"{failure} ({reason(error)}).") from error


def patiently(step: Callable[..., T], *arguments: object) -> T:
    """Opens or moves a file, which a virus scanner or sync program may hold for a moment."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return step(*arguments)
        time.sleep(pause)
    return step(*arguments)


def _opened(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except PermissionError as error:
        if path.is_dir():  # Windows refuses a folder as it does a file that is held
            raise IsADirectoryError(errno.EISDIR, "Is a directory") from error
        raise


def read_head(path: Path, count: int = 200) -> bytes:
    with failing_as(f"{path}: cannot be read"), patiently(_opened, path) as file:
        return file.read(count)


def read_bytes(path: Path, limit: int) -> bytes:
    data = read_head(path, limit + 1)
    if len(data) > limit:
        raise UserError(f"{path}: is larger than the limit of {limit // MEGABYTE} MB.")
    return data


def guess_text(data: bytes) -> tuple[str, str] | None:
    """Text as people save it, and its encoding: UTF-8, UTF-16 or Windows' Western code page."""
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    return None if best is None else (str(best), best.encoding)


def decode_text(data: bytes, name: object) -> str:
    if not (guess := guess_text(data)):
        raise UserError(f"{name}: is not a text file.")
    return guess[0]


def read_text(path: Path, limit: int) -> str:
    return decode_text(read_bytes(path, limit), path)


def write_safely(path: Path, data: bytes) -> None:
    """Writes a file so that it ends either wholly new or wholly as it was."""
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise OSError(0, "it is not an ordinary file")
        target.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        patiently(temporary.replace, target)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise UserError(f"{path}: could not be saved ({reason(error)}).") from error


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # network shares cannot do it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def file_stem(name: str, taken: Collection[str] = ()) -> str:
    """A name that is safe on every file system, and not among the (lower-case) stems `taken`."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    plain = unicodedata.normalize("NFC", letters).lower()
    base = re.sub(r"[\W_]+", "-", plain)[:50].strip("-") or "untitled"
    stem, copies = base, 1
    while stem in taken or _WINDOWS_DEVICES.fullmatch(stem):
        copies += 1
        stem = f"{base}-{copies}"
    return stem
