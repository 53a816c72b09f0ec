"""Plays tunes.toml into media/*.mp3. Run this file after changing a tune; it needs lameenc."""

import math
import tomllib
from array import array
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
RATE = 22_050
KILOBITS = 32
RING_MS = 600
PEAK = 26_000
ATTACK_SECONDS = 0.006
DAMPING_SECONDS = 0.09
SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Loudness and fading speed of each harmonic. The high ones die first, as on a struck string.
HARMONICS = ((1.0, 1.6), (0.45, 2.6), (0.2, 4.0), (0.12, 7.0), (0.05, 11.0))


class Note(NamedTuple):
    hertz: float | None
    duration_ms: int


def hertz(pitch: str) -> float:
    letter, accidental, octave = pitch[0], pitch[1:-1], int(pitch[-1])
    semitones = SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental] + 12 * (octave - 4)
    return 440 * math.pow(2, semitones / 12)


def parse(notes: str, beat_ms: int) -> list[Note]:
    return [
        Note(None if pitch == "r" else hertz(pitch), round(float(beats or 1) * beat_ms))
        for pitch, _colon, beats in (word.partition(":") for word in notes.split())
    ]


def read_tunes() -> dict[str, list[Note]]:
    tunes = tomllib.loads((FOLDER / "tunes.toml").read_text(encoding="utf-8"))
    return {name: parse(**tune) for name, tune in tunes.items()}


def strike(frequency: float, held_ms: int) -> list[float]:
    samples = []
    for index in range((held_ms + RING_MS) * RATE // 1000):
        time = index / RATE
        attack = min(1, time / ATTACK_SECONDS)
        damping = math.exp(-max(0, time - held_ms / 1000) / DAMPING_SECONDS)
        tone = sum(
            loudness * math.exp(-fading * time) * math.sin(math.tau * number * frequency * time)
            for number, (loudness, fading) in enumerate(HARMONICS, 1)
        )
        samples.append(attack * damping * tone)
    return samples


def play(tune: list[Note]) -> bytes:
    """Mono 16-bit samples."""
    length_ms = sum(note.duration_ms for note in tune) + RING_MS
    mix = [0.0] * (length_ms * RATE // 1000)
    start_ms = 0
    for note in tune:
        if note.hertz:
            first = start_ms * RATE // 1000
            for index, sample in enumerate(strike(note.hertz, note.duration_ms), first):
                mix[index] += sample
        start_ms += note.duration_ms
    gain = PEAK / max(map(abs, mix))
    return array("h", (round(sample * gain) for sample in mix)).tobytes()


def encode(samples: bytes) -> bytes:
    # Imported late, so that the tests can read the tunes without the encoder.
    encoder = import_module("lameenc").Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(RATE)
    encoder.set_bit_rate(KILOBITS)
    encoder.set_quality(2)
    return bytes(encoder.encode(samples) + encoder.flush())


if __name__ == "__main__":
    for name, tune in read_tunes().items():
        (FOLDER / "media" / f"{name}.mp3").write_bytes(encode(play(tune)))
