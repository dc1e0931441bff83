"""Running a parser in a process of its own, under a cap on memory and time."""

import multiprocessing
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.sheet import SourceSheet
from lacrosse_desktop.storage.files import MEGABYTE

MOST_MEMORY = 1000 * MEGABYTE
MOST_SECONDS = 60
D = TypeVar("D", str, bytes)


def parse_apart(
    parse: Callable[[D, str], list[SourceSheet]], data: D, source: str
) -> list[SourceSheet]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(parse, source, theirs), daemon=True)
    process.start()
    theirs.close()
    try:
        ours.send(data)  # as an argument, it would block for ever if the process died at its start
        if not ours.poll(MOST_SECONDS):
            raise UserError(f"{source}: could not be read in the limit of {MOST_SECONDS} seconds.")
        answer: list[SourceSheet] | UserError = ours.recv()
    except (EOFError, OSError) as error:
        raise UserError(
            f"{source}: needs more than the limit of {MOST_MEMORY // MEGABYTE} MB of memory. "
            "It may be damaged, or have a stray cell far from its table."
        ) from error
    finally:
        process.kill()
        process.join()
        ours.close()
    if isinstance(answer, UserError):
        raise answer
    return answer


def _serve(parse: Callable[[D, str], list[SourceSheet]], source: str, pipe: Connection) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the parent says why, in plain words
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, MOST_MEMORY)):
            with suppress(ValueError, OSError):  # a lower cap is already in force
                resource.setrlimit(limit, (most, most))
    try:
        pipe.send(parse(pipe.recv(), source))
    except UserError as error:
        pipe.send(error)
