from pathlib import Path

from playwright.sync_api import expect

from tests.browser.packs import asked, item, play, silence
from tests.browser.party import (
    DEMO_CAT,
    DEMO_PACK,
    SMALL_TV,
    buzzer,
    expect_connection,
    record_commands,
)

FOLDER = Path(__file__).parents[2] / "static" / "sounds"

# Notes each sound, by its file's name, as it is handed to the sound card. Music is noted apart.
EAR = """
window.heard = [];
window.waits = {};
window.music = [];
window.decoded = [];
window.pulses = [];
navigator.vibrate = (pattern) => pulses.push(pattern);
const names = new WeakMap();
const { arrayBuffer } = Response.prototype;
Response.prototype.arrayBuffer = async function () {
    const bytes = await arrayBuffer.call(this);
    names.set(bytes, this.url.match(/sounds\\/(.+)\\.mp3/)?.[1]);
    return bytes;
};
const { decodeAudioData } = AudioContext.prototype;
AudioContext.prototype.decodeAudioData = async function (bytes) {
    const buffer = await decodeAudioData.call(this, bytes);
    names.set(buffer, names.get(bytes));
    decoded.push(names.get(bytes));
    return buffer;
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when, offset) {
    const [name, waitS] = [names.get(this.buffer), when - this.context.currentTime];
    if (name.startsWith("music/")) music.push(Object.assign(this, { name, offset, waitS }));
    else heard.push(name);
    waits[name] = waitS;
    start.call(this, when, offset);
};
const { stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.stop = function (when) {
    this.isStopped = true;
    stop.call(this, when);
};
"""
# A sound is cut short by turning its own volume down.
CUTS = """
window.cut = [];
AudioBufferSourceNode.prototype.connect = function (volume) {
    volume.gain.setTargetAtTime = () => cut.push(names.get(this.buffer));
    return AudioNode.prototype.connect.call(this, volume);
};
"""
# A room of the test's own making. `show` paints the page and announces an update.
STAND_IN = """() => {
    const socket = (window.socket = new EventTarget());
    socket.status = "online";
    socket.clock = { paused: false, read: () => performance.now() };
    socket.on = (types, listener) => {
        for (const type of [types].flat()) socket.addEventListener(type, (e) => listener(e.detail));
    };
    window.show = (html, ...names) => {
        document.body.innerHTML = html;
        const cues = names.map((name) => ({ name }));
        socket.dispatchEvent(new CustomEvent("update", { detail: { cues } }));
    };
}"""
# Playwright's every look at a page counts as a tap, so the browser's refusal is played here.
UNTAPPED = """
let tapped = false;
addEventListener("keydown", () => (tapped = true), true);
const state = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "state").get;
Object.defineProperty(AudioContext.prototype, "state", {
    get() { return tapped ? state.call(this) : "suspended"; },
});
const { resume } = AudioContext.prototype;
AudioContext.prototype.resume = function () {
    return tapped ? resume.call(this) : this.suspend().then(() => new Promise(() => {}));
};
"""
NEVER_UNLOCKED = """
Object.defineProperty(AudioContext.prototype, "state", { get: () => "suspended" });
"""
VIDEO = """
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () {
    if (this.title === "No Sleep") window.video = this;
    return play.call(this);
};
"""
# A browser with no screen grants no lock.
WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => {
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
};
"""


def equip(party, script):
    """Runs a script in each page that the party opens from now on."""
    bare = party.device

    def device(*arguments, **options):
        page = bare(*arguments, **options)
        page.add_init_script(script)
        return page

    party.device = device


def stand_in(party, script=""):
    page = party.device(SMALL_TV)
    page.add_init_script(EAR + script)
    page.goto(f"{party.url}/join")
    page.keyboard.press("Shift")
    page.mouse.click(1, 1)
    page.evaluate(STAND_IN)
    return page


def expect_loaded(page, *names):
    page.wait_for_function(
        "names => names.every((name) => decoded.includes(name))", arg=list(names)
    )


def expect_heard(page, name):
    page.wait_for_function(f"() => heard.at(-1) === '{name}'")


def test_the_tv_plays_the_show_and_a_phone_only_its_own_part(party):
    equip(party, EAR)
    party.open_room(DEMO_PACK)
    tv = party.switch_on_tv(SMALL_TV)
    tv.keyboard.press("KeyA")
    anna, boris = party.join("Anna"), party.join("Boris")
    party.start()
    expect_loaded(tv, "open", "press", "wrong")
    expect_loaded(anna, "your_move", "wrong")

    party.open_cell(0, 0)
    party.key("Space", then="Open")
    expect_heard(tv, "open")
    buzzer(boris, "go")
    party.buzz("Anna")
    expect_heard(tv, "press")
    expect_heard(anna, "your_move")
    party.key("Minus", then="Open")
    expect_heard(anna, "wrong")
    expect(anna.locator("#missed")).to_contain_text("Wrong")
    tv.wait_for_function("() => heard.filter((name) => name === 'open').length === 2")
    boris.wait_for_function("() => pulses.length === 2")

    assert sorted(tv.evaluate("heard.slice(-4)")) == ["open", "open", "press", "wrong"]
    assert anna.evaluate("pulses.at(-1)") == [300]
    assert boris.evaluate("[heard, pulses]") == [[], [40, 40]]
    assert party.host.evaluate("heard") == []


def test_without_a_tv_the_host_is_heard_and_mute_is_remembered(party):
    equip(party, EAR)
    (anna,) = party.gather("Anna")
    host = party.host
    expect_loaded(host, "cat")
    party.open_cell(*DEMO_CAT, then="Announced")
    expect_heard(host, "cat")

    for page in (host, anna):
        page.get_by_role("switch", name="Sound effects").click()
        page.reload()
        expect_connection(page, "online")
        expect(page.get_by_role("switch", name="Sound effects")).not_to_be_checked()
    party.key("Space", then="Alone")
    party.key("Equal", then="AnswerShown")
    expect(anna.locator("#outcome")).to_be_visible()
    assert [page.evaluate("heard") for page in (host, anna)] == [[], []]

    host.get_by_role("switch", name="Sound effects").click()
    expect_loaded(host, "ceremony")
    party.tool("jump_to_results", then="Results")
    expect_heard(host, "ceremony")


def test_call_outs_follow_the_verdict_and_a_crowd_lands_with_few_pops(party):
    page = stand_in(party)
    page.evaluate("""async () => {
        (await import("/static/js/speaker.js")).soundTheShow(socket);
        show("");
    }""")
    expect_loaded(page, "joined", "right", "new_leader", "streak", "ceremony")

    page.evaluate("show('', 'joined')")
    assert page.evaluate("heard") == []
    took_ms = page.evaluate("""async () => {
        const began = performance.now();
        for (let guest = 0; guest < 50; guest++) {
            show("<p id=welcome>", "joined");
            await new Promise((resolve) => setTimeout(resolve));
        }
        return performance.now() - began;
    }""")
    expect_heard(page, "joined")
    assert len(page.evaluate("heard.splice(0)")) <= 1 + took_ms / 400

    page.evaluate("show('', 'streak', 'right', 'new_leader')")
    expect_heard(page, "streak")

    assert page.evaluate("heard") == ["right", "new_leader", "streak"]
    assert page.evaluate("waits.right < waits.new_leader && waits.new_leader < waits.streak")


def test_the_winners_phone_waits_for_the_drum_roll(party):
    page = stand_in(party)
    page.evaluate("""async () => {
        const { soundForPlayer } = await import("/static/js/speaker.js");
        soundForPlayer(socket, { isSeated: () => true, isRemote: () => false });
        show("");
    }""")
    expect_loaded(page, "victory")

    assert page.evaluate("show('', 'victory', 'you_won'), pulses") == []
    expect_heard(page, "victory")
    assert 3 < page.evaluate("waits.victory") <= 4.21
    page.wait_for_function("() => pulses.length === 1")


def test_results_that_are_undone_take_their_fanfare_with_them(party):
    equip(party, EAR + CUTS)
    party.gather("Anna", tv=True)
    party.tv.keyboard.press("KeyA")
    expect_loaded(party.tv, "ceremony")
    party.tool("jump_to_results", then="Results")
    expect_heard(party.tv, "ceremony")
    assert "ceremony" not in party.tv.evaluate("cut")

    party.host.locator("#undo").click()

    party.tv.wait_for_function("() => cut.includes('ceremony')")


def test_space_on_the_mute_switch_mutes_and_leaves_the_game_alone(party):
    party.open_room(DEMO_PACK)
    party.join("Anna")
    commands = record_commands(party.host)

    party.host.locator(".host-bar [href*=board]").press("Tab")
    party.host.keyboard.press("Space")

    expect(party.host.get_by_role("switch", name="Sound effects")).not_to_be_checked()
    assert commands() == []


def test_an_iphone_sounds_with_its_ring_switch_on_silent_until_it_is_muted(party):
    equip(party, "navigator.audioSession = { type: 'auto' };")
    party.open_room(DEMO_PACK)
    phone = party.join("Anna")
    phone.wait_for_function("() => navigator.audioSession.type === 'playback'")

    phone.get_by_role("switch", name="Sound effects").tap()

    assert phone.evaluate("navigator.audioSession.type") == "auto"


def test_a_tap_on_the_request_for_one_is_no_false_start(party):
    equip(party, NEVER_UNLOCKED)
    (anna,) = party.gather("Anna")
    party.open_cell(0, 0)
    anna.reload()
    buzzer(anna, "wait")
    commands = record_commands(anna)
    request = anna.locator("#tap-for-sound")

    request.tap()

    expect(request).to_be_hidden()
    assert commands() == []


def test_a_tv_asks_for_a_key_and_stays_awake_on_plain_http(party):
    party.open_room(DEMO_PACK)
    equip(party, UNTAPPED + VIDEO)
    tv = party.switch_on_tv(SMALL_TV)
    expect(tv.locator("#tap-for-sound")).to_be_visible()

    tv.keyboard.press("KeyA")

    expect(tv.locator("#tap-for-sound")).to_be_hidden()
    tv.wait_for_function("() => window.video?.currentTime > 0 && !video.paused")
    # WebKit holds the screen for no element that loops or is muted.
    assert tv.evaluate("[video.loop, video.muted]") == [False, False]
    tv.evaluate("video.pause(); video.dispatchEvent(new Event('ended'))")
    tv.wait_for_function("() => !video.paused")
    tv.evaluate("video.pause(); document.dispatchEvent(new Event('visibilitychange'))")
    tv.wait_for_function("() => !video.paused")


def test_the_video_that_keeps_the_screen_on_never_starts_over_a_clip(party, tmp_path):
    play(party, tmp_path, "Awake", [asked(item("audio", "a.wav"))], {"Audio/a.wav": silence(200)})
    equip(party, VIDEO)
    tv = party.switch_on_tv(SMALL_TV)
    tv.keyboard.press("KeyA")
    tv.wait_for_function("() => window.video?.paused === false")
    party.join("Anna")
    party.start()
    party.open_cell(0, 0)
    expect(tv.locator(".stage audio")).to_have_js_property("paused", False)

    # As an iPad does when a clip starts.
    tv.evaluate("video.pause()")
    tv.keyboard.press("KeyA")
    assert tv.evaluate("video.paused")

    party.host.locator("#media-pause").click()
    tv.wait_for_function("() => !video.paused")


def test_a_phone_takes_the_wake_lock_again_on_return_and_drops_it_after_the_game(party):
    party.open_room(DEMO_PACK)
    equip(party, WAKE_LOCK)
    phone = party.join("Anna", url=f"http://127.0.0.1:{party.server.port}")
    phone.wait_for_function("() => locks.length === 1")

    phone.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    phone.wait_for_function("() => locks.length === 2")

    party.start()
    party.tool("jump_to_results", then="Results")
    phone.wait_for_function("() => locks[1].released")
    assert phone.evaluate("locks.length") == 2


def test_every_sound_is_short_audible_and_unclipped_and_can_wait_for_its_moment(party):
    page = party.device(SMALL_TV)
    page.add_init_script(EAR)
    page.goto(f"{party.url}/join")
    page.keyboard.press("KeyA")

    names = [file.stem for file in FOLDER.glob("*.mp3")]
    measure_all = """async (names) => {
        const { load, play, unlock } = await import("/static/js/sounds.js");
        await unlock();
        const measure = async (name) => {
            const buffer = await load(name);
            const peak = buffer.getChannelData(0).reduce((a, b) => Math.max(a, Math.abs(b)));
            return [name, [buffer.duration, peak]];
        };
        const all = Object.fromEntries(await Promise.all(names.map(measure)));
        play("open", 3_600_000);
        return all;
    }"""
    measures = page.evaluate(measure_all, names)

    assert "open" in measures
    for name, (seconds, peak) in measures.items():
        is_short = seconds < (7.5 if name == "ceremony" else 3.5)
        assert (name, is_short, 0.15 < peak < 0.95) == (name, True, True)
    expect_heard(page, "open")
    assert 3500 < page.evaluate("waits.open") <= 3600


def test_a_phone_rests_its_sound_card_and_wakes_it_for_the_next_sound(party):
    equip(party, EAR + "AudioContext.prototype.suspend = async () => (window.rested = true);")
    (anna,) = party.gather("Anna")
    expect_loaded(anna, "your_move")
    anna.wait_for_function("() => window.rested")
    anna.evaluate("() => { AudioContext.prototype.resume = async () => (window.woken = true) }")

    party.open_cell(0, 0)
    party.key("Space", then="Open")
    party.buzz("Anna")

    expect_heard(anna, "your_move")
    assert anna.evaluate("woken")
