"""Playing sounds. Loading them and opening the device happen off the window's thread."""

import threading
import time
from collections.abc import Generator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lacrosse_desktop.ui.kit.waveforms import Sound

IDLE_SECONDS = 20.0
"""Of silence, after which the device is let go, so that the computer may sleep, or looked for
again if there was none."""
_NAME = "Lacrosse Desktop"
_sounding: "dict[Sound, int]" = {}
"""How many samples of each have gone out."""
_last_played = 0.0
_thread: threading.Thread | None = None


def play(sound: "Sound") -> None:
    """Starts a sound, unless it is still sounding. With no device, nothing happens."""
    global _last_played, _thread
    _last_played = time.monotonic()
    _sounding.setdefault(sound, 0)
    if _thread is None or not _thread.is_alive():
        _thread = threading.Thread(target=_hold_device, name="speaker")
        _thread.start()


def _hold_device() -> None:
    import miniaudio

    from lacrosse_desktop.ui.kit.waveforms import RATE

    backends = [each for each in miniaudio.Backend if each.name != "NULL"]
    if not Path("/dev/snd").exists():  # with no sound card, ALSA prints a page of complaints
        backends.remove(miniaudio.Backend.ALSA)
    with ExitStack() as held:
        with suppress(miniaudio.MiniaudioError):
            device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32, 1, RATE, 30, backends=backends, app_name=_NAME
            )
            next(samples := _mix())
            held.enter_context(device).start(samples)
        while threading.main_thread().is_alive() and time.monotonic() < _last_played + IDLE_SECONDS:
            time.sleep(0.05)
    _sounding.clear()


def _mix() -> Generator[bytes, int, None]:
    import numpy as np

    from lacrosse_desktop.ui.kit.waveforms import waveform

    wanted = yield b""
    while True:
        block = np.zeros(wanted, np.float32)
        for sound, done in _sounding.copy().items():
            part = waveform(sound)[done : done + wanted]
            block[: len(part)] += part
            _sounding[sound] = done + wanted
            if len(part) < wanted:
                del _sounding[sound]
        wanted = yield block.tobytes()
