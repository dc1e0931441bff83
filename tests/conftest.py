import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":  # where offscreen Qt finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(__file__).parents[1] / "assets" / "fonts"))
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Spares the garbage collector the modules and the collected tests."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LACROSSE_DESKTOP_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    """The sounds played, none of which reaches the speakers."""
    sounds = []
    monkeypatch.setattr("lacrosse_desktop.ui.kit.speaker.play", sounds.append)
    return sounds


@pytest.fixture(autouse=True)
def patient_clicks(monkeypatch):
    """A click waits for its answer, however slow the machine."""
    monkeypatch.setattr("lacrosse_desktop.ui.kit.tasks.SECONDS_TO_WAIT", 60)


@pytest.fixture
def fixtures():
    return Path(__file__).parent / "fixtures"


@pytest.fixture
def cli(capsys):
    """Runs a command, and returns its exit code, output and error output."""
    from lacrosse_desktop.cli import main

    def run(*words):
        try:
            code = main([str(word) for word in words])
        except SystemExit as stop:
            code = stop.code
        return (code, *capsys.readouterr())

    return run
