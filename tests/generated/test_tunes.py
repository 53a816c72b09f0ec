"""Each clip is listened to, and compared with the tune as other people have written it down."""

import re
import tomllib
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from games.engine.quiz.typed import compare
from packs.generated.kind import LANGUAGES
from tests.generated.asking import puzzles
from tests.generated.listening import notes_in, samples_of

OPENINGS = tomllib.loads(Path(__file__).with_name("tune_openings.toml").read_text(encoding="utf-8"))


@cache
def written(key):
    """The intervals between its notes, and the times."""
    notes = re.findall(r"([_^]?)([A-Ga-g])(\d*)", OPENINGS[key])
    pitches = [
        "C.D.EF.G.A.Bc.d.ef.g.a.b".index(letter) + {"^": 1, "_": -1, "": 0}[sign]
        for sign, letter, _length in notes
    ]
    return list(np.diff(pitches)), [int(length or 1) for *_pitch, length in notes[:-1]]


def intervals(notes):
    return list(np.diff([note.semitones_from_a for note in notes]))


def has_the_pitches_of(key, notes):
    expected, _times = written(key)
    return intervals(notes)[: len(expected)] == expected


def share_in_time_with(key, notes):
    _intervals, expected = written(key)
    heard = np.diff([note.start for note in notes])
    ratios = np.array([one / other for one, other in zip(heard, expected, strict=False)])
    return np.mean(np.abs(np.log(ratios / np.median(ratios))) < 0.2)


@pytest.fixture(scope="module")
def straight():
    return list(puzzles("tunes"))


@pytest.fixture(scope="module")
def keys(straight):
    return {puzzle.right[0]: key for *_where, key, puzzle in straight}


def test_a_tune_has_the_pitches_and_the_rhythm_of_its_listing_and_of_no_other(straight):
    for *_where, key, puzzle in straight:
        notes = notes_in(puzzle.sound)

        assert [other for other in OPENINGS if has_the_pitches_of(other, notes)] == [key]
        # Listings differ over a dotted note or a pause.
        assert share_in_time_with(key, notes) >= 0.75, key


def test_a_clip_lasts_some_seconds_and_neither_clips_nor_clicks(straight):
    for *_where, key, puzzle in straight:
        samples, rate = samples_of(puzzle.sound)
        edges = [round(time * rate) for note in notes_in(puzzle.sound) for time in note[:2]]

        assert 4 < len(samples) / rate < 15, key
        assert 15_000 < np.abs(samples).max() < 30_000
        assert np.abs(samples[edges]).max() < 500


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_tune_is_accepted_by_the_title_of_another(straight, language):
    asked = [puzzle for its_language, *_where, puzzle in straight if its_language == language]
    for puzzle in asked:
        for other in asked:
            assert (compare(other.right[0], puzzle.right) == "right") == (other is puzzle)


def test_a_backwards_tune_turned_round_is_the_right_option_alone(keys):
    for *_where, puzzle in puzzles("tunes_backwards", per_level=1):
        notes = notes_in(puzzle.sound)[::-1]
        fitting = [title for title in puzzle.options if has_the_pitches_of(keys[title], notes)]

        assert fitting == list(puzzle.right)
        assert len(set(puzzle.options)) == 4
        assert intervals(notes_in(puzzle.answer_sound)) == intervals(notes)


def test_a_rhythm_has_no_melody_and_keeps_time_with_the_right_option_alone(keys):
    for *_where, puzzle in puzzles("rhythms", per_level=2):
        knocks = notes_in(puzzle.sound)
        fitting = [one for one in puzzle.options if share_in_time_with(keys[one], knocks) >= 0.75]

        assert fitting == list(puzzle.right)
        assert len(set(puzzle.options)) == 4
        assert set(intervals(knocks)) == {0}
        assert has_the_pitches_of(keys[puzzle.right[0]], notes_in(puzzle.answer_sound))
