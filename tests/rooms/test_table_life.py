"""A table from its first game to its end: absence, results, the next game, bots and chat."""

from functools import partial

import pytest

from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from history.models import Result
from packs.workers import pool
from rooms.consumers import registry
from rooms.live import bots
from rooms.models import Room
from rooms.quiz.opening import play_again
from rooms.storage import store
from rooms.tables.log import SPARE_LINES
from tests.rooms.evening import EVENING
from tests.rooms.party import Party
from tests.rooms.table import Table

PAIR, CARDS = "stack-tac-toe", "kittens"
GRACE_MS, IDLE_MS = 120_000, 30 * 60_000


async def recorded():
    rows = Result.objects.order_by("match__finished_at", "seat")
    return await store.call(list, rows.values_list("match__game", "name", "winner"))


async def playing(site, game=PAIR, *others):
    return await (await Table.open(site, game, "Anna", "Boris", *others)).deal()


async def test_dropped_player_keeps_the_seat_for_the_grace_and_then_loses(site):
    table = await playing(site)
    await table.drop(table["Boris"])

    await table.wait(GRACE_MS - 1)
    assert not table.tv.find("outcome")
    await table.wait(1)

    assert table.tv.find("outcome").text == "Anna wins"
    assert await recorded() == [(PAIR, "Anna", True), (PAIR, "Boris", False)]


async def test_coming_back_in_time_starts_the_grace_afresh(site):
    table = await playing(site)
    await table.drop(table["Boris"])
    await table.wait(GRACE_MS - 1)

    await table.drop(await table.visit(table["Boris"].token))
    await table.wait(GRACE_MS - 1)

    assert not table.tv.find("outcome")


async def test_administrator_s_pause_waits_for_a_dropped_player(site):
    table = await playing(site)
    await table.drop(table["Boris"])
    await table.order("pause", paused=True)
    await table.wait(2 * GRACE_MS)

    await table.order("pause", paused=False)
    await table.wait(GRACE_MS - 1)
    assert not table.tv.find("outcome")
    await table.wait(1)

    assert table.tv.find("outcome").text == "Anna wins"


async def test_before_the_start_the_absent_only_lose_their_seat(site):
    table = await Table.open(site, CARDS, "Anna", "Boris")
    await table.drop(table["Boris"])

    await table.wait(GRACE_MS)

    assert "Boris" not in table.tv.find("chairs").text
    assert await recorded() == []


async def test_leaving_loses_and_leaving_after_the_end_changes_nothing(site):
    table = await playing(site)
    await table.watch("Vera")

    await table.ask("Anna", "leave")
    await table.ask("Boris", "leave")

    assert table.tv.find("outcome").text == "Boris wins"
    assert await recorded() == [(PAIR, "Anna", False), (PAIR, "Boris", True)]
    assert table.log(table["Vera"]).count("Boris wins") == 1


async def test_game_goes_on_by_itself_after_a_restart(site):
    table = await playing(site, CARDS)
    hands = {name: phone.parts["hand"] for name, phone in table.phones.items()}

    again = await site.restart(table)

    assert {name: phone.parts["hand"] for name, phone in again.phones.items()} == hands
    assert not again.paused
    assert "done" in [await again.attempt(phone, "draw") for phone in again.phones.values()]


async def test_game_ended_by_the_administrator_has_no_winner_and_no_record(site):
    table = await playing(site, CARDS)

    await table.order("end_game")

    assert "The game has been called off" in table["Boris"].find("outcome").text
    assert await recorded() == []


async def test_any_player_starts_a_new_game_and_each_game_has_its_record(site):
    table = await playing(site, CARDS, "Vera")
    assert await table.do(table["Boris"], type="play_next", game=CARDS) == "game_dealt"
    await table.ask("Vera", "leave")
    await table.order("end_game")

    await table.ask("Boris", "play_next", game=CARDS)
    assert "Vera" not in table.tv.find("chairs").text
    await table.deal()
    await table.ask("Boris", "leave")
    await table.ask("Anna", "play_next", game=CARDS)

    assert await recorded() == [(CARDS, "Anna", True), (CARDS, "Boris", False)]
    assert table["Anna"].find("ready")


async def test_result_is_recorded_though_a_new_game_is_asked_for_in_the_same_instant(site):
    table = await playing(site)

    await table["Boris"].start(type="leave")
    await table["Anna"].ask(type="play_next", game=PAIR)
    await table.catch_up()

    assert await recorded() == [(PAIR, "Anna", True), (PAIR, "Boris", False)]


async def test_table_moves_on_to_a_smaller_game_and_the_rest_watch(site):
    table = await Table.open(site, CARDS, "Anna")
    await table.ask("Anna", "add_bot", level="smart")
    for name in ("Boris", "Vera"):
        await table.join(name)

    await table.ask("Anna", "play_next", game=PAIR)

    assert [update["game"] for update in table.tv.updates() if "game" in update] == [CARDS, PAIR]
    assert "watching" in table["Vera"].find("me").text
    assert [person.name for person in table.match.roster.people] == ["Anna", "Boris", "Vera"]


async def test_room_goes_from_the_quiz_to_a_table_and_back_with_the_same_people(site):
    party = await site.party_at("Picking")
    await party.order("add_player", name="Granny")
    assert await party.do(party.host, type="play_next", game=PAIR) == "game_dealt"
    await party.lead("jump_to_results")
    quiz_record = await recorded()

    await party.order("play_next", game=PAIR)
    assert "Anna" in party.tv.find("chairs").text
    assert await recorded() == quiz_record

    table_id = (await store.call(store.load, party.code)).id
    quiz = partial(make_lineup, EVENING, Settings())
    await store.call(play_again, party.code, table_id, quiz, confirm_returns=True)
    registry.stop(party.code)
    again = await Party(site, party.code).gather()
    assert list(again.scores) == list(party.phones)
    assert (await again.visit(party["Vera"].token)).find("me")


async def test_table_goes_when_its_last_person_leaves(site):
    table = await Table.open(site, PAIR, "Anna")
    await table.ask("Anna", "add_bot", level="easy")

    assert await table["Anna"].ask(type="leave") == "done"

    assert (await table.tv.last_words())["code"] == "no_room"
    assert not await store.call(Room.objects.exists)


async def test_idle_table_is_cleared_away_and_chat_keeps_it(site):
    table = await Table.open(site, PAIR, "Anna")
    await table.wait(IDLE_MS - 1)
    await table.ask("Anna", "say", text="Anyone?")
    await table.wait(IDLE_MS - 1)
    assert await store.call(Room.objects.exists)

    site.wall.ms += 1
    table.running.post("tick")

    assert (await table["Anna"].last_words())["code"] == "no_room"
    assert not await store.call(Room.objects.exists)


async def until_the_bot_has_moved(table):
    await table.until_a_bot_has_moved(lambda: table.match.state.turn == table.seat("Anna"))


async def test_bot_thinks_in_a_worker_from_its_view_and_tries_again_if_that_fails(
    site, monkeypatch
):
    asked, run = [], pool.TABLE_LANE.run

    def failing_once(function, game, level, view, seed):
        asked.append(view)
        if len(asked) == 1:
            raise OSError("the worker died")
        return run(function, game, level, view, seed)

    monkeypatch.setattr(pool.TABLE_LANE, "run", failing_once)
    monkeypatch.setattr(bots, "TRY_AGAIN_S", 0)
    table = await Table.open(site, PAIR, "Anna")
    await table.ask("Anna", "add_bot", level="perfect")
    await table.deal()

    await until_the_bot_has_moved(table)
    await table.move(table["Anna"], "select", size=2)
    await table.move(table["Anna"], "place", cell=0)
    await until_the_bot_has_moved(table)

    assert table.match.state.board.played >= 2
    assert all(set(view) == {"stage", "hand"} for view in asked)


async def test_chat_reaches_everyone_as_text_newest_first(site):
    table = await playing(site)
    vera = await table.watch("Vera")

    await table.ask("Anna", "say", text="  <b>good\u202e luck</b> {{ room }}\n")
    await table.ask("Vera", "say", text="Ура")

    for screen in (table["Boris"], vera, table.tv, table.host):
        assert table.log(screen)[:2] == ["Vera Ура", "Anna <b>good luck</b> {{ room }}"]
    assert len(table.log(table.tv)) == 4


@pytest.mark.parametrize(
    ("texts", "code"),
    [(["a" * 301], "chat_too_long"), (["one", "two"], "chat_too_fast"), ([" \u200b"], "ignored")],
)
async def test_chat_has_limits(site, texts, code):
    table = await Table.open(site, PAIR, "Anna")

    outcomes = [await table.do(table["Anna"], type="say", text=text) for text in texts]

    assert outcomes == ["done"] * (len(texts) - 1) + [code]


async def test_long_chat_forgets_its_oldest_lines(site):
    table = await Table.open(site, PAIR, "Anna")

    for number in range(100 + SPARE_LINES + 1):
        site.wall.ms += 1000
        await table["Anna"].ask(type="say", text=str(number))
    await table.catch_up()

    lines = table.log(table["Anna"])
    assert lines[0] == f"Anna {100 + SPARE_LINES}"
    assert 100 <= len(lines) <= 100 + SPARE_LINES


async def test_reactions_reach_the_other_phones(site):
    table = await playing(site)

    await table.ask("Anna", "react", emoji="🔥")

    assert table["Boris"].cues[-1] == {"name": "reaction", "seat": 0, "emoji": "🔥", "from": "Anna"}
