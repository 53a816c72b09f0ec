"""The committed music and stings, decoded and measured."""

import re
from functools import cache
from itertools import combinations
from pathlib import Path

import av
import numpy as np
import pytest

from scripts.sounds.music.meter import measure

STATIC = Path(__file__).parents[2] / "static"
PLAYER = (STATIC / "js" / "loops.js").read_text(encoding="utf-8")


def constant(name):
    return re.search(rf"const {name} = (.+);", PLAYER)[1]


def table(name):
    return {key: float(value) for key, value in re.findall(r"(\w+): ([\d.]+)", constant(name))}


LAPS, SEAM_S = table("LAPS"), float(constant("SEAM_S"))
# The encoder's and the decoder's silence, which FFmpeg keeps and some browsers drop.
DELAY = 1105
each_loop = pytest.mark.parametrize("name", ["lobby", "thinking", "final", "podium"])


@cache
def decoded(name):
    with av.open(STATIC / "sounds" / f"{name}.mp3") as file:
        frames = list(file.decode(audio=0))
    wave = np.concatenate([frame.to_ndarray()[0] for frame in frames]).astype(float)
    return wave, frames[0].sample_rate


def lap(name):
    wave, rate = decoded(f"music/{name}")
    return wave[round(SEAM_S * rate) : round((SEAM_S + LAPS[name]) * rate)], rate


def decibels(part, whole):
    return 10 * np.log10(np.sum(np.abs(part) ** 2) / np.sum(np.abs(whole) ** 2))


def levels(name, step_s):
    """Loudness in decibels, step by step, from the file's first sound."""
    wave, rate = decoded(name)
    step = round(step_s * rate)
    steps = np.pad(wave[DELAY:], (0, -(len(wave) - DELAY) % step)).reshape(-1, step)
    return 10 * np.log10((steps**2).mean(axis=1) + 1e-10)


@each_loop
def test_a_loop_has_the_common_loudness_and_no_clipping(name):
    assert measure(*lap(name)).lufs == pytest.approx(-25.4, abs=0.3)
    assert measure(*decoded(f"music/{name}")).true_peak_db < -3


@pytest.mark.parametrize("cue", ["open", "press", "right", "wrong", "time_up", "new_leader"])
def test_a_cue_is_heard_over_the_music_at_full_volume(cue):
    wave, rate = decoded(cue)

    assert measure(np.pad(wave, (0, rate)), rate).loudest_lufs > measure(*lap("thinking")).lufs + 4


@each_loop
@pytest.mark.parametrize("dropped", [0, 529, DELAY, DELAY + 1152])
def test_a_loop_meets_itself_however_much_silence_a_decoder_drops(name, dropped):
    wave, rate = decoded(f"music/{name}")
    start = round(SEAM_S * rate) + dropped
    end = start + round(LAPS[name] * rate)
    first, second = wave[start - 600 : start + 600], wave[end - 600 : end + 600]

    assert np.std(first - second) < np.std(first) / 8
    # The seam adds a smaller step than the music itself takes from sample to sample.
    assert abs(wave[start] - wave[end]) < np.abs(np.diff(first)).max() / 2


@each_loop
def test_a_loop_has_bass_middle_and_treble_and_no_gap(name):
    wave, rate = lap(name)
    spectrum, hertz = np.fft.rfft(wave), np.fft.rfftfreq(len(wave), 1 / rate)

    def share(low, high):
        return decibels(spectrum[(low <= hertz) & (hertz < high)], spectrum)

    assert -9 < share(40, 250) < -2
    assert share(250, 2000) > -4
    assert -27 < share(4000, 12_000) < -12
    assert levels(f"music/{name}", 0.25)[: int(LAPS[name] * 4)].min() > -45


def test_the_last_chord_of_the_final_is_where_the_player_expects_it():
    loudness = levels("music/final", 0.05)
    chord = round(table("LAST_CHORDS")["final"] / 0.05)

    assert loudness[chord] > loudness[chord - 1] + 5
    assert loudness[chord + 50 :].max() < loudness[chord] - 25


def test_the_ceremony_keeps_the_podiums_times():
    loudness = levels("ceremony", 0.1)

    def at(seconds_after_cue):
        return loudness[round((seconds_after_cue - 0.4) * 10)]

    assert at(0.4) > -26
    assert at(1.4) > at(1.3) + 20
    assert at(4.1) > at(2.2) + 6 > at(2.1) + 20
    assert at(4.2) > max(at(0.4), at(1.4), at(4.1))


def test_cat_auction_and_daily_double_differ_in_length_or_shape():
    def shape(name):
        loudness = levels(name, 0.05).clip(min=-60)
        return np.pad(loudness, (0, 40 - len(loudness)), constant_values=-60)

    for one, other in combinations(["cat", "auction", "daily_double"], 2):
        assert np.abs(shape(one) - shape(other)).mean() > 4, (one, other)
