"""Turning a card's JSON into a Struct while listing every fault, where msgspec stops at one."""

from collections.abc import Iterator, Sequence
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct, inspect

from lacrosse_desktop.cards.model import Named

Place = tuple[str | int, ...]
"""A path into the JSON, such as ("players", 3, "sht")."""
Raw = dict[str, Any]
S = TypeVar("S", bound=Struct)


class Fault(Struct, frozen=True):
    place: Place
    message: str
    """The words that follow the column's name: "must be 100 ..."."""
    fix: Any = None
    """A value that would put it right, where one is obvious."""

    def describe(self, raw: Raw, kind: type[Struct], keys: bool = False) -> str:
        """The fault in words, with its player and column: "Powell, Mikey: SOG% must be ...".

        `keys` adds the column's key, for someone who edits the file: "SOG% (sog_pct)".
        """
        who, column = "", ""
        value: Any = raw
        row_kind: type[Struct] | None = kind
        for step in self.place:
            value = _inside(value, step)
            if isinstance(step, str):
                field = _fields(row_kind).get(step) if row_kind else None
                title = _heading(step, field.type if field else None)
                column = (
                    f"{title} ({step})" if keys and step not in title.lower().split() else title
                )
                row_kind = (_row_kind(field.type) or _block_kind(field.type)) if field else None
            elif row_kind:
                name = _inside(value, "name")
                named = isinstance(name, str) and name.strip()
                who, column = f"{name[:100]}: " if named else f"{column}, row {step + 1}: ", ""
            else:
                column += f", entry {step + 1},"
        return f"{who}{column} {self.message}" if column else f"{who}{self.message}"


def fold_keys(raw: Raw, kind: type[Struct]) -> Raw:
    """Spells the known keys as the format does, whatever their case. Others stay as they are."""
    fields = _fields(kind)
    folded: Raw = {}
    for key, value in raw.items():
        plain = key.strip().lower()
        name = plain if plain in fields and plain not in raw and plain not in folded else key
        row_kind = _row_kind(fields[name].type) if name in fields else None
        if row_kind and isinstance(value, list):
            value = [fold_keys(row, row_kind) if isinstance(row, dict) else row for row in value]
        folded[name] = value
    return folded


def salvage(raw: Raw, kind: type[S], place: Place = ()) -> tuple[S, list[Fault]]:
    """The Struct, with blanks in place of any bad values, and a fault for each of those."""
    try:
        return msgspec.convert(raw, kind, strict=False), []
    except msgspec.ValidationError:
        pass
    values: Raw = {}
    faults: list[Fault] = []
    for name, field in _fields(kind).items():
        here, wanted = (*place, name), _bare(inspect.type_info(field.type))
        value, row_kind = raw.get(name), _row_kind(field.type)
        if name not in raw:
            if field.required:
                faults.append(Fault(here, "is missing."))
        elif row_kind and _is_rows(value, wanted):
            rows = [salvage(row, row_kind, (*here, i)) for i, row in enumerate(raw[name])]
            values[name] = [row for row, _ in rows]
            faults += [fault for _, row_faults in rows for fault in row_faults]
        elif (block_kind := _block_kind(field.type)) and isinstance(value, dict):
            values[name], inner = salvage(value, block_kind, here)
            faults += inner
        else:
            try:
                values[name] = msgspec.convert(value, field.type, strict=False)
            except msgspec.ValidationError:
                faults.append(_misfit(here, value, wanted))
        if name not in values and field.required:
            values[name] = _blank(wanted)
    return kind(**values), faults


def namesakes(rows: Sequence[Named], list_key: str) -> Iterator[Fault]:
    """A fault for each player whom nothing tells from an earlier one."""
    seen: set[str] = set()
    for index, row in enumerate(rows):
        if row.name and not row.name.strip():
            yield Fault((list_key, index, "name"), "is blank.")
        elif row.key and row.key in seen:
            column = "name" if row.id == "" else "id"
            yield Fault((list_key, index, column), "is used twice; give each player his own id.")
        seen.add(row.key)


@cache
def _fields(kind: type[Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.name: field for field in msgspec.structs.fields(kind)}


@cache
def _row_kind(annotation: Any) -> type[Struct] | None:
    """The Struct that a list field holds, if it holds one."""
    if hasattr(annotation, "__metadata__"):
        annotation = get_args(annotation)[0]
    item = get_args(annotation)[0] if get_origin(annotation) is list else None
    return item if isinstance(item, type) and issubclass(item, Struct) else None


def _block_kind(annotation: Any) -> type[Struct] | None:
    """The Struct that an optional field holds, if it holds one."""
    if hasattr(annotation, "__metadata__"):
        annotation = get_args(annotation)[0]
    kinds = get_args(annotation) if get_origin(annotation) is UnionType else ()
    return next((k for k in kinds if isinstance(k, type) and issubclass(k, Struct)), None)


def _heading(key: str, annotation: Any) -> str:
    """A field's name for messages: its title, or else its key in words."""
    titles = [meta.title for meta in getattr(annotation, "__metadata__", ()) if meta.title]
    words, row_kind = key.replace("_", " "), _row_kind(annotation)
    if titles:
        return str(titles[-1])
    if row_kind:
        return f"The list of {words}" if issubclass(row_kind, Named) else f"The {words} chart"
    return words.capitalize()


def _inside(value: Any, step: str | int) -> Any:
    try:
        return value[step]
    except (LookupError, TypeError):
        return None


def _bare(wanted: inspect.Type) -> inspect.Type:
    return wanted.type if isinstance(wanted, inspect.Metadata) else wanted


def _is_rows(value: Any, wanted: inspect.Type) -> bool:
    return (
        isinstance(value, list)
        and isinstance(wanted, inspect.ListType)
        and (wanted.min_length or 0) <= len(value) <= (wanted.max_length or len(value))
        and all(isinstance(row, dict) for row in value)
    )


def _blank(wanted: inspect.Type) -> Any:
    if isinstance(wanted, inspect.IntType | inspect.FloatType):
        return wanted.ge or 0
    if isinstance(wanted, inspect.TupleType):
        return tuple(_blank(_bare(item)) for item in wanted.item_types)
    if isinstance(wanted, inspect.StructType):
        return salvage({}, wanted.cls)[0]
    return {inspect.ListType: [], inspect.DictType: {}}.get(type(wanted), "")


def _misfit(place: Place, value: Any, wanted: inspect.Type) -> Fault:
    if isinstance(wanted, inspect.ListType) and isinstance(value, list):
        item = _bare(wanted.item_type)
        if isinstance(item, inspect.StructType) and not value:
            return Fault(place, "is empty.")
        for index, entry in enumerate(value):
            if isinstance(item, inspect.StrType) and not isinstance(entry, str):
                return _misfit((*place, index), entry, wanted.item_type)
    fix = None
    if isinstance(wanted, inspect.IntType) and isinstance(value, int | float) and abs(value) < 1e9:
        fix = max(round(value), wanted.ge or 0)
        fix = fix if wanted.le is None else min(fix, wanted.le)
    if value is None or value == "" or value == []:
        found = "empty"
    elif isinstance(value, list) and len(repr(value)) > 40:
        found = f"this list of {len(value)}"
    else:
        found = repr(value)[:40]
    return Fault(place, f"must be {_in_words(wanted)}, not {found}.", fix)


def _in_words(wanted: inspect.Type) -> str:
    if isinstance(wanted, inspect.Metadata):
        return str((wanted.extra_json_schema or {}).get("description") or _in_words(wanted.type))
    match wanted:
        case inspect.IntType(ge=int(low), le=int(high)):
            return f"a whole number from {low} to {high}"
        case inspect.IntType():
            return "a whole number"
        case inspect.FloatType(ge=low, le=high) if low is not None and high is not None:
            return f"a number from {low:g} to {high:g}"
        case inspect.StrType(max_length=int(most)):
            return f"text of up to {most} letters"
        case inspect.StrType():
            return "text"
        case inspect.LiteralType(values=values):
            return "one of " + ", ".join(map(str, values))
        case inspect.TupleType(item_types=items):
            return f"a list of {len(items)}, each {_in_words(items[0])}"
        case inspect.ListType(item_type=item, min_length=least, max_length=most):
            count = f"{most}" if least == most else f"{least or 0} to {most}"
            return f"a list{f' of {count}' if most else ''}, each {_in_words(item)}"
        case inspect.UnionType(types=kinds):
            return " or ".join(map(_in_words, kinds))
        case inspect.DictType():
            return "a block of named figures, none below 0"
        case inspect.NoneType():
            return "empty"
        case inspect.BoolType():
            return "true or false"
    return "a block in braces"
