"""The table's four sounds, made from sine waves and seeded noise."""

from collections.abc import Callable
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Sound = Literal["card", "dice", "whistle", "goal"]
Wave = NDArray[np.float64]
RATE = 22050
_FADE = 0.002
"""Seconds at each end, without which a sound would click."""


@cache
def waveform(sound: Sound) -> Wave:
    """Mono samples at RATE, where 1 is full scale."""
    make, seconds, peak = _SOUNDS[sound]
    time = np.arange(round(seconds * RATE)) / RATE
    wave = make(time) * np.minimum(np.minimum(time, time[::-1]) / _FADE, 1)
    scaled: Wave = wave * peak / np.abs(wave).max()
    return scaled


def _card(time: Wave) -> Wave:
    """A slide off the deck, and a soft landing."""
    slide = _noise(time, 3200, 0.7) * _swell(time, 0.1)
    return 0.3 * slide + _strike(time, 0.085, 0.012) * (_noise(time, 900, 0.9) + _tone(time, 170))


def _dice(time: Wave) -> Wave:
    """Knocks that come faster and softer."""
    wave, grain = np.zeros_like(time), _noise(time, 2400, 0.6)
    knocks = ((0, 1150), (0.03, 1480), (0.11, 1290), (0.15, 1020), (0.2, 1400), (0.235, 1180))
    for number, (start, pitch) in enumerate(knocks):
        body = _tone(time, pitch) + 0.6 * _tone(time, pitch * 0.31) + 0.5 * grain
        wave += 0.8**number * _strike(time, start, 0.007) * body
    return wave


def _whistle(time: Wave) -> Wave:
    """One short blast, with the pea's trill."""
    trill = _tone(time, 34)
    note = np.sin(2 * np.pi * 2500 * time + 2.6 * trill) * (1 + 0.3 * trill)
    return (note + 0.12 * _noise(time, 2500, 0.4)) * np.sqrt(_swell(time, time[-1]))


def _goal(time: Wave) -> Wave:
    """A distant crowd, under a rising major chord."""
    wave = 0.3 * _noise(time, 700, 0.8) * _swell(np.sqrt(time), np.sqrt(time[-1]))
    for number, pitch in enumerate((392, 494, 587, 784)):
        wave += _strike(time, 0.08 * number, 0.2) * (
            _tone(time, pitch) + _tone(time, 2 * pitch) / 5
        )
    return wave


def _tone(time: Wave, pitch: float) -> Wave:
    return np.sin(2 * np.pi * pitch * time)


def _noise(time: Wave, pitch: float, octaves: float) -> Wave:
    """Noise of unit power, spread this far about a pitch."""
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(len(time)))
    away = np.log2((np.fft.rfftfreq(len(time), 1 / RATE) + 1) / pitch) / octaves
    noise = np.fft.irfft(white * np.exp(-(away**2) / 2), len(time))
    return noise / float(noise.std())


def _strike(time: Wave, start: float, decay: float) -> Wave:
    since = np.maximum(time - start, 0)
    shape: Wave = np.minimum(since / _FADE, 1) * np.exp(-since / decay)
    return shape


def _swell(time: Wave, length: float) -> Wave:
    shape: Wave = np.sin(np.pi * np.minimum(time / length, 1)) ** 2
    return shape


_SOUNDS: dict[Sound, tuple[Callable[[Wave], Wave], float, float]] = {
    # what makes it, its seconds and its peak
    "card": (_card, 0.16, 0.1),
    "dice": (_dice, 0.28, 0.12),
    "whistle": (_whistle, 0.35, 0.05),
    "goal": (_goal, 1.2, 0.14),
}
