"""With no host, the buzzer waits for a voice, for a clip, and for a picture on a slow link."""

from io import BytesIO
from random import Random

from PIL import Image
from playwright.sync_api import expect

from tests.browser.party import SMALL_TV, buzzer
from tests.media.making import sound
from tests.packs.sample_packs import image_xml, package_xml, question_xml, write_siq

SLOW_VOICE = """
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ lang: "en-GB" }],
    speak(utterance) {
        utterance.onstart();
        setTimeout(() => {
            window.lastSaid = utterance.text;
            utterance.onend();
        }, 3500);
    },
    cancel() {},
} });
"""
QUESTION = "Which bird, found on every continent but one, hunts by night and hoots about it?"
SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 25_000, "uploadThroughput": -1}


def open_room(party, folder, items, files=None):
    """At this reading speed, the guess is about two seconds."""
    xml = package_xml(question_xml(items)).replace('"Zoo"', f'"{folder.name}"')
    party.server.run("import_pack", write_siq(folder, xml, files))
    party.open_room(folder.name, hosted=False, reading_speed=50, pick_ms=100)


def note_at_the_light(phone, expression):
    phone.evaluate(f"""() => new MutationObserver(() => {{
        if (document.querySelector("#buzzer[data-opens-at]")) window.atTheLight ??= {expression};
    }}).observe(document.body, {{ subtree: true, attributes: true, childList: true }})""")


def ask(phone):
    phone.locator("#start").tap()
    phone.locator("#pick button").first.tap()


def test_the_buzzer_waits_for_the_tvs_voice(party, tmp_path):
    open_room(party, tmp_path, f"<item>{QUESTION}</item>")
    tv = party.device(SMALL_TV)
    tv.context.add_init_script(SLOW_VOICE)
    tv.goto(f"{party.url}/board/{party.code}")
    expect(tv.locator(".stage > *")).to_be_visible()
    anna = party.join("Anna")

    ask(anna)

    buzzer(anna, "go")
    assert tv.evaluate("lastSaid") == QUESTION


def test_a_phone_with_no_tv_on_a_slow_link_sees_and_hears_it_all_before_the_light(party, tmp_path):
    noise = BytesIO()
    Image.frombytes("RGB", (400, 400), Random(0).randbytes(480_000)).save(noise, "JPEG", quality=90)
    hoot = sound(tmp_path / "hoot.mp3", seconds=2).read_bytes()
    items = image_xml("owl.jpg") + '<item type="audio" isRef="True">hoot.mp3</item>'
    open_room(party, tmp_path, items, {"Images/owl.jpg": noise.getvalue(), "Audio/hoot.mp3": hoot})
    anna = party.join("Anna")
    anna.locator("#tv-switch").tap()
    expect(anna.locator("head link[href*=own-tv]")).to_be_attached()
    anna.wait_for_load_state("networkidle")
    link = anna.context.new_cdp_session(anna)
    link.send("Network.enable")
    link.send("Network.emulateNetworkConditions", SLOW_LINK)
    picture, clip = (f"document.querySelector('#own-tv .media {tag}')" for tag in ("img", "audio"))
    note_at_the_light(anna, f"[{picture}.complete, {picture}.naturalWidth, {clip}.ended]")

    ask(anna)

    buzzer(anna, "go")
    assert anna.evaluate("atTheLight") == [True, 400, True]
