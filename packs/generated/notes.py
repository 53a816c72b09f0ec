"""Melodies as text. In "C5 r G5:2 C5+E5" r is a rest, :2 is two beats and + joins a chord."""

import math
from collections.abc import Iterator

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def hertz(pitch: str) -> float:
    letter, accidental, octave = pitch[0], pitch[1:-1], int(pitch[-1])
    semitones = SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental] + 12 * (octave - 4)
    return 440 * math.pow(2, semitones / 12)


def chords(beat_ms: int, notes: str) -> Iterator[tuple[int, int, list[float]]]:
    """Each one's start, length and pitches. A rest has no pitches."""
    start_ms = 0
    for word in notes.split():
        chord, _colon, beats = word.partition(":")
        held_ms = round(float(beats or 1) * beat_ms)
        yield start_ms, held_ms, [hertz(pitch) for pitch in chord.split("+") if pitch != "r"]
        start_ms += held_ms
