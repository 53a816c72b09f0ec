"""No way to play lets out an answer, a reply or a Daily Double before its time."""

import json

import pytest
from django.test import AsyncClient

from tests.packs.sample_packs import pack_of, question, words
from tests.rooms import ways
from tests.rooms.audit import Audit, secrets_in
from tests.rooms.evening import NAMES
from tests.rooms.marked_pack import marked


async def download(path):
    response = await AsyncClient().get(path)
    body = b"".join([chunk async for chunk in response.streaming_content])
    return f"{response.headers}\n{body.decode(errors='replace')}"


async def without_tv(party, name):
    assert await party.do(party[name], type="set_tv", has_tv=False) == "done"


@pytest.mark.parametrize("name", ways.EVENINGS)
async def test_guests_get_no_secret_before_the_rules_reveal_it(site, name):
    evening = ways.EVENINGS[name]
    party = await evening.gather(site)
    if evening.names == NAMES:
        await party.join("Mate")
        await party.order("set_teams", count=3)
    await without_tv(party, "Vera")
    audit, seats = Audit(party, download), await ways.seats(party)

    for beat in evening.beats:
        for person, seat in seats.items():
            if seat == seats.get(beat.mover):
                audit.own[person] |= secrets_in(str(beat.fields))
        await ways.play(party, beat)
        await audit.check(*beat.shows.split())

    assert party.phase == "Results"
    assert audit.phones["Vera"].knows >= audit.public
    assert "final_accepted" in await audit.host.look()
    if "Mate" in seats:
        assert seats["Mate"] == seats["Anna"]


def heard(party):
    """All that the guests have been sent since the lobby."""
    screens = {"tv": party.tv, **party.phones}
    return {
        name: [
            json.dumps([update["parts"], update.get("cues")]).replace(party.code, "CODE")
            for update in screen.updates()
        ]
        for name, screen in screens.items()
    }


async def started(site, way, pack, **changes):
    party = await ways.gather(site, way, pack=pack, **changes)
    await without_tv(party, "Vera")
    await party.lead("next")
    for screen in party.screens:
        screen.messages.clear()
    await party.lead("next")
    return party


FORMS = {
    "option": ({"answer_kind": "select", "options": ways.options("Owl", "Duck", "Hen")}, "ABC"),
    "number": ({"answer_kind": "number"}, ("1812", "1900", "7")),
    "closest": ({"answer_kind": "number"}, ("1812", "1900", "7")),
    "words": ({}, ("Owl", "Duck", "Hen")),
}


@pytest.mark.parametrize("form", FORMS)
async def test_guests_get_the_same_bytes_whichever_answer_is_right(site, form):
    fields, replies = FORMS[form]
    before, after = [], []
    for right in ("1800", "1950") if form == "closest" else replies[:2]:
        party = await started(site, "everyone", pack_of(question(right=(right,), **fields)))
        await party.lead("next")
        for name, reply in zip(("Anna", "Boris"), replies, strict=False):
            await party.move(party[name], "hand_in", text=reply)
        await party.lead("dont_wait")
        before.append(heard(party))
        await party.lead("next")
        after.append((party.scores["Anna"], party.scores["Boris"]))

    assert before[0] == before[1]
    assert after == [(100, 0), (0, 100)]


@pytest.mark.parametrize("kind", ["simple", "auction"])
async def test_a_board_with_a_daily_double_looks_like_one_without(site, kind):
    pack = pack_of(question(price=100), question(price=200, kind=kind))
    before, phases = [], []
    for specials in ("daily_doubles", "ordinary"):
        party = await started(site, "american", pack, specials=specials)
        await party.lead("open_cell", theme=0, index=0)
        await party.lead("show_answer")
        await party.lead("next")
        before.append(heard(party))
        await party.lead("open_cell", theme=0, index=1)
        phases.append(party.phase)

    assert before[0] == before[1]
    assert phases == ["Betting", "Reading"]


async def test_until_a_reading_in_sport_is_over_only_the_one_who_answers_gets_the_options(site):
    offered = ways.options(marked("first"), marked("second"))
    fields = {"answer_kind": "select", "options": offered, "right": ("A",)}
    party = await started(site, "sport", pack_of(question(content=words(marked("text")), **fields)))
    audit = Audit(party, download)

    await audit.lead("next")
    assert await audit.host.look() >= {"text", "first", "second"}
    audit.own["Anna"] = {"first", "second"}
    await ways.play(party, ways.presses("Anna"))
    await audit.check()
    await audit.lead("judge", correct=False)
    await audit.lead("next", reveals=["text", "first", "second"])


async def test_words_sent_in_place_of_an_option_never_reach_the_tv(site):
    fields, _labels = FORMS["option"]
    party = await started(site, "everyone", pack_of(question(right=("A",), **fields)))
    audit = Audit(party, download)

    await audit.lead("next")
    await audit.write("Boris", "hand_in", "rude")
    await audit.lead("dont_wait")
    await audit.lead("next")
    await audit.lead("next")
    assert party.phase == "Results"

    assert "rude" not in secrets_in((await AsyncClient().get("/history")).text)
