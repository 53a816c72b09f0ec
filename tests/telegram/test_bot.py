"""Commands, and the polling that brings them."""

import json

from rooms.models import Room, TelegramBot
from rooms.storage import store
from tests.telegram.fake import (
    ANNA,
    BORIS,
    BOT,
    PUBLIC_URL,
    SUPERGROUP,
    TOKEN,
    VERA,
    buttons,
    key_in,
    private,
)


async def rooms():
    return await store.call(Room.objects.count)


async def test_the_bot_introduces_itself_once_and_confirms_what_it_has_handled(rig, telegram):
    await rig.tell("hello")
    handled = telegram.updates[-1]["update_id"]
    await rig.poller.poll()

    first, second = telegram.calls["getUpdates"]
    assert "offset" not in first
    assert (second["offset"], second["timeout"]) == (str(handled + 1), "50")
    assert json.loads(second["allowed_updates"]) == ["message", "my_chat_member", "callback_query"]
    assert len(telegram.calls["getMe"]) == 1
    assert {one.get("language_code") for one in telegram.calls["setMyCommands"]} == {None, "ru"}

    await store.call(TelegramBot.objects.update, offset_at=rig.now - 7 * 24 * 3_600_000)
    await rig.poller.poll()
    assert "offset" not in telegram.calls["getUpdates"][-1]


async def test_a_repeated_update_counts_once_and_an_unreadable_one_blocks_none(rig, telegram):
    telegram.push(message={"chat": "none"})
    telegram.say("/newgame kittens")
    telegram.say("/help")
    telegram.updates *= 2

    await rig.poller.poll()

    assert len(await rig.round() + await rig.round() + await rig.round()) == 2
    assert await rooms() == 1


async def test_a_conflict_backs_off_and_the_log_keeps_the_token(rig, telegram, caplog):
    for status in (409, 409, 502):
        telegram.fail("getUpdates", status)
    telegram.fail("getUpdates", 429, retry_after=17)

    assert [await rig.poller.poll() for _ in range(5)] == [1, 2, 4, 17, 0]
    assert "another server polls with this token" in caplog.text
    assert TOKEN not in caplog.text


async def test_newgame_offers_the_games_and_two_presses_open_one_table(rig, telegram):
    offered = buttons(await rig.ask("/newgame@Tables_Bot"))
    [choice] = [one["callback_data"] for one in offered if one["text"] == "Stack-tac-toe"]
    menu = telegram.message("What shall we play?", BOT)
    for user in (ANNA, BORIS):
        press = {"id": "1", "from": user, "chat_instance": "1", "message": menu, "data": choice}
        telegram.push(callback_query=press)

    await rig.poller.poll()

    [invitation] = await rig.round()
    assert buttons(invitation)[0]["url"].startswith("https://t.me/tables_bot/play?startapp=")
    assert await rooms() == 1
    assert len(telegram.calls["answerCallbackQuery"]) == 2


async def test_with_no_short_name_play_leads_through_the_private_chat(rig, settings):
    settings.TELEGRAM_APP_NAME = ""
    invitation = await rig.ask("/newgame kittens")
    key = key_in(invitation)

    answer = await rig.ask(f"/start t_{key}", BORIS, private(BORIS))

    assert buttons(invitation)[0]["url"] == f"https://t.me/tables_bot?start=t_{key}"
    assert buttons(answer)[0]["web_app"] == {"url": f"{PUBLIC_URL}/telegram?table={key}"}
    assert "has closed" in (await rig.ask("/start t_0", BORIS, private(BORIS)))["text"]


async def test_help_speaks_the_askers_language_and_has_a_button_only_in_private(rig):
    in_group, alone = await rig.ask("/help"), await rig.ask("/start", VERA, private(VERA))
    await rig.tell("/help@another_bot")

    assert "/score — The score" in in_group["text"]
    assert "reply_markup" not in in_group
    assert "/score — Счёт" in alone["text"]
    assert buttons(alone)[0]["web_app"] == {"url": f"{PUBLIC_URL}/telegram"}
    assert await rig.round() == []


async def test_a_forums_table_answers_in_its_topic(rig):
    topic = {"chat": SUPERGROUP, "message_thread_id": 9, "is_topic_message": True}
    table = await rig.table(ANNA, **topic)

    await table.ask("Anna", "say", text="Here")

    assert [(one["text"], one["message_thread_id"]) for one in await rig.round()] == [
        ("Anna: Here", "9")
    ]


async def test_newgame_keeps_to_the_sites_limits(rig, settings):
    for _ in range(5):
        await rig.ask("/newgame kittens")
    assert "too many open tables" in (await rig.ask("/newgame kittens"))["text"]

    settings.MAX_TABLES = 5
    assert "tables are taken" in (await rig.ask("/newgame kittens", chat=SUPERGROUP))["text"]

    settings.MAX_TABLES, settings.HOST_OPENS_TABLES = 9, True
    assert "only the host" in (await rig.ask("/newgame kittens", chat=SUPERGROUP))["text"]
    assert await rooms() == 5


async def test_the_host_posts_a_quizs_invitation_to_a_group_the_bot_is_in(
    rig, telegram, host_pages, async_client
):
    party = await rig.site.party()
    page = party.host.find("invite-group")["href"]
    assert "no group yet" in (await host_pages.get(page)).text
    change = {"chat": SUPERGROUP, "from": ANNA, "date": 1}
    out, member = {"status": "left", "user": BOT}, {"status": "member", "user": BOT}
    telegram.push(my_chat_member={**change, "old_chat_member": out, "new_chat_member": member})
    await rig.poller.poll()
    form = (await host_pages.get(page)).text
    group = {"group": form.partition('<option value="')[2].partition('"')[0]}

    assert (await async_client.post(page, group)).status_code == 403
    assert (await host_pages.post(page, group)).status_code == 302

    [invitation] = await rig.round()
    assert buttons(invitation)[0]["url"] == f"{PUBLIC_URL}/join/{party.code}"
    telegram.push(my_chat_member={**change, "old_chat_member": member, "new_chat_member": out})
    await rig.poller.poll()
    assert "no group yet" in (await host_pages.get(page)).text
