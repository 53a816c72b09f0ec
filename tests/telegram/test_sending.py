import asyncio
import socket

import pytest
from aiohttp import ClientTimeout

from rooms.models import TelegramChat
from rooms.storage import store
from rooms.telegram import outbox
from tests.telegram.fake import ANNA, BORIS, GROUP, SUPERGROUP


async def post(text, number=GROUP["id"]):
    def add():
        outbox.add(TelegramChat.objects.get_or_create(number=number)[0], text)

    await store.call(add)


async def test_waiting_lines_are_merged_and_a_chat_gets_one_message_a_second(rig):
    await post("one")
    assert await rig.texts() == ["one"]
    await post("two")
    await post("three")

    assert await rig.texts(999) == []
    assert await rig.texts(1) == ["two\nthree"]


async def test_a_group_gets_twenty_a_minute_even_from_a_new_sender(rig):
    for number in range(20):
        await post(str(number))
        assert await rig.texts(1000) == [str(number)]
    await post("late")
    rig.sender = type(rig.sender)(rig.bot, lambda: rig.now)

    assert await rig.texts(40_999) == []
    assert await rig.texts(1) == ["late"]


async def test_many_chats_are_served_ten_a_round(rig):
    for number in range(1, 13):
        await post("hello", number)

    assert [len(await rig.round(500)) for _ in range(3)] == [10, 2, 0]


async def test_long_text_is_split_by_utf16_length_and_loses_nothing(rig):
    await post("a" + "😀" * 2500)

    assert await rig.texts() + await rig.texts() == ["a" + "😀" * 2047, "😀" * 453]
    assert list(outbox.split("a" * 3000 + "\nb " + "c" * 3000)) == ["a" * 3000, "b " + "c" * 3000]


@pytest.mark.parametrize(
    ("status", "parameters", "wait_ms"), [(429, {"retry_after": 7}, 7000), (502, {}, 10_000)]
)
async def test_a_refused_message_waits_and_then_goes_once(rig, status, parameters, wait_ms):
    rig.telegram.fail("sendMessage", status, **parameters)
    await post("hello")

    rounds = [await rig.texts(ms) for ms in (0, wait_ms - 1, 1, 100_000)]

    assert rounds == [[], [], ["hello"], []]


async def test_a_message_that_could_not_connect_in_time_goes_later(rig, monkeypatch):
    from rooms.telegram import sender

    assert sender.TIMEOUT.connect < sender.TIMEOUT.total
    await post("one")
    # Nobody answers the TLS handshake, as on a network that drops Telegram's traffic.
    with socket.create_server(("127.0.0.1", 0)) as silent, monkeypatch.context() as patch:
        api = rig.bot.session.api.from_base(f"https://127.0.0.1:{silent.getsockname()[1]}")
        patch.setattr(rig.bot.session, "api", api)
        patch.setattr(sender, "TIMEOUT", ClientTimeout(connect=0.01))
        assert await rig.texts() == []

    assert await rig.texts(sender.RETRY_MS) == ["one"]
    assert await rig.texts(sender.RETRY_MS) == []


async def test_a_message_whose_reply_is_late_is_not_sent_again(rig, telegram, monkeypatch):
    from rooms.telegram import sender

    telegram.hung.add("sendMessage")
    monkeypatch.setattr(sender, "TIMEOUT", ClientTimeout(total=0.05))
    await post("one")

    await rig.round()

    rig.now += sender.RETRY_MS
    assert await rig.sender.collect() == []


async def test_a_message_whose_sender_died_is_not_sent_again(rig):
    await post("perhaps sent")
    await rig.sender.collect()
    await post("next")

    assert await rig.texts(61_000) == ["next"]


async def test_after_403_the_table_plays_on_and_nothing_more_is_sent(rig, telegram):
    table = await rig.table(ANNA, BORIS)
    telegram.fail("sendMessage", 403)
    await table.ask("Anna", "say", text="Anyone?")
    await rig.round()
    tries = len(telegram.calls["sendMessage"])

    await table.deal()
    await rig.round()

    assert len(telegram.calls["sendMessage"]) == tries
    assert "under way" in (await rig.ask("/score"))["text"]


@pytest.mark.parametrize("told_by", ["old group", "new group", "refusal"])
async def test_a_table_follows_its_group_into_a_supergroup(rig, telegram, told_by):
    table = await rig.table(ANNA)
    await rig.tell("Early", BORIS, SUPERGROUP)
    await table.ask("Anna", "say", text="Still there?")
    if told_by == "old group":
        await rig.tell(migrate_to_chat_id=SUPERGROUP["id"])
    elif told_by == "new group":
        await rig.tell(chat=SUPERGROUP, migrate_from_chat_id=GROUP["id"])
    else:
        telegram.fail("sendMessage", 400, migrate_to_chat_id=SUPERGROUP["id"])

    [message] = await rig.round() + await rig.round()
    await rig.tell("Yes", BORIS, SUPERGROUP)
    await table.catch_up()

    assert (int(message["chat_id"]), message["text"]) == (SUPERGROUP["id"], "Anna: Still there?")
    assert table.log(table["Anna"])[0] == "✈ Boris Yes"


async def test_a_game_is_played_out_while_telegram_hangs(rig, telegram):
    table = await rig.table(ANNA, BORIS)
    telegram.hung = {"sendMessage", "getUpdates"}
    await table.deal()
    stuck = asyncio.gather(rig.round(), rig.poller.poll())
    await asyncio.to_thread(telegram.until, lambda: len(telegram.calls["sendMessage"]) == 2)

    await table.play_as_bots(30, next(iter(table.match.game.bots)))

    assert table["Anna"].find("outcome")
    assert not stuck.done()
    stuck.cancel()
    await asyncio.gather(stuck, return_exceptions=True)
