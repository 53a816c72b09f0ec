import pytest
from django.urls import reverse

from packs import models
from packs.importing import import_file
from packs.report import Count, report
from tests.packs.building import image_xml, package_xml, picture, question_xml, write_siq

pytestmark = pytest.mark.django_db


def box(kind, body=b""):
    return (8 + len(body)).to_bytes(4) + kind + body


def movie(*codecs):
    """As a camera writes it: the index comes last, after data with a 64-bit size."""
    tracks = b""
    for codec in codecs:
        track = box(b"stsd", bytes(8) + box(codec, bytes(16)))
        for kind in (b"stbl", b"minf", b"mdia", b"trak"):
            track = box(kind, track)
        tracks += track
    data = (1).to_bytes(4) + b"mdat" + (16 + 8000).to_bytes(8) + b"hvc1" * 2000
    return box(b"ftyp", b"isom") + data + box(b"moov", tracks)


def clip_xml(name):
    return f'<item type="video" isRef="True">{name}</item>'


def test_the_report_counts_what_came_and_groups_the_rest(tmp_path):
    xml = package_xml(
        question_xml(image_xml("a.png") + image_xml("lost.png"), attributes='price="1"')
        + question_xml('<item type="image">https://example.org/b</item>', attributes='price="2"')
        + question_xml("", attributes='price="3" type="stake"')
    )
    path = write_siq(tmp_path, xml, {"Images/a.png": picture(), "Images/spare.png": picture()})

    found = report(import_file(path, "Zoo night.siq"))

    assert (found.source_name, found.source_format) == ("Zoo night.siq", "SIGame pack")
    assert (found.rounds, found.themes, found.questions, found.playable) == (1, 1, 3, False)
    assert found.question_kinds == (Count("simple", "Ordinary", 2), Count("auction", "Auction", 1))
    assert found.media_kinds == (Count("image", "Picture", 1),)
    assert {group.key: [str(line) for line in group.lines] for group in found.groups} == {
        "missing": ["One · Birds · 1: The file “lost.png” is missing."],
        "external": [
            "One · Birds · 2: The link https://example.org/b needs the internet during the game."
        ],
        "hand": ["One · Birds · 3: The question is empty."],
        "left_out": ["No question uses the file “Images/spare.png”; it was left out."],
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (movie(b"avc1", b"mp4a"), None),
        (movie(b"mp4a", b"hvc1"), "is encoded with HEVC"),
        (movie(b"avc1", b"ac-3"), "is encoded with AC-3"),
        (movie(b"avc1")[:-30], None),
        (b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0", None),
        (b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x11\0", "is encoded with ADPCM"),
        (b"RIFF\0\0\0\0AVI LIST", "Browsers may not play the file “a.mp4”"),
        (b"\x30\x26\xb2\x75\x8e\x66", "Browsers may not play the file “a.mp4”"),
        (b"", "The file “a.mp4” is empty"),
    ],
    ids=["h264", "hevc", "ac3", "cut", "pcm", "adpcm", "avi", "wma", "empty"],
)
def test_what_a_browser_may_not_play(tmp_path, content, message):
    xml = package_xml(question_xml(clip_xml("a.mp4")))

    groups = report(import_file(write_siq(tmp_path, xml, {"Video/a.mp4": content}))).groups

    assert [group.key for group in groups] == (["unplayable"] if message else [])
    assert not message or message in groups[0].lines[0].message


def test_one_file_past_the_limit_is_left_out(tmp_path, settings, stored_files):
    settings.MAX_MEDIA_BYTES = 5000
    xml = package_xml(question_xml(image_xml("a.png") + clip_xml("long.mp4")))
    files = {"Images/a.png": picture(), "Video/long.mp4": movie(b"avc1")}

    missing, left_out = report(import_file(write_siq(tmp_path, xml, files))).lines

    assert [path.suffix for path in stored_files()] == [".png"]
    assert missing.message == "The file “long.mp4” is missing."
    assert str(left_out).startswith("One · Birds · 100: The file “long.mp4” is too large.")
    assert "JEOPARDY_MAX_MEDIA_BYTES" in left_out.message


def test_a_note_follows_its_question_and_outlives_it(tmp_path):
    odd = question_xml(params='<param name="luck">7</param>', attributes='price="200"')
    row = import_file(write_siq(tmp_path, package_xml(question_xml() + odd)))
    question = models.Question.objects.get(price=200)

    question.position, question.price = 0, 50
    question.save()
    [line] = report(row).lines
    assert line.where == "One · Birds · 50"
    assert line.url == reverse("editor_question", args=[question.pk])

    question.delete()
    [line] = report(row).lines
    assert (line.where, line.url) == ("", reverse("editor_pack", args=[row.pk]))
