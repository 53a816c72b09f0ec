"""Late, repeated and oversize replies, and a team's one draft, where everyone answers."""

import pytest

from games.engine.quiz.actions import MAX_REPLY_LENGTH
from tests.packs.sample_packs import pack_of, question
from tests.rooms import ways
from tests.rooms.evening import NAMES, wait

OWLS = pack_of(question(price=100), question(price=200))


async def asking(site, names=NAMES, teams=0):
    party = await ways.gather(site, "everyone", names, OWLS)
    if teams:
        await party.order("set_teams", count=teams)
    for _ in range(3):
        await party.lead("next")
    return party


async def send(party, name, kind, scene, **fields):
    return await party.do(party[name], type="move", scene=scene, action={"type": kind, **fields})


def winnings(party):
    return {name: score for name, score in party.scores.items() if score}


def field(phone):
    [typed] = phone.slot("stage").having("data-draft")
    return typed["value"]


@pytest.fixture(params=[NAMES, ways.CROWD], ids=["a few", "a crowd"])
async def party(request, site):
    return await asking(site, request.param)


async def test_a_late_reply_changes_neither_its_question_nor_the_next(party):
    asked_in = party["Boris"].scene
    await party.move(party["Anna"], "hand_in", text="Owl")
    await wait(party, 20_400)

    for phase in ("Checking", "AnswerShown", "Writing"):
        assert party.phase == phase
        for kind in ("draft", "hand_in"):
            assert await send(party, "Boris", kind, asked_in, text="Owl") == "stale"
        if phase != "Writing":
            assert await party.attempt(party["Boris"], "hand_in", text="Owl") == "not_now"
            assert await party.attempt(party["Boris"], "draft", text="Owl") == "ignored"
            await party.lead("next")
    await party.lead("dont_wait")
    await party.lead("next")

    assert winnings(party) == {"Anna": 100}


async def test_a_reply_sent_at_the_last_moment_counts_for_half(party):
    await wait(party, 20_200)

    await party.move(party["Anna"], "hand_in", text="Owl", lit_ms=19_990)
    await wait(party, 200)
    await party.lead("next")

    assert winnings(party) == {"Anna": 50}


async def test_a_phone_cannot_claim_to_have_been_much_quicker_than_it_was(party):
    await wait(party, 10_150)

    await party.move(party["Anna"], "hand_in", text="Owl", lit_ms=1)
    await party.lead("dont_wait")
    await party.lead("next")

    assert winnings(party) == {"Anna": 75}


async def test_only_the_first_reply_counts_and_only_once(party):
    anna, boris = party["Anna"], party["Boris"]
    message = {"type": "move", "id": "twice", "scene": anna.scene}
    message["action"] = {"type": "hand_in", "text": "Owl"}

    assert [await party.do(anna, **message) for _ in range(2)] == ["done", "ignored"]
    assert await party.attempt(anna, "hand_in", text="Duck") == "ignored"
    await party.move(boris, "hand_in", text="Duck")
    for kind in ("draft", "hand_in"):
        assert await party.attempt(boris, kind, text="Owl") == "ignored"
    await party.lead("dont_wait")
    confirming = {"type": "move", "scene": party.host.scene, "action": {"type": "next"}}

    assert [await party.do(party.host, **confirming) for _ in range(2)] == ["done", "stale"]
    assert winnings(party) == {"Anna": 100}


async def test_an_oversize_reply_is_refused_and_the_draft_stands(party):
    anna = party["Anna"]
    await party.move(anna, "draft", text="Owl")

    for kind in ("draft", "hand_in"):
        assert await party.attempt(anna, kind, text="x" * (MAX_REPLY_LENGTH + 1)) == "bad_message"
        assert party.said
    await party.move(party["Boris"], "hand_in", text="🦉" * MAX_REPLY_LENGTH)
    await party.lead("dont_wait")
    await party.lead("next")

    assert winnings(party) == {"Anna": 50}


async def test_a_reply_is_text_on_the_hosts_screen_and_on_the_tv(site):
    party, reply = await asking(site), "<b id=\"bold\">'{{ 1 }}'</b>"

    await party.move(party["Anna"], "hand_in", text=reply)
    await party.lead("dont_wait")
    assert reply in party.host.find("groups").text
    await party.lead("next")

    assert reply in party.tv.find("spread").text


async def test_any_member_edits_the_teams_one_draft_and_hands_it_in(site):
    party = await asking(site, ("Anna", "Boris", "Vera", "Gleb"), teams=2)

    await party.move(party["Anna"], "draft", text="Duck")
    assert [field(party[name]) for name in ("Vera", "Boris")] == ["Duck", ""]
    await party.move(party["Vera"], "draft", text="Owl")
    assert field(party["Anna"]) == "Owl"
    await party.move(party["Vera"], "hand_in", text="Owl")
    assert await party.attempt(party["Anna"], "hand_in", text="Duck") == "ignored"
    await party.move(party["Gleb"], "hand_in", text="Hen")
    await party.lead("next")

    scores = {name: phone.find("me")["data-score"] for name, phone in party.phones.items()}
    assert scores == {"Anna": "100", "Vera": "100", "Boris": "0", "Gleb": "0"}
