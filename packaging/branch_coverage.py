"""Runs pytest with these arguments, and prints how many of each package's branches it took.

SlipCover removes each probe once it has fired, where a tracer would slow every game played.
Code that runs only in a test's child process is not counted.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

REPORT = Path("build/coverage.json")
# The warning is about the branches of test modules, which are not measured.
_IGNORED_WARNING = "ignore:Unable to activate pytest branch coverage"


def main(arguments: list[str]) -> int:
    REPORT.parent.mkdir(exist_ok=True)
    REPORT.unlink(missing_ok=True)
    measure = ["slipcover", "--branch", "--source", "lacrosse_desktop", "--json", "--out", REPORT]
    command = [sys.executable, "-m", *map(str, measure), "-m", "pytest", *arguments]
    if code := subprocess.call(command, env={**os.environ, "PYTHONWARNINGS": _IGNORED_WARNING}):
        return code
    taken: Counter[str] = Counter()
    missed: Counter[str] = Counter()
    for name, file in json.loads(REPORT.read_bytes())["files"].items():
        folders = Path(name).parts[1:-1]
        for package in (*folders[:1], "total"):
            taken[package] += len(file["executed_branches"])
            missed[package] += len(file["missing_branches"])
    print(f"\nBranch coverage (each missed branch is in {REPORT})")
    for package in sorted(taken, key=lambda name: (name == "total", name)):
        count = taken[package] + missed[package]
        print(f"{package:12}{taken[package]:6} of {count:<6}{taken[package] / (count or 1):7.1%}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
