"""Tables in JSON: each list of records is one, with its fields as headings."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.numbers import as_label
from lacrosse_desktop.importer.sheet import Allowance, SourceSheet, tidy, tidy_row

_BEGINNING = re.compile(r'\s*(\[\s*)?\{\s*"')
_DEEPEST = 4
Record = dict[str, Any]


def is_json(text: str) -> bool:
    return bool(_BEGINNING.match(text))


def read_json(text: str, source: str) -> list[SourceSheet]:
    try:
        whole = msgspec.json.decode(text)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise UserError(f"{source}: is damaged JSON ({error}).") from error
    allowance, sheets = Allowance(source), []
    for name, records in _lists("", whole, _DEEPEST):
        allowance.spend(len(records), 1)
        flat = [dict(_fields("", _with_one_score(record), _DEEPEST)) for record in records]
        headings = list(dict.fromkeys(key for fields in flat for key in fields))
        allowance.spend(0, len(headings))
        Allowance(source).spend(len(flat), len(headings))
        rows = [tidy_row(fields.get(key, "") for key in headings) for fields in flat]
        sheets.append(SourceSheet(tidy(name), [tidy_row(headings), *rows]))
    return sheets


def _lists(name: str, value: Any, depth: int) -> Iterator[tuple[str, list[Record]]]:
    if isinstance(value, dict) and depth:
        for key, inner in value.items():
            yield from _lists(key, inner, depth - 1)
    elif _is_records(value):
        if all(_is_records(record.get("matches")) for record in value):  # a list of rounds
            value = [{"round": r.get("name")} | match for r in value for match in r["matches"]]
        yield name, value


def _is_records(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _fields(name: str, value: Any, depth: int) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, inner in value.items() if depth else ():
            yield from _fields(f"{name} {key}".strip(), inner, depth - 1)
    elif not isinstance(value, list):
        yield name, "" if value is None else str(value)


def _with_one_score(record: Record) -> Record:
    """A record with openfootball's full time, extra time and shoot-out joined in one score."""
    score = record.get("score")
    if "score1" in record:
        ends = {"ft": "", "et": "et", "p": "p"}
        score = {key: [record.get(f"score{n}{end}") for n in (1, 2)] for key, end in ends.items()}
    parts = {"ft": score} if isinstance(score, list) else score
    if not isinstance(parts, dict) or not parts.keys() & {"ft", "et"}:
        return record
    full, extra, kicks = (
        "-".join(as_label(str(n)) for n in pair)
        if isinstance(pair, list) and pair != [None] * 2
        else ""
        for pair in map(parts.get, ("ft", "et", "p"))
    )
    text = (f"{extra} aet" if extra else full) + (f" ({kicks} pens)" if kicks else "")
    return {key: v for key, v in record.items() if not key.startswith("score")} | {"score": text}
