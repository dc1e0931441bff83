"""Runs Lacrosse Desktop from a checkout, with nothing installed but Python.

python3 packaging/run.py              opens the game
python3 packaging/run.py test         runs the tests
python3 packaging/run.py coverage     runs the tests and prints their branch coverage
python3 packaging/run.py lint         runs ruff, mypy and the import contracts
python3 packaging/run.py pythons      runs the tests on every supported Python
python3 packaging/run.py benchmark    measures speed and memory
python3 packaging/run.py accuracy     sets every shipped set beside real life
python3 packaging/run.py screens      photographs and checks every screen
python3 packaging/run.py faults       runs the fault trials
python3 packaging/run.py wheel        builds the wheel and tries it outside the checkout
python3 packaging/run.py bundle       builds the desktop bundle, and on Windows its installer
python3 packaging/run.py teams ...    any command of lacrosse-desktop
"""

from __future__ import annotations

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from lacrosse_desktop import qt_libraries  # noqa: E402

ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

PYTEST = ["-q", "-n", "auto", "--maxprocesses", "8", "--dist", "worksteal"]
TASKS = {
    # name: the extras or packages that it needs, and the arguments of each Python that it runs
    "test": (["test"], [["-m", "pytest", *PYTEST]]),
    "coverage": (["test", "slipcover>=1.1"], [["packaging/branch_coverage.py", *PYTEST]]),
    "lint": (
        ["lint"],
        [
            ["-m", "ruff", "check", "."],
            ["-m", "ruff", "format", "--check", "--quiet", "."],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports as run; raise SystemExit(run())"],
        ],
    ),
    "pythons": ([], [["packaging/pythons.py"]]),
    "benchmark": (["build"], [["packaging/benchmark.py"]]),
    "accuracy": ([], [["packaging/accuracy.py"]]),
    "screens": ([], [["packaging/screens.py"]]),
    "faults": ([], [["packaging/trials/faults.py"]]),
    "wheel": (["build"], [["packaging/wheels.py"]]),
    "bundle": (["build", "bundle"], [["packaging/bundle.py"]]),
}
NO_QT = {
    "teams",
    "play",
    "check",
    "build",
    "template",
    "invent",
    "replay",
    "season",
    "-h",
    "--help",
    "lint",
    "accuracy",
}


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Lacrosse Desktop needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    task = words[0] if words else ""
    if sys.platform == "linux" and task not in NO_QT:
        install_libraries(
            x11=task not in ("test", "coverage", "pythons", "print", "wheel", "faults", "screens")
        )
    extras, runs = TASKS.get(task, ([], []))
    prepare_environment(extras)
    paths = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    variables = {**os.environ, "PYTHONPATH": paths}
    for arguments in runs:
        if code := subprocess.call([PYTHON, *arguments, *words[1:]], cwd=ROOT, env=variables):
            return code
    if runs:
        return 0
    command = [str(PYTHON), "-P", "-m", "lacrosse_desktop", *words]
    if os.name != "nt":
        os.execve(PYTHON, command, variables)
    return subprocess.call(command, env=variables)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def install_libraries(x11: bool) -> None:
    if absent := qt_libraries.missing(x11):
        installer, packages = qt_libraries.packages(absent)
        if not installer:
            sys.exit(qt_libraries.advice(absent))
        install_packages(installer, packages, "Qt needs some system libraries")


def install_packages(installer: str, packages: list[str], why: str) -> None:
    """As root, or through sudo; where neither is allowed, stops with the command to run."""
    commands = [["apt-get", "update"]] if installer == "apt-get" else []
    commands.append([*qt_libraries.INSTALLERS[installer], *packages])
    spelled = " && ".join(shlex.join(["sudo", *command]) for command in commands)
    sudo = [] if os.geteuid() == 0 else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
    if not sudo or shutil.which("sudo"):
        say(f"{why}. Installing: {' '.join(packages)}")
        codes = [subprocess.call([*sudo, *command], stdout=sys.stderr) for command in commands]
        if codes[-1] == 0:
            return
    sys.exit(f"{why}. Run this, then try again:\n\n    {spelled}\n")


def prepare_environment(extras: list[str]) -> None:
    """Installs what pyproject.toml asks for, once for each change to that list."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["dependencies"] + [
        r for e in extras for r in project["optional-dependencies"].get(e, [e])
    ]
    stamp = ENVIRONMENT / f"ready-{hashlib.sha256(repr(wanted).encode()).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    if not PYTHON.exists() or quietly(str(PYTHON), "-m", "pip", "--version"):
        make_environment()
    say("Installing the Python packages. This happens once, and takes a minute or so.")
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", *wanted], stdout=sys.stderr):
        sys.exit("The packages could not be installed. Check the connection and run this again.")
    stamp.touch()


def make_environment() -> None:
    make = (sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT))
    if quietly(sys.executable, "-c", "import ensurepip") and shutil.which("apt-get"):
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        install_packages("apt-get", [package], "This Python cannot make environments yet")
    if subprocess.call(make, stdout=sys.stderr):
        sys.exit(f"A Python environment could not be made in {ENVIRONMENT}.")


def quietly(*command: str) -> int:
    return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
