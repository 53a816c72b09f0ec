"""What holds for any kind. Each kind's own test checks its answers."""

import re
from xml.etree import ElementTree

import pytest

from games.engine.quiz.typed import compare
from packs.generated.catalogue import all_kinds
from packs.generated.extracts import FOLDER
from packs.generated.kind import LANGUAGES, LEVELS
from tests.generated.asking import puzzles

SHAPES = {"svg", "g", "defs", "use", "path", "rect", "circle", "ellipse", "line"}
SHAPES |= {"polyline", "polygon"}
PAINTS = {"clipPath", "mask", "marker", "linearGradient", "radialGradient", "stop"}
WORDLESS = re.compile(r"[a-z]{0,2}[0-9]*")
CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)


@pytest.fixture(scope="module", params=all_kinds())
def kind(request):
    return all_kinds()[request.param]


@pytest.fixture(scope="module")
def sample(kind):
    return list(puzzles(kind.key, per_level=2))


def test_every_level_has_subjects_and_none_comes_twice(kind):
    for language in LANGUAGES:
        ladder = kind.subjects(language)
        subjects = [subject for level in ladder for subject in level]

        assert len(ladder) == LEVELS
        assert min(map(len, ladder)) >= 3
        assert len(set(subjects)) == len(subjects)


def test_it_speaks_the_language_that_it_is_asked_in(kind, sample):
    for language, _level, _subject, puzzle in sample:
        instruction = puzzle.text.partition("\n")[0]
        for text in (instruction, kind.name[language], *kind.titles[language]):
            assert bool(CYRILLIC.search(text)) == (language == "ru"), text


def test_a_subject_always_gives_the_same_puzzle(kind, sample):
    for language, _level, subject, puzzle in sample[::5]:
        assert kind.ask(subject, language) == puzzle


def test_every_right_answer_is_accepted_when_typed_and_no_known_wrong_one(sample):
    for *_where, puzzle in sample:
        if puzzle.form == "text" and not puzzle.options:
            for reply in puzzle.right:
                assert compare(reply, puzzle.right, puzzle.wrong) == "right"
            for reply in puzzle.wrong:
                assert compare(reply, puzzle.right, puzzle.wrong) == "wrong"


def test_the_words_of_a_question_do_not_hold_its_answer(sample):
    for *_where, puzzle in sample:
        if puzzle.form == "text" and not puzzle.options:
            assert not re.search(rf"\b{re.escape(puzzle.right[0])}\b", puzzle.text, re.IGNORECASE)


def test_a_picture_holds_only_shapes_with_no_text_and_no_telling_names(sample):
    for *_where, puzzle in sample:
        for svg in filter(None, (puzzle.picture, puzzle.answer_picture)):
            assert "<!--" not in svg
            for element in ElementTree.fromstring(svg).iter():
                assert element.tag.partition("}")[2] in SHAPES | PAINTS
                assert not (element.text or "").strip()
                assert "class" not in element.attrib
                assert WORDLESS.fullmatch(element.get("id", ""))


def test_a_sound_is_a_bare_wave_with_no_tags(sample):
    for *_where, puzzle in sample:
        for sound in filter(None, (puzzle.sound, puzzle.answer_sound)):
            assert sound[36:40] == b"data"
            assert int.from_bytes(sound[40:44], "little") == len(sound) - 44


@pytest.mark.parametrize("language", LANGUAGES)
def test_there_are_thousands_of_questions_of_twenty_kinds_or_more(language):
    ladders = [kind.subjects(language) for kind in all_kinds().values()]

    assert len(ladders) >= 20
    assert sum(len(level) for ladder in ladders for level in ladder) >= 3000


def test_the_data_is_under_ten_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*") if path.is_file()) < 10_000_000
