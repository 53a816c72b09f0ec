"""A real server's forms and uploads, sent as the pages send them, by any `remote.Browser`."""

import json
import re
import time
from urllib.error import HTTPError
from urllib.request import Request

from tests.rooms.markup import parse
from tests.rooms.remote import filled_in
from tests.rooms.screens import TIMEOUT_SECONDS

PACK_WITH_SOUND = "Stop, Look and Listen"
CSV = b"theme,price,question,answer\nBirds,100,Who hoots?,Owl\nBirds,200,Who caws?,Crow\n"


def csrf(browser):
    if not any(cookie.name == "csrftoken" for cookie in browser.cookies):
        browser.fetch("/")
    return next(cookie.value for cookie in browser.cookies if cookie.name == "csrftoken")


def post(browser, path, headers=(), **form):
    return browser.fetch(path, {"csrfmiddlewaretoken": csrf(browser), **form}, headers)


def put(browser, path, content):
    """Returns the status."""
    headers = {"X-CSRFToken": csrf(browser), "Content-Type": "application/octet-stream"}
    request = Request(browser.server.url + path, content, headers, method="PUT")
    try:
        response = browser.opener.open(request, timeout=TIMEOUT_SECONDS)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status


def announce(browser, name, size):
    return json.loads(post(browser, "/editor/uploads", name=name, size=size, purpose="pack").body)


def outcome(browser, upload):
    give_up_at = time.monotonic() + TIMEOUT_SECONDS
    while "progress" in (state := json.loads(browser.fetch(f"/editor/import/{upload['id']}").body)):
        assert time.monotonic() < give_up_at
        time.sleep(0.05)
    return state


def guess_password(browser, headers=()):
    """Whether the guess was even looked at."""
    page = post(browser, "/host/sign-in", headers, username="host", password="a wrong guess")
    assert page.status == 200
    return "Too many wrong passwords" not in page.body


def pairing_path(browser, code):
    return re.search(r"/host/pair/[\w-]+", post(browser, f"/host/{code}/pairings").body)[0]


def room_media_path(browser, data_dir):
    """Opens a room on a pack with sound, and returns the address of one clip."""
    page = parse(browser.fetch("/host").body)
    label = next(one for one in page if one.tag == "label" and PACK_WITH_SOUND in one.text)
    browser.fetch("/host", {**filled_in(page), "pack": label.having("value")[0]["value"]})
    kept = next((data_dir / "media" / "rooms").glob("*/*.mp3"))
    return f"/{kept.relative_to(data_dir).as_posix()}"
