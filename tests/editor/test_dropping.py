"""Files dropped on a theme."""

import pytest

from packs import boards
from packs.editing import adding
from packs.models import MediaFile, Question
from tests.browser.packs import painting
from tests.editor.songs import song
from tests.packs.uploading import send


@pytest.fixture
def theme(db):
    return adding.new_pack().rounds.get().themes.get()


@pytest.fixture
def drop(admin_client):
    def drop(place, *names, content=None):
        """As the page does it: each reply tells where the next file goes."""
        url = f"/editor/{type(place).__name__.lower()}s/{place.pk}/files"
        for name in names:
            upload = send(admin_client, name, content or painting(), "media")
            reply = admin_client.post(url, {"upload": upload}).json()
            url = reply.get("next", url)
        return reply

    return drop


def cells(theme):
    return [(question.price, question.right) for question in theme.questions.all()]


def test_files_fill_the_blank_cells_and_then_continue_the_prices(drop, theme):
    first, second, third, *_rest = theme.questions.all()
    first.items.update(text="Half typed")
    Question.objects.filter(pk=third.pk).update(gap=True)

    drop(theme, "Owl.png", "Duck.png", "IMG_4032.png", "Pike.png")

    assert cells(theme) == [
        *((100, ""), (200, "Owl"), (300, "")),
        *((400, "Duck"), (500, ""), (600, "Pike")),
    ]
    assert [item.name for item in second.items.exclude(media=None)] == ["Owl.png"]
    assert MediaFile.objects.count() == 4


def test_answer_comes_from_the_tag_before_the_name(drop, theme):
    drop(theme, "03 Whatever.mp3", content=song("ABBA", "Waterloo", seconds=2))

    assert cells(theme)[0] == (100, "ABBA — Waterloo\nWaterloo")


def test_bad_file_takes_no_cell(drop, birds):
    reply = drop(birds, "Owl.mp3", content=b"not a song")

    assert reply["message"]
    assert (birds.questions.count(), MediaFile.objects.count()) == (3, 0)


def test_full_theme_goes_on_in_a_new_one_below_it(drop, birds, monkeypatch):
    monkeypatch.setattr(boards, "MOST_QUESTIONS", 3)
    type(birds).objects.update(comment="Name the bird")

    drop(birds, "Tit.png", "Jay.png", "Emu.png", "Kiwi.png")

    themes = list(birds.round.themes.all())
    assert [theme.name for theme in themes] == ["Birds", "Birds (2)", "Birds (3)", "Fish"]
    assert cells(themes[1]) == [(100, "Tit"), (200, "Jay"), (300, "Emu")]
    assert themes[2].comment == "Name the bird"


def test_each_file_of_a_final_gets_a_theme(drop, zoo):
    final = zoo.rounds.last()

    drop(final.themes.get(), "Tit.png", "Jay.png")

    answers = [[question.right for question in one.questions.all()] for one in final.themes.all()]
    assert answers == [["Owl"], ["Tit"], ["Jay"]]


def test_full_round_refuses_and_keeps_no_file(drop, birds, monkeypatch):
    monkeypatch.setattr(boards, "MOST_THEMES", 2)

    reply = drop(birds.round, "Tit.png")

    assert reply == {"message": "This round is full. Add another round for the rest.", "full": True}
    assert not MediaFile.objects.exists()


def test_files_dropped_on_a_round_take_its_unused_theme_or_begin_one(drop, theme):
    drop(theme.round, "Tit.png", "Jay.png")
    drop(theme.round, "Emu.png")

    answers = [[right for _price, right in cells(one) if right] for one in theme.round.themes.all()]
    assert answers == [["Tit", "Jay"], ["Emu"]]


@pytest.mark.parametrize(("text", "answer"), [("", "Tit"), ("What does it eat?", "")])
def test_one_file_offers_its_answer_only_to_a_blank_question(admin_client, theme, text, answer):
    question = theme.questions.first()
    question.items.update(text=text)
    upload = send(admin_client, "Tit.png", painting(), "media")

    admin_client.post(
        f"/editor/questions/{question.pk}/fragments", {"part": "question", "upload": upload}
    )

    assert cells(theme)[0] == (100, answer)
