"""Scripts keep to the browsers in package.json's browserslist: a TV's to `tv`, all to the other."""

import json
import os
import re
import shutil
import subprocess
from functools import partial
from itertools import product
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template
from django.test import Client

from games.engine.catalog import TABLE_GAMES
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from jeopardy import access
from packs.models import Pack
from rooms.models import Room
from rooms.quiz.opening import open_room
from tests.browser import floor_probes
from tests.rooms.evening import EVENING
from tests.site.fetching import get_file

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "static"
CHECKER = Path(__file__).with_name("script_floor")
TAG = re.compile(r'<script[^>]*\ssrc="(/static/\w+/(?:joined/)?([^"]+))"')
# An import, now or later, or the address for a script tag of its own.
NEIGHBOUR = re.compile(r'"(\.\.?/[^"]+\.js)"')
# htmx sets a nonce only when it is given one. Safari draws a canvas's font, but misreads it back.
NEVER_REACHED = re.compile(r"htmx[\w.-]+: nonce,|keepsake\.js: font,")
PROBES = [
    ("tv", "chrome", floor_probes.TV_CHROMIUM),
    ("production", "chrome", floor_probes.CHROMIUM),
    *product(("tv", "production"), ("safari", "safari_ios"), [floor_probes.SAFARI]),
    *product(("tv", "production"), ["firefox"], [floor_probes.FIREFOX]),
]


@pytest.fixture(autouse=True)
def tools():
    if not (shutil.which("node") and (ROOT / "node_modules" / "esbuild").is_dir()):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs Node, and `npm ci`")


def node(*arguments):
    done = subprocess.run(["node", *arguments], cwd=CHECKER, capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout.splitlines()


def faults(env, files):
    found = node("check.mjs", env, *sorted(files))
    return [fault for fault in found if not NEVER_REACHED.search(fault)]


def with_neighbours(files):
    found, waiting = set(), list(files)
    while waiting:
        file = waiting.pop().resolve()
        if file not in found:
            found.add(file)
            waiting += [file.parent / name for name in NEIGHBOUR.findall(file.read_text())]
    return found


@pytest.fixture
def tv_pages(transactional_db, settings, tmp_path):
    """The way to a board, every kind of board, and the check before a party."""
    settings.MEDIA_ROOT = tmp_path / "media"
    host = Client()
    host.get(access.host_key_path())
    quiz = open_room(partial(make_lineup, EVENING, Settings()))
    for game in TABLE_GAMES:
        host.post(f"/tables/{game}/new", {"name": "Anna", "title": game})
    boards = [f"/board/{room.code}" for room in Room.objects.all()]
    assert len(boards) == len(TABLE_GAMES) + 1
    pages = [Client().get(path) for path in ["/", "/board", *boards]]
    check = f"/editor/packs/{Pack.objects.create(title='Evening').pk}/rehearse"
    pages += [host.get(path) for path in (f"/host/{quiz}/tv", check)]
    assert {page.status_code for page in pages} == {200}
    return "".join(page.text for page in pages)


def test_all_that_a_tv_loads_runs_on_the_oldest_tv(tv_pages, tmp_path):
    tags = dict(TAG.findall(tv_pages))
    sources = with_neighbours(Path(finders.find(name)) for name in tags.values())
    # Joining adds some lines of its own.
    joined = tmp_path / "joined.js"
    joined.write_text(get_file(next(one for one in tags if "/joined/" in one)).text)
    # The page that shows this script's code becomes the TV.
    pairing = STATIC / "js" / "pairing.js"

    assert {"socket.js", "preferans.js", "idiomorph.min.js", "NoSleep.min.js"} < {
        file.name for file in sources
    }
    assert faults("tv", [*sources, joined, pairing]) == []


def test_every_script_runs_on_the_oldest_phone():
    htmx = Template("{% load django_htmx %}{% htmx_script %}").render(Context())
    lent = [Path(finders.find(name)) for _, name in TAG.findall(htmx)]

    assert lent
    assert faults("production", [*STATIC.rglob("*.js"), *lent]) == []


def test_the_script_that_turns_old_browsers_away_is_es5():
    script = STATIC / "js" / "browser.js"

    assert faults("es5", [script]) == []
    # The formatter adds such a comma to a long call, and esbuild passes over it.
    assert not re.search(r",\s*\)", script.read_text())


@pytest.mark.parametrize(("env", "browser", "probe"), PROBES)
def test_old_browsers_are_turned_away_exactly_at_the_floor(env, browser, probe):
    program = f"""
        import {{ mdn, oldestBrowsers }} from "./support.mjs";
        const [newest] = [mdn.{probe.in_mdn}.__compat.support.{browser}].flat();
        console.log(JSON.stringify([newest.version_added, oldestBrowsers("{env}").{browser}]));
    """
    since, floor = json.loads(node("--input-type=module", "--eval", program)[0])

    assert float(since) == float(floor)


TOO_NEW_FOR_A_TV = [
    "let best; best ??= 1;",
    "console.log(document.body?.id);",
    "export class Quiz { #ask() {} }",
    'document.body.replaceChildren("");',
    'document.querySelector(":is(a, b)");',
    'document.querySelector("p:not(.a, .b)");',
]
TOO_NEW_FOR_A_PHONE = [
    "[1].findLast(Boolean);",
    "export const last = (untyped) => untyped.findLast(Boolean);",
    '"text".at(-1);',
    "structuredClone({});",
    "AbortSignal.timeout(1);",
    'document.querySelector("form").requestSubmit();',
    "document.body.inert = true;",
    'addEventListener("submit", ({ submitter }) => submitter);',
    'document.querySelector("p:has(a)");',
    'document.querySelector("dialog:modal");',
    'console.log(/(?<=a)b/.test("ab"));',
    'await fetch("/");',
]
FIT_FOR_BOTH = [
    'if ("wakeLock" in navigator) navigator.wakeLock.request("screen");',
    "const press = { at: 1, findLast() {} }; press.findLast(press.at);",
    'document.querySelector("dialog").showModal();',
]


@pytest.mark.parametrize(
    ("env", "refused"),
    [("tv", TOO_NEW_FOR_A_TV + TOO_NEW_FOR_A_PHONE), ("production", TOO_NEW_FOR_A_PHONE)],
)
def test_the_check_finds_what_is_too_new_and_nothing_else(tmp_path, env, refused):
    samples = TOO_NEW_FOR_A_TV + TOO_NEW_FOR_A_PHONE + FIT_FOR_BOTH
    files = {tmp_path / f"{number}.js": sample for number, sample in enumerate(samples)}
    for file, sample in files.items():
        file.write_text(sample)

    blamed = {files[Path(fault.split(": ")[0])] for fault in faults(env, files)}

    assert blamed == set(refused)
