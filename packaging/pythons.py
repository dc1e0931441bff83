"""Runs the tests on each supported Python, and on the lowest versions that pyproject.toml allows.

Other arguments go to pytest. The Pythons come from conda-forge, through micromamba, mamba or conda.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
LOWEST = "lowest"


def requirements(lowest: bool) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted: list[str] = project["dependencies"] + project["optional-dependencies"]["test"]
    return [each.replace(">=", "==") for each in wanted] if lowest else wanted


def try_python(name: str, folder: Path, for_pytest: list[str]) -> str:
    python = folder / ("python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        if not (
            conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), "")
        ):
            sys.exit("This needs micromamba, mamba or conda, to fetch the Pythons.")
        version = PYTHONS[0] if name == LOWEST else name
        create = [conda, "create", "-qy", "-p", str(folder), "--override-channels"]
        if subprocess.call([*create, "-c", "conda-forge", f"python={version}", "pip"]):
            return "Python could not be fetched"
    # Wheels only, since most players have no compiler.
    install = ["-m", "pip", "install", "-q", "--upgrade", "--no-compile", "--only-binary", ":all:"]
    if subprocess.call([python, *install, *requirements(name == LOWEST)]):
        return "the packages could not be installed"
    failed = subprocess.call([python, "-m", "pytest", "-q", *for_pytest], cwd=ROOT)
    return "the tests failed" if failed else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--only", action="append", choices=[*PYTHONS, LOWEST])
    parser.add_argument(
        "--folder", type=Path, default=ROOT / "build" / "pythons", help="where the Pythons are kept"
    )
    arguments, for_pytest = parser.parse_known_args()
    faults = {
        name: try_python(name, arguments.folder.resolve() / name, for_pytest or ["-n", "auto"])
        for name in arguments.only or [*PYTHONS, LOWEST]
    }
    for name, fault in faults.items():
        print(f"{name}: {fault or 'passed'}")
    return any(faults.values())


if __name__ == "__main__":
    sys.exit(main())
