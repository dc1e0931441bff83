"""Measures speed and memory. Name some parts to run only those."""

import argparse
import compileall
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from wheels import build_wheel, unpack

from lacrosse_desktop import sports
from lacrosse_desktop.simulation.runner import pairings_of, play_many
from lacrosse_desktop.simulation.workers import cores
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.paths import home

Figures = Iterable[tuple[str, str]]
HERE = Path(__file__).parent
SETS = {"lacrosse": ("pll-2025", 8), "soccer": ("england-2017-18", 20)}


def child(*arguments: str, variables: dict[str, str] | None = None) -> str:
    done = subprocess.run(
        [sys.executable, *arguments], env=variables, check=True, stdout=subprocess.PIPE, text=True
    )
    return done.stdout.strip()


def timed(*arguments: str) -> float:
    start = time.perf_counter()
    child(*arguments)
    return time.perf_counter() - start


def games_a_second() -> Figures:
    with tempfile.TemporaryDirectory() as name:
        compiled = unpack(build_wheel(Path(name), compiled=True), Path(name, "site"))
        for sport, (card_set, _) in SETS.items():
            script = str(HERE / "bench_games.py")
            (slow, plain_games), (fast, compiled_games) = (
                child(script, card_set, variables=variables).split()
                for variables in (None, compiled)
            )
            yield f"{sport}, plain Python", f"{int(slow):,} games a second"
            yield f"{sport}, compiled", f"{int(fast):,} games a second"
            yield (
                f"{sport}, same games from the same seeds",
                "yes" if plain_games == compiled_games else "NO",
            )


def all_cores() -> Figures:
    card_set = library.find_set("pll-2025")
    sport, teams = card_set.sport, card_set.teams
    work = sport, teams, pairings_of(teams, []), cardfile.standard_charts(sport), sport.rules()
    seconds = []
    for workers in (1, cores()):
        start = time.perf_counter()
        play_many(*work, times=1500, seed=1, workers=workers)
        seconds.append(time.perf_counter() - start)
    yield f"84,000 games on {cores()} cores", f"{seconds[0] / seconds[1]:.2f} times one core"


def building() -> Figures:
    for sport, (_, teams) in SETS.items():
        with tempfile.TemporaryDirectory() as name:
            command = ("invent", "--sport", sport, "--teams", str(teams), "--seed", "1")
            seconds = timed("-m", "lacrosse_desktop", *command, "--out", f"{name}/set")
        yield f"{sport}, building {teams} teams", f"{seconds:.1f} s"


def season() -> Figures:
    from bench_season import measure

    return measure()


def start_up() -> Figures:
    compileall.compile_dir(HERE.parent / "lacrosse_desktop", quiet=1)  # as installing does
    script = str(HERE / "bench_window.py")
    for sport in ("", *sports.KEYS):
        if sport:
            child(script, "begin", sport)
        what = f"resuming {sport}" if sport else "home screen"
        yield f"start-up, {what}", _start_up()


def _start_up() -> str:
    script = str(HERE / "bench_window.py")
    pairs = [(timed(script, "bare"), timed(script, "open_program")) for _ in range(21)]
    # Pair by pair, so that a busy moment slows both sides of a ratio.
    ratio = statistics.median(ours / bare for bare, ours in pairs)
    seconds = statistics.median(ours for _, ours in pairs)
    return f"{seconds * 1000:.0f} ms, {ratio:.2f} times a bare window"


def frames() -> Figures:
    for sport in sports.KEYS:
        for scale in ("1", "2"):
            variables = {**os.environ, "QT_SCALE_FACTOR": scale}
            figure = child(str(HERE / "bench_window.py"), "frames", sport, variables=variables)
            yield f"{sport} animation at {scale}00%", figure
        yield f"{sport} late draw", child(str(HERE / "bench_window.py"), "late_draw", sport)
        typed = child(str(HERE / "bench_window.py"), "late_draw", sport, "typed")
        yield f"{sport} late draw, typed", typed


def test_drive() -> Figures:
    for card in ("pll-2025/atlas.json", "england-2017-18/burnley.json"):
        figure = child(str(HERE / "bench_window.py"), "test_drive", card)
        yield f"test drive, {card}", figure


def ten_years() -> Figures:
    """Every click on an empty data folder and on a full one, and the start-up on the full one."""
    from bench_clicks import STOPS

    compileall.compile_dir(HERE.parent / "lacrosse_desktop", quiet=1)
    root = home()
    for folder in ("empty", "ten years"):
        os.environ["LACROSSE_DESKTOP_HOME"] = str(root / folder)
        if folder != "empty":
            child(str(HERE / "bench_library.py"), str(home()))
            yield "start-up, ten years", _start_up()
        for stop in STOPS:
            lines = child(str(HERE / "bench_clicks.py"), stop).splitlines()
            clicks = [(int(ms), name) for line in lines for ms, name in [line.split("\t")]]
            slow = [f"{name} {ms} ms" for ms, name in sorted(clicks)[::-1] if ms > 100]
            quick = f"{len(clicks) - len(slow)} of {len(clicks)} within 100 ms"
            if clicks:
                yield f"{folder}, {stop}", "; ".join([quick, *slow])
            for left in ("settings.json", "drafts.json"):
                (home() / left).unlink(missing_ok=True)


def memory() -> Figures:
    yield "memory", child(str(HERE / "bench_window.py"), "memory")


PARTS: dict[str, Callable[[], Figures]] = {
    "games": games_a_second,
    "cores": all_cores,
    "building": building,
    "season": season,
    "start-up": start_up,
    "frames": frames,
    "test-drive": test_drive,
    "memory": memory,
    "ten-years": ten_years,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=[[], *PARTS], metavar=", ".join(PARTS))
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    parts = parser.parse_args().parts or PARTS
    screen = os.environ.get("QT_QPA_PLATFORM", "on screen")
    print(f"Python {platform.python_version()}, {platform.machine()}, {cores()} cores, {screen}")
    for part in parts:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["LACROSSE_DESKTOP_HOME"] = scratch
            for name, figure in PARTS[part]():
                print(f"{name:<52}{figure}", flush=True)


if __name__ == "__main__":
    main()
