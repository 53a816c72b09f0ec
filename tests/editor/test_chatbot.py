"""A prompt for a chatbot, and its reply."""

import pytest
from django.test import Client

from jeopardy import access
from packs import importing, validation
from packs.models import Pack, Theme
from packs.rows_to_draft import to_draft
from tests.rooms.markup import parse

CHOICES = {"subject": "Space <b>", "audience": "children", "language": "en", "themes": 2}
REPLY = """Theme: Red Alert
100 | Which planet is called red? | Mars |
200 | Who first went into space? | Yuri Gagarin | Gagarin; Yuriy Gagarin

Theme: Lunacy
100 | What causes the tides? | The Moon |
200 | Which mission first landed people there? | Apollo 11 |

Final
Theme: Dwarfs
100 | Which was demoted in 2006? | Pluto |
"""
THEMES = [("Red Alert", False, 2), ("Lunacy", False, 2), ("Dwarfs", True, 1)]


@pytest.fixture
def host(db):
    client = Client()
    client.get(access.host_key_path())
    return client


def prompt(host, address="/editor/chatbot", **changes):
    [button] = parse(host.get(address, CHOICES | changes).text).having("data-copy")
    return button["data-copy"]


def paste(host, text, address="/editor/chatbot", **more):
    return host.post(address, CHOICES | {"text": text, **more})


def unchecked():
    themes = Theme.objects.filter(unchecked=True).order_by("pk")
    return [(theme.name, theme.round.final, theme.questions.count()) for theme in themes]


def test_the_prompt_has_the_subject_and_the_audience_in_the_language_asked_for(host):
    english, russian = prompt(host), prompt(host, language="ru")

    assert "Subject: Space <b>\nPlayers: Children of 7 to 11\nNumber of themes: 2" in english
    assert "на русском" in russian
    assert "Дети от 7 до 11 лет" in russian
    assert "general knowledge" in host.get("/editor/chatbot").text


@pytest.mark.parametrize(
    "reply",
    [
        REPLY,
        f"Sure! Here is your quiz:\r\n\r\n```text\r\n{REPLY}```\r\n\r\nWant more? Just ask!",
        REPLY.replace("Theme: Red Alert", "**Theme: Red Alert**").replace("Final", "## Final"),
        REPLY.replace("Theme", "Тема").replace("Final", "Финал").replace(" |\n", "\n"),
        *(REPLY.replace(" |\n", f" | {word}\n") for word in ("(none)", "N/A", "—", "-", "нет")),
        REPLY.replace("100 | Which was", "0 | Which was"),
        REPLY.replace("100 | ", "1. 100 | ").replace("200 | ", "2. 200 | "),
    ],
)
def test_a_reply_becomes_a_pack_of_unchecked_themes(host, reply):
    response = paste(host, reply)

    assert unchecked() == THEMES
    pack = to_draft(Pack.objects.get())
    assert (pack.title, pack.language) == ("Space <b>", "en")
    first = pack.rounds[0].themes[0].questions
    assert [one.right for one in first] == [("Mars",), ("Yuri Gagarin", "Gagarin", "Yuriy Gagarin")]
    assert response.url == f"/editor/themes/{Theme.objects.get(name='Red Alert').pk}"


def test_themes_for_a_later_round_are_asked_for_at_its_prices_and_go_into_it(host, zoo):
    host.post(f"/editor/packs/{zoo.pk}/add")
    second = zoo.rounds.get(name="Round 2")
    address = f"/editor/rounds/{second.pk}/chatbot"

    assert "200, 400, 600, 800, 1000" in prompt(host, address)
    assert "Final" not in prompt(host, address)
    paste(host, REPLY.partition("Final")[0], address)

    assert [theme.name for theme in second.themes.all()] == ["Red Alert", "Lunacy"]
    assert unchecked() == THEMES[:2]


def test_a_theme_is_flagged_everywhere_until_it_has_been_read(host):
    page = paste(host, REPLY).url
    pack = Pack.objects.get()
    assert "Who first went into space?" in parse(host.get(page).text).by_id("proofreading").text
    assert "unchecked themes: 3" in host.get("/host").text
    assert len(validation.check(to_draft(pack))) == 3
    copy = importing.store(to_draft(pack))
    assert unchecked() == THEMES * 2
    copy.delete()

    for left in (THEMES[1:], THEMES[2:], []):
        page = host.post(f"{page}/read").json()["page"]
        assert unchecked() == left

    assert validation.check(to_draft(pack)) == []


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_prompt_itself_pasted_by_mistake_is_named(host, language):
    response = paste(host, prompt(host, language=language), language=language)

    assert "This is the prompt." in response.text
    assert not Pack.objects.exists()


@pytest.mark.parametrize(
    ("reply", "choices"),
    [
        ("I cannot help with that.", {}),
        (REPLY, {"themes": 99}),
        (f"{REPLY}300 | a | b | c | d", {}),
    ],
)
def test_what_cannot_be_used_is_kept_on_the_page_and_makes_no_pack(host, reply, choices):
    page = parse(paste(host, reply, **choices).text)

    assert page.by_id("pasted").text.split() == reply.split()
    assert [tag for tag in page if tag.attributes.get("class") == "error"]
    assert not Pack.objects.exists()


def test_a_fault_names_its_question(host):
    page = paste(host, "## Space\n" + REPLY.replace("| Mars |", "|"))

    assert "There is no answer. (Which planet is called red?)" in page.text


def test_none_among_other_answers_is_an_answer(host):
    paste(host, "Theme: Venus\n100 | How many moons has it? | Zero | None; 0")

    [question] = to_draft(Pack.objects.get()).rounds[0].themes[0].questions
    assert question.right == ("Zero", "None", "0")
