"""What is heard at the table: its sounds, and the words for a screen reader."""

import subprocess
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import miniaudio
import numpy as np
import pytest

from lacrosse_desktop.storage.settings import Settings
from lacrosse_desktop.ui.kit import speaker, widgets
from lacrosse_desktop.ui.kit.speaker import play
from lacrosse_desktop.ui.kit.waveforms import RATE, Sound, waveform
from lacrosse_desktop.ui.manifests import table_kit
from tests.ui.driving import press, type_line


@pytest.fixture
def said(monkeypatch):
    words = []
    stand_in = SimpleNamespace(updateAccessibility=lambda event: words.append(event.message()))
    monkeypatch.setattr(widgets, "QAccessible", stand_in)
    return words


def sit_down(window, sport):
    window.settings.reduced_motion = True
    window.play(table_kit(sport).featured_game(guided=True))
    return window.pages["table"].view


@pytest.mark.parametrize("sound", get_args(Sound))
def test_a_sound_is_short_and_quiet_and_does_not_click(sound):
    wave = waveform(sound)
    assert 0.1 < len(wave) / RATE <= (1.3 if sound == "goal" else 0.4)
    assert np.abs(wave).max() < 0.15
    assert -45 < 10 * np.log10(np.mean(wave**2)) < -28
    assert max(abs(wave[0]), abs(wave[-1]), abs(wave.mean())) < 0.001


def test_the_device_gets_a_sound_once_and_whole_and_is_then_let_go(monkeypatch):
    blocks = []

    class Silent(miniaudio.PlaybackDevice):
        def __init__(self, *formats, **options):
            super().__init__(*formats, backends=[miniaudio.Backend.NULL])

        def start(self, samples):
            send = lambda count: blocks.append(samples.send(count))  # noqa: E731
            super().start(SimpleNamespace(send=send))

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Silent)
    play("card")
    play("card")
    wave, deadline = waveform("card").astype(np.float32), time.monotonic() + 30
    while len(b"".join(blocks)) < 2 * wave.nbytes and time.monotonic() < deadline:
        time.sleep(0.02)
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 0)
    speaker._thread.join()
    out = np.frombuffer(b"".join(blocks), np.float32)
    assert np.array_equal(out[: len(wave)], wave) and not out[len(wave) :].any()


def test_no_device_is_no_error(monkeypatch):
    def refuse(*_, **__):
        raise miniaudio.MiniaudioError("failed to init device")

    faults = []
    monkeypatch.setattr(miniaudio, "PlaybackDevice", refuse)
    monkeypatch.setattr(threading, "excepthook", faults.append)
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 0)
    play("goal")
    speaker._thread.join()
    assert not faults and not speaker._sounding


def test_the_table_loads_no_sound_until_one_is_played():
    code = "import sys, lacrosse_desktop.ui.table.page; sys.exit('miniaudio' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code], cwd=Path(__file__).parents[2]) == 0


@pytest.mark.parametrize(("sport", "draw"), [("lacrosse", "card"), ("soccer", "dice")])
def test_draws_goals_and_the_end_are_heard_but_going_back_is_not(window, heard, sport, draw):
    sit_down(window, sport)
    assert not heard
    for keys, sounds in (("Space", [draw]), ("G", [draw, "goal"]), ("Left", []), ("Ctrl+Z", [])):
        press(window, keys)
        assert heard == sounds
        heard.clear()
    press(window, "Ctrl+End")
    assert heard[-1] == "whistle" and len(heard) <= 3


def test_one_key_mutes_and_is_remembered(window, heard):
    sit_down(window, "lacrosse")
    press(window, "F12")
    press(window, "G")
    assert not heard and Settings.load().muted
    press(window, "F12")
    press(window, "Space")
    assert heard == ["card"]


def test_racing_auto_play_is_silent_and_tells_only_the_score(window, heard, said, qtbot):
    view = sit_down(window, "lacrosse")
    press(window, "+", times=3)
    said.clear()
    press(window, "A")
    qtbot.waitUntil(lambda: any(view.controller.scene.box.result.score), timeout=30_000)
    assert not heard and len(said) == 1 and said[0].startswith("Goal by ")


@pytest.mark.parametrize("sport", ["lacrosse", "soccer"])
def test_a_screen_reader_is_told_each_result_and_the_next_prompt(window, said, sport):
    controller = sit_down(window, sport).controller
    assert said.pop().endswith(controller.scene.prompt)
    for keys in ("Space", "Space", "G"):
        said.clear()
        press(window, keys)
        (words,), scene = said, controller.scene
        assert words.startswith(str(scene.play[-1].caption)) and words.endswith(scene.prompt)
    assert f"Goal by {scene.goal.scorer}." in words
    assert f"{scene.box.sides[0].name} {scene.box.result.score[0]}, " in words
    press(window, "Ctrl+D")
    type_line(window, "999")
    assert said[-1] == window.pages["table"].view.prompt_panel.reading.text() != words
    press(window, "Ctrl+D")
    press(window, "Ctrl+End")
    assert "Final: " in said[-1]
