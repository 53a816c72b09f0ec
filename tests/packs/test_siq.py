"""The parts of the .siq format that the real packs do not pin down."""

from zipfile import ZipFile

import pytest

from packs import draft, formats
from packs.formats import siq
from tests.packs.sample_packs import (
    image_xml,
    pack_of,
    package_xml,
    picture,
    question_xml,
    words,
    write_siq,
)


@pytest.fixture
def read(tmp_path):
    def read_xml(xml, files=None):
        with formats.read(write_siq(tmp_path, xml, files)) as source:
            return source

    return read_xml


@pytest.fixture
def read_question(read):
    return lambda xml, files=None: only_question(read(package_xml(xml), files))


def only_question(source):
    [(_place, question)] = draft.places(source.pack)
    return question


def test_atoms_keep_their_timing_and_the_first_marker_starts_the_answer(read_question):
    question = read_question(
        '<question price="100"><scenario><atom type="say" time="2.5">Listen</atom>'
        '<atom time="-1">Who?</atom><atom type="voice">https://example.org/a.mp3</atom>'
        '<atom type="marker"/><atom>Owl</atom><atom type="marker"/><atom>Really</atom>'
        "</scenario></question>"
    )

    assert question.content == (
        draft.Item(kind="say", text="Listen", duration_ms=2500),
        draft.Item(text="Who?", with_next=True),
        draft.Item(kind="audio", url="https://example.org/a.mp3", background=True),
    )
    assert question.answer_content == words("Owl") + words("Really")


def test_items_keep_their_placement_and_timing(read_question):
    question = read_question(
        question_xml(
            '<item placement="replic" duration="00:01:08">Listen</item>'
            '<item type="audio" isRef="TRUE" placement="screen" waitForFinish="False">a.mp3</item>'
        )
    )

    assert question.content == (
        draft.Item(kind="say", text="Listen", duration_ms=68_000),
        draft.Item(kind="audio", name="a.mp3", with_next=True),
    )


@pytest.mark.parametrize(
    ("cost", "prices"),
    [
        ("300", (300, 300, 0)),
        ("1 000", (1000, 1000, 0)),
        ("[100; 500]", (100, 500, 400)),
        ("[900;100]/200", (100, 900, 200)),
        ("", (0, 0, 0)),
        ("a lot", (0, 0, 0)),
        ("9" * 30, (0, 0, 0)),
    ],
)
def test_old_cat_costs(read_question, cost, prices):
    cat = read_question(
        f'<question price="1"><type name="cat"><param name="cost">{cost}</param></type></question>'
    ).cat

    assert (cat.minimum, cat.maximum, cat.step, cat.told) == (*prices, "after")


@pytest.mark.parametrize("link", ["javascript:alert(1)", "file:///a.png", "//host/a", "C:\\a.png"])
def test_a_link_that_is_not_to_the_web_is_missing_media(read_question, link):
    question = read_question(question_xml(f'<item type="image">{link}</item>'))

    assert question.content == (draft.Item(kind="image", name=link),)


def test_the_exact_name_wins_over_a_loose_one(read_question):
    files = {"Images/OWL.png": picture(), "Audio/owl.png": picture(), "Images/owl.png": picture()}

    question = read_question(question_xml(image_xml("owl.png") + image_xml("OWL.png")), files)

    assert [item.file for item in question.content] == ["Images/owl.png", "Images/OWL.png"]


def test_a_pack_zipped_with_its_folder_is_read(read):
    xml = package_xml(question_xml(image_xml("owl.png")))

    source = read(None, {"Zoo/Content.xml": xml, "Zoo/Images/owl.png": picture()})

    assert only_question(source).content[0].file == "Zoo/Images/owl.png"
    assert source.notes == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1251"])
def test_the_declared_encoding_is_followed(read, encoding):
    xml = f'<?xml version="1.0" encoding="{encoding}"?>'
    xml += package_xml(question_xml("<item>Кто?</item>"))

    assert only_question(read(xml.encode(encoding))).content == words("Кто?")


def test_a_source_record_is_written_out_with_its_page(read):
    head = (
        '<global><Sources><Source id="7"><Author>Brehm</Author><Title>Birds</Title>'
        "<Year>1892</Year></Source></Sources></global>"
        "<info><authors><author>@ann</author></authors>"
        "<sources><source>@7#p. 12</source></sources></info>"
    )

    info = read(package_xml("", head)).pack.info

    assert info == draft.Info(authors=("@ann",), sources=("Brehm, Birds, 1892, p. 12",))


def test_a_script_may_show_the_questions_own_params(read_question):
    script = (
        '<script><step><param name="content" isRef="True">question</param></step>'
        '<step type="askAnswer"/></script><right>'
    )

    assert read_question(question_xml().replace("<right>", script)).content == words("Who?")


def test_a_point_has_a_least_tolerance(read_question):
    question = read_question(question_xml(params='<param name="answerType">point</param>'))

    assert (question.answer_kind, question.deviation) == ("point", 0.02)


def test_a_pack_without_a_title_takes_the_files_name(read):
    assert read("<package/>").pack == draft.Pack(title="pack")


def test_what_did_not_arrive_is_noted(read):
    xml = question_xml(
        '<item type="smell">Roses</item>',
        '<param name="luck">7</param><param name="answerType">dance</param>',
        'price="1,000"',
    )

    source = read(package_xml(xml), {"Images/spare.png": picture()})

    assert [(note.place, note.message) for note in source.notes] == [
        ((0, 0, 0), "The price “1,000” is not a whole number, so it became 0."),
        ((0, 0, 0), "The unknown parameter “luck” was left out."),
        ((0, 0, 0), "A fragment of the unknown type “smell” was kept as text."),
        ((0, 0, 0), "The unknown form of answer “dance” became plain words."),
        (None, "No question uses the file “Images/spare.png”; it was left out."),
    ]


@pytest.mark.parametrize(
    ("xml", "name", "value"),
    [
        (question_xml(attributes='price="-1"'), "Empty cell", "Who? Owl"),
        (question_xml(attributes='price="1" mood="sad"'), "question/@mood", "sad"),
        (question_xml(params="<hint>Hoots</hint>"), "params/hint", "Hoots"),
        (question_xml(params='<param name="theme">Cats</param>'), "theme", "Cats"),
        (question_xml(params='<param name="question">What?</param>'), "question", "Who?"),
        (
            question_xml(params='<param name="answerDuration">long</param>'),
            "answerDuration",
            "long",
        ),
        (question_xml('<item duration="ages">Who?</item>'), "duration", "ages"),
        (
            question_xml().replace("<right>", "<scenario><atom>Old</atom></scenario><right>"),
            "scenario",
            "Old",
        ),
    ],
)
def test_what_a_question_has_no_place_for_is_quoted(read, xml, name, value):
    message = f"“{name}” has no place here and was left out: {value}"

    assert read(package_xml(xml)).notes == [draft.Note(message=message, place=(0, 0, 0))]


def test_what_a_pack_has_no_place_for_is_named(read):
    source = read(
        '<package id="7" difficulty="hard"><global><Authors>'
        '<Author id="a"><Name>Ann</Name><City>Perm</City></Author>'
        '<Author id="b"><Name>Bob</Name></Author></Authors></global>'
        "<info><authors><author>@a</author></authors><extension>More</extension></info>"
        '<rounds><round name="One" type="blitz"/></rounds></package>'
    )

    assert [note.message for note in source.notes] == [
        "The pack's SIGame id, 7, was left out.",
        "“package/@difficulty” has no place here and was left out: hard",
        "The round “One”, of the unknown type “blitz”, is a board.",
        "Where the author Ann lives (Perm) was left out.",
        "Nothing refers to the author or source “Bob”; it was left out.",
        "“info/extension” has no place here and was left out: More",
    ]


@pytest.mark.parametrize(
    ("stated", "written", "for_bets"),
    [
        ("", "", True),
        ("stakeAll", "stakeAll", True),
        ("simple", "simple", False),
        ("withButton", "simple", False),
        ("forAll", "forAll", False),
        ("stake", "stake", False),
    ],
)
def test_a_final_question_keeps_its_stated_type(read, tmp_path, stated, written, for_bets):
    xml = package_xml(question_xml(attributes=f'price="300" type="{stated}"'))
    source = read(xml.replace('name="One"', 'name="One" type="final"'))

    with (tmp_path / "out.siq").open("wb") as stream:
        siq.write(source.pack, stream, tmp_path)

    assert draft.is_for_bets(only_question(source)) is for_bets
    with ZipFile(tmp_path / "out.siq") as archive:
        attributes = f'price="300" type="{written}"' if written else 'price="300"'
        assert f"<question {attributes}>" in archive.read("content.xml").decode()


def test_the_losses_name_a_reveal_and_a_clip_that_plays_on():
    content = (
        draft.Item(kind="image", file="a.png", reveal="blur"),
        draft.Item(kind="audio", file="a.mp3", play_on=True),
    )

    assert siq.losses(pack_of(draft.Question(content=content))) == [
        "SIGame shows a picture whole at once, with no gradual reveal. (1 question)",
        "In SIGame a clip does not play on when the answer is shown. (1 question)",
    ]
