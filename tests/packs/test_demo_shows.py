"""The demo packs with pictures and sound."""

from collections import Counter
from xml.etree import ElementTree

import av
import msgspec
import pytest

from packs import draft
from packs.demo import FOLDER, MEDIA, read_demo
from packs.generated.kinds.tunes import all_tunes
from packs.generated.notes import chords, hertz

BOARDS_AND_FINALS = {
    "en-family": (2, 1),
    "en-senses": (3, 2),
    "ru-family": (2, 1),
    "ru-senses": (3, 2),
}
MODEL_CREDIT = {"ru": "языковая модель", "en": "language model"}
TUNES = {name: tune for name, tune in all_tunes().items() if tune.demo}
PIANO_RING_MS = 600
ENCODER_PADDING_MS = 150

every_show = pytest.mark.parametrize("slug", BOARDS_AND_FINALS)


def questions(*slugs):
    return [question for slug in slugs for _place, question in draft.places(read_demo(slug))]


@every_show
def test_the_file_holds_no_unknown_fields_or_defaults(slug):
    written = msgspec.json.decode((FOLDER / f"{slug}.json").read_bytes())

    assert written == msgspec.json.decode(msgspec.json.encode(read_demo(slug)))


@every_show
def test_the_pack_names_its_language_and_says_that_a_model_wrote_it(slug):
    pack = read_demo(slug)

    assert pack.language == slug[:2]
    assert MODEL_CREDIT[pack.language] in pack.info.comment


@every_show
def test_boards_of_five_by_five_lead_to_finals_of_three_themes(slug):
    boards, finals = BOARDS_AND_FINALS[slug]

    shape = [
        (each.final, [len(theme.questions) for theme in each.themes])
        for each in read_demo(slug).rounds
    ]

    assert shape == [(False, [5] * 5)] * boards + [(True, [1] * 3)] * finals


@every_show
def test_no_spoken_answer_comes_twice(slug):
    answers = Counter(each.right[0] for each in questions(slug) if each.answer_kind == "text")

    assert [answer for answer, count in answers.items() if count > 1] == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_each_language_shows_every_kind_of_question(language):
    shown = questions(f"{language}-family", f"{language}-senses")
    content = [item for each in shown for item in each.content]
    options = [item for each in shown for option in each.options for item in option.content]

    assert {each.kind for each in shown} == set(draft.QuestionKind.__args__) - {"other"}
    assert {each.answer_kind for each in shown} == set(draft.AnswerKind.__args__)
    assert {item.kind for item in content} == set(draft.ItemKind.__args__) - {"video"}
    assert {item.kind for item in options} == {"text", "image"}
    assert any(item.duration_ms for item in content)
    assert any(item.with_next for item in content)
    assert any(each.answer_content for each in shown)
    assert any(each.deviation for each in shown if each.answer_kind == "number")


def test_every_media_file_is_used_and_every_used_one_exists():
    used = {
        item.file
        for slug in BOARDS_AND_FINALS
        for _place, item in draft.media_items(read_demo(slug))
    }

    assert used == {path.name for path in MEDIA.iterdir()}


def test_the_media_stays_small():
    assert sum(path.stat().st_size for path in MEDIA.iterdir()) < 1_500_000


def test_every_picture_states_its_size():
    for path in MEDIA.glob("*.svg"):
        size = ElementTree.parse(path).getroot().attrib

        assert size["viewBox"] == f"0 0 {size['width']} {size['height']}", path.name


@every_show
def test_a_point_is_where_the_answer_picture_draws_its_ring(slug):
    for each in questions(slug):
        if each.answer_kind == "point":
            picture = ElementTree.parse(MEDIA / each.answer_content[0].file).getroot()
            ring = picture.findall(".//{*}circle")[-1]
            width, height = float(picture.get("width")), float(picture.get("height"))
            drawn = [float(ring.get("cx")) / width, float(ring.get("cy")) / height, width / height]

            assert list(map(float, each.right[0].split(","))) == pytest.approx(drawn, abs=0.005)


def test_a_note_string_gives_pitches_rests_and_lengths():
    played = list(chords(200, "A4 r:0.5 A5+A3:2"))

    assert played == [(0, 200, [440]), (200, 100, []), (300, 400, [880, 220])]
    assert hertz("C#4") == hertz("Db4") == pytest.approx(277.18, abs=0.01)


def test_every_recording_has_its_notes():
    assert {path.stem for path in MEDIA.glob("*.mp3")} == set(TUNES)


@pytest.mark.parametrize("name", TUNES)
def test_a_recording_is_as_long_as_its_notes(name):
    *_earlier, (start_ms, held_ms, _pitches) = chords(TUNES[name].beat_ms, TUNES[name].notes)
    written_ms = start_ms + held_ms + PIANO_RING_MS
    with av.open(MEDIA / f"{name}.mp3") as recording:
        recorded_ms = recording.duration / 1000

    assert 0 <= recorded_ms - written_ms < ENCODER_PADDING_MS
