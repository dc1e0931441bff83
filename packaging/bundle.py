"""Builds a desktop bundle that needs no Python into dist/, for the system that this runs on."""

import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from installer import make_installer
from notices import gather_licences
from wheels import ROOT, best_wheel, unpack

from lacrosse_desktop import __version__

HERE, DIST = ROOT / "packaging", ROOT / "dist"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        variables = unpack(best_wheel(work), work / "site")
        variables |= {
            "SITE": str(work / "site"),
            "SOURCES": str(work / "sources"),
            "VERSION": __version__,
        }
        command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
        command += ["--distpath", str(DIST), "--workpath", str(work / "build")]
        subprocess.run([*command, str(HERE / "bundle.spec")], cwd=work, env=variables, check=True)
        sources = {Path(line) for line in (work / "sources").read_text("utf-8").splitlines()}
    folder = DIST / "lacrosse-desktop"
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        shutil.move(DIST / "Lacrosse Desktop.app", folder / "Lacrosse Desktop.app")
    if sys.platform == "linux":
        shutil.copy(ROOT / "assets" / "icon.png", folder / "lacrosse-desktop.png")
        for extra in ("lacrosse-desktop.desktop", "add-to-menu.sh"):
            shutil.copy(HERE / extra, folder)
    shutil.copy(ROOT / "LICENSE", folder)
    gather_licences(sources, folder / "third-party-licences")
    archive = DIST / f"lacrosse-desktop-{__version__}-{sys.platform}-{platform.machine()}"
    kind = "zip" if sys.platform == "win32" else "gztar"
    print(shutil.make_archive(str(archive), kind, DIST, folder.name))
    if sys.platform == "win32":
        print(make_installer(folder))


if __name__ == "__main__":
    main()
