"""Short sounds as lists of samples: shaping, mixing and levelling them."""

import math
from itertools import accumulate, pairwise

Wave = list[float]

RATE = 22_050
ATTACK_MS = 4
RELEASE_MS = 40
# The ear judges a short sound by its loudest fifth of a second.
LOUDNESS_WINDOW_MS = 200
LOUDNESS_DB = -17
HIGHEST_PEAK_DB = -2


def frames(duration_ms: float) -> int:
    return round(duration_ms * RATE / 1000)


def times(duration_ms: int) -> list[float]:
    return [index / RATE for index in range(frames(duration_ms))]


def faded(wave: Wave, attack_ms: int = ATTACK_MS, release_ms: int = RELEASE_MS) -> Wave:
    """A wave that starts or stops anywhere but at zero clicks."""
    attack, release, last = frames(attack_ms), frames(release_ms), len(wave) - 1
    return [
        sample * math.sin(math.pi / 2 * min(1, index / attack, (last - index) / release)) ** 2
        for index, sample in enumerate(wave)
    ]


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each part is a start in milliseconds and a wave."""
    total = [0.0] * max(frames(start_ms) + len(wave) for start_ms, wave in parts)
    for start_ms, wave in parts:
        for index, sample in enumerate(wave, frames(start_ms)):
            total[index] += sample
    return total


def scaled(wave: Wave, gain: float) -> Wave:
    return [sample * gain for sample in wave]


def glide(duration_ms: int, *points: float) -> Wave:
    """Moves smoothly through evenly spaced points."""
    steps = frames(duration_ms / (len(points) - 1))
    return [
        start + (end - start) * math.sin(math.pi / 2 * step / steps) ** 2
        for start, end in pairwise(points)
        for step in range(steps)
    ]


def levelled(wave: Wave) -> Wave:
    window = frames(LOUDNESS_WINDOW_MS)
    energy = list(accumulate((sample**2 for sample in wave + [0.0] * window), initial=0.0))
    loudest = max(end - start for start, end in zip(energy, energy[window:], strict=False))
    to_loudness = 10 ** (LOUDNESS_DB / 20) / math.sqrt(loudest / window)
    to_peak = 10 ** (HIGHEST_PEAK_DB / 20) / max(map(abs, wave))
    return scaled(wave, min(to_loudness, to_peak))
