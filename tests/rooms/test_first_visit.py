"""The most that a first visit can ask for. Tunnels limit requests, at a time and in a month."""

import re
from functools import partial
from urllib.parse import urljoin

import pytest

from games.engine.catalog import TABLE_GAMES
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from jeopardy import assets
from rooms.invites.tunnels import VISIT_REQUESTS
from rooms.models import Room
from rooms.quiz.opening import open_room
from tests.rooms.evening import EVENING
from tests.site.fetching import get_file

MOST_FILES = 11
# A quiz's TV has every cue of the show, and later its music. A tunnel's budget counts only phones.
MOST_QUIZ_REQUESTS = {"join": VISIT_REQUESTS, "board": 40}

TEMPLATE = re.compile(r"<template\b.*?</template>", re.DOTALL)
TAG = re.compile(r'(?:src|href)="(/static/[^"]+)"')
IMPORT = re.compile(r'^import [^"]*"([^"]+)"', re.MULTILINE)
SCRIPT_BY_HAND = re.compile(r'new URL\(\s*"(\.[^"]+\.js)"')
# The rare letters come only for a name or a question that has them.
URL = re.compile(r'url\("(?!data:|[^"]*-rare\.)([^"]+)"\)')
SOUND = re.compile(r'data-sound="(\w+)"|"(your_move)"')
# A quiz names its sounds in its scripts, a phone's own as `sound: "right"`.
QUIZ_SOUND = {"join": re.compile(r'sound: "(\w+)"'), "board": re.compile(r'"(\w+)"')}


def visit(client, path, quiz_sound=None):
    """The page and its files; then these with the socket, both alphabets' fonts and the sounds."""
    html = client.get(path).text
    texts, waiting = {path: html}, TAG.findall(TEMPLATE.sub("", html))
    fonts = set()
    while waiting:
        address = waiting.pop()
        response = get_file(address)
        assert response.status_code == 200, address
        if address.endswith(".woff2"):
            fonts.add(address)
        elif address not in texts:
            text = texts[address] = response.text
            named = URL.findall(text) if address.endswith(".css") else IMPORT.findall(text)
            waiting += [urljoin(address, one) for one in named]
            waiting += [urljoin(f"{assets.root()}js/", one) for one in SCRIPT_BY_HAND.findall(text)]
    everything = "".join(texts.values())
    words = (
        quiz_sound.findall(everything) if quiz_sound else map("".join, SOUND.findall(everything))
    )
    sounds = {f"sounds/{word}.mp3" for word in words} & set(assets.snapshot())
    assert fonts
    assert sounds
    return [*texts], [*texts, "socket", *fonts, *sounds]


@pytest.mark.parametrize("screen", ["join", "board"])
@pytest.mark.parametrize("game", TABLE_GAMES)
def test_table_takes_few_requests(db, client, game, screen):
    client.post(f"/tables/{game}/new", {"name": "Anna", "title": "Kitchen"})

    files, requests = visit(client, f"/{screen}/{Room.objects.get().code}")

    assert len(files) <= MOST_FILES, files
    assert len(requests) <= VISIT_REQUESTS, requests


@pytest.mark.parametrize("screen", ["join", "board"])
def test_quiz_takes_few_requests(transactional_db, media_root, client, screen):
    code = open_room(partial(make_lineup, EVENING, Settings()))

    files, requests = visit(client, f"/{screen}/{code}", QUIZ_SOUND[screen])

    assert len(files) <= MOST_FILES, files
    assert len(requests) <= MOST_QUIZ_REQUESTS[screen], requests
