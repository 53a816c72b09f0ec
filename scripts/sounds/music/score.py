"""How a loop is written down, and how it is played.

A part is a list of bars of 16 steps, in the notation of packs/generated/notes.py.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from music.band import RATE, Instrument, Samples, noise, times
from music.meter import measure

from packs.generated.notes import chords

STEPS = 16
LOUDNESS_LUFS = -25
RING_S = 4
ROOM_S = 1.4
# A file starts with the loop's last second. static/js/loops.js says why.
LEAD_IN_S = 1


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    # Its loudness while it plays, against the other parts'.
    level_db: float
    bars: Sequence[str]
    octave: int = 0
    room: float = 0.25


@dataclass(frozen=True)
class Score:
    step_ms: int
    loop_bars: int
    # Bars past `loop_bars` are an ending.
    parts: Sequence[Part]
    swing_ms: int = 0


def bars(text: str) -> list[str]:
    return text.split("|")


def rest(count: int) -> list[str]:
    return ["r:16"] * count


def over(harmony: Sequence[str], *figures: str) -> list[str]:
    """Plays the figures in turn, one to a bar. In them {0} is the first note of the bar's chord."""
    return [figures[n % len(figures)].format(*chord.split()) for n, chord in enumerate(harmony)]


def hits(*patterns: str) -> list[str]:
    """A drum's bars, in which x is a stroke and a dot is a rest."""
    return [" ".join("A4" if step == "x" else "r" for step in one) for one in patterns]


def notes(score: Score, part: Part) -> Iterator[tuple[int, int, float, float]]:
    """Each one's start, length, pitch and force. Notes on the beat are the strongest."""
    bar_ms = STEPS * score.step_ms
    for number, bar in enumerate(part.bars):
        written = list(chords(score.step_ms, bar))
        if sum(held_ms for _start, held_ms, _pitches in written) != bar_ms:
            raise ValueError(f"Bar {number + 1} has not {STEPS} steps: {bar}")
        for start_ms, held_ms, pitches in written:
            step = start_ms // score.step_ms
            at_ms = number * bar_ms + start_ms + score.swing_ms * (step % 2)
            for pitch in pitches:
                yield at_ms, held_ms, pitch * 2**part.octave, (1, 0.75, 0.88, 0.8)[step % 4]


def in_a_room(wave: Samples, amount: float) -> Samples:
    time = times(ROOM_S)
    echoes = noise(ROOM_S, 250, 4000, seed=3) * np.exp(-5 * time) * (time > 0.02)
    size = 1 << (len(wave) + len(echoes)).bit_length()
    spectrum = np.fft.rfft(wave, size) * np.fft.rfft(echoes / np.linalg.norm(echoes), size)
    return wave + amount * np.fft.irfft(spectrum)[: len(wave)]


def gain_to(lufs: float, wave: Samples) -> float:
    return 10 ** ((lufs - measure(wave, RATE).lufs) / 20)


def play(score: Score, part: Part, length: int) -> Samples:
    """Two rows, the loop and the ending, each with what rings on after it."""
    instrument = cache(part.instrument)
    rows = np.zeros((2, length))
    for at_ms, held_ms, pitch, force in notes(score, part):
        wave, start = instrument(pitch, held_ms / 1000), at_ms * RATE // 1000
        is_ending = at_ms >= score.loop_bars * STEPS * score.step_ms
        rows[int(is_ending), start : start + len(wave)] += force * wave
    rows = np.array([in_a_room(row, part.room) for row in rows])
    return rows * gain_to(LOUDNESS_LUFS + part.level_db, rows.sum(axis=0))


def record(score: Score) -> Samples:
    """The lead-in, one lap as it sounds after another, and the ending if there is one."""
    bar = STEPS * score.step_ms * RATE // 1000
    lap, written = score.loop_bars * bar, max(len(part.bars) for part in score.parts) * bar
    loop, ending = sum(play(score, part, written + RING_S * RATE) for part in score.parts)
    circle, ringing = loop[:lap].copy(), loop[lap:]
    circle[: len(ringing)] += ringing
    after = (ringing + ending[lap:])[: written - lap + RATE] if written > lap else []
    whole = np.concatenate([circle[-LEAD_IN_S * RATE :], circle, after])
    return whole * gain_to(LOUDNESS_LUFS, circle)
