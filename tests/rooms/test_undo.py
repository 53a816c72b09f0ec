from django.test import AsyncClient

from history.models import Result
from rooms.models import SavedUndoPoint
from rooms.storage import store
from tests.rooms.evening import ANNA, VERA
from tests.rooms.markup import parse


async def recorded():
    rows = Result.objects.values_list("name", "score", "winner")
    return await store.call(list, rows)


async def test_the_button_names_what_it_will_undo(site):
    party = await site.party_at("Answering")
    await party.lead("judge", correct=False)
    assert "Undo: “wrong” (Anna)" in party.host.find("undo").text
    assert party.scores["Anna"] == 900

    await party.undo()

    assert (party.answerers, party.scores["Anna"]) == (["Anna"], 1000)
    assert "Undo: opening the buzzer" in party.host.find("undo").text


async def test_an_undo_sent_twice_counts_once(site):
    party = await site.party_at("Reading")
    command = party.undo_command

    assert [await party.do(party.host, **command) for _ in range(2)] == ["done", "stale"]
    assert party.phase == "Picking"


async def test_an_undo_overtaken_by_a_players_move_undoes_nothing(site):
    party = await site.party_at("Betting")
    command = party.undo_command
    await party.move(party["Anna"], "bet", amount=100)

    assert await party.do(party.host, **command) == "stale"
    assert party["Anna"].find("bet-0") is None


async def test_a_hundred_undo_points_outlive_a_restart(site):
    party = await site.party("Anna")
    for score in range(1, 106):
        await party.lead("set_score", seat=ANNA, score=score)
    await party.undo()
    await party.lead("set_score", seat=ANNA, score=-1)
    assert await store.call(SavedUndoPoint.objects.count) == 100

    party = await site.restart(party)

    scores = []
    while party.host.find("undo"):
        await party.undo()
        scores.append(party.scores["Anna"])
    assert scores == list(range(104, 4, -1))
    assert await party.do(party.host, type="undo", point=0) == "stale"


async def test_undo_after_a_restart_brings_the_question_back(site):
    party = await site.restart(await site.party_at("AnswerShown"))

    await party.undo()

    assert "Who?" in party.tv.find("question").text
    assert (party.answerers, party.scores["Anna"]) == (["Anna"], 1000)


async def test_undo_withdraws_the_record_and_new_results_rewrite_it(site):
    party = await site.party_at("Results")
    assert await recorded() == [("Anna", 1200, True), ("Vera", 900, False), ("Boris", 800, False)]

    party = await site.restart(party)
    await party.undo()
    assert await recorded() == []
    assert "Anna" not in parse((await AsyncClient().get("/history")).text).text

    await party.undo()
    await party.lead("judge", correct=False)
    await party.lead("jump_to_results")
    # Vera's reply is equal to Anna's, so it takes the new verdict too.
    assert await recorded() == [("Anna", 1000, True), ("Boris", 800, False), ("Vera", 100, False)]


async def test_a_correction_at_the_results_rewrites_the_record(site):
    party = await site.party_at("Picking")
    await party.lead("jump_to_results")

    await party.lead("set_score", seat=VERA, score=2000)
    await party.order("rename", seat=VERA, name="Verochka")
    await party.join("Latecomer")
    assert await recorded() == [
        ("Verochka", 2000, True),
        ("Anna", 1000, False),
        ("Boris", 1000, False),
    ]

    await party.undo()
    assert await recorded() == [
        ("Anna", 1000, True),
        ("Boris", 1000, True),
        ("Verochka", 500, False),
    ]


async def test_undo_leaves_alone_what_players_have_typed_since(site):
    party = await site.party_at("Writing")
    await party.move(party["Anna"], "hand_in", text="Owl")
    await party.move(party["Boris"], "draft", text="Du")

    await party.undo()

    assert party["Anna"].find("reply-0")["value"] == "Owl"
    assert party["Boris"].find("reply-1")["value"] == "Du"


async def test_a_player_cannot_be_removed_from_the_results(site):
    party = await site.party_at("Picking")
    await party.lead("jump_to_results")

    assert await party.do(party.host, type="remove", seat=VERA) == "in_the_results"
    assert ("Vera", 500, False) in await recorded()
