"""A new pack invites, and only what is half done is reported."""

import pytest

from games.engine.quiz.settings import Settings
from games.quiz_setup.forms import LineupForm
from games.quiz_setup.to_script import make_lineup
from packs.editing.adding import new_pack
from packs.library import for_playing
from packs.models import Question
from packs.report import report
from packs.rows_to_draft import to_draft
from tests.rooms.markup import parse


@pytest.fixture
def pack(db):
    return new_pack()


def page_of(client, pack):
    return parse(client.get(f"/editor/packs/{pack.pk}").text)


def test_new_pack_invites_and_reports_nothing(admin_client, pack):
    page = page_of(admin_client, pack)

    assert "Paste questions" in page.by_id("invitation").text
    assert "drop songs, photos and videos" in page.by_id("invitation").text
    assert [field["name"] for field in page.having("autofocus")] == ["title"]
    assert page.by_id("check") is None
    assert not [tile for tile in page.having("class") if "faulty" in tile["class"]]
    assert "No questions yet" in admin_client.get("/editor").text


def test_half_typed_question_is_reported_and_blank_ones_are_counted(admin_client, pack):
    Question.objects.first().items.update(text="Who hoots?")

    check = page_of(admin_client, pack).by_id("check").text

    assert "1 error" in check
    assert "100 : The answer is empty." in check
    assert "4 cells are still blank." in check
    assert "1 question ·" in parse(admin_client.get("/editor").text).text


def test_pack_with_blank_cells_is_ready_to_play(admin_client, pack):
    question = Question.objects.first()
    question.items.update(text="Who hoots?")
    Question.objects.filter(pk=question.pk).update(right="Owl")

    assert "ready to play" in page_of(admin_client, pack).by_id("check").text


def test_pack_without_cells_is_not_called_ready(admin_client, pack):
    Question.objects.all().delete()

    assert "The pack has no questions." in page_of(admin_client, pack).by_id("check").text


@pytest.mark.parametrize("begun", [{}, {"comment": "Ask Anya"}, {"kind": "auction"}])
def test_a_game_skips_silently_just_the_cells_that_the_editor_calls_blank(
    admin_client, pack, begun
):
    first, second, *_rest = Question.objects.all()
    first.items.update(text="Who hoots?")
    Question.objects.filter(pk=first.pk).update(right="Owl")
    Question.objects.filter(pk=second.pk).update(**begun)
    form = LineupForm({"pack": pack.pk})

    form.is_valid()

    assert ("ready to play" in page_of(admin_client, pack).by_id("check").text) == (not begun)
    named = {url for _problem, url in form.faults}
    assert named == ({f"/editor/questions/{second.pk}"} if begun else set())


def test_blank_cells_beside_a_question_leave_a_pack_playable_in_its_report(pack):
    assert not report(pack).playable
    first = Question.objects.filter(theme__round__pack=pack).first()
    first.items.update(text="Who hoots?")
    Question.objects.filter(pk=first.pk).update(right="Owl")

    found = report(pack)

    assert found.playable
    assert [line.message for line in found.lines] == [
        "The cell is blank, so a game leaves it out."
    ] * 4


def test_a_theme_that_was_never_named_is_numbered_in_the_game(pack):
    first = Question.objects.filter(theme__round__pack=pack).first()
    first.items.update(text="Who hoots?")
    Question.objects.filter(pk=first.pk).update(right="Owl")

    script = make_lineup(to_draft(pack), Settings(), lambda file: file).options.script

    assert script.rounds[0].themes[0].name == "Theme 1"


def test_a_new_empty_pack_is_not_the_one_offered_for_a_room(pack):
    pack.rounds.first().themes.first().questions.update(right="Owl")
    newer = new_pack()

    assert list(for_playing()) == [pack, newer]
