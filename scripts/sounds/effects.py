"""The instruments and noises that cues are made of."""

import math
from collections.abc import Callable
from itertools import accumulate
from random import Random

from waves import RATE, Wave, faded, frames, glide, mix, scaled, times

from packs.generated.notes import chords

Instrument = Callable[[float, int], Wave]


def struck(partials: tuple[tuple[float, float, float], ...], ring_ms: int) -> Instrument:
    """A partial is a ratio to the pitch, a loudness and a fading speed."""

    def instrument(pitch: float, held_ms: int) -> Wave:
        audible = [partial for partial in partials if partial[0] * pitch < RATE * 0.4]
        wave = [
            sum(
                loudness * math.exp(-fading * time) * math.sin(math.tau * ratio * pitch * time)
                for ratio, loudness, fading in audible
            )
            for time in times(held_ms + ring_ms)
        ]
        return faded(wave, release_ms=ring_ms)

    return instrument


bell = struck(((1, 1, 6), (2, 0.35, 9), (3, 0.12, 14), (4.2, 0.06, 24)), ring_ms=320)
marimba = struck(((1, 1, 13), (4, 0.3, 40), (9.2, 0.05, 80)), ring_ms=140)


def sung(pitches: Wave, brightest: Wave, width: float) -> Wave:
    """Harmonics of a moving pitch, loudest near a moving frequency, as in a mouth or a horn."""
    phases = accumulate(math.tau * pitch / RATE for pitch in pitches)
    return [
        sum(
            math.sin(number * phase) / number / (1 + ((number * pitch - centre) / width) ** 2)
            for number in range(1, 9)
            if number * pitch < RATE * 0.45
        )
        for phase, pitch, centre in zip(phases, pitches, brightest, strict=True)
    ]


def horn(pitch: float, held_ms: int) -> Wave:
    moments = times(held_ms)
    pitches = [pitch * (1 + 0.005 * min(1, 3 * t) * math.sin(math.tau * 5.5 * t)) for t in moments]
    brightest = [400 + 900 * min(1, t / 0.05) * math.exp(-t) for t in moments]
    return faded(sung(pitches, brightest, width=1000), attack_ms=14, release_ms=held_ms // 2)


def meow() -> Wave:
    pitches = glide(720, 520, 760, 800, 690, 470)
    mouth = glide(720, 900, 2600, 1900, 1200, 700)
    return faded(sung(pitches, mouth, width=650), attack_ms=70, release_ms=220)


def hiss(duration_ms: int, fading: float, seed: int) -> Wave:
    """Noise without its rumble or its sharpest edge."""
    chance = Random(seed)
    white = [chance.random() - 0.5 for _ in range(frames(duration_ms) + 2)]
    band = (later - earlier for earlier, later in zip(white, white[2:], strict=False))
    wave = [one * math.exp(-fading * t) for one, t in zip(band, times(duration_ms), strict=True)]
    return faded(wave, attack_ms=2, release_ms=duration_ms // 2)


def snare(seed: int) -> Wave:
    return mix((0, hiss(140, 28, seed)), (0, scaled(marimba(190, 0), 0.4)))


def cymbal() -> Wave:
    return scaled(hiss(1100, 4, seed=0), 0.8)


def gavel() -> Wave:
    wood = struck(((1, 1, 30), (2.3, 0.8, 42), (3.9, 0.5, 60)), ring_ms=120)
    return mix((0, wood(330, 30)), (0, hiss(40, 90, seed=1)))


def drum_roll(strokes: int = 36, gap_ms: int = 44) -> Wave:
    swell = (0.2 + 0.8 * (stroke / strokes) ** 1.5 for stroke in range(strokes))
    roll = ((n * gap_ms, scaled(snare(n), gain)) for n, gain in enumerate(swell))
    return mix(*roll, (strokes * gap_ms, snare(strokes)), (strokes * gap_ms, cymbal()))


def knock(pitch: float) -> Wave:
    wood = struck(((1, 1, 24), (2.7, 0.5, 48), (5.1, 0.2, 80)), ring_ms=120)
    return mix((0, wood(pitch, 50)), (0, scaled(hiss(24, 120, seed=2), 0.5)))


def gulp() -> Wave:
    swallow = sung(glide(150, 620, 240), glide(150, 900, 400), width=400)
    return mix((0, scaled(faded(swallow, attack_ms=12), 0.6)), (130, knock(294)))


def flick(seed: int) -> Wave:
    return mix((0, hiss(50, 70, seed)), (0, scaled(knock(260 + 9 * seed), 0.12)))


def riffle(cards: int = 18) -> Wave:
    starts = list(accumulate(46 - 1.4 * card for card in range(cards)))
    falling = ((start_ms - starts[0], flick(card)) for card, start_ms in enumerate(starts))
    return mix(*falling, (starts[-1] + 70, scaled(knock(220), 0.4)))


def slap() -> Wave:
    swish = faded(hiss(110, 0, seed=3), attack_ms=80, release_ms=20)
    return mix((0, scaled(swish, 0.3)), (90, hiss(90, 40, seed=4)), (90, scaled(knock(240), 0.5)))


def blast(duration_ms: int = 1400) -> Wave:
    """Noise that grows duller as it fades. A phone's speaker would lose a pure rumble."""
    chance, level, wave = Random(5), 0.0, []
    for time in times(duration_ms):
        level += (0.04 + 0.4 * math.exp(-5 * time)) * (chance.uniform(-1, 1) - level)
        wave.append(math.tanh(4 * level) * math.exp(-2.6 * time))
    thump = faded(sung(glide(420, 150, 45), glide(420, 300, 90), width=260), release_ms=340)
    return mix((0, faded(wave, release_ms=500)), (0, scaled(thump, 0.6)))


def tune(instrument: Instrument, beat_ms: int, notes: str) -> Wave:
    parts = (
        (start_ms, scaled(instrument(pitch, held_ms), len(pitches) ** -0.5))
        for start_ms, held_ms, pitches in chords(beat_ms, notes)
        for pitch in pitches
    )
    return mix(*parts)


timpani = struck(((1, 1, 5), (1.5, 0.7, 7), (2, 0.5, 9), (2.44, 0.3, 12), (2.9, 0.2, 16)), 420)
gong = struck(((1, 1, 1.2), (2, 0.8, 1.4), (2.4, 0.7, 1.6), (4.1, 0.5, 2), (6.7, 0.3, 3)), 1500)


def whistle(duration_ms: int, *pitches: float) -> Wave:
    path = glide(duration_ms, *pitches)
    return faded(sung(path, path, width=500), attack_ms=10, release_ms=duration_ms // 3)


def whoosh(duration_ms: int) -> Wave:
    return faded(hiss(duration_ms, 0, seed=6), attack_ms=duration_ms * 2 // 3)


def power_cut() -> Wave:
    hum = sung(glide(900, 392, 65), glide(900, 2000, 200), width=700)
    return mix((0, knock(150)), (40, scaled(faded(hum, attack_ms=20, release_ms=250), 0.8)))
