"""Gathers the licences of everything that goes into a bundle."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)

Licences = Iterator[tuple[str, Path]]
"""Each file, after the name of what it covers."""


def gather_licences(sources: set[Path], folder: Path) -> None:
    """`sources` are the files that the bundle was made from."""
    shutil.copytree(HERE / "licences", folder)
    version, notice = metadata.version("PySide6-Essentials"), folder / "Qt" / "NOTICE.txt"
    series = ".".join(version.split(".")[:2])
    notice.write_text(notice.read_text("utf-8").format(version=version, series=series), "utf-8")
    font = ("Noto Sans", HERE.parent / "assets" / "fonts" / "OFL.txt")
    for owner, file in (font, *_python(), *_wheels(sources), *_conda(sources), *_debian(sources)):
        target = folder / owner / file.name
        while target.exists():
            target = target.with_name(f"_{target.name}")
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)


def _python() -> Licences:
    """On Windows, python.org's file also covers the libraries that come with Python."""
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    if not (files := [file for place in places for file in Path(place).glob("LICENSE*.txt")]):
        sys.exit("This Python came without its licence, so it cannot be bundled.")
    return (("Python", file) for file in files)


def _wheels(sources: set[Path]) -> Licences:
    for package in metadata.distributions():
        files = {Path(str(file.locate())): str(file) for file in package.files or ()}
        if files.keys() & sources or package.name.lower() == "pyinstaller":
            for file, name in sorted(files.items()):
                if _LICENCE_FILE.search(name) and file.suffix not in (".py", ".pyc"):
                    yield package.name, file


def _conda(sources: set[Path]) -> Licences:
    for path in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(path.read_bytes())
        if sources & {Path(sys.base_prefix, file) for file in package["files"]}:
            for file in Path(package["extracted_package_dir"]).glob("info/licenses/**/*"):
                if file.is_file():
                    yield f"system/{package['name']}", file


def _debian(sources: set[Path]) -> Licences:
    libraries = [f"*/{s.name}" for s in sources if s.as_posix().startswith(("/lib", "/usr/lib"))]
    libraries = [pattern for pattern in libraries if ".so" in pattern]
    if libraries and shutil.which("dpkg"):
        found = subprocess.run(["dpkg", "-S", *libraries], capture_output=True, text=True).stdout
        for owner in {line.partition(":")[0] for line in found.splitlines()}:
            for file in Path("/usr/share/doc", owner).glob("copyright"):
                yield f"system/{owner}", file
        for file in Path("/usr/share/common-licenses").glob("*"):  # which those files refer to
            yield "system/common-licenses", file
