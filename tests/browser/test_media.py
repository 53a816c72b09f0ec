import pytest
from playwright.sync_api import expect

from tests.browser.packs import asked, item, painting, play, silence
from tests.browser.party import SMALL_TV, TV

POEM = "\n".join(f"Line {number} of a poem that goes on" for number in range(1, 13))
LONG_TEXTS = [POEM, ("Six hundred characters, " * 25)[:600], "Ж" * 60]
CLIPPED = """() => [...document.querySelectorAll("html, [data-fit]")].filter((box) =>
    box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1
).map((box) => box.className)"""


def sound(page):
    return page.locator(".stage audio")


def position(page):
    return sound(page).evaluate("clip => clip.currentTime")


def wait_until_past(page, seconds):
    page.wait_for_function(f"() => document.querySelector('.stage audio')?.currentTime > {seconds}")


def expect_playing(page, playing=True):
    expect(sound(page)).to_have_js_property("paused", not playing)


@pytest.fixture
def tune(party, tmp_path, request):
    question = asked(item("audio", "tune.wav"))
    play(party, tmp_path, request.node.name, [question], {"Audio/tune.wav": silence(200)})
    party.join("Anna")
    party.join("Boris")
    return party


def test_a_press_stops_the_clip_and_only_a_miss_lets_it_go_on(tune):
    tv = tune.switch_on_tv(SMALL_TV)
    tv.mouse.click(5, 5)
    tune.start()
    tune.open_cell(0, 0)
    tune.key("Space", then="Open")
    wait_until_past(tv, 4)
    expect_playing(tune.host, False)

    tune.buzz("Anna")
    expect_playing(tv, False)
    stopped_at = position(tv)
    tv.evaluate("document.addEventListener('seeking', () => (window.sought = true), true)")
    tune.set_score("Boris", 300)
    tune.join("Vera")
    assert position(tv) == stopped_at

    tune.key("Minus", then="Open")
    wait_until_past(tv, stopped_at)
    tune.set_score("Boris", 400)
    expect_playing(tv)
    assert tv.evaluate("window.sought") is None

    tune.host.locator("#media-pause").click()
    expect_playing(tv, False)
    tv.reload()
    wait_until_past(tv, stopped_at - 1)
    expect_playing(tv, False)


def test_without_a_tv_the_host_plays_pauses_and_replays_it(tune):
    host = tune.host
    tune.start()
    tune.open_cell(0, 0)
    wait_until_past(host, 1)
    expect(host.locator("#media-state")).to_have_text("No TV: it plays here")

    host.keyboard.press("p")
    expect_playing(host, False)
    host.locator("#media-replay").click()
    expect(sound(host)).to_have_js_property("currentTime", 0)
    host.keyboard.press("p")
    expect_playing(host)
    host.locator("#media-pause").click()
    expect_playing(host, False)
    host.locator("#media-play").click()
    expect_playing(host)


def test_one_element_plays_every_sound_and_a_second_on_its_slide_plays_too(party, tmp_path):
    together = item("audio", "b.wav", 'waitForFinish="False"') + item("audio", "c.wav")
    files = {f"Audio/{name}.wav": silence(200 + size) for size, name in enumerate("abc")}
    play(party, tmp_path, "Kept", [asked(item("audio", "a.wav")), asked(together)], files)
    tv = party.switch_on_tv(SMALL_TV)
    party.join("Anna")
    party.start()
    party.open_cell(0, 0)
    wait_until_past(tv, 0)
    first = sound(tv).element_handle()

    party.host.locator("#withdraw").click()
    expect(sound(tv)).to_have_count(0)
    assert first.evaluate("clip => [clip.paused, clip.src]") == [True, ""]
    party.open_cell(0, 1)

    expect(sound(tv)).to_have_count(2)
    for clip, seconds in zip(sound(tv).all(), (201, 202), strict=True):
        expect(clip).to_have_js_property("duration", seconds)
        expect(clip).to_have_js_property("paused", False)
    assert sound(tv).first.evaluate("(clip, first) => clip === first", first)


def test_an_answer_that_has_the_questions_own_clip_plays_it_from_the_start(party, tmp_path):
    tune = item("audio", "tune.wav")
    question = asked(tune, params=f'<param name="answer" type="content">{tune}</param>')
    play(party, tmp_path, "Encore", [question], {"Audio/tune.wav": silence(200)})
    tv = party.switch_on_tv(SMALL_TV)
    party.join("Anna")
    party.start()
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    wait_until_past(tv, 0)
    sound(tv).evaluate("clip => { clip.currentTime = 100 }")

    party.buzz("Anna")
    party.key("Equal", then="AnswerShown")

    expect(tv.locator("#answer")).to_be_visible()
    expect_playing(tv)
    assert position(tv) < 100


def test_an_error_on_the_tv_reaches_the_host_who_skips_at_no_cost(party, tmp_path):
    # The server passes a drawing on unread, so only the TV finds it broken.
    play(party, tmp_path, "Broken", [asked(item("image", "a.svg"))], {"Images/a.svg": b"<svg "})
    party.switch_on_tv(SMALL_TV)
    party.join("Anna")
    party.start()
    party.open_cell(0, 0)

    expect(party.host.locator("#media-state")).to_have_attribute("data-state", "failed")
    party.host.locator("#withdraw").click()

    party.phase("Picking")
    party.expect_scores({"Anna": 0})
    expect(party.host.locator("#media-state")).to_have_count(0)


def test_only_the_hosts_own_tv_preloads_and_never_a_cat_or_an_answer(party, tmp_path):
    answer = f'<param name="answer" type="content">{item("image", "c.png")}</param>'
    questions = [
        asked(item("image", "a.png"), params=answer),
        asked(item("image", "b.png"), kind="secret"),
    ]
    files = {f"Images/{name}.png": painting() for name in "abc"}
    play(party, tmp_path, "Pictures", questions, files)
    guests_tv = party.switch_on_tv(SMALL_TV)
    own_tv = party.switch_on_tv(SMALL_TV, own_link=True)
    party.join("Anna")
    party.start()

    expect(party.host.locator("#preloaded")).to_have_text("Files on the TV: 1 of 1")
    assert "/media/" not in guests_tv.content()
    address = own_tv.locator("[data-address]").get_attribute("data-address")
    party.open_cell(0, 0)
    expect(guests_tv.locator(".stage img")).to_have_attribute("src", address)
    expect(party.host.locator("#media-state")).to_have_text("Ready on the TV")


def test_long_text_beside_a_picture_is_never_clipped(party, tmp_path):
    questions = [
        asked(f'<item waitForFinish="False">{text}</item>{item("image", "a.png")}', kind="forAll")
        for text in LONG_TEXTS
    ]
    play(party, tmp_path, "Long", questions, {"Images/a.png": painting()})
    screens = [party.switch_on_tv(size) for size in (TV, SMALL_TV, {"width": 320, "height": 568})]
    screens.append(party.join("Anna", {"width": 320, "height": 568}))
    party.start()

    for index, text in enumerate(LONG_TEXTS):
        party.open_cell(0, index, then="Writing")
        for screen in screens:
            words = screen.locator(".words")
            expect(words).to_have_text(text)
            assert words.inner_text() == text.strip()
            screen.wait_for_function(f"() => ({CLIPPED})().length === 0")
        party.host.locator("#withdraw").click()
        party.phase("Picking")
