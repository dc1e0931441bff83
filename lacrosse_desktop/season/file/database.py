"""The season file's SQLite: its tables, their versions, and faults turned into plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Final, TypeVar
from urllib.parse import quote

import msgspec

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import migration
from lacrosse_desktop.storage.damage import Damage
from lacrosse_desktop.storage.files import MEGABYTE, read_head, reason

T = TypeVar("T")

APPLICATION_ID: Final = 0x4C617853  # "LaxS"
BACKUP_ID: Final = 0x4C617842  # "LaxB"
_ID_IN_HEADER: Final = slice(68, 72)
LARGEST_SEASON: Final = 1000 * MEGABYTE
PATIENCE: Final = 5
"""Seconds to wait for another copy of the program to finish writing."""

VERSION: Final = 2
TABLES: Final = {
    "season": ["CREATE TABLE season (terms TEXT NOT NULL, charts TEXT NOT NULL, revision INTEGER)"],
    "teams": ["CREATE TABLE teams (id INTEGER PRIMARY KEY, division TEXT NOT NULL)"],
    "revisions": ["CREATE TABLE revisions (id INTEGER PRIMARY KEY, revision TEXT NOT NULL)"],
    "fixtures": ["CREATE TABLE fixtures (id INTEGER PRIMARY KEY, fixture TEXT NOT NULL)"],
    "stages": ["CREATE TABLE stages (stages TEXT NOT NULL)"],
    "results": [
        "CREATE TABLE results (id INTEGER PRIMARY KEY, fixture INTEGER NOT NULL,"
        " counts INTEGER NOT NULL, outcome TEXT NOT NULL)",
        "CREATE UNIQUE INDEX counts_once ON results (fixture) WHERE counts",
    ],
    "games": ["CREATE TABLE games (result INTEGER PRIMARY KEY, game BLOB NOT NULL)"],
    "at_table": ["CREATE TABLE at_table (fixture INTEGER PRIMARY KEY, game TEXT NOT NULL)"],
    "extras": ["CREATE TABLE extras (key TEXT PRIMARY KEY, value TEXT NOT NULL)"],
    "waiting": [
        "CREATE TABLE waiting (fixture INTEGER NOT NULL,"
        " team INTEGER NOT NULL, other INTEGER NOT NULL, result INTEGER, game TEXT)"
    ],
}
"""The statements that make each table."""


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view of the file, in the present version whichever it is stored in."""
    with _connected(path, "cannot be read") as database:
        database.execute("BEGIN")
        if _checked_version(database, path) < VERSION:
            migration.read_as_version_2(database)
        yield database


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """A transaction: all that the block writes is kept, with any migration, or none of it."""
    with _connected(path, "could not be saved, and is as it was") as database:
        if _application(database) == BACKUP_ID:
            raise UserError(f"{path}: is a backup, which is never changed. Restore it to play on.")
        database.execute("BEGIN IMMEDIATE")
        if _checked_version(database, path) < VERSION:
            migration.rewrite(database, path, TABLES)
        yield database
        database.execute("COMMIT")


def blank() -> sqlite3.Connection:
    """An empty season, in memory."""
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {VERSION}")
    for statements in TABLES.values():
        database.executescript(";".join(statements))
    return database


def is_backup(path: Path) -> bool:
    return read_head(path)[_ID_IN_HEADER] == BACKUP_ID.to_bytes(4)


def copy_of(path: Path, application: int) -> bytes:
    """The whole file, checked, and marked as a season or as a backup."""
    with reading(path) as database:
        if (verdict := database.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise Damage(verdict.splitlines()[-1])
        data = bytearray(database.serialize())
    data[_ID_IN_HEADER] = application.to_bytes(4)
    return bytes(data)


def each(database: sqlite3.Connection, kind: type[T], query: str, *values: object) -> Iterator[T]:
    """Rows one at a time, checked against `kind`, since SQLite lets any column hold anything."""
    try:
        for row in database.execute(query, values):
            yield msgspec.convert(row, kind, builtin_types=[bytes])
    except msgspec.ValidationError as error:
        raise Damage(error) from error


def rows(database: sqlite3.Connection, kind: type[T], query: str, *values: object) -> list[T]:
    return list(each(database, kind, query, *values))


def only_row(database: sqlite3.Connection, kind: type[T], query: str) -> T:
    if len(found := rows(database, kind, query)) != 1:
        raise Damage("its terms are missing or repeated")
    return found[0]


@contextmanager
def reporting_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except Damage as why:
        raise UserError(
            f"{path}: is damaged and cannot be opened ({why}). Restore it from a backup."
        ) from why


def uri_of(path: PurePath) -> str:
    """Wholly escaped, or SQLite would take a network share's server for a host, and refuse it."""
    return f"file:{quote(bytes(path), safe='')}?mode=rw"


@contextmanager
def _connected(path: Path, failure: str) -> Iterator[sqlite3.Connection]:
    """A connection lasts for one piece of work, so that any thread may use a season."""
    try:
        if path.stat().st_size > LARGEST_SEASON:
            raise UserError(f"{path}: is larger than the limit of {LARGEST_SEASON // MEGABYTE} MB.")
        with (
            reporting_damage(path),
            _corruption_is_damage(path),
            closing(
                sqlite3.connect(
                    uri_of(path.absolute()), timeout=PATIENCE, isolation_level=None, uri=True
                )
            ) as database,
        ):
            database.execute("PRAGMA temp_store = MEMORY")
            database.execute("PRAGMA fullfsync = ON")  # only macOS needs telling
            yield database
    except OSError as error:
        raise UserError(f"{path}: {failure} ({reason(error)}).") from error
    except sqlite3.OperationalError as error:
        busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        why = "another program is using it" if busy else error
        raise UserError(f"{path}: {failure} ({why}).") from error


@contextmanager
def _corruption_is_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the bytes that it stopped at
        raise Damage("its tables cannot be read") from error
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise UserError(f"{path}: is not a Lacrosse Desktop season, or is damaged.") from error
        if type(error) in (sqlite3.DatabaseError, sqlite3.DataError):  # the other kinds are misuse
            raise Damage(error) from error
        raise


def _checked_version(database: sqlite3.Connection, path: Path) -> int:
    if _application(database) not in (APPLICATION_ID, BACKUP_ID):
        raise UserError(f"{path}: is not a Lacrosse Desktop season.")
    version = int(database.execute("PRAGMA user_version").fetchone()[0])
    if version > VERSION:
        raise UserError(f"{path}: was saved by a newer Lacrosse Desktop; upgrade to open it.")
    code = database.execute("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')")
    if code.fetchall() or version < 1:
        raise Damage("its tables have been altered")
    return version


def _application(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA application_id").fetchone()[0])
