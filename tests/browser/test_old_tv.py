"""An old TV stands beside a new one, and must show the same."""

import os
from itertools import zip_longest
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.engine.catalog import GAMES, TABLE_GAMES
from tests.browser.old_tv import engine
from tests.browser.party import LAPTOP
from tests.browser.table import Table
from tests.browser.tour import quiz
from tests.browser.tour.walk import SETTLE, Variant, tour_server, touring

PROBE = Path(engine.__file__).with_name("probe.js").read_text(encoding="utf-8")
SHOTS = Path(__file__).parents[2] / "screenshots" / "old-tv"
LEGS = (quiz.lobby, quiz.board, quiz.race, quiz.media, quiz.exact_replies, quiz.auction, quiz.final)
# Two engines round letters differently, so a line may break at another word.
SIZE_TOLERANCE = 0.1
PLACE_TOLERANCE = 0.05
READABLE_QUESTION_PX = 48


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with tour_server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture(scope="module")
def qt_python(request):
    try:
        return engine.install(request.config.cache.mkdir("old-tv"))
    except engine.Unavailable as reason:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        return stop(f"needs Qt 5.14's wheels, which are for x86-64: {reason}")


class Pair:
    def __init__(self, old):
        self.old = old
        self.new = None

    def join(self, new, server):
        """The old TV opens the page that the new one shows."""
        self.new = new
        new.set_viewport_size(LAPTOP)
        new.evaluate(PROBE)
        self.old.goto(server.url + new.evaluate("location.pathname"))
        self.old.evaluate(f"{PROBE}; probe.watch()")

    def compare(self, name):
        """Returns the texts on the old TV, once they are those on the new."""
        self.new.evaluate(SETTLE)
        self.old.wait_for("probe.loaded()")
        faults = engine.until_none(self._differences)
        self.photograph(name)
        assert not faults + self.old.errors, "\n".join([name, *faults, *self.old.errors])
        return self.old.evaluate("probe.texts()")

    def photograph(self, name):
        self.old.evaluate("probe.drawAgain(4)")
        self.old.wait_for("probe.drawn()")
        self.old.screenshot(SHOTS / f"{name}.png")

    def _differences(self):
        pairs = zip_longest(self.old.evaluate("probe.texts()"), self.new.evaluate("probe.texts()"))
        return [f"old {old}, new {new}" for old, new in pairs if not looks_alike(old, new)]


def looks_alike(old, new):
    if not (old and new) or old["text"] != new["text"] or old["outside"]:
        return False
    moved = max(abs(old[axis] - new[axis]) for axis in "xy") > PLACE_TOLERANCE
    return not moved and old["size"] == pytest.approx(new["size"], rel=SIZE_TOLERANCE)


@pytest.fixture
def tvs(qt_python):
    SHOTS.mkdir(parents=True, exist_ok=True)
    with engine.switched_on(qt_python, LAPTOP) as old:
        yield Pair(old)


def test_the_engine_is_old_and_finds_its_way_to_the_tv_page(party, tvs):
    page = party.device(LAPTOP)
    for name, path in {"home": "/", "code": "/board"}.items():
        page.goto(party.url + path)
        tvs.join(page, party.server)
        assert tvs.compare(name)

    assert "Chrome/77." in tvs.old.evaluate("navigator.userAgent")
    assert tvs.old.evaluate("CSS.supports('width', 'min(1px, 1px)')") is False


def test_it_checks_a_pack_with_its_own_codecs(party, tvs):
    tvs.old.goto(f"{party.server.url}{party.server.host_key_path}?next=/editor/packs/1/rehearse")

    tvs.old.wait_for("/Ready for the party/.test(document.body.innerText)")
    tvs.old.evaluate(PROBE)
    tvs.photograph("check")
    assert tvs.old.errors == []


def test_the_quiz_is_readable_and_has_its_cues(browser, server, tvs):
    shown = {}
    with touring(browser, server, Variant()) as tour:
        for stop in (stop for leg in LEGS for stop in leg(tour)):
            if not tvs.new:
                tvs.join(tour.screens["tv"], server)
            shown[stop.name] = tvs.compare(stop.name)

    question = max(shown["reading"], key=lambda one: len(one["text"]))
    assert question["size"] >= READABLE_QUESTION_PX
    assert "✓ Right!" in [one["text"] for one in shown["verdict-right"]]
    assert "All-in!" in tvs.old.evaluate("probe.cues")


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_table_is_readable_from_its_lobby_to_its_end(party, tvs, game):
    table = Table(party, game)
    table.open("Anna")
    for name in ("Boris", "Vera")[: GAMES[game].players[0] - 1]:
        table.sit(name)
    tv = table.switch_on_tv()
    tvs.join(tv, party.server)
    assert tvs.compare(f"{game}-lobby")

    start = table.owner.locator("#start")
    expect(start.or_(table.owner.locator("#ready"))).to_be_visible()
    if start.count():
        start.click()
    else:
        table.ready()
    expect(tv.locator("#lobby")).to_have_count(0)
    assert "Anna" in [one["text"] for one in tvs.compare(f"{game}-play")]

    desk = table.administer()
    desk.on("dialog", lambda question: question.accept())
    desk.locator("#end-game").click()
    expect(tv.locator("#outcome, #lobby")).to_be_visible()
    assert tvs.compare(f"{game}-end")
