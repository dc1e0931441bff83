"""Standard output and error, when they are redirected or closed."""

import errno
import io
import os
import sys
from typing import Any

_NO_READER = (errno.EPIPE, errno.EINVAL, errno.EBADF)  # Windows gives EINVAL for a closed pipe


class _Outlet(io.FileIO):
    """A file or pipe that drops what nobody is left to read, so that the command can finish."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _NO_READER:
                raise
            return len(data)


def prepare() -> None:
    """Makes both streams exist and take any text. A file or pipe gets UTF-8."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            outlet = _Outlet(os.devnull, "w")
        elif stream is not getattr(sys, f"__{name}__"):
            continue
        elif stream.isatty():
            stream.reconfigure(errors="backslashreplace")
            continue
        else:
            stream.flush()
            outlet = _Outlet(stream.fileno(), "w", closefd=False)
        buffer = io.BufferedWriter(outlet)
        text = io.TextIOWrapper(buffer, "utf-8", "backslashreplace", line_buffering=True)
        setattr(sys, name, text)


def complain(message: str) -> None:
    """Prints why the program stops. A Windows program with no console shows it in a box."""
    print(message, file=sys.stderr)
    if sys.platform == "win32" and sys.__stderr__ is None:
        import ctypes  # and not Qt, which may be what failed

        ctypes.windll.user32.MessageBoxW(None, message, "Lacrosse Desktop", 0x30)  # a warning
