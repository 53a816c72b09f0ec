"""Fills a new data folder through the real rooms, and stores it in every format."""

import asyncio
import gzip
import json
import shutil
from functools import partial
from pathlib import Path
from unittest.mock import patch

from django.conf import settings
from django.db import connection
from django.test import Client
from msgspec.json import encode
from msgspec.structs import replace

from games.builder import saved_games
from games.engine.catalog import GAMES
from games.engine.four import shop
from games.engine.preferans.transcript import Transcript
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from history import recording
from history import trash as history_trash
from history.entries import Entry
from history.game_pages.four import players
from history.models import Record
from jeopardy import access, data_folder
from jeopardy.backups.making import back_up
from packs import demo, draft, importing
from packs.deleting import delete_pack
from packs.exporting import export
from packs.models import Pack
from packs.rows_to_draft import to_draft
from rooms import clock
from rooms.match.evening import Evening, Wifi
from rooms.models import TelegramChat
from rooms.quiz.opening import open_room
from rooms.storage import evenings, store, trash
from rooms.telegram import bindings, outbox
from rooms.telegram.init_data import User
from tests.accounts.people import PASSWORD, make_account
from tests.formats import describing
from tests.rooms import evening
from tests.rooms.local import Site, Wall
from tests.rooms.party import Party
from tests.rooms.table import Table

SMALL_BYTES = 20_000
PHASES = ("Lobby", "Open", "Answering", "CatPricing", "Bidding", "Betting", "Revealing", "Results")
BOXED = {"combos": True, "favour": "chosen", "defused": "chosen", "nope": "timed"}
DRESSED = Evening("Вере 40", palette="berry", wifi=Wifi("Attic", "not a real one"), volume=25)
# A game, its options, and how many moves are played; with None it is not dealt.
TABLES = (
    ("kittens", BOXED, None),
    ("kittens", {}, 7),
    ("kittens", BOXED, 7),
    ("stack-tac-toe", {}, 5),
    ("four", {}, 5),
    ("preferans", {"size": 10, "exit": "7-8-9"}, 1),
    ("preferans", {}, 12),
    ("preferans", {}, 50),
)


def write_set(folder):
    data_folder.prepare()
    for row in Pack.objects.all():
        delete_pack(row)
    sampler, played = (
        importing.store(pack, open_file=lambda name: (demo.MEDIA / name).open("rb"))
        for pack in (sampler_of_the_demos(), illustrated_evening())
    )
    game = saved_games.new_game()
    game.name = "Friday"
    game.save()
    rooms = asyncio.run(play_rooms(to_draft(played), host_cookie()))
    tables = asyncio.run(play_tables(host_cookie()))
    give_an_account_a_past()
    group = asyncio.run(seat_a_telegram_user(host_cookie()))

    dress(rooms[0]["code"])
    trashed = fill_the_trash(to_draft(played))

    export(sampler, folder / "pack.zip")
    export(sampler, folder / "pack.json")
    facts = {"versions": describing.versions(), "rooms": rooms, "tables": tables, "group": group}
    facts |= {"library": describing.library(), "trash": trashed}
    (folder / "facts.json").write_text(json.dumps(facts, ensure_ascii=False) + "\n", "utf-8")
    connection.cursor().execute("VACUUM")
    back_up(folder / "backup.zip")
    connection.close()
    database = connection.settings_dict["NAME"].read_bytes()
    (folder / "jeopardy.sqlite3.gz").write_bytes(gzip.compress(database, mtime=0))


def sampler_of_the_demos():
    """One question of each kind, form of answer and mix of media."""
    chosen = {}
    for slug in ("ru", "ru-senses", "en-senses"):
        for theme in (theme for one in demo.read_demo(slug).rounds for theme in one.themes):
            for question in theme.questions:
                items = (*question.content, *question.answer_content)
                sizes = ((demo.MEDIA / item.file).stat().st_size for item in items if item.file)
                if sum(sizes) < SMALL_BYTES:
                    media = frozenset(item.kind for item in items)
                    chosen.setdefault((question.kind, question.answer_kind, media), question)
    theme = draft.Theme(name="Всего понемногу", questions=tuple(chosen.values()))
    return replace(demo.read_demo("ru"), rounds=(draft.Round(themes=(theme,)),))


def illustrated_evening():
    first, *rest = evening.BIRDS.questions
    picture = draft.Item(kind="image", file="fish.svg", with_next=True)
    birds = replace(
        evening.BIRDS, questions=(replace(first, content=(picture, *first.content)), *rest)
    )
    return replace(
        evening.EVENING, rounds=(draft.Round(themes=(birds,)), evening.EVENING.rounds[1])
    )


def give_an_account_a_past():
    account = make_account("Анна_7", PASSWORD)
    anna = Entry(0, "Anna", 1, True, account=account.pk)
    bot = Entry(1, "Bolt", 0, False, bot=True, level="easy")
    for number in range(4):
        recording.record(f"four-{number}", "four", "Kitchen", [anna, bot], (), "1212121")
    players.apply(account, shop.buy, "mine", "disc-emerald")
    others = Entry(1, "Boris", -43, False, telegram=2**40), Entry(2, "Vera", 19, False)
    pool = encode(Transcript("closed", (70, -128, 58), 9)).decode()
    recording.record("pool", "preferans", "Kitchen", [replace(anna, score=23), *others], (), pool)


def dress(code):
    sent = shutil.copy(demo.MEDIA / "fish.svg", settings.DATA_DIR)
    own = replace(DRESSED, logo=evenings.move_in(Path(sent), "svg"))
    match = store.load(code)
    store.save(match.with_evening(own), match, match.revision)


def fill_the_trash(pack):
    code = open_room(partial(make_lineup, pack, Settings()))
    trash.throw_away(code)
    entries = [Entry(0, "Anna", 700, True), Entry(1, "Boris", -100, False)]
    recording.record("deleted", "quiz", "Zoo", entries)
    history_trash.throw_away(Record.objects.get(pk="deleted"))
    return {"rooms": {code: pack.title}, "games": {"deleted": [["Anna", 700], ["Boris", -100]]}}


def host_cookie():
    client = Client(HTTP_HOST="localhost")
    client.get(access.host_key_path())
    session = client.cookies[settings.SESSION_COOKIE_NAME]
    return f"{session.key}={session.value}"


async def play_rooms(pack, cookie):
    settings.SILENCE_MS, settings.MAX_MESSAGES_A_SECOND = 10**9, 10**6
    site, rooms = Site(Wall(), cookie), []
    with patch.object(clock, "time", site.wall):
        for phase in PHASES:
            party = await site.party(*evening.NAMES, pack=pack)
            await evening.play_until(party, phase)
            phases = [*(step[0] for step in evening.SCRIPT), "Results"]
            rest = evening.SCRIPT[phases.index(phase) :]
            rooms.append(described(party, rest=rest, final_scores=evening.FINAL_SCORES))
            await site.stop()
        rooms.append(described(await with_no_host(site, pack)))
        await site.stop()
    store.flush()
    return rooms


async def play_tables(cookie):
    site, tables = Site(Wall(), cookie), []
    with patch.object(clock, "time", site.wall):
        for game, options, moves in TABLES:
            names = ("Anna", "Boris", "Vera")[: GAMES[game].players[0]]
            table = await Table.open(site, game, *names)
            await table.ask("Anna", "set_options", options=options)
            await table.ask("Boris", "say", text="Удачи!")
            if moves:
                await table.deal()
                await table.play_as_bots(moves, next(iter(GAMES[game].bots)))
            tokens = {name: phone.token for name, phone in table.phones.items()}
            lines = len(table.log(table["Anna"]))
            tables.append({"code": table.code, "tokens": tokens, "lines": lines})
            await site.stop()
    store.flush()
    return tables


async def seat_a_telegram_user(cookie):
    def open_table():
        chat = TelegramChat.objects.create(number=-(2**40), title="Пятница", language="ru")
        outbox.add(chat, "Ждёт своей очереди", thread=7)
        return bindings.open_table(chat, "preferans", thread=7, asked_in=9).binding

    site, binding = Site(Wall(), cookie), await store.call(open_table)
    table = await Table(site, binding.code).gather()
    phone = await table.connect("join")
    await table.do(phone, type="hello", telegram=User(2**41, "Anna").visiting(binding.key).key)
    await site.stop()
    store.flush()
    return {"key": binding.key, "user": 2**41, "waiting": ["Ждёт своей очереди"]}


async def with_no_host(site, pack):
    code = await store.call(open_room, partial(make_lineup, pack, Settings(), hosted=False))
    party = await Party(site, code).gather("Anna", "Boris")
    await party.order("add_bot", level="hard")
    await party.move(party["Anna"], "next")
    while party.phase in ("RoundIntro", "Picking"):
        await evening.wait(party, 500)
    return party


def described(party, **more):
    tokens = {name: phone.token for name, phone in party.phones.items()}
    return {
        "code": party.code,
        "phase": party.phase,
        "scores": party.scores,
        "tokens": tokens,
    } | more
