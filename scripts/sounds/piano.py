"""Plays the tunes that the demo packs ask about."""

import math
from collections.abc import Iterator

from waves import RATE, Wave, scaled

from packs.generated.notes import chords

PIANO_RING_MS = 600
PIANO_PEAK = 26_000
PIANO_ATTACK_SECONDS = 0.006
PIANO_DAMPING_SECONDS = 0.09
# Loudness and fading speed of each harmonic. The high ones die first, as on a struck string.
PIANO_HARMONICS = ((1.0, 1.6), (0.45, 2.6), (0.2, 4.0), (0.12, 7.0), (0.05, 11.0))


def piano(pitch: float, held_ms: int) -> Iterator[float]:
    for index in range((held_ms + PIANO_RING_MS) * RATE // 1000):
        time = index / RATE
        attack = min(1, time / PIANO_ATTACK_SECONDS)
        damping = math.exp(-max(0, time - held_ms / 1000) / PIANO_DAMPING_SECONDS)
        tone = sum(
            loudness * math.exp(-fading * time) * math.sin(math.tau * number * pitch * time)
            for number, (loudness, fading) in enumerate(PIANO_HARMONICS, 1)
        )
        yield attack * damping * tone


def demo_tune(beat_ms: int, notes: str) -> Wave:
    played = list(chords(beat_ms, notes))
    length_ms = sum(held_ms for _start, held_ms, _pitches in played) + PIANO_RING_MS
    wave = [0.0] * (length_ms * RATE // 1000)
    for start_ms, held_ms, pitches in played:
        for pitch in pitches:
            for index, sample in enumerate(piano(pitch, held_ms), start_ms * RATE // 1000):
                wave[index] += sample
    return scaled(wave, PIANO_PEAK / max(map(abs, wave)))
