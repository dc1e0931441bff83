"""Builds the wheel into dist/, and tries it away from the checkout."""

import argparse
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_MATCHES = [
    ("pll-2025/Atlas", "pll-2025/Outlaws"),
    ("england-2017-18/Arsenal", "england-2017-18/Chelsea"),
]


def build_wheel(folder: Path, compiled: bool) -> Path:
    if not is_compiled(wheel := best_wheel(folder, plain=not compiled)) and compiled:
        sys.exit("The rules could not be compiled. That needs a C compiler and Python's headers.")
    return wheel


def is_compiled(wheel: Path) -> bool:
    return not wheel.name.endswith("-none-any.whl")


def best_wheel(folder: Path, plain: bool = False) -> Path:
    """The wheel that `pip install .` would make: compiled if this machine can do it."""
    variables = {**os.environ, "HATCH_BUILD_NO_HOOKS": "1" if plain else ""}
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder)]
    subprocess.run(command, cwd=ROOT, env=variables, check=True, stdout=subprocess.DEVNULL)
    return max(folder.glob("*.whl"), key=lambda wheel: wheel.stat().st_mtime)


def unpack(wheel: Path, folder: Path) -> dict[str, str]:
    """Installs only the wheel, and returns the variables under which Python finds it."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
    subprocess.run([*pip, str(folder), str(wheel)], check=True)
    return {**os.environ, "PYTHONPATH": str(folder)}


def try_out(python: Path | str, variables: dict[str, str], scratch: Path) -> str:
    """Runs smoke.py, and returns the games that one seed gives."""
    settings = {"QT_QPA_PLATFORM": "offscreen", "LACROSSE_DESKTOP_HOME": str(scratch / "home")}
    script = str(ROOT / "packaging" / "smoke.py")
    subprocess.run([python, "-P", script], cwd=scratch, env=variables | settings, check=True)
    return "".join(
        subprocess.check_output(
            [python, "-P", "-m", "lacrosse_desktop", "play", *teams, "--seed", "7"],
            cwd=scratch,
            env=variables | settings,
            encoding="utf-8",
        )
        for teams in _MATCHES
    )


def try_fresh(source: str, settings: dict[str, str]) -> str:
    """Installs into an empty environment, and then does as `try_out`."""
    with tempfile.TemporaryDirectory() as name:
        venv.create(name, with_pip=True)
        python = Path(name, "Scripts/python.exe" if os.name == "nt" else "bin/python")
        variables = {**os.environ, "PYTHONPATH": "", **settings}
        install = ["-m", "pip", "install", "-q", "--no-compile", source]
        subprocess.run([python, *install], env=variables, check=True)
        return try_out(python, variables, Path(name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compiled", action="store_true", help="with mypyc; needs a C compiler")
    parser.add_argument(
        "--fresh", action="store_true", help="also install the wheel and the git URL from nothing"
    )
    arguments = parser.parse_args()
    wheel = build_wheel(ROOT / "dist", arguments.compiled)
    with tempfile.TemporaryDirectory() as name:
        games = try_out(sys.executable, unpack(wheel, Path(name, "site")), Path(name))
    url = f"git+{ROOT.as_uri()}"
    installs = [(str(wheel), {}), (url, {"CC": "no-compiler"}), (url, {})]
    for source, settings in installs if arguments.fresh else ():
        if try_fresh(source, settings) != games:
            sys.exit(f"Installed from {source}, the same seed gives another game.")
    print(wheel.relative_to(ROOT))


if __name__ == "__main__":
    main()
