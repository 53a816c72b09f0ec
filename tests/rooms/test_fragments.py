import re
from collections import Counter

import pytest
from django.test import AsyncClient
from django.utils import translation

from packs import draft
from rooms.consumers import registry
from rooms.screens import fragments
from tests.packs.sample_packs import question
from tests.rooms import evening
from tests.rooms.evening import ANNA, NAMES, SCRIPT, play_until
from tests.rooms.local import fresh_renderer
from tests.rooms.markup import parse

HOSTILE = "<x-y z>\"' z=&lt;"
HOSTILE_TEXT = f"{HOSTILE} {{{{ room }}}} %(name)s \\"


@pytest.fixture
def drawn(monkeypatch):
    parts, render = [], fragments.FragmentCache._render

    def counting(self, part):
        parts.append((self.screen, type(part).__name__))
        return render(self, part)

    monkeypatch.setattr(fragments.FragmentCache, "_render", counting)
    return parts


async def slots_sent(party, act):
    before = [len(screen.updates()) for screen in party.screens]
    await act
    return [
        [sorted(update["parts"]) for update in screen.updates()[seen:] if update["parts"]]
        for screen, seen in zip(party.screens, before, strict=True)
    ]


async def test_a_fragment_is_rendered_once_however_many_screens_show_it(site, drawn):
    party = await site.party(*NAMES, *(f"Guest {number}" for number in range(7)))
    second_tv = await party.connect("board")
    await play_until(party, "Reading")
    drawn.clear()

    await party.lead("next")

    counts = Counter(drawn)
    assert counts["phone", "Button"] == 1
    assert counts["host", "OpenStatus"] + counts["tv", "OpenStatus"] == 1
    assert set(counts.values()) == {1}
    assert not {"Me", "QuestionCard", "Scores", "Crib"} & {name for _, name in drawn}
    assert second_tv.parts | {"evening": ""} == party.tv.parts | {"evening": ""}


async def test_the_tv_borrows_nothing_that_is_drawn_differently_for_the_host(site):
    party = await site.party_at("Picking")

    assert "data-move" in party.host.parts["stage"]
    assert "data-move" not in "".join(party.tv.parts.values())


async def test_only_changed_fragments_are_sent_and_only_where_they_changed(site):
    party = await site.party_at("Reading")

    sent = await slots_sent(party, party.lead("set_score", seat=ANNA, score=5))

    assert sent == [[["players", "toolbar"]], [["scores"]], [["me"]], [], []]


async def test_a_draft_reaches_no_other_screen(site):
    party = await site.party_at("Writing")

    sent = await slots_sent(party, party.move(party["Anna"], "draft", text="Ow"))

    assert sent == [[], [], [["stage"]], [], []]


async def test_a_phone_at_the_door_is_sent_nothing_of_the_game(site):
    party = await site.party_at("Picking")
    guest = await party.visit()

    await party.lead("open_cell", theme=0, index=0)

    sent = [list(update["parts"]) for update in guest.updates() if update["parts"]]
    assert sent == [["stage", "evening"]]
    assert (guest.cues, guest.find("door").tag) == ([], "div")


async def test_each_socket_has_its_own_language(site):
    party = await site.party()
    english = await party.join("Anna", language="en-GB,ru;q=0.5")
    russian = await party.join("Boris", language="ru-RU,en;q=0.5")
    by_cookie = await party.join("Vera", language="en", cookie="django_language=ru")
    unknown = await party.join("Gleb", language="de")

    assert "The host will start soon" in english.find("idle").text
    assert re.search("[а-я]", russian.find("idle").text)
    assert by_cookie.find("idle").text == russian.find("idle").text
    assert unknown.find("idle").text == english.find("idle").text

    await party.attempt(russian, "next")
    assert re.search("[а-я]", party.said)
    await party.attempt(english, "next")
    assert party.said == "Only the host can do that."


async def assert_nothing_is_stale(party):
    """A renderer that draws everything anew finds no screen to bring up to date."""
    running = await registry.find(party.code)
    with translation.override("en"):
        assert list(fresh_renderer(running).frames()) == []


async def test_kept_fragments_equal_fresh_ones_while_names_and_presence_change(site):
    party = await site.party(*NAMES)
    await party.connect("board", language="ru")

    for number, (_, mover, action) in enumerate(SCRIPT):
        if number % 3 == 0:
            await party.order("rename", seat=ANNA, name=f"Anna {number}")
        if number % 7 == 0:
            await party.drop(party["Vera"])
            await assert_nothing_is_stale(party)
            party.phones["Vera"] = await party.visit(party["Vera"].token)
        screen, command = await evening.prepare(party, mover, action)
        assert await party.do(screen, **command) == "done"
        await evening.finish(party, action)
        await assert_nothing_is_stale(party)


def hostile_pack():
    text = HOSTILE_TEXT
    info = draft.Info(authors=(text,), comment=text, host_comment=text)
    content = (
        draft.Item(kind="text", text=text, with_next=True),
        draft.Item(kind="say", text=text, with_next=True),
        draft.Item(kind="image", url=f"https://example.invalid/{text}"),
    )
    common = {
        "content": content,
        "answer_content": content,
        "right": (text, f"{text} too"),
        "wrong": (text,),
        "options": (draft.Option(label=f"A{text}", content=content),),
        "info": info,
    }
    cat = draft.Cat(theme=text, minimum=100, maximum=500, step=200)
    questions = (
        question(**common),
        question(kind="cat", cat=cat, **common),
        question(price=300, kind="auction", **common),
        question(**common),
    )
    theme = draft.Theme(name=text, questions=questions, info=info)
    rounds = (
        draft.Round(name=text, themes=(theme,), info=info),
        draft.Round(name=text, themes=(theme,) * 3, info=info, final=True),
    )
    return draft.Pack(title=text, info=info, rounds=rounds)


def assert_only_text(html):
    for element in parse(html):
        assert element.tag != "x-y", html
        assert "z" not in element.attributes, html


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_hostile_names_and_pack_text_stay_text(site, host_pages, language):
    party = await site.party(*NAMES, pack=hostile_pack())
    for seat, name in enumerate(NAMES):
        await party.order("rename", seat=seat, name=f"{HOSTILE}{seat}")
        await party.visit(party[name].token, language=language)
    await party.connect("host", language=language)
    await party.connect("board", language=language)
    await party.drop(await party.join(HOSTILE))
    asker = await party.visit(others=[party["Anna"].token], language=language)
    await party.do(asker, type="join", name=HOSTILE)

    for _, mover, action in SCRIPT:
        action = action | {"text": HOSTILE_TEXT} if "text" in action else action
        screen, command = await evening.prepare(party, mover, action)
        assert await party.do(screen, **command) == "done"
        await evening.finish(party, action)

    updates = [update for screen in party.screens for update in screen.updates()]
    for html in {html for update in updates for html in update["parts"].values()}:
        assert_only_text(html)
    assert party["Anna"].find("me").text == f"{HOSTILE}0 1200"
    assert HOSTILE_TEXT in party.tv.find("results").text
    for client, path in [
        (host_pages, "/host"),
        (host_pages, f"/host/{party.code}"),
        (AsyncClient(), "/history"),
    ]:
        html = (await client.get(path)).text
        assert_only_text(html)
        assert HOSTILE_TEXT in parse(html).text


async def test_an_option_s_button_holds_no_media_player_even_on_the_host_s_screen(site):
    tune = (draft.Item(kind="audio", url="https://example.invalid/tune.mp3"),)
    options = tuple(draft.Option(label=label, content=tune) for label in "AB")
    asked = question(answer_kind="select", options=options, right=("A",))
    theme = draft.Theme(name="Tunes", questions=(asked,))
    pack = draft.Pack(title="Tunes", rounds=(draft.Round(themes=(theme,)),))
    party = await site.party("Anna", pack=pack)
    while party.phase != "Picking":
        await party.lead("next")
    await party.lead("open_cell", theme=0, index=0)
    await party.lead("call_on", seat=ANNA)

    assert "<audio" in party.host.parts["stage"]
    assert '"choose"' in party.host.parts["controls"]
    assert "<audio" not in party.host.parts["controls"]
