"""Two phones and a bot play with nobody hosting."""

from playwright.sync_api import expect

from tests.browser.party import SMALL_TV, buzzer, fill_in, unfold
from tests.packs.sample_packs import package_xml, question_xml, write_siq

VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => [{ lang: "de-DE" }, { lang: "en-GB" }],
    speak({ text, lang, onend }) {
        spoken.push(`${lang} ${text}`);
        if (!window.drones) setTimeout(onend, 100);
    },
    cancel: () => spoken.push("cancel"),
} });
"""
QUESTION = "Which bird, found on every continent but one, hunts by night and hoots about it?"
WAITS = ("pick_ms", "type_ms", "vote_ms", "buzz_open_ms", "answer_reveal_ms")


def open_room(party, folder, reading_speed):
    asked = question_xml(f"<item>{QUESTION}</item>")
    xml = package_xml(asked * 2).replace('"Zoo"', f'"{folder.name}"')
    party.server.run("import_pack", write_siq(folder, xml))
    host = party.sign_in()
    host.context.add_init_script(VOICE)
    party.pick_pack(folder.name)
    unfold(host.locator(".how-to-play > details"))
    expect(host.locator("[name=pick_ms]")).to_be_hidden()
    host.get_by_text("No host", exact=True).click()
    for name, value in {**dict.fromkeys(WAITS, 100), "reading_speed": reading_speed}.items():
        host.locator(f"[name={name}]").fill(str(value))
    host.locator(".how-to-play > button.large").click()
    party.phase("Lobby")
    party.code = host.url.rsplit("/", 1)[1]
    return host


def answer(phone, text):
    buzzer(phone, "go").tap()
    expect(phone.locator("#typed")).to_be_focused()
    fill_in(phone, text)


def test_a_game_with_a_vote_an_appeal_and_a_bot_reaches_the_results(party, tmp_path):
    host = open_room(party, tmp_path, reading_speed=100)
    expect(host.locator("[data-play-here]")).to_have_attribute("href", f"/join/{party.code}")
    expect(host.locator("#pair-phone")).to_be_hidden()
    tv = party.tv = party.device(SMALL_TV)
    tv.context.add_init_script(VOICE)
    tv.goto(f"{party.url}/board/{party.code}")
    anna, boris = party.join("Anna"), party.join("Boris")
    boris.locator("#start").tap()

    anna.locator("#pick button").first.tap()
    expect(tv.locator("#question")).to_contain_text(QUESTION)
    answer(boris, "Barn owl")
    answer(anna, "Duck")
    expect(tv.locator("#ballot mark")).to_have_text("Owl")
    spoken = tv.evaluate("spoken")
    assert spoken[spoken.index(f"en-GB {QUESTION}") + 1] == "cancel"
    anna.locator("#accept").tap()
    party.expect_scores({"Anna": 0, "Boris": 100})
    host.locator("#skip").click()

    boris.locator("#pick button").tap()
    party.phase("Open")
    # A bot that joins now cannot take this question from the others.
    unfold(host.locator("#company")).locator("#add-bot-hard").click()
    answer(anna, "Strix")
    party.expect_scores({"Anna": -100})
    answer(boris, "Duck")
    anna.locator("#appeal").tap()
    boris.locator("#accept").tap()
    party.expect_scores({"Anna": 100, "Boris": 100, "Bolt": 0})
    host.locator("#skip").click()

    expect(tv.locator("#results")).to_contain_text("A shared win!")
    expect(anna.locator("#farewell")).to_contain_text("You win!")
    assert host.evaluate("spoken") == []


def test_with_no_tv_the_openers_own_tab_reads_aloud_unless_paused_or_muted(party, tmp_path):
    host = open_room(party, tmp_path, reading_speed=5)
    with host.context.expect_page() as opened:
        host.locator("[data-play-here]").click()
    own = opened.value
    own.locator("#name").fill("Anna")
    own.locator("#name").press("Enter")
    expect(own.locator("#tv-switch")).to_have_attribute("aria-pressed", "true")
    own.evaluate("window.drones = true")
    own.locator("#start").click()
    host.locator("#skip").click()
    own.locator("#pick button").first.click()
    expect(own.locator("#question")).to_contain_text(QUESTION)
    assert own.evaluate("spoken.at(-1)") == f"en-GB {QUESTION}"

    host.locator("#pause").click()
    expect(own.locator("#paused")).to_be_visible()
    assert own.evaluate("spoken.at(-1)") == "cancel"
    host.locator("#pause").click()
    expect(own.locator("#paused")).to_have_count(0)
    assert own.evaluate("spoken.at(-1)") == f"en-GB {QUESTION}"
    own.locator("#mute").click()

    assert own.evaluate("spoken.at(-1)") == "cancel"
    assert host.evaluate("spoken") == []
