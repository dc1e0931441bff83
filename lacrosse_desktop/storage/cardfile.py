"""Team cards and charts as JSON files: reading, checking and writing."""

import json
import math
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from lacrosse_desktop import sports
from lacrosse_desktop.cards.faults import Fault, Place, Raw, fold_keys, salvage
from lacrosse_desktop.cards.model import Charts, TeamCard
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage.damage import Damage
from lacrosse_desktop.storage.files import MEGABYTE, decode_text, read_bytes
from lacrosse_desktop.storage.paths import CHARTS

LARGEST_CARD = 2 * MEGABYTE
DEEPEST_JSON = 32


class Checked(NamedTuple):
    """A team card or a sport's charts. Where there are faults, `value` has blanks for them."""

    sport: AnySport
    raw: Raw
    """The file's JSON, unknown keys and all."""
    value: Any
    faults: list[Fault]

    def messages(self, source: object = "", keys: bool = True) -> list[str]:
        lead = f"{source}: " if source else ""
        return [lead + fault.describe(self.raw, type(self.value), keys) for fault in self.faults]

    def valid(self, source: object) -> Any:
        if self.faults:
            raise UserError("\n".join(self.messages(source, keys=False)))
        return self.value


def read_json(path: Path, limit: int = LARGEST_CARD) -> Raw:
    data = read_bytes(path, limit)
    if CHARTS in path.parents:  # our own files need none of the care below, and start-up reads them
        shipped: Raw = msgspec.json.decode(data)
        return shipped
    return parse_json(decode_text(data, path), path)


def parse_json(text: str, source: object) -> Raw:
    try:
        raw = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_whole_number)
        _check_values(raw, DEEPEST_JSON)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise UserError(f"{source}: is not valid JSON: {error.msg} at {where}.") from error
    except RecursionError as error:
        raise UserError(f"{source}: is nested more than {DEEPEST_JSON} deep.") from error
    except (Damage, UnicodeEncodeError) as error:
        raise UserError(f"{source}: cannot be read: {error}.") from error
    if not isinstance(raw, dict):
        raise UserError(f"{source}: is not a Lacrosse Desktop file.")
    return raw


def format_of(raw: Raw) -> str:
    """A file's format, such as "lacrosse-team"; empty if it names none."""
    return str(fold_keys(raw, Charts).get("format", "")).strip().lower()


def check_version(raw: Raw, newest: int, source: object) -> None:
    version = str(fold_keys(raw, Charts).get("version", "")).removesuffix(".0")
    if not version.isdecimal() or len(version) > 9 or int(version) < 1:
        raise UserError(f'{source}: needs a "version", such as {newest}.')
    if int(version) > newest:
        raise UserError(f"{source}: was made by a newer Lacrosse Desktop; upgrade to open it.")


def check(raw: Raw, source: object = "card") -> Checked:
    """Lists every fault. Raises UserError only if this is no card or charts at all."""
    key, _, kind = format_of(raw).rpartition("-")
    if key not in sports.KEYS or kind not in ("team", "charts"):
        expected = " or ".join(f'"{key}-team"' for key in sports.KEYS)
        raise UserError(f'{source}: is not a team card: its "format" should be {expected}.')
    sport = sports.sport(key)
    check_version(raw, sport.version, source)
    struct = sport.team_type if kind == "team" else sport.charts_type
    raw = fold_keys(raw, struct) | {"format": format_of(raw)}
    value, faults = salvage(raw, struct)
    blanked = [fault.place for fault in faults]
    for fault in sport.team_faults(value) if kind == "team" else sport.chart_faults(value):
        if not any(_overlap(fault.place, place) for place in blanked):
            faults.append(fault)
    return Checked(sport, raw, value, faults)


def read_card(path: Path) -> Checked:
    return check(read_json(path), path)


def load_team(path: Path) -> tuple[AnySport, TeamCard]:
    checked = read_card(path)
    if not isinstance(checked.value, TeamCard):
        raise UserError(f"{path}: holds charts, not a team.")
    return checked.sport, checked.valid(path)


def team_in(path: Path) -> TeamCard | None:
    """The team in a file, faults and all; None if it cannot be read or holds no team."""
    with suppress(UserError):
        if isinstance(team := read_card(path).value, TeamCard):
            return team
    return None


def sport_of(team: TeamCard) -> AnySport:
    return sports.sport(team.format.rpartition("-")[0])


@cache
def standard_charts(sport: AnySport) -> Charts:
    charts: Charts = msgspec.convert(read_json(CHARTS / f"{sport.key}.json"), sport.charts_type)
    return charts


def to_raw(value: msgspec.Struct) -> Raw:
    """A Struct as JSON values, with its lists of players or games last, where they read best."""
    raw: Raw = msgspec.json.decode(msgspec.json.encode(value))
    return dict(sorted(raw.items(), key=lambda item: _is_rows(item[1])))


def dump(raw: Raw) -> bytes:
    """Readable JSON: one key a line, and one player a line."""

    def line(value: Any) -> str:
        return json.dumps(_whole(value), ensure_ascii=False)

    def block(value: Any) -> str:
        if not _is_rows(value):
            return line(value)
        return "[\n" + ",\n".join(f"    {line(row)}" for row in value) + "\n  ]"

    entries = ",\n".join(f"  {line(key)}: {block(value)}" for key, value in raw.items())
    return f"{{\n{entries}\n}}\n".encode()


def _overlap(one: Place, other: Place) -> bool:
    return one[: len(other)] == other[: len(one)]


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _whole(value: Any) -> Any:
    """Writes 12.0 as 12."""
    if isinstance(value, dict):
        return {key: _whole(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_whole(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _whole_number(digits: str) -> int:
    if len(digits) > sys.int_info.str_digits_check_threshold:
        raise Damage(f"a number has {len(digits):,} digits")
    return int(digits)


def _without_repeats(pairs: list[tuple[str, Any]]) -> Raw:
    block: Raw = {}
    for key, value in pairs:
        if key in block and block[key] != value:
            owner = f" for {str(block['name'])[:100]}" if "name" in block else ""
            raise Damage(f'"{key[:40]}" is given twice{owner}')
        block[key] = value
    return block


def _check_values(value: Any, depth: int) -> None:
    """Refuses what Python reads but JSON and UTF-8 cannot hold."""
    if depth < 0:
        raise RecursionError
    if isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            plain = type(item) is int or (type(item) is str and item.isascii())
            if not (plain and depth):
                _check_values(item, depth - 1)
    elif isinstance(value, float) and not math.isfinite(value):
        raise Damage(f"{value} is not a number")
    elif isinstance(value, str):
        value.encode()
