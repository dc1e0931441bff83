"""The window."""

import builtins

import PySide6  # noqa: F401

# PySide reads the source of every module that is imported after it, in case the module asks for
# its `__feature__` options. None of ours does, and the reading is a twentieth of the start-up.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
