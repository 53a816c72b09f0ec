"""A game made of files that bear its name, and one line in the catalogue, is a whole game."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from websockets.asyncio.client import connect

from tests.new_game import recipe
from tests.rooms.markup import parse
from tests.rooms.remote import LAX_LIMITS, Browser, Wire
from tests.rooms.screens import Screen
from tests.server import Server
from tests.site.installs import run


class Said(NamedTuple):
    title: str
    rules: str
    secret: str
    bot: str
    heap: str
    line: str


SAID = {
    "en": Said(
        "Last pebble",
        "Whoever takes the last one wins.",
        "Always leave a multiple of three.",
        "+ Canny bot",
        "5 pebbles",
        "Anna takes 2 from the heap",
    ),
    "ru": Said(
        "Последний камешек",
        "Побеждает тот, кто возьмёт последний.",
        "Всегда оставляйте число, кратное трём.",
        "+ Хитрый бот",
        "5 камешков",
        "Anna берёт из кучки 2",
    ),
}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return recipe.source_with_the_game(tmp_path_factory.mktemp("new_game"))


@pytest.fixture(scope="module")
def server(source):
    with Server(
        source.parent / "data", [sys.executable, "manage.py"], source, LAX_LIMITS
    ) as running:
        yield running


def text_at(server, path, language):
    response = Browser(server).fetch(path, headers={"Accept-Language": language})
    assert response.status == 200
    return parse(response.body).text


def test_each_of_its_files_bears_its_name():
    assert [
        path for path in recipe.files() if "last_pebble" not in str(path).replace("-", "_")
    ] == []


@pytest.mark.parametrize("language", SAID)
def test_it_is_listed_with_its_rules_and_its_own_page(server, language):
    said = SAID[language]

    assert said.title in text_at(server, "/tables", language)
    assert said.rules in text_at(server, "/tables/last-pebble/rules", language)
    assert said.secret in text_at(server, "/last-pebble/secret", language)


def open_table(server):
    browser = Browser(server)
    page = parse(browser.fetch("/tables/last-pebble/new").body)
    csrf = next(one for one in page.having("name") if one["name"] == "csrfmiddlewaretoken")
    form = {"name": "Anna", "title": "Beach", csrf["name"]: csrf["value"]}
    opened = browser.fetch("/tables/last-pebble/new", form)
    assert "last-pebble.css" in opened.body
    return opened.url.rpartition("/")[2].split("#seat=")


async def take(phone, count):
    await phone.until_shown(f"take-{count}")
    action = json.loads(phone.find(f"take-{count}")["data-move"])
    assert await phone.ask(type="move", scene=phone.scene, action=action) == "done"
    await phone.catch_up()


@pytest.mark.parametrize("language", SAID)
async def test_it_is_won_against_its_bot_and_reaches_the_history(server, language):
    said = SAID[language]
    code, token = open_table(server)
    address = f"ws://127.0.0.1:{server.port}/ws/join/{code}"
    headers = {"Accept-Language": language}

    async with connect(address, origin=server.url, additional_headers=headers, proxy=None) as wire:
        phone = Screen(Wire(wire))
        assert await phone.ask(type="hello", token=token) == "done"
        await phone.until_shown("add-bots")
        [add_bot] = phone.find("add-bots").having("data-command")
        assert add_bot.text == said.bot
        assert await phone.ask(**json.loads(add_bot["data-command"])) == "done"
        assert await phone.ask(type="ready") == "done"
        await phone.until_shown("heap")
        assert phone.find("heap").text == said.heap

        await take(phone, 2)
        await take(phone, 2)
        await phone.until_shown("outcome")

    assert said.line in phone.slot("chat").text
    record = text_at(server, f"/history/games/{phone.find('outcome')['data-match']}", language)
    assert said.title in record
    assert "Anna ★" in record


def test_its_bots_play_each_other(server):
    played = server.run("selfplay", "last-pebble", "--levels=canny,canny", "--games=4", "--json")

    summary = json.loads(played.stdout)
    assert (summary["finished"], summary["refused"]) == (4, 0)


def test_the_import_contracts_hold_it_too(source):
    lint = Path(sys.executable).with_name("lint-imports")
    assert "0 broken" in run(lint, cwd=source)

    (source / "games/engine/last_pebble/borrowed.py").write_text("import games.engine.four.rules")

    with pytest.raises(AssertionError, match="Games do not import each other BROKEN"):
        run(lint, cwd=source)


def test_the_property_test_plays_it(source):
    chosen = ["tests/engine/test_properties.py", "-k", "last-pebble"]

    assert "1 passed" in run(sys.executable, "-m", "pytest", *chosen, cwd=source)
