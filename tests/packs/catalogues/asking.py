"""Requests as the page's script sends them."""

import secrets
import time
from urllib.parse import urlencode

import lxml.html

from tests.packs.uploading import TIMEOUT_SECONDS


def search(host, **fields):
    return host.post("/editor/find/sigame", {"order": "popular", "page": 1} | fields).json()


def shown(state):
    return lxml.html.fragment_fromstring(state["html"], create_parent=True)


def words(element):
    return " ".join(element.text_content().split())


def finish(host, job):
    state, give_up_at = host.post(job).json(), time.monotonic() + TIMEOUT_SECONDS
    while "progress" in state and time.monotonic() < give_up_at:
        state = host.post(job).json()
    return state


def download_job(key):
    return f"/editor/find/sigame/{key}/{secrets.token_hex(8)}"


def download(host, key):
    return finish(host, download_job(key))


def draw_job(*categories, difficulty=""):
    query = urlencode({"category": categories, "difficulty": difficulty}, doseq=True)
    return f"/editor/find/trivia/{secrets.token_hex(8)}?{query}"


def draw(host, *categories, difficulty=""):
    return finish(host, draw_job(*categories, difficulty=difficulty))
