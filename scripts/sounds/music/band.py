"""The music's instruments. Each is a sum of sine waves or a band of noise, so none aliases."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
# Plays a pitch in hertz, held for so many seconds. A drum minds neither.
Instrument = Callable[[float, float], Samples]

RATE = 24_000
HIGHEST_HZ = 10_000


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def shaped(wave: Samples, attack: float, release: float) -> Samples:
    time = np.arange(len(wave)) / RATE
    edge = np.minimum(time / attack, time[::-1] / release).clip(max=1)
    return wave * np.sin(np.pi / 2 * edge) ** 2


def tone(pitch: float, time: Samples, partials: Iterable[tuple[float, Samples]]) -> Samples:
    """A partial is a ratio to the pitch, and its loudness at each moment."""
    return np.sum(
        [
            loudness * np.sin(2 * np.pi * ratio * pitch * time)
            for ratio, loudness in partials
            if ratio * pitch < HIGHEST_HZ
        ],
        axis=0,
    )


def noise(seconds: float, low_hz: float, high_hz: float, seed: int = 0) -> Samples:
    white = np.random.default_rng(seed).standard_normal(len(times(seconds)))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    passed = 1 / (1 + (low_hz / hertz) ** 4) / (1 + (hertz / high_hz) ** 4)
    band = np.fft.irfft(np.fft.rfft(white) * passed, len(white))
    return band / band.std()


def struck(*partials: tuple[float, float, float], ring: float) -> Instrument:
    """A partial is a ratio to the pitch, a loudness and a fading speed."""

    def instrument(pitch: float, held: float) -> Samples:
        time = times(held + ring)
        fading = ((ratio, level * np.exp(-speed * time)) for ratio, level, speed in partials)
        return shaped(tone(pitch, time, fading), 0.004, ring)

    return instrument


def sustained(bright_hz: float, attack: float, release: float, spread: float) -> Instrument:
    """Three players, `spread` out of tune with each other, whose tone opens as a note swells."""

    def instrument(pitch: float, held: float) -> Samples:
        time = times(held + release / 2)
        vibrato = 0.004 * (2 * time).clip(max=1) * np.sin(2 * np.pi * 5.3 * time)
        wavering = np.cumsum(1 + vibrato) / RATE
        opening = bright_hz * (0.4 + 0.6 * (time / attack / 2).clip(max=1))
        partials = [(n, 1 / n / (1 + (n * pitch / opening) ** 2)) for n in range(1, 19)]
        players = ((1, 0, 1), (1 - spread, 0.013, 0.35), (1 + 1.3 * spread, 0.029, 0.35))
        voices = [
            level * tone(pitch * tuning, wavering + late, partials)
            for tuning, late, level in players
        ]
        return shaped(np.sum(voices, axis=0), attack, release)

    return instrument


def drum(from_hz: float, to_hz: float, fading: float, rattle: float) -> Instrument:
    def instrument(_pitch: float, _held: float) -> Samples:
        time = times(5 / fading)
        pitches = to_hz + (from_hz - to_hz) * np.exp(-35 * time)
        skin = np.sin(2 * np.pi * np.cumsum(pitches) / RATE)
        wave = (skin + rattle * noise(5 / fading, 900, 6000)) * np.exp(-fading * time)
        return shaped(wave, 0.002, 0.04)

    return instrument


def hissing(low_hz: float, high_hz: float, fading: float, attack: float = 0.002) -> Instrument:
    def instrument(_pitch: float, _held: float) -> Samples:
        wave = noise(5 / fading, low_hz, high_hz, seed=1) * np.exp(-fading * times(5 / fading))
        return shaped(wave, attack, 1 / fading)

    return instrument


def swell(_pitch: float, held: float) -> Samples:
    """A cymbal rolled ever louder."""
    return shaped(noise(held, 2500, 9000, seed=2) * (times(held) / held) ** 2, 0.01, 0.04)


marimba = struck((1, 1, 6), (2, 0.3, 9), (4, 0.5, 15), (9.2, 0.12, 45), ring=0.25)
vibes = struck((1, 1, 2.2), (4, 0.2, 7), (10, 0.03, 24), ring=0.5)
glockenspiel = struck((1, 1, 4), (2.76, 0.2, 10), (5.4, 0.08, 22), ring=0.6)
chime = struck((1, 1, 1.5), (2, 0.5, 2), (3, 0.3, 3), (4.2, 0.2, 5), (5.4, 0.08, 8), ring=0.9)
keys = struck((1, 1, 2), (2, 0.5, 3.5), (3, 0.25, 6), (4, 0.12, 9), (7, 0.05, 20), ring=0.08)
pluck = struck(*((n, 1 / n, 5 + 3 * n) for n in range(1, 11)), ring=0.12)
# Rich in overtones, since a TV's or a laptop's speakers lose the lowest octave.
bass = struck(*((n, n**-1.1, 1.5 + 1.2 * n) for n in range(1, 11)), ring=0.05)
timpani = struck((1, 1, 3), (1.5, 0.6, 4), (2, 0.5, 5), (2.44, 0.25, 8), (2.9, 0.2, 11), ring=0.6)
woodblock = struck((1, 1, 60), (2.6, 0.5, 90), (4.9, 0.25, 130), ring=0.02)

flute = sustained(bright_hz=1000, attack=0.04, release=0.12, spread=0.0005)
brass = sustained(bright_hz=2600, attack=0.025, release=0.1, spread=0.002)
strings = sustained(bright_hz=1500, attack=0.09, release=0.25, spread=0.003)
pad = sustained(bright_hz=650, attack=0.3, release=0.5, spread=0.003)

kick = drum(160, 55, fading=16, rattle=0.01)
snare = drum(260, 185, fading=24, rattle=0.8)
clap = hissing(900, 3200, fading=32, attack=0.006)
hat = hissing(6000, 10_000, fading=55)
shaker = hissing(4500, 9000, fading=45, attack=0.015)
crash = hissing(3000, 9000, fading=2.6)
