"""JSON Schemas of the card, chart and set files. Run this module to write them afresh."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec

from lacrosse_desktop import sports
from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.cards.model import MOST_TEAMS, SET_FORMAT, SET_VERSION, SetInfo
from lacrosse_desktop.storage.exchange import EXPORT_FORMAT
from lacrosse_desktop.storage.files import write_safely
from lacrosse_desktop.storage.paths import CHARTS

FOLDER = CHARTS / "schemas"


def schemas() -> dict[str, bytes]:
    """Every schema, by file name."""
    return {
        f"{name}.schema.json": f"{json.dumps(schema, indent=1)}\n".encode()
        for name, schema in _every_schema()
    }


def _every_schema() -> Iterator[tuple[str, Raw]]:
    for sport in sports.every_sport():
        yield sport.team_format, _schema(sport.team_type, sport.team_format, sport.version)
        yield sport.charts_format, _schema(sport.charts_type, sport.charts_format, sport.version)
    yield SET_FORMAT, _schema(SetInfo, SET_FORMAT, SET_VERSION)
    export = _schema(SetInfo, EXPORT_FORMAT, SET_VERSION)
    cards = [{"$ref": f"{sport.team_format}.schema.json"} for sport in sports.every_sport()]
    export["properties"]["teams"] = {
        "type": "array",
        "maxItems": MOST_TEAMS,
        "items": {"oneOf": cards},
    }
    export["required"].append("teams")
    yield EXPORT_FORMAT, export


def _schema(kind: type[msgspec.Struct], name: str, version: int) -> Raw:
    parts = _published(msgspec.json.schema(kind)["$defs"])
    root = parts.pop(kind.__name__)
    versions = list(range(1, version + 1))  # later versions only add keys
    root["properties"] |= {"format": {"const": name}, "version": {"enum": versions}}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {**dialect, **root, "title": name, "$defs": parts}


def _published(value: Any) -> Any:
    """A schema in a fixed order, without the defaults, which only stand for "left out"."""
    if isinstance(value, dict):
        return {key: _published(item) for key, item in sorted(value.items()) if key != "default"}
    return [_published(item) for item in value] if isinstance(value, list) else value


if __name__ == "__main__":
    for file_name, data in schemas().items():
        write_safely(FOLDER / file_name, data)
