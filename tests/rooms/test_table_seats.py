"""Sitting down, the ready check, watching, and who may arrange what."""

import pytest

from rooms.access import keys
from tests.rooms.table import Table

PAIR, CARDS = "stack-tac-toe", "kittens"


async def test_game_starts_by_itself_once_everyone_is_ready(site):
    table = await Table.open(site, CARDS, "Anna", "Boris", "Vera")

    await table.ask("Anna", "ready")
    await table.ask("Boris", "ready")
    chairs = [table.tv.find(f"chair-{seat}").text for seat in range(3)]
    assert ["Ready" in chair for chair in chairs] == [True, True, False]

    await table.ask("Vera", "ready")
    assert [screen.find("lobby") for screen in table.screens] == [None] * 5


async def test_one_ready_player_waits_for_company(site):
    table = await Table.open(site, PAIR, "Anna")

    await table.ask("Anna", "ready")

    assert table["Anna"].find("waiting").text == "Waiting for players"


async def test_table_full_of_bots_says_why_it_does_not_start(site):
    table = await Table.open(site, PAIR, "Anna")
    await table.ask("Anna", "sit", seated=False)

    await table.ask("Anna", "add_bot", level="easy")
    await table.ask("Anna", "add_bot", level="easy")

    assert "Bots do not play alone" in table["Anna"].find("readiness").text


async def test_administrator_can_tell_spectators_from_players(site):
    table = await Table.open(site, PAIR, "Anna", "Boris")
    await table.watch("Vera")

    await table.deal()

    chairs = [table.host.find(f"chair-{seat}").text for seat in range(3)]
    assert ["watching" in chair for chair in chairs] == [False, False, True]


async def test_declining_calls_the_start_off_for_everyone(site):
    table = await Table.open(site, PAIR, "Anna", "Boris")
    await table.ask("Anna", "ready")

    await table.ask("Boris", "ready", ready=False)
    await table.ask("Boris", "ready")

    assert table["Anna"].find("ready")
    assert table.log(table["Anna"])[0] == "Boris calls the start off"


async def test_game_is_not_dealt_to_a_ready_player_who_has_dropped(site):
    table = await Table.open(site, PAIR, "Anna", "Boris")
    await table.ask("Boris", "ready")
    await table.drop(table["Boris"])

    await table.ask("Anna", "ready")
    assert table.tv.find("lobby")

    await table.visit(table["Boris"].token)
    assert not table.tv.find("lobby")


async def test_full_table_refuses_a_seat_and_offers_watching(site):
    table = await Table.open(site, PAIR, "Anna", "Boris")
    late = await table.visit()

    assert await table.do(late, type="join", name="Vera") == "table_full"
    assert "You can watch" in late.find("obstacle").text
    assert await table.do(late, type="join", name="Vera", watch=True) == "done"
    assert "watching" in late.find("me").text


async def test_nobody_takes_a_seat_during_a_game_and_a_spectator_cannot_move(site):
    table = await (await Table.open(site, CARDS, "Anna", "Boris")).deal()
    late = await table.visit()
    assert await table.do(late, type="join", name="Vera") == "game_dealt"

    vera = await table.watch("Vera")

    assert await table.do(vera, type="sit") == "game_dealt"
    assert await table.attempt(vera, "draw") == "watching"
    assert not vera.parts.get("hand")


async def test_spectator_takes_the_seat_that_a_player_gives_up(site):
    table = await Table.open(site, PAIR, "Anna", "Boris")
    await table.watch("Vera")

    await table.ask("Boris", "sit", seated=False)
    await table.ask("Vera", "sit")
    await table.deal()

    assert table.match.state.seats == (table.seat("Anna"), table.seat("Vera"))


async def test_name_of_an_offline_player_opens_no_seat(site):
    table = await (await Table.open(site, CARDS, "Anna", "Boris")).deal()
    await table.drop(table["Boris"])
    stranger = await table.visit()

    assert await table.do(stranger, type="join", name="boris", watch=True) == "name_taken"
    assert not stranger.token


async def test_token_stops_opening_its_seat_when_its_life_is_over(site, settings):
    table = await Table.open(site, PAIR, "Anna", "Boris")
    settings.TABLE_TOKEN_HOURS = 0

    boris = await table.reload("Boris")

    assert "no longer has a seat" in boris.find("parting").text


@pytest.mark.parametrize(
    "command",
    [
        {"type": "add_bot", "level": "easy"},
        {"type": "remove", "seat": 0},
        {"type": "set_options", "options": {}},
        {"type": "play_next", "game": PAIR},
    ],
)
async def test_only_the_owner_arranges_the_table(site, command):
    table = await Table.open(site, CARDS, "Anna", "Boris")
    before = table.match

    assert await table.do(table["Boris"], **command) == "owner_only"
    assert await table.do(table.tv, **command) == "not_allowed"
    assert await table.do(await table.visit(), **command) == "not_allowed"
    assert table.match == before


@pytest.mark.parametrize(
    "command",
    [
        {"type": "set_teams", "count": 2},
        {"type": "add_player", "name": "Vera"},
        {"type": "undo", "point": 1},
        {"type": "set_tv", "has_tv": False},
        {"type": "say", "text": "Hello"},
    ],
)
async def test_quiz_hosts_commands_mean_nothing_at_a_table(site, command):
    table = await Table.open(site, CARDS, "Anna", "Boris")

    assert await table.do(table.host, **command) == "not_allowed"


async def test_table_passes_to_the_next_person_when_its_owner_leaves(site):
    table = await Table.open(site, CARDS, "Anna", "Boris")

    await table.ask("Anna", "leave")

    assert table["Boris"].find("add-bots")


async def test_owner_cannot_remove_a_rival_from_a_game(site):
    table = await (await Table.open(site, PAIR, "Anna", "Boris")).deal()

    assert await table.do(table["Anna"], type="remove", seat=table.seat("Boris")) == "game_dealt"


async def test_new_house_rules_take_back_everyones_consent(site):
    table = await Table.open(site, CARDS, "Anna", "Boris")
    await table.ask("Boris", "ready")

    assert await table.do(table["Anna"], type="set_options", options=7) == "bad_message"
    assert table["Boris"].find("waiting")
    await table.ask("Anna", "set_options", options={"attack": "flat"})

    assert table["Boris"].find("ready")
    assert (await table.deal()).match.state.options.attack == "flat"


async def test_several_house_rules_changed_in_a_row_are_one_line_of_news(site):
    table = await Table.open(site, CARDS, "Anna", "Boris")

    for attack in ("flat", "stacking", "flat"):
        await table.ask("Anna", "set_options", options={"attack": attack})

    newest, earlier, *_ = table.log(table["Boris"])
    assert "The house rules have changed" in newest
    assert "Boris takes a seat" in earlier


async def test_administrator_removes_a_player_who_is_told_but_no_administrator(site):
    table = await Table.open(site, CARDS, "Anna", admin=True)
    await table.join("Boris")
    vera = table.phones["Vera"] = await table.connect("join")
    await table.do(vera, type="hello", badge=keys.admin_key(table.code))
    await table.ask("Vera", "join", name="Vera")
    await table.deal()

    for name in ("Anna", "Vera"):
        assert await table.do(table.host, type="remove", seat=table.seat(name)) == "is_admin"
    await table.order("remove", seat=table.seat("Boris"))

    assert table["Boris"].find("parting").text == "You have been removed from the table."
    assert "Removed from the table: Boris" in table.log(vera)
    assert not table["Boris"].parts["hand"]
