"""A room with no host: its opener, its bots, and what happens when everyone is gone."""

from functools import partial

import pytest
from msgspec.structs import replace

from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from packs import demo, draft
from packs.models import Pack
from rooms.quiz.opening import open_room
from rooms.storage import store
from tests.packs.sample_packs import question
from tests.rooms.evening import EVENING, wait
from tests.rooms.party import Party, opening

SECRETS = draft.Info(comment="secret-comment", host_comment="secret-note")
CELLS = (question(price=100, right=("secret-answer",), info=SECRETS), question(price=200))
MARKED = draft.Pack(rounds=(draft.Round(themes=(draft.Theme(name="Birds", questions=CELLS),)),))
STEP_MS = 2000
MOST_STEPS = 500


async def gather(site, *names, pack=EVENING):
    lineup = partial(make_lineup, pack, Settings(), hosted=False)
    code = await store.call(partial(open_room, lineup, prepare=partial(replace, seed="seed")))
    return await Party(site, code).gather(*names)


async def wait_for(party, phase, watch=lambda: None):
    for _ in range(MOST_STEPS):
        if party.phase == phase:
            return
        watch()
        await wait(party, STEP_MS)
    pytest.fail(f"{phase} never came")


async def test_one_person_plays_bots_to_the_results(site):
    party = await gather(site, "Anna")
    for level in ("easy", "medium", "hard"):
        await party.order("add_bot", level=level)
    await party.move(party["Anna"], "next")

    await wait_for(party, "Results")

    assert party["Anna"].find("farewell")
    assert any(score for name, score in party.scores.items() if name != "Anna")


async def test_the_opener_is_sent_no_answer_before_the_tv_and_no_note_ever(site):
    party = await gather(site, "Anna", "Boris", pack=MARKED)
    anna, seen = party["Anna"], []

    def watch():
        seen.extend(party.host.parts.values())

    await party.lead("next")
    await wait_for(party, "Picking", watch)
    await party.move(anna, "open_cell", theme=0, index=0)
    await wait_for(party, "Open", watch)
    await wait(party, 500)
    await party.move(anna, "press", opening=opening(anna))
    await wait_for(party, "Answering", watch)
    await party.move(anna, "draft", text="secret-draft")
    watch()

    assert "secret" not in "".join(seen)
    assert party.host.find("undo") is None
    assert await party.attempt(party.host, "judge", correct=False) == "no_host"
    assert await party.attempt(party.host, "choose", for_seat=0, text="") == "not_allowed"
    assert await party.attempt(anna, "guess", knows=True) == "bad_message"
    await wait_for(party, "AnswerShown", watch)
    assert "secret-answer" in party.host.parts["stage"]
    await wait_for(party, "Results", watch)
    assert "secret-note" not in "".join(seen)


async def test_bots_do_not_play_on_in_a_deserted_room(site):
    party = await gather(site, "Anna")
    await party.order("add_bot", level="hard")
    await party.lead("next")
    await wait_for(party, "Picking")

    await party.drop(party["Anna"])
    await wait(party, 600_000)
    assert (party.paused, party.phase) == (True, "Picking")
    anna = await party.visit(party["Anna"].token)

    assert not party.paused
    assert anna.find("pick")


async def test_a_restart_keeps_the_wait_and_the_bots(site):
    party = await gather(site, "Anna")
    await party.order("add_bot", level="hard")
    await party.lead("next")
    await wait_for(party, "Picking")
    timer = party.tv.parts["timer"]

    party = await site.restart(party)

    assert (party.paused, party.phase, party.tv.parts["timer"]) == (False, "Picking", timer)
    await wait_for(party, "Results")
    assert party.scores["Bolt"]


async def test_a_jump_to_the_results_is_undone_with_its_timer(site):
    party = await gather(site, "Anna")
    await party.lead("next")
    await wait_for(party, "Picking")
    await party.lead("jump_to_results")
    await wait(party, 600_000)

    await party.undo()
    await wait(party, STEP_MS)

    assert party.phase == "Picking"
    await wait_for(party, "Results")


def test_the_choice_is_made_on_the_hosts_page_and_offered_again(host_client):
    demo.load_demos()
    usual = host_client.get("/host").context["form"]
    fields = {field.name: field.value() for field in usual.rules()}
    posted = {**fields, "pack": Pack.objects.first().pk, "leader": "nobody", "pick_ms": 7}

    code = host_client.post("/host", posted).url.rsplit("/", 1)[1]

    match = store.load(code)
    assert (usual.hosted, match.hosted, match.state.settings.pick_ms) == (True, False, 7000)
    assert not host_client.get(f"/host?again={code}").context["form"].hosted
    again = {**posted, "pack": "same", "leader": "host", "earlier": match.id}
    host_client.post(f"/host?again={code}", again)
    assert store.load(code).hosted
