"""The Linux libraries that Qt needs and pip does not bring.

packaging/run.py reads this before anything is installed, so it uses the standard library alone.
"""

from __future__ import annotations

import ctypes

INSTALLERS = {
    "apt-get": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
}
FOR_QT = {
    # library: its package for each installer above
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
}
FOR_X11 = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}


def missing(x11: bool) -> list[str]:
    """Those that cannot be loaded. A window on X11 needs more of them than printing does."""
    absent = []
    for library in [*FOR_QT, *FOR_X11] if x11 else FOR_QT:
        try:
            ctypes.CDLL(library)
        except OSError:
            absent.append(library)
    return absent


def packages(libraries: list[str]) -> tuple[str, list[str]]:
    """This system's installer and its packages for them; empty if it has none that we know."""
    from shutil import which

    for place, installer in enumerate(INSTALLERS):
        if which(installer):
            return installer, sorted({(FOR_QT | FOR_X11)[name][place] for name in libraries})
    return "", []


def advice(libraries: list[str]) -> str:
    lack = f"Qt needs system libraries that are missing here: {', '.join(libraries)}."
    installer, names = packages(libraries)
    if not installer:
        return f"{lack} Install them, then try again."
    command = " ".join(["sudo", *INSTALLERS[installer], *names])
    return f"{lack} Run this, then try again:\n\n    {command}\n"
