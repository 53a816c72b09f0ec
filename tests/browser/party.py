"""A host, a TV and phones in real browsers, driven as people would drive them."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

# Not localhost: guests' pages are no secure context, and must work without one.
PARTY_HOST = "party.local"
LAN_ADDRESS = "192.168.178.23"
TUNNEL_HOST = "quiz-night.trycloudflare.com"
LAPTOP = {"width": 1366, "height": 768}
TV = {"width": 1920, "height": 1080}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 320, "height": 568}
# Without a graphics card a full-size TV takes a whole core to draw.
SMALL_TV = {"width": 960, "height": 540}
TIMEOUT_MS = 30_000
# The first is the same engine with no browser around it, and takes a third less CPU.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

DEMO_PACK = "A Bit of Everything"
DEMO_CAT = (1, 2)
DEMO_AUCTION = (2, 3)
DEMO_PRICED_CAT_IN_ROUND_TWO = (4, 3)

expect.set_options(timeout=TIMEOUT_MS)


def find_chromium():
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), *BROWSERS))), None)


@contextmanager
def chromium():
    """A browser in which the party's names are loopback, and no other name exists."""
    ours = ", ".join(f"MAP {name} 127.0.0.1" for name in (PARTY_HOST, LAN_ADDRESS, TUNNEL_HOST))
    rules = f"{ours}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=flags)
        yield browser
        browser.close()


class Party:
    def __init__(self, browser, server, locale="en-US"):
        self.browser = browser
        self.server = server
        self.locale = locale
        self.url = f"http://{PARTY_HOST}:{server.port}"
        self.contexts = []
        self.errors = []
        self.expected_errors = ["WebSocket connection", "status of 4", "Cross-Origin-Opener-Policy"]
        self.phones = {}
        self.host = self.tv = self.code = None

    def device(self, viewport, **options):
        """A page in a browser of its own, with no cookies or storage from the others."""
        # With no graphics card, the drifting ground of five pages would take both cores.
        defaults = {"locale": self.locale, "reduced_motion": "reduce"}
        context = self.browser.new_context(viewport=viewport, **{**defaults, **options})
        context.set_default_timeout(TIMEOUT_MS)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._note_console)
        self.contexts.append(context)
        return context.new_page()

    def close(self):
        for context in self.contexts:
            context.close()

    def kill_server(self):
        """A page may be fetching a sound or a picture at that moment."""
        self.expected_errors += ["net::ERR_CONNECTION_", "net::ERR_EMPTY_RESPONSE"]
        self.server.kill()

    def sign_in(self):
        self.host = self.device(LAPTOP)
        self.host.goto(self.url + self.server.host_key_path)
        return self.host

    def open_room(self, pack=DEMO_PACK, hosted=True, way=None, **settings):
        """Settings are in the form's own units. Answers wait for the host unless told otherwise."""
        if self.host:
            self.host.goto(f"{self.url}/host")
        host = self.host or self.sign_in()
        if pack:
            self.pick_pack(pack)
        if way:
            host.locator(".ways label", has_text=way).click()
        host.locator("summary").click()
        if not hosted:
            host.get_by_text("No host", exact=True).click()
        for name, value in {"answer_reveal_ms": 0, "buzz_open_ms": 100, **settings}.items():
            field = host.locator(f"[name={name}]")
            field.set_checked(value) if isinstance(value, bool) else field.fill(str(value))
        host.locator(".how-to-play > button.large").click()
        self.phase("Lobby")
        self.code = host.url.rsplit("/", 1)[1]
        return self

    def pick_pack(self, title):
        """Other tests' packs may have pushed it off the list's first page."""
        entry = self.host.locator("label.pack b", has_text=title)
        search = self.host.get_by_role("searchbox")
        search.wait_for()
        self.host.wait_for_load_state()
        if not entry.count():
            search.fill(title)
        entry.click()

    def gather(self, *names, tv=False, **settings):
        """Brings these players to the demo pack's first board, and returns their phones."""
        self.open_room(DEMO_PACK, **settings)
        if tv:
            self.switch_on_tv(SMALL_TV)
        phones = [self.join(name) for name in names]
        self.start()
        return phones

    def switch_on_tv(self, viewport=TV, own_link=False):
        path = f"/board/{self.code}"
        if own_link:
            path = self.host.locator(".host-bar [href*=board]").get_attribute("href")
        self.tv = self.device(viewport)
        self.tv.goto(self.url + path)
        expect(self.tv.locator(".stage > *")).to_be_visible()
        return self.tv

    def scan(self, viewport=PHONE, url=None, **options):
        phone = self.device(viewport, has_touch=True, is_mobile=True, **options)
        phone.goto(f"{url or self.url}/join/{self.code}")
        return phone

    def join(self, name, viewport=PHONE, **options):
        phone = self.phones[name] = self.scan(viewport, **options)
        type_name(phone, name)
        expect(phone.locator("#me .name")).to_have_text(name)
        expect(self.player(name)).to_be_visible()
        return phone

    def phase(self, name):
        """Waits until the host's screen is in this phase."""
        expect(self.host.locator("#controls")).to_have_attribute("data-phase", name)

    @contextmanager
    def leading_to(self, phase):
        """A wait for the phase that is already shown ends at once, and the next move is stale."""
        expect(self.host.locator("#controls")).not_to_have_attribute("data-phase", phase)
        yield
        self.phase(phase)

    def press(self, key):
        """A test is quicker than any host, so another key parts its Spaces, or they are doubles."""
        self.host.keyboard.press("Shift")
        self.host.keyboard.press(key)

    def key(self, key, then):
        with self.leading_to(then):
            self.press(key)

    def start(self):
        expect(self.host.locator("#next")).to_be_visible()
        self.key("Space", then="RoundIntro")
        self.key("Space", then="Picking")

    def open_cell(self, theme, index, then="Reading"):
        self.host.locator(".board-row").nth(theme).locator(".cell").nth(index).click()
        self.phase(then)

    def buzz(self, name):
        """The player waits for the light, and wins the press."""
        phone = self.phones[name]
        buzzer(phone, "go").tap()
        expect(phone.locator("#your-answer")).to_be_visible()
        self.phase("Answering")

    def win_cell(self, name, theme, index):
        self.open_cell(theme, index)
        for part in self.host.locator("#slides button").all()[1:]:
            self.press("Space")
            expect(part).to_have_attribute("aria-current", "step")
        self.key("Space", then="Open")
        self.buzz(name)
        self.key("Equal", then="AnswerShown")
        self.key("Space", then="Picking")

    def click_tool(self, move):
        """Clicks a correction that is folded away under "More…"."""
        unfold(self.host.locator("#more")).locator(f"[data-move*={move}]").first.click()

    def tool(self, move, then):
        with self.leading_to(then):
            self.click_tool(move)

    def expect_undo(self, move):
        expect(self.host.locator("#undo")).to_contain_text(f"Undo: {move}")

    def go_to_final(self, scores):
        for name, score in scores.items():
            self.set_score(name, score)
        self.tool("jump_to_final", then="RoundIntro")
        self.key("Space", then="Striking")

    def strike(self, name, theme):
        choice = self.phones[name].locator(f"#strike-{theme}")
        choice.tap()
        expect(choice).to_have_count(0)
        expect(self.host.locator(f"#strike-{theme}")).to_have_count(0)

    def reveal(self, name, reply, verdict_key):
        expect(self.host.locator("#next")).to_contain_text(name)
        self.press("Space")
        expect(self.host.locator("#verdict .judged")).to_have_text(f"{name} {reply}")
        self.host.keyboard.press(verdict_key)
        expect(self.host.locator("#verdict")).to_have_count(0)

    def expect_turn(self, name):
        expect(self.player(name)).to_contain_text("has the turn")

    def player(self, name):
        return self.host.locator(".player").filter(has=self.host.get_by_text(name, exact=True))

    def lose_phone(self, name):
        self.phones.pop(name).close()
        expect(self.player(name).locator(".offline")).to_be_visible()

    def set_score(self, name, score):
        field = self.player(name).locator("[name=score]")
        field.fill(str(score))
        field.press("Enter")
        expect(field).to_have_attribute("value", str(score))

    def expect_scores(self, scores, currency=""):
        """The host, the TV and each phone agree."""
        for name, score in scores.items():
            written = f"{'−' * (score < 0)}{currency}{abs(score)}"
            expect(self.player(name).locator("[name=score]")).to_have_value(str(score))
            if name in self.phones:
                expect(self.phones[name].locator("#me .number")).to_have_text(written)
            if self.tv:
                card = self.tv.locator("#scores li", has=self.tv.get_by_text(name, exact=True))
                expect(card.locator(".number")).to_have_text(written)

    def _note_console(self, message):
        expected = self.expected_errors
        if message.type == "error" and not any(text in message.text for text in expected):
            self.errors.append(message.text)


def type_name(phone, name):
    phone.locator("#name").fill(name)
    phone.locator("#name-form button").tap()


def buzzer(phone, state):
    """The buzzer, once it is in this state."""
    button = phone.locator("#buzzer")
    expect(button).to_have_attribute("data-state", state)
    return button


def choose(phone, move, text=None):
    phone.locator(f"button[data-move*={move}]", has_text=text).first.tap()


def fill_in(phone, value):
    """Sends an int as points and a str as an answer, once the phone asks for that."""
    field = "[type=number]" if isinstance(value, int) else "[name=text]"
    phone.locator(f".prompt .field{field}").fill(str(value))
    phone.locator(".prompt form button").tap()


def unfold(details):
    if details.get_attribute("open") is None:
        details.locator("> summary").click()
    return details


def expect_connection(page, status):
    expect(page.locator("html")).to_have_attribute("data-connection", status)


def record_commands(page):
    """Returns a function that lists what the page has sent from now on, a move by its action."""
    page.evaluate("""() => {
        window.commands = [];
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            const message = JSON.parse(text);
            if (!["pong", "hello"].includes(message.type)) commands.push(message.action ?? message);
            send.call(this, text);
        };
    }""")
    return lambda: page.evaluate("commands")
