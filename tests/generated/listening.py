"""What an ear would make of a clip."""

import io
import wave
from typing import NamedTuple

import numpy as np

SHORTEST_SILENCE_S = 0.008


class Heard(NamedTuple):
    start: float
    end: float
    semitones_from_a: int


def samples_of(sound):
    with wave.open(io.BytesIO(sound)) as clip:
        frames = clip.readframes(clip.getnframes())
        return np.frombuffer(frames, "<i2").astype(float), clip.getframerate()


def notes_in(sound):
    samples, rate = samples_of(sound)
    loud = np.flatnonzero(np.abs(samples) > 30)
    notes = []
    for run in np.split(loud, np.flatnonzero(np.diff(loud) > SHORTEST_SILENCE_S * rate) + 1):
        spectrum = np.abs(np.fft.rfft(samples[run[0] : run[-1]], 2**14))
        hertz = spectrum.argmax() * rate / 2**14
        notes.append(Heard(run[0] / rate, run[-1] / rate, round(12 * np.log2(hertz / 440))))
    return notes
