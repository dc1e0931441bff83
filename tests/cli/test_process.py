"""The command as a process: its streams, Ctrl+C, and the system's libraries."""

import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROGRAM = [sys.executable, "-m", "lacrosse_desktop"]
PLAY = ["play", "pll-2025/Atlas", "pll-2025/Outlaws", "--games", "2"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and signals")
linux = pytest.mark.skipif(sys.platform != "linux", reason="is about Linux")


def run(command, **more):
    more = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | more
    return subprocess.run(command, cwd=ROOT, timeout=60, **more)


@posix
@pytest.mark.parametrize("closing", [">&-", "2>&-"])
def test_a_closed_stream_is_no_fault(closing, home):
    done = run(["sh", "-c", f'"$@" {closing}', "sh", *PROGRAM, *PLAY])
    assert (done.returncode, done.stderr, (home / "errors.log").exists()) == (0, b"", False)


@pytest.mark.parametrize(
    ("stream", "words", "code"),
    [("stdout", PLAY, 0), ("stdout", ["--help"], 0), ("stderr", ["check", "missing.json"], 1)],
)
def test_a_pipe_that_nobody_reads_changes_no_exit_code(stream, words, code):
    reading, writing = os.pipe()
    os.close(reading)
    done = run([*PROGRAM, *words], **{stream: writing})
    os.close(writing)
    assert (done.returncode, done.stdout or done.stderr or b"") == (code, b"")


@linux
def test_a_closed_pipe_as_windows_reports_it_is_no_fault():
    with select.epoll() as refusing:  # writing to one gives EINVAL
        done = run([*PROGRAM, *PLAY], stdout=refusing.fileno())
    assert (done.returncode, done.stderr) == (0, b"")


def test_redirected_output_is_utf_8_whatever_the_code_page():
    words = ["play", "england-2017-18/Arsenal", "england-2017-18/Burnley", "--games", "2"]
    done = run([*PROGRAM, *words], env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Čech".encode() in done.stdout


@posix
@pytest.mark.parametrize("moment", ["starting", "playing"])
def test_ctrl_c_again_and_again_ends_a_replay_quietly(moment):
    script = f"""
import signal, sys
from multiprocessing.process import BaseProcess
from lacrosse_desktop.cli import main, terminal
from lacrosse_desktop.simulation import runner

signal.signal(signal.SIGINT, signal.default_int_handler)
runner.cores, start = lambda: 2, BaseProcess.start
if "{moment}" == "starting":
    BaseProcess.start = lambda process: (start(process), print(flush=True))
else:
    terminal.no_progress = lambda *_: print(flush=True)
sys.exit(main(["replay", "pll-2025", "--times", "20000"]))
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as replay:
        try:
            replay.stdout.readline()
            for _ in range(3):
                time.sleep(0.03)
                os.killpg(replay.pid, signal.SIGINT)
            assert (replay.communicate(timeout=20)[1], replay.returncode) == (b"", 130)
        finally:
            if replay.returncode is None:
                os.killpg(replay.pid, signal.SIGKILL)


@linux
@pytest.mark.parametrize(
    ("library", "words"),
    [
        ("libxcb-cursor.so.0", []),
        ("libxcb-icccm.so.4", []),
        ("libEGL.so.1", []),
        ("libEGL.so.1", ["print", "sheet", "--out", "sheet.pdf"]),
    ],
)
def test_a_library_that_qt_lacks_is_named(library, words, tmp_path):
    (tmp_path / library).touch()  # found first, and cannot be loaded
    lacking = {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": "xcb", "DISPLAY": ""}
    done = run([*PROGRAM, *words], env=os.environ | lacking)
    assert done.returncode == 1
    assert done.stderr.startswith(b"Qt needs") and library.encode() in done.stderr


def test_the_launcher_needs_nothing_installed():
    script = "import runpy; print(*runpy.run_path('packaging/run.py')['qt_libraries'].FOR_QT)"
    assert b"libEGL.so.1" in run([sys.executable, "-I", "-S", "-c", script]).stdout
