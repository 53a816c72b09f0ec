"""One player's "New game" leaves the others' result where it is."""

import json

import pytest

from rooms import protocol
from rooms.consumers import registry
from tests.rooms.evening import wait
from tests.rooms.markup import parse
from tests.rooms.table import Table


@pytest.fixture
async def table(site):
    table = await (await Table.open(site, "four", "Anna", "Boris")).deal()
    for number, column in enumerate("1212121"):
        await table.move(table[("Anna", "Boris")[number % 2]], "drop", column=int(column))
    table.finished_id = table.match.id
    return table


async def test_the_other_keeps_the_board_and_the_review_until_they_follow(table):
    stage = table["Boris"].parts["stage"]

    await table.ask("Anna", "play_next", game="four")

    assert table["Anna"].find("ready")
    assert "Boris at the result" in table["Anna"].find("chairs").text
    assert table["Boris"].parts["stage"] == stage
    assert table["Boris"].find("outcome")["data-match"] == table.finished_id
    await table.ask("Boris", "play_next", game="four")
    assert table["Boris"].find("ready")


async def test_the_other_keeps_the_seat_while_reading_the_review(table, settings):
    await table.ask("Anna", "play_next", game="four")
    await table.drop(table["Boris"])

    await wait(table, 2 * settings.GRACE_MS)

    boris = await table.visit(table["Boris"].token)
    assert boris.find("outcome")["data-match"] == table.finished_id


async def test_an_owner_who_has_gone_from_the_result_does_not_hold_up_the_table(table):
    await table.drop(table["Anna"])
    await table.ask("Boris", "play_next", game="four")

    assert table["Boris"].find("chairs").having("data-command")
    await table.ask("Boris", "remove", seat=0)
    await table.ask("Boris", "add_bot", level="easy")


async def test_the_result_outlasts_the_winners_leaving_and_a_restart(site, table):
    await table.ask("Anna", "play_next", game="four")
    await table.ask("Anna", "leave")

    again = await site.restart(table)

    assert again["Boris"].find("outcome").text.startswith("Anna wins")
    assert "Anna" not in again.tv.find("chairs").text


async def test_another_game_links_to_the_last_ones_result(table):
    await table.ask("Anna", "play_next", game="kittens")
    await table.ask("Anna", "play_next", game="stack-tac-toe")

    assert table["Boris"].find("last-game")["href"] == f"/history/games/{table.finished_id}"


@pytest.mark.parametrize("game", ["kittens", "stack-tac-toe", "preferans"])
async def test_every_game_keeps_its_ending_and_the_names_in_it(site, game):
    table = await Table.open(site, game, "Anna", "Boris")
    if game == "preferans":
        await table.ask("Anna", "start", fill="novice")
        await table.ask("Boris", "leave")
        await table.ask("Anna", "end_early")
    else:
        await table.deal()
        await table.ask("Boris", "leave")
    stage = table["Anna"].parts["stage"]

    await table.order("play_next", game=game)

    assert table["Anna"].slot("stage").text == parse(stage).text
    await table.ask("Anna", "play_next", game=game)
    assert "Boris" not in table["Anna"].find("lobby").text


async def test_a_refusal_that_is_sent_after_the_next_game_began_has_its_own_games_words(site):
    party = await site.party("Anna")
    running = await registry.find(party.code)
    connections = {one.screen: one for one in running.room.connections}
    move = {"type": "move", "id": "refused", "scene": party.host.scene, "action": {"type": "next"}}

    for screen, sent in (("phone", move), ("host", {"type": "play_next", "game": "four"})):
        command = protocol.decode(json.dumps(sent))
        running.post("command", connection=connections[screen], command=command)

    assert await party["Anna"].reply("refused") == "host_only"
    assert party["Anna"].last_reply["text"] == "Only the host can do that."
    assert running.room.match.game_key == "four"


async def test_a_table_that_follows_a_quiz_is_not_named_after_its_first_game(site):
    party = await site.party("Anna")

    for game in ("stack-tac-toe", "kittens"):
        await party.order("play_next", game=game)

    assert "Kittens" in party.tv.slot("stage").text
    assert "Stack-tac-toe" not in party.tv.slot("stage").text


async def test_the_way_back_to_a_quiz_lists_only_the_people_who_are_still_there(site, host_pages):
    table = await Table.open(site, "kittens", "Anna", "Boris")
    await table.ask("Anna", "add_bot", level="smart")
    await table.deal()
    await table.ask("Boris", "leave")

    page = (await host_pages.get(f"/host?again={table.code}")).text

    assert [name for name in ("Anna", "Boris", "Bolt") if f">{name}</li>" in page] == ["Anna"]
