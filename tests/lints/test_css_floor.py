"""Every style sheet keeps to the oldest browsers in package.json, and a TV's to the TV's."""

import os
import re
import shutil
from functools import partial

import pytest
from django.conf import settings

from games.engine.catalog import TABLE_GAMES
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from history.models import Season
from jeopardy import access
from packs.models import Pack
from rooms.models import Room
from rooms.quiz.opening import open_room
from tests.lints.css_features import Layouts
from tests.lints.css_floor import BROWSERSLIST, DATA, faults
from tests.rooms.evening import EVENING

STYLES = settings.ASSETS_DIR / "static" / "css"
SHEETS = {
    path.relative_to(STYLES).with_suffix("").as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(STYLES.rglob("*.css"))
}
LINKED = re.compile(r'href="[^"]*?/css/([^"]+)\.css"')


@pytest.fixture(autouse=True)
def node_packages():
    if not (shutil.which("node") and DATA.exists() and BROWSERSLIST.exists()):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs Node, and `npm ci`")


def faults_in(names, environment):
    layouts = Layouts(SHEETS[name] for name in names)
    return [
        f"{name}.css:{fault}"
        for name in sorted(names)
        for fault in faults(SHEETS[name], layouts, environment)
    ]


def faults_on_tv_page(client, path):
    names = {name for link in LINKED.findall(client.get(path).text) for name in link.split(",")}
    assert "base" in names
    return faults_in(names, "tv")


def test_every_sheet_suits_the_oldest_phone():
    assert faults_in(SHEETS, "production") == []


@pytest.mark.parametrize("path", ["/", "/board", "/board/0000", "/nowhere"])
def test_the_way_to_the_tv_page_suits_the_oldest_tv(db, client, path):
    assert faults_on_tv_page(client, path) == []


@pytest.mark.parametrize("path", ["/board/{}", "/host/{}/tv"])
def test_the_quiz_suits_the_oldest_tv(transactional_db, settings, tmp_path, client, path):
    settings.MEDIA_ROOT = tmp_path
    code = open_room(partial(make_lineup, EVENING, Settings()))
    client.get(access.host_key_path())

    assert "tv-screen" in client.get(path.format(code)).text
    assert faults_on_tv_page(client, path.format(code)) == []


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_table_suits_the_oldest_tv(db, client, game):
    client.post(f"/tables/{game}/new", {"name": "Anna", "title": "Kitchen"})

    assert faults_on_tv_page(client, f"/board/{Room.objects.get().code}") == []


def test_a_season_suits_the_oldest_tv(db, client):
    path = f"/season/{Season.objects.create(name='Autumn').pk}"

    assert "season-tv" in client.get(path).text
    assert faults_on_tv_page(client, path) == []


def test_the_check_before_a_party_suits_the_oldest_tv(db, client):
    client.get(access.host_key_path())
    path = f"/editor/packs/{Pack.objects.create(title='Evening').pk}/rehearse"

    assert client.get(path).status_code == 200
    assert faults_on_tv_page(client, path) == []


def found(css, environment):
    return " ".join(faults(css, Layouts([css]), environment))


@pytest.mark.parametrize(
    ("css", "feature"),
    [
        (".a:has(.b) { top: 0 }", "selectors.has"),
        (".a:is(.b, :has(.c)) { top: 0 }", "selectors.has"),
        (".a { --size: calc(2cqw + 1px) }", "container_query_length_units"),
        ("@container (min-width: 1px) { .a { top: 0 } }", "at-rules.container"),
        (".a { height: 100dvh }", "viewport_percentage_units_dynamic"),
        ("@keyframes a { to { scale: 2 } }", "properties.scale"),
        ("@media (width < 1px) { .a { top: 0 } }", "range_syntax"),
        (".a { & .b { top: 0 } }", "nesting"),
        (".a { color: color-mix(in srgb, red, blue) }", "color-mix"),
        (".a { overflow-wrap: anywhere }", "anywhere"),
        (".a { display: flex; justify-content: end }", "justify-content.end"),
        (".a { display: flex; align-items: start }", "start_in_flex"),
        (".a { align-content: center }", "context_block"),
        (".a { text-decoration: underline wavy }", "includes_color-and-style"),
        (".a { user-select: none }", "properties.user-select"),
        (".a:hover, .a:focus-visible { top: 0 }", "focus-visible in a list"),
        (".a { colour: red }", "properties.colour is unknown"),
        ("@supports (inset: 0) { .a:has(.b) { top: 0 } }", "selectors.has"),
        ("@supports not (scale: 1) { .a { scale: 2 } }", "properties.scale"),
        ("@supports (top: 0) and (not (scale: 1)) { .a { scale: 2 } }", "properties.scale"),
    ],
)
def test_the_check_refuses_what_a_phone_lacks(css, feature):
    assert feature in found(css, "production")


@pytest.mark.parametrize(
    ("css", "feature"),
    [
        (".a { display: flex; gap: 1em }", "gap.flex_context"),
        (".a { display: flex } .b .a { row-gap: 1em }", "gap.flex_context"),
        (".a { width: min(1px, 1em) }", "types.min"),
        (".a { width: 1px; width: min(var(--a), 1em) }", "types.min"),
        (".a { inset: 0 }", "properties.inset"),
        (".a { padding-inline: 0 }", "properties.padding-inline"),
        (".a { aspect-ratio: 1 }", "properties.aspect-ratio"),
        (":is(.a, .b) { top: 0 }", "selectors.is"),
        (":not(.a, .b) { top: 0 }", "not.selector_list"),
    ],
)
def test_the_check_refuses_on_a_tv_what_a_phone_has(css, feature):
    assert feature in found(css, "tv")
    assert found(css, "production") == ""


@pytest.mark.parametrize(
    "css",
    [
        ".a { display: grid } .b .a { gap: 1em }",
        ".a { border: 1em solid; border-width: max(2px, 1em) }",
        ".a { -webkit-mask: none; mask: none }",
        "@supports selector(:has(*)) { .a:has(.b) { top: 0 } }",
    ],
)
def test_the_check_allows_what_falls_back(css):
    assert found(css, "tv") == ""
