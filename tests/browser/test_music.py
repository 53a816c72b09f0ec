import pytest

from tests.browser.packs import silence
from tests.browser.party import DEMO_PACK, SMALL_TV
from tests.browser.test_sound import EAR, equip, stand_in

LOOPS = ("lobby", "thinking", "final", "podium")
# The loops that have been started and not stopped.
PLAYING = "music.filter((one) => !one.isStopped).map((one) => one.name.slice(6)).join()"
# Notes the music's volume, and the element that plays a host's file.
MIXER = """
const { setTargetAtTime } = AudioParam.prototype;
AudioParam.prototype.setTargetAtTime = function (level, ...rest) {
    if (level > 0 && level < 1) window.level = level;
    return setTargetAtTime.call(this, level, ...rest);
};
const { play } = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () {
    window.file = this;
    return play.call(this);
};
"""


@pytest.fixture
def screen(party):
    page = stand_in(party, MIXER)
    page.evaluate("""async () => {
        (await import("/static/js/music.js")).playMusic(socket, () => true);
    }""")
    return page


def mood(loop):
    return f'<div id="mood" data-loop="{loop}"></div>'


def evening(attributes):
    return f'<div id="evening" {attributes}></div>'


def show(page, html, *cues):
    page.evaluate("([html, cues]) => show(html, ...cues)", [html, list(cues)])


def expect_playing(page, loop):
    page.wait_for_function(f"() => {PLAYING} === '{loop}'")


def test_the_lobby_is_heard_on_the_tv_alone_and_a_phone_fetches_no_music(party):
    equip(party, EAR)
    party.open_room(DEMO_PACK)
    tv = party.switch_on_tv(SMALL_TV)
    tv.keyboard.press("KeyA")
    phone = party.join("Anna")

    expect_playing(tv, "lobby")
    expect_playing(party.host, "")
    fetched = phone.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [address for address in fetched if "music" in address] == []
    assert not phone.evaluate("'js/loops.js' in joinedModules")


def test_a_loop_outlasts_updates_and_goes_on_from_where_it_stopped(screen):
    show(screen, mood("thinking"))
    expect_playing(screen, "thinking")
    show(screen, mood("thinking"))
    screen.evaluate("window.stopAt = music[0].context.currentTime + 0.3")
    screen.wait_for_function("() => music[0].context.currentTime > stopAt")
    assert screen.evaluate("music.length") == 1

    show(screen, "")
    expect_playing(screen, "")
    show(screen, mood("thinking"))
    expect_playing(screen, "thinking")

    assert screen.evaluate("music[1].offset - music[0].offset") > 0.25


def test_music_gives_way(screen):
    lobby = mood("lobby")
    for hushed in (
        lobby + evening('data-volume="60"'),
        lobby + evening('data-volume="0" data-plays-music'),
        lobby + '<button id="mute" aria-checked="false"></button>',
        lobby + '<main class="stage"><div class="media"><audio></audio></div></main>',
    ):
        show(screen, lobby)
        expect_playing(screen, "lobby")
        show(screen, hushed)
        assert screen.evaluate(PLAYING) == "", hushed

    show(screen, mood("thinking") + evening('data-volume="50" data-plays-music'))
    expect_playing(screen, "thinking")
    assert screen.evaluate("level") == 0.5
    screen.evaluate("document.dispatchEvent(new CustomEvent('voice', { detail: 'playing' }))")
    assert screen.evaluate("level") < 0.2

    screen.evaluate("socket.clock.paused = true")
    show(screen, mood("thinking"))
    expect_playing(screen, "")
    show(screen, mood("thinking") + '<div id="interval"></div>')
    expect_playing(screen, "lobby")
    screen.evaluate("""() => {
        socket.status = "offline";
        socket.dispatchEvent(new CustomEvent("status", { detail: "offline" }));
    }""")
    expect_playing(screen, "")


def test_the_final_ends_with_its_clock_and_the_podium_waits_for_the_fanfare(screen):
    show(screen, mood("final"))
    expect_playing(screen, "final")
    # The file is decoded by now, so the music starts at once.
    left_in = """async (seconds) => {
        show(`<div id=mood data-loop=final data-until=${performance.now() + seconds * 1000}>`);
        await new Promise((resolve) => setTimeout(resolve));
        return [music.at(-1).offset, music.at(-1).loop];
    }"""

    assert screen.evaluate(left_in, 30) == [pytest.approx(53 - 30, abs=0.5), False]
    assert screen.evaluate(left_in, 60) == [pytest.approx(53 - 60 + 48, abs=0.5), True]
    expect_playing(screen, "final")

    show(screen, mood("podium"), "victory")
    expect_playing(screen, "podium")
    assert 2 < screen.evaluate("music.at(-1).waitS") <= 7.21


def test_a_hosts_file_is_streamed_and_a_broken_one_falls_back_to_the_loop(screen):
    screen.route("**/own.wav", lambda route: route.fulfill(body=silence(5)))
    screen.route("**/broken.wav", lambda route: route.fulfill(body=b"no sound"))
    files = evening('data-plays-music data-lobby="/own.wav" data-thinking="/broken.wav"')

    show(screen, mood("lobby") + files)
    screen.wait_for_function("() => window.file?.currentTime > 0")
    assert screen.evaluate("window.own = file, [own.loop, music.length]") == [True, 0]

    show(screen, mood("thinking") + files)
    expect_playing(screen, "thinking")
    screen.wait_for_function("() => !own.src")


def test_each_loop_on_the_style_page_meets_itself_as_the_browser_decodes_it(party):
    page = party.device(SMALL_TV)
    page.add_init_script(EAR)
    page.goto(f"{party.url}/style")
    mismatch = """() => {
        const { buffer, loopStart, loopEnd } = music.at(-1);
        const around = (seconds) => {
            const middle = Math.round(seconds * buffer.sampleRate);
            return buffer.getChannelData(0).slice(middle - 2000, middle + 2000);
        };
        const [start, end] = [around(loopStart), around(loopEnd)];
        return Math.hypot(...start.map((one, index) => one - end[index])) / Math.hypot(...start);
    }"""

    for loop in LOOPS:
        page.locator(f"[data-sample-loop={loop}]").first.click()
        expect_playing(page, loop)
        assert page.evaluate(mismatch) < 0.15, loop
