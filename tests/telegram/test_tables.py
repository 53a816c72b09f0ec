"""A table that belongs to a group."""

import pytest
from django.db import OperationalError

from rooms.consumers import remote_control
from rooms.models import TelegramTable
from rooms.storage import codes, store
from tests.rooms.table import Table
from tests.telegram.fake import ANNA, BORIS, BOT, GROUP, SUPERGROUP, VERA, init_data


def me(phone):
    return " ".join(phone.find("me").text.split())


async def test_an_empty_table_waits_for_its_people_until_it_is_idle(rig):
    table = await rig.table(ANNA)
    await table.ask("Anna", "leave")
    await table.wait(29 * 60_000)

    assert await table.do(table["Anna"], type="join", name="Somebody else") == "done"
    assert me(table["Anna"]) == "Anna"

    await table.ask("Anna", "leave")
    rig.site.wall.ms += 30 * 60_000
    table.running.post("tick")
    assert (await table.tv.last_words())["code"] == "no_room"


async def test_the_first_play_and_a_user_has_one_seat_on_every_device(rig):
    table = await rig.table(ANNA, BORIS, VERA)
    await table.deal()
    renamed = {**ANNA, "first_name": "Anya", "photo_url": "https://t.me/i/anya.svg"}

    laptop = await rig.enter(table, renamed)
    await table.do(table["Anna"], type="hello", telegram=table["Anna"].telegram)

    assert [me(phone) for phone in table.phones.values()] == ["Anya", "Boris", "Вера watching"]
    assert laptop.parts["hand"] == table["Anna"].parts["hand"]
    assert 'src="https://t.me/i/anya.svg"' in laptop.parts["me"]
    assert [one.visitor for one in table.match.roster.people] == [
        user["id"] for user in (ANNA, BORIS, VERA)
    ]


async def test_namesakes_are_told_apart_and_any_name_will_do(rig):
    table = await rig.table(ANNA, game="kittens")
    others = [{"last_name": "Li"}, {}, {"first_name": "\u3164"}, {"first_name": "A" * 64}]

    phones = [await rig.enter(table, {**ANNA, "id": n, **one}) for n, one in enumerate(others, 1)]

    assert [me(phone) for phone in phones] == ["Anna Li", "Anna 2", "3", "A" * 20]


async def test_a_token_opens_only_its_own_table(rig):
    first, second = await rig.table(ANNA), await rig.table()
    phone, token = await second.connect("join"), first["Anna"].telegram

    assert await second.do(phone, type="hello", telegram=token) == "no_room"
    assert await second.do(phone, type="hello", telegram=f"{token}x") == "telegram_expired"
    words = {"type": "group_says", "key": first.key, "name": "Boris", "text": "Hi"}
    assert await first.do(first["Anna"], **words) == "not_allowed"


async def test_the_code_alone_opens_neither_a_seat_nor_the_groups_chat(rig):
    table = await rig.table(ANNA)
    await table.ask("Anna", "say", text="From the table")
    await rig.tell("From the group", BORIS)
    stranger = await table.connect("join")

    await table.do(stranger, type="hello")
    assert await table.do(stranger, type="join", name="Gleb", watch=True) == "telegram_only"
    await table.catch_up()

    assert "Press Play there" in stranger.find("door").text
    assert "Anna takes a seat" in table.tv.parts["latest"]
    assert "From the" not in "".join([*stranger.parts.values(), *table.tv.parts.values()])
    assert table.log(table["Anna"])[:2] == ["✈ Boris From the group", "Anna From the table"]


async def test_chat_runs_both_ways_as_plain_text_with_no_echo(rig):
    table = await rig.table(ANNA)
    await table.ask("Anna", "say", text="<b>*hi*</b> & all")
    for text, by in (("<i>" + "я" * 600, BORIS), ("beep", BOT), ("/roll", BORIS), (None, BORIS)):
        await rig.tell(text, by)
    await table.catch_up()

    [message] = await rig.round()

    assert message["text"] == "Anna: <b>*hi*</b> & all"
    assert "parse_mode" not in message
    assert table.log(table["Anna"])[:2] == ["✈ Boris <i>" + "я" * 497, "Anna <b>*hi*</b> & all"]
    assert await rig.round() == []


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"sender_chat": SUPERGROUP}, "Friday"),
        ({"sender_chat": SUPERGROUP, "author_signature": "Referee"}, "Referee"),
        ({"sender_chat": {"id": -1001, "type": "channel", "title": "Owl news"}}, "Owl news"),
    ],
)
async def test_whoever_writes_as_a_chat_is_heard_under_the_name_that_the_group_sees(
    rig, fields, name
):
    table = await rig.table(ANNA, chat=SUPERGROUP)
    stand_in = {"id": 1087968824, "is_bot": True, "first_name": "Group"}

    await rig.tell("Play on", stand_in, SUPERGROUP, **fields)
    await table.catch_up()

    assert table.log(table["Anna"])[0] == f"✈ {name} Play on"


async def test_what_was_not_saved_is_not_told(rig, monkeypatch, caplog):
    table = await rig.table(ANNA)

    def fail(*arguments):
        raise OperationalError("disk is full")

    monkeypatch.setattr(store, "save", fail)

    assert await table.do(table["Anna"], type="say", text="Lost") == "not_saved"
    assert await rig.round() == []
    caplog.clear()


async def test_the_group_hears_each_start_and_result_once_through_games_and_restarts(rig):
    table = await rig.table({**ANNA, "first_name": "<A&B>"}, BORIS)
    assert "has not begun" in (await rig.ask("/score"))["text"]
    await table.deal()
    assert await rig.texts() == ["Stack-tac-toe begins: <A&B>, Boris"]
    await table.ask("Boris", "leave")
    assert await rig.texts() == ["<A&B> wins"]
    assert (await rig.ask("/score"))["text"].startswith("Stack-tac-toe\n<A&B> wins")
    await table.ask("<A&B>", "play_next", game="kittens")

    await rig.site.stop()
    again = await Table(rig.site, table.code).gather()
    again.key = table.key
    again.phones = {"A": await rig.enter(again, ANNA), "B": await rig.enter(again, BORIS)}
    await again.deal()

    assert await rig.texts() == ["Kittens begins: Anna, Boris"]
    assert await rig.texts() == []


async def test_a_later_room_with_the_same_code_is_not_the_groups(rig, monkeypatch, async_client):
    table = await rig.table(ANNA)
    await remote_control.close(table.code)
    monkeypatch.setattr(codes, "free_code", lambda: table.code)
    strangers = await Table.open(rig.site, "kittens", "Gleb")

    await strangers.ask("Gleb", "say", text="Private")
    await rig.tell("Hello?", BORIS)
    await strangers.catch_up()

    assert (await async_client.get(f"/telegram/tables/{table.key}")).status_code == 404
    assert strangers.log(strangers["Gleb"])[0] == "Gleb Private"
    assert await rig.round() == []
    assert not await store.call(TelegramTable.objects.exists)


@pytest.mark.parametrize(
    ("chat", "link"),
    [
        ({**SUPERGROUP, "username": "friday"}, ["https://t.me/friday"]),
        (SUPERGROUP, ["https://t.me/c/9876543210/77"]),
        (GROUP, []),
    ],
)
async def test_a_video_chat_shows_a_banner_while_it_lasts(rig, chat, link):
    earlier = await rig.table(ANNA, chat=chat)
    await rig.tell(chat=chat, video_chat_started={}, message_id=77)
    later = await rig.table(ANNA, chat=chat)

    for table in (earlier, later):
        await table.catch_up()
        assert [one["href"] for one in table["Anna"].find("call").having("href")] == link
    await rig.tell(chat=chat, video_chat_ended={"duration": 5})
    await earlier.catch_up()
    assert earlier["Anna"].find("call") is None


async def test_only_the_mini_apps_pages_may_be_framed_and_they_set_no_cookie(
    rig, settings, async_client
):
    clickjacking = "django.middleware.clickjacking.XFrameOptionsMiddleware"
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, clickjacking]
    table = await rig.table(VERA)
    answer = await async_client.post("/telegram/sign-in", {"init_data": init_data(VERA)})

    for path in ("/telegram", "/telegram/left", "/telegram/tables/gone", answer.json()["page"]):
        page = await async_client.get(path)
        policy = dict(rule.split(" ", 1) for rule in page["Content-Security-Policy"].split("; "))
        assert policy["frame-ancestors"].split() == [
            f"https://{name}.telegram.org" for name in ("web", "weba", "webk", "webz")
        ]
        assert policy["script-src"] == "'self'"
        assert "telegram.org" not in page.text
        assert "X-Frame-Options" not in page
    assert f'data-code="{table.code}"' in page.text
    assert '<html lang="ru"' in page.text
    assert not async_client.cookies
    other = await async_client.get(f"/join/{table.code}")
    assert "telegram.org" not in other["Content-Security-Policy"]
    assert other["X-Frame-Options"] == "DENY"

    settings.TELEGRAM_BOT_TOKEN = ""
    assert (await async_client.get("/telegram")).status_code == 404


async def test_a_refused_sign_in_says_why(rig, async_client):
    table = await rig.table()
    refusals = {
        init_data(ANNA, table.key, token="1:other"): (403, "Open this page in Telegram"),
        init_data(ANNA, table.key, age_s=25 * 3600): (403, "open too long"),
        init_data(ANNA, "gone"): (404, "has closed"),
        init_data(ANNA): (404, "no table yet"),
    }

    for raw, (status, words) in refusals.items():
        answer = await async_client.post("/telegram/sign-in", {"init_data": raw})
        assert answer.status_code == status
        assert words in answer.json()["text"]
