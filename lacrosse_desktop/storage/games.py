"""Saved games: one JSON file each, holding all that is needed to show or resume it."""

import fnmatch
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.engine.game import (
    FixtureLink,
    Record,
    agreeing_part,
    new_id,
    play_out,
    with_rulings,
)
from lacrosse_desktop.engine.log import Break, Entry, Order, Turn, shared_start, without_rulings
from lacrosse_desktop.engine.sport import AnySport, Conditions, Setup
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.box_scores import headline
from lacrosse_desktop.reports.stakes import NO_STAKES, Stakes
from lacrosse_desktop.reports.tally import new_tally
from lacrosse_desktop.storage.damage import Damage, decoded, refusal_is_damage
from lacrosse_desktop.storage.files import (
    MEGABYTE,
    file_stem,
    patiently,
    read_bytes,
    read_head,
    reason,
    write_safely,
)
from lacrosse_desktop.storage.game_migration import to_version_2
from lacrosse_desktop.storage.paths import home

FORMAT = "saved-game"
VERSION = 2
LARGEST_GAME = 20 * MEGABYTE
_HEAD_SIZE = 2000


class _Stamp(Struct):
    format: str = ""
    version: int = 0


class Summary(Struct):
    """The head of the file: enough for a list of games."""

    format: str
    version: int
    sport: str
    id: str
    started: str
    headline: str
    finished: bool
    seed: int


class _Line(Struct):
    """An earlier line: the first `shared` entries of the log or line before it, then `rest`."""

    shared: int
    rest: msgspec.Raw


class _File(Summary):
    typed: bool
    fixture: FixtureLink | None
    cursor: int
    setup: msgspec.Raw
    log: msgspec.Raw
    lines: list[_Line] = []
    withdrawn: list[int] = []
    stakes: Stakes = NO_STAKES
    notes: str = ""


@cache
def log_decoder(sport: AnySport) -> msgspec.json.Decoder[list[Entry]]:
    entry: Any = reduce(or_, sport.events, Turn | Order | Break)
    return msgspec.json.Decoder(list[entry])


def encode(record: Record) -> bytes:
    box = record.box_score()
    return msgspec.json.encode(
        _File(
            FORMAT,
            VERSION,
            record.sport.key,
            record.id,
            record.started,
            headline(box),
            box.result.finished,
            record.seed,
            record.typed,
            record.fixture,
            record.cursor,
            msgspec.Raw(msgspec.json.encode(record.setup)),
            msgspec.Raw(msgspec.json.encode(record.log)),
            [_line(*pair) for pair in pairwise([record.log, *record.lines])],
            record.withdrawn,
            record.stakes,
            record.notes,
        )
    )


def _line(before: list[Entry], log: list[Entry]) -> _Line:
    shared = shared_start(before, log)
    return _Line(shared, msgspec.Raw(msgspec.json.encode(log[shared:])))


def decode(data: bytes, source: object) -> Record:
    try:
        stamp = decoded(data, _Stamp)
        if stamp.format != FORMAT:
            raise UserError(f"{source}: is not a saved game.")
        if stamp.version > VERSION:
            raise UserError(f"{source}: was saved by a newer Lacrosse Desktop; upgrade to open it.")
        if stamp.version < VERSION:
            data = msgspec.json.encode(to_version_2(decoded(data, dict[str, Any])))
        file = decoded(data, _File)
        if file.sport not in sports.KEYS:
            raise Damage("an unknown sport")
        sport = sports.sport(file.sport)
        setup_type: Any = Setup
        setup = decoded(file.setup, setup_type[sport.team_type, sport.charts_type, Any])
        setup.rules = stored_rules(sport, setup.rules)
        record = Record(
            sport=sport,
            setup=setup,
            seed=file.seed,
            log=decoded(file.log, log_decoder(sport)),
            cursor=file.cursor,
            withdrawn=file.withdrawn,
            typed=file.typed,
            id=file_stem(file.id),
            started=file.started,
            fixture=file.fixture,
            stakes=file.stakes,
            notes=file.notes,
        )
        log = record.log
        try_out(record, _add_rulings)
        try_out(record, _read_through)
        for line in file.lines:  # each is read through only if it is taken up
            log = log[: line.shared] + decoded(line.rest, log_decoder(sport))
            earlier = replace(record, log=log, cursor=len(log))
            _try_log(earlier, _add_rulings)
            record.lines.append(earlier.log)
    except Damage as error:
        raise UserError(f"{source}: is damaged and cannot be opened ({error}).") from error
    return record


def stored_rules(sport: AnySport, stored: object) -> Any:
    """The sport's `Rules`, from the decoded JSON of a game or a season."""
    if not isinstance(stored, dict):
        raise Damage("its options are lost")
    with refusal_is_damage():
        return sport.rules(stored)


def from_parts(
    version: int, sport: str, seed: int, setup: object, log: list[msgspec.Raw], source: object
) -> Record:
    """A finished game of any version, from the parts of it that a season keeps."""
    now = datetime.now().isoformat(timespec="seconds")
    head = Summary(FORMAT, version, sport, new_id(), now, "", True, seed)
    rest = {"typed": False, "fixture": None, "cursor": len(log), "setup": setup, "log": log}
    return decode(msgspec.json.encode(msgspec.structs.asdict(head) | rest), source)


def load(path: Path) -> Record:
    return decode(read_bytes(path, LARGEST_GAME), path)


def folder() -> Path:
    return home() / "games"


def path_of(record: Record) -> Path:
    return folder() / f"{record.id}.json"


def save(record: Record, path: Path | None = None) -> None:
    path = path or path_of(record)
    _keep_original(path)
    write_safely(path, encode(record))


def _keep_original(path: Path) -> None:
    """Copies a game of an earlier version into a folder beside it, such as version-1."""
    try:
        data = read_bytes(path, LARGEST_GAME) if path.is_file() else b""
        stamp = decoded(data, _Stamp)
    except (UserError, Damage):
        return
    if stamp.format == FORMAT and stamp.version < VERSION:
        name = f"{path.stem}-{zlib.crc32(data):08x}{path.suffix}"
        write_safely(path.parent / f"version-{stamp.version}" / name, data)


def removed_folder() -> Path:
    return folder() / "removed"


def remove(path: Path) -> None:
    """Takes a game off the list. Its file is kept, and can still be opened."""
    try:
        removed_folder().mkdir(exist_ok=True)
        patiently(path.replace, removed_folder() / path.name)
    except OSError as error:
        raise UserError(f"{path}: could not be moved ({reason(error)}).") from error


def past_games(most: int | None = None) -> Iterator[tuple[Path, Summary | None]]:
    """Newest first. A file that cannot be read is listed all the same, with no summary."""
    inside, names = folder(), []
    with suppress(OSError):
        names = fnmatch.filter(os.listdir(inside), "[!.]*.json")  # noqa: PTH208 (paths sort slowly)
    for name in sorted(names, reverse=True)[:most]:
        yield (path := inside / name), _summary(path)


def _summary(path: Path) -> Summary | None:
    """From the head of the file alone, unless another program has laid it out anew."""
    with suppress(UserError, Damage):
        head, rest, _ = read_head(path, _HEAD_SIZE).partition(b',"typed":')
        if rest:
            with suppress(Damage):
                return decoded(head + b"}", Summary)
        return decoded(read_bytes(path, LARGEST_GAME), Summary)
    return None


def try_out(record: Record, read: Callable[[Record], object]) -> None:
    """Raises Damage now, where `read` would trip over it later."""
    sport, setup, log = record.sport, record.setup, record.log
    cards = [fault for team in setup.teams for fault in sport.team_faults(team)]
    if cards or any(True for _ in sport.chart_faults(setup.charts)):
        raise Damage("its cards or charts have faults")
    if not 0 <= record.cursor <= len(log):
        raise Damage("its place in the game is lost")
    _try_log(record, read)


def _try_log(record: Record, read: Callable[[Record], object]) -> None:
    sport, setup = record.sport, record.setup
    try:
        read(record)
    except Exception as error:
        # A log that contradicts its cards can trip a reader in any way. The fault is ours if
        # the rules give this very log, or if a new game with these cards trips it too.
        if _replays(record):
            raise
        plain = Setup(setup.teams, setup.charts, setup.rules, Conditions())
        with refusal_is_damage():
            read(play_out(sport, plain, record.seed))
        raise Damage("its log does not fit its cards") from error


def _add_rulings(record: Record) -> None:
    """Version 1 had no rulings, and a season stores none."""
    sport = record.sport
    sport.count(record.log, *(new_tally(team, sport.stats) for team in record.setup.teams))
    if not _has_rulings(record.log):
        record.log = with_rulings(record)


def _has_rulings(log: list[Entry]) -> bool:
    return any(isinstance(entry, Turn) and entry.rulings for entry in log)


def _read_through(record: Record) -> None:
    """In every way that the table will."""
    record.setup.teams_as_read()
    record.box_score()
    narrator, log = record.sport.narrator(record.setup, record.seed), record.log
    for reader in (narrator.situation, narrator.commentary, narrator.goals, narrator.summaries):
        reader(log)
    for index, entry in enumerate(log):
        if isinstance(entry, Turn):
            narrator.caption(log, index)


def _replays(record: Record) -> bool:
    """Whether the rules give this very log, and its rulings if it has any."""
    try:
        bare = replace(record, log=without_rulings(record.log))
        if _has_rulings(record.log) and with_rulings(bare) != record.log:
            return False
        return agreeing_part(record) is None
    except Exception:  # a damaged order or line-up can trip the rules too
        return False


def kind_of_file(path: Path) -> Literal["game", "season", "cards"]:
    """Which part of the program a file belongs to, from its first bytes."""
    head = read_head(path)
    if head.startswith(b"SQLite format 3"):
        return "season"
    return "game" if FORMAT.encode() in head else "cards"


def load_as_own(path: Path) -> Record:
    """A game from elsewhere gets an id of its own if the one it has would overwrite another."""
    record = load(path)
    own = path_of(record)
    if own.exists() and not own.samefile(path) and not _holds(own, record):
        record.id = new_id()
    return record


def _holds(path: Path, record: Record) -> bool:
    """Whether the file is of this very game, in whichever version."""
    try:
        return load(path) == record
    except UserError:
        return False
