"""Synthesises the cues and the music into static/sounds, and the demos' tunes into packs/demo.

Run `.venv/bin/python scripts/sounds`. It needs lameenc and NumPy. A second run changes nothing.
"""

from array import array
from collections.abc import Iterable
from pathlib import Path

import cues
import lameenc
from music import band, final, lobby, podium, thinking
from music.score import record
from piano import demo_tune
from waves import RATE, levelled, scaled

from packs.generated.kinds.tunes import all_tunes

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "static" / "sounds"
DEMO = ROOT / "packs" / "demo"

FULL_SCALE = 32_767
LOOPS = {"lobby": lobby, "thinking": thinking, "final": final, "podium": podium}


def write(path: Path, samples: Iterable[float], rate: int = RATE, kilobits: int = 32) -> None:
    """Mono, from samples on a scale of 16 bits."""
    encoder = lameenc.Encoder()
    encoder.set_channels(1)
    encoder.set_in_sample_rate(rate)
    encoder.set_bit_rate(kilobits)
    encoder.set_quality(2)
    path.write_bytes(encoder.encode(array("h", map(round, samples)).tobytes()) + encoder.flush())


for name, wave in cues.compose().items():
    write(FOLDER / f"{name}.mp3", scaled(levelled(wave), FULL_SCALE * cues.SOFTER.get(name, 1)))
for name, loop in LOOPS.items():
    samples = band.shaped(record(loop.SCORE), attack=0.02, release=0.2) * FULL_SCALE
    write(FOLDER / "music" / f"{name}.mp3", samples.tolist(), band.RATE, kilobits=48)
for name, written in all_tunes().items():
    if written.demo:
        write(DEMO / "media" / f"{name}.mp3", demo_tune(written.beat_ms, written.notes))
