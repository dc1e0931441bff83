"""Packs a Windows bundle's folder into an installer. NSIS does this on any system."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from lacrosse_desktop import __version__

HERE = Path(__file__).resolve().parent


def make_installer(bundle: Path) -> Path:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "/"), "NSIS")
    if not (nsis := shutil.which("makensis") or shutil.which("makensis", path=usual)):
        sys.exit("The installer needs NSIS: `winget install NSIS.NSIS`, or Debian's package nsis.")
    installer = bundle.with_name(f"lacrosse-desktop-{__version__}-setup.exe")
    size = sum(file.stat().st_size for file in bundle.rglob("*"))
    values = {
        "BUNDLE": bundle,
        "OUT": installer,
        "VERSION": __version__,
        "KILOBYTES": size // 1024,
        # NSIS for Windows makes only 32-bit installers, and Wine may run only 64-bit ones.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([nsis, "-V2", "-WX", *defines, HERE / "installer.nsi"], check=True)
    return installer


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path, help="such as dist/lacrosse-desktop")
    print(make_installer(parser.parse_args().bundle.resolve()))
