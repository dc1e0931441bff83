"""Damage to a file, told apart from faults of our own, which go to the error log."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec

from lacrosse_desktop.errors import UserError

T = TypeVar("T")


class Damage(Exception):
    """What a check has found wrong with a file. No other exception is ever taken for damage."""


def decoded(data: bytes | str | msgspec.Raw, kind: type[T] | msgspec.json.Decoder[T]) -> T:
    """JSON from a file, as a value of this kind."""
    try:
        if isinstance(kind, msgspec.json.Decoder):
            return kind.decode(data)
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damage(error) from error


@contextmanager
def refusal_is_damage() -> Iterator[None]:
    """Reports a UserError as damage, for checks that a file passed before it was saved."""
    try:
        yield
    except UserError as error:
        raise Damage(str(error).rstrip(".")) from error
