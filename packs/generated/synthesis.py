"""WAV clips of one voice, quick enough to make while the host waits."""

from __future__ import annotations

import cmath
import io
import math
import wave
from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, repeat
from operator import add, mul

Timbre = tuple[tuple[float, float, float], ...]
"""Its partials: each has a ratio to the pitch, a loudness and a fading speed.

Loudnesses add up to 1 at most, so nothing clips.
"""
Note = tuple[float, int]
"""A pitch in hertz, which is 0 for a rest, and a length in milliseconds."""

PIANO: Timbre = ((1, 0.6, 1.4), (2, 0.27, 2.4), (3, 0.13, 4))
WOOD: Timbre = ((1, 0.65, 28), (2.7, 0.35, 55))

FRAMES_IN_MS = 16
RATE = FRAMES_IN_MS * 1000
PEAK = 28_000
ATTACK_MS = 5
RELEASE_MS = 25
# Without it, two notes of one pitch would run together.
BREATH_MS = 10
# A TV's speakers swallow the first moment of a sound.
LEAD_IN_MS = 300


def played(notes: Iterable[Note], timbre: Timbre) -> array[int]:
    samples = array("h")
    for pitch, held_ms in notes:
        samples += _note(pitch, held_ms, timbre) if pitch else _silence(held_ms)
    return samples


def wav(samples: array[int]) -> bytes:
    stream = io.BytesIO()
    with wave.open(stream, "wb") as clip:
        clip.setnchannels(1)
        clip.setsampwidth(samples.itemsize)
        clip.setframerate(RATE)
        clip.writeframes(_silence(LEAD_IN_MS) + samples)
    return stream.getvalue()


@lru_cache(maxsize=128)
def _note(pitch: float, held_ms: int, timbre: Timbre) -> array[int]:
    count = (held_ms - BREATH_MS) * FRAMES_IN_MS
    turns: Iterable[complex] = repeat(0, count)
    for ratio, loudness, fading in timbre:
        # Each multiplication turns and shrinks a complex number: a fading sine with no call to sin.
        step = cmath.exp(complex(-fading, math.tau * ratio * pitch) / RATE)
        turns = map(add, turns, accumulate(repeat(step), mul, initial=complex(PEAK * loudness)))
    samples = array("h", [int(turn.imag) for turn in turns])
    _fade(samples, range(ATTACK_MS * FRAMES_IN_MS))
    _fade(samples, range(count - 1, count - RELEASE_MS * FRAMES_IN_MS, -1))
    return samples + _silence(BREATH_MS)


def _fade(samples: array[int], from_silence: range) -> None:
    """A wave that starts or stops anywhere but at zero clicks."""
    for done, index in enumerate(from_silence):
        samples[index] = samples[index] * done // len(from_silence)


def _silence(duration_ms: int) -> array[int]:
    return array("h", [0]) * (duration_ms * FRAMES_IN_MS)
