"""The command line. Each command is a module with `add_arguments(parser)` and `run(arguments)`."""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from lacrosse_desktop import __version__
from lacrosse_desktop.cli import streams
from lacrosse_desktop.errors import UserError

COMMANDS = {
    "teams": ("teams", "list the card sets and their teams"),
    "play": ("play", "play a game, or many, and print the box score"),
    "tactics": ("tactics", "list the Real life game's tactics"),
    "check": ("check", "find the faults in card files"),
    "build": ("build", "make a fitted card set from statistics"),
    "template": ("template", "write a blank spreadsheet for statistics"),
    "invent": ("invent", "make a card set for a fictional league"),
    "team": ("team", "make a team card from real players"),
    "replay": ("replay", "replay a set's season and compare it with the real one"),
    "season": ("season", "start, auto-play or show a season"),
    "print": ("printout", "print score sheets, cards or the whole kit to PDF"),
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    streams.prepare()
    try:
        if words and words[0] in COMMANDS:
            with _one_interruption():
                return _run_command(words[0], words[1:])
        return _open_window(_file_named(words) if words else None)
    except UserError as error:
        streams.complain(str(error))
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from lacrosse_desktop.storage.error_log import log_error

        streams.complain(log_error(error))
    return 1


@contextmanager
def _one_interruption() -> Iterator[None]:
    """Ignores a second Ctrl+C, which would break off the tidying up that the first began."""

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _need_qt(x11: bool) -> None:
    """Names the libraries that are missing, where Qt would abort and blame another."""
    if sys.platform == "linux":
        from lacrosse_desktop import qt_libraries

        if absent := qt_libraries.missing(x11):
            raise UserError(qt_libraries.advice(absent))


def _on_x11() -> bool:
    chosen = os.environ.get("QT_QPA_PLATFORM")
    if chosen:
        return chosen.startswith("xcb")
    return bool(os.environ.get("DISPLAY")) and not os.environ.get("WAYLAND_DISPLAY")


def _run_command(name: str, words: list[str]) -> int:
    if name == "print":
        _need_qt(x11=False)
    module_name, summary = COMMANDS[name]
    command = import_module(f"{__name__}.{module_name}")
    parser = argparse.ArgumentParser(prog=f"lacrosse-desktop {name}", description=summary)
    command.add_arguments(parser)
    # argparse cannot mix options and files around a subcommand, which `season` has.
    parse = parser.parse_args if name == "season" else parser.parse_intermixed_args
    command.run(parse(words))
    sys.stdout.flush()
    return 0


class _WindowParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        streams.complain(f"{self.format_usage()}{self.prog}: error: {message}")
        self.exit(2)


def _file_named(words: list[str]) -> Path | None:
    listing = "\n".join(f"  {name:<10}{summary}" for name, (_, summary) in COMMANDS.items())
    parser = _WindowParser(
        prog="lacrosse-desktop",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND [--help] ...",
        description="With no command, opens the window.",
        epilog=f"commands:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, help="a saved game, season or card to open")
    parser.add_argument("--version", action="version", version=f"Lacrosse Desktop {__version__}")
    file: Path | None = parser.parse_args(words).file
    if file and not file.exists():
        if not file.suffix and len(file.parts) == 1:
            parser.error(f"'{file}' is neither a file nor one of: {', '.join(COMMANDS)}")
        raise UserError(f"{file}: there is no such file.")
    return file


def _open_window(file: Path | None) -> int:
    _need_qt(_on_x11())
    gc.disable()  # modules are never garbage, and searching them for it slows the start
    from lacrosse_desktop.ui.app import run

    gc.freeze()
    gc.enable()
    return run(file)
