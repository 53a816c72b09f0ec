import pytest
from django.urls import reverse

from packs import models
from packs.report import Count, report
from tests.packs.reading import import_file
from tests.packs.sample_packs import MP4, image_xml, package_xml, picture, question_xml, write_siq

pytestmark = pytest.mark.django_db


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


def test_one_file_past_the_limit_is_left_out(tmp_path, settings, stored_files):
    settings.MAX_MEDIA_BYTES = 5000
    xml = package_xml(question_xml(image_xml("a.png") + clip_xml("long.mp4")))
    files = {"Images/a.png": picture(), "Video/long.mp4": MP4 + bytes(8000)}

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
