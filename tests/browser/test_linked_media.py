"""Links in real browsers, against a site on loopback."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.packs import asked, painting, silence
from tests.packs.sample_packs import package_xml, write_siq
from tests.packs.website import website
from tests.server import Server

PAGES = {
    "/Eiffel_Tower.png": painting(),
    "/Eiffel.wav": silence(2),
    "/Eiffel.html": b'<body><img src="Eiffel_Tower.png"><script src="Eiffel.js"></script>',
    "/Eiffel.js": b'document.body.append("Running")',
}
LINKS = [
    ("image", "Eiffel_Tower.png"),
    ("audio", "Eiffel.wav"),
    ("html", "Eiffel.html"),
    ("image", "Eiffel_gone.png"),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    env = {"JEOPARDY_LINK_NETWORKS": "127.0.0.1"}
    with Server(tmp_path_factory.mktemp("data"), env=env) as server:
        yield server


@pytest.fixture(scope="module")
def pack(server, tmp_path_factory):
    with website(PAGES) as web:
        questions = (asked(f'<item type="{kind}">{web.url}/{name}</item>') for kind, name in LINKS)
        siq = write_siq(tmp_path_factory.mktemp("pack"), package_xml("".join(questions)))
        yield json.loads(server.run("import_pack", siq, "--json").stdout)["id"]


def test_links_play_on_the_tv_which_never_learns_their_addresses(party, pack):
    party.open_room("Zoo").join("Anna")
    tv, heard = party.switch_on_tv(), []
    tv.on("response", lambda response: heard.append(f"{response.url} {response.headers}"))
    party.start()

    def show(index, state):
        party.open_cell(0, index)
        expect(tv.locator(".stage .media")).to_be_visible()
        if state:
            expect(party.host.locator(f".tool-bar [data-state={state}]")).to_be_visible()
        heard.extend(frame.content() for frame in tv.frames)

    show(0, "ready")
    expect(tv.locator(".media img")).to_have_js_property("naturalWidth", 800)
    party.key("Control+KeyZ", then="Picking")
    show(1, None)
    expect(tv.locator(".media audio")).to_have_js_property("duration", 2)
    party.key("Control+KeyZ", then="Picking")
    show(2, None)
    game = tv.frame_locator(".media iframe")
    expect(game.locator("body")).to_have_text("Running")
    expect(game.locator("img")).to_have_js_property("naturalWidth", 800)
    heard.append(game.locator("html").inner_html())
    party.key("Control+KeyZ", then="Picking")
    show(3, "failed")
    assert "Eiffel" not in " ".join(heard)


def test_the_check_tries_links_as_a_room_would(party, pack):
    page = party.sign_in()

    page.goto(f"{party.url}/editor/packs/{pack}/rehearse")

    expect(page.get_by_role("heading", name="Some questions would fail")).to_be_visible()
    expect(page.locator("#working")).to_have_text("3")
    expect(page.locator("#trials li:visible")).to_contain_text(["(error 404)"])
