from pathlib import Path

from tests.browser.packs import asked, item, painting, silence
from tests.packs.sample_packs import package_xml, write_siq

# Forty seconds of H.264 and AAC: a white ball on magenta, and a tone.
FILM = Path(__file__).with_name("film.mp4")
MAGENTA, TEAL = (255, 0, 255), (0, 128, 128)
FINAL = f"""<round name="Final" type="final"><themes><theme name="Night">
    <questions>{asked("<item>Who hoots?</item>")}</questions>
</theme></themes></round>"""
NEW_ELEMENT_MAY_SOUND = """new Audio("/static/sounds/open.mp3").play().then(
    () => true,
    (error) => error.name !== "NotAllowedError",
)"""
CUES_SOUND = """import("/static/joined/js/sounds.js").then(
    async ({ isUnlocked, load }) => isUnlocked() && (await load("right")).duration > 0
)"""
# The video that keeps the screen on is in no document.
CATCH_NO_SLEEP = """((play) => {
    HTMLMediaElement.prototype.play = function () {
        if (this.title === "No Sleep") window.noSleep = this;
        return play.call(this);
    };
})(HTMLMediaElement.prototype.play)"""


def open_quiz(party, folder, title):
    media = [("image", "a.png"), ("audio", "a.wav"), ("video", "a.mp4")]
    xml = package_xml("".join(asked(item(kind, name)) for kind, name in media))
    xml = xml.replace('"Zoo"', f'"{title}"').replace("</rounds>", f"{FINAL}</rounds>")
    files = {
        "Images/a.png": painting(),
        "Audio/a.wav": silence(120),
        "Video/a.mp4": FILM.read_bytes(),
    }
    party.server.run("import_pack", write_siq(folder, xml, files))
    party.open_room(title)


def expect_played(screen, kind):
    clip = f"document.querySelector('.stage {kind}')"
    screen.wait_until(
        f"{clip}?.played.length && {clip}.played.end(0) - {clip}.played.start(0) > 0.5"
    )
    assert screen.evaluate(f"[{clip}.error, {clip}.muted]") == [None, False]


def win_the_question(party, tv, phone, score):
    party.key("Space", then="Open")
    phone.tap("#buzzer[data-state=go]")
    phone.see("#your-answer")
    tv.see("#race .answerer", "Anna")
    party.phase("Answering")
    party.key("Equal", then="AnswerShown")
    tv.see("#answer .answer", "Owl")
    tv.see("#scores .number", str(score))
    phone.see("#me .number", str(score))


def play_the_final(party, tv, phone):
    party.key("Space", then="RoundIntro")
    party.key("Space", then="Betting")
    phone.fill(".prompt .field", "200")
    phone.photograph("bet")
    phone.tap(".prompt form button")
    party.phase("Writing")
    tv.see("#question", "Who hoots?")
    phone.fill("[data-draft][name=text]", "Owl")
    phone.tap(".prompt form button")
    party.phase("Revealing")
    party.reveal("Anna", "Owl", "Equal")
    party.key("Space", then="AnswerShown")
    party.key("Space", then="Results")


def test_a_whole_quiz_plays_its_clips_after_one_tap_on_the_tv(party, engine, tv, phone, tmp_path):
    open_quiz(party, tmp_path, f"Zoo in {engine}")
    tv.open(f"{party.url}/board/{party.code}")
    tv.see("#tap-for-sound")
    assert tv.evaluate("isSecureContext") is False
    assert tv.evaluate(NEW_ELEMENT_MAY_SOUND) is False
    tv.evaluate(CATCH_NO_SLEEP)
    tv.tap(".stage")
    tv.wait_until(CUES_SOUND)
    phone.open(f"{party.url}/join/{party.code}")
    phone.fill("#name", "Anna")
    phone.tap("#name-form button")
    phone.see("#me .name", "Anna")
    phone.tap("#tv-switch")
    tv.see("#scores", "Anna")
    tv.photograph("lobby")
    party.start()
    tv.see(".board-row", "Birds")
    tv.photograph("board")

    party.open_cell(0, 0)
    for screen in (tv, phone):
        screen.see_colour(TEAL, "picture")
    phone.see("#buzzer")
    win_the_question(party, tv, phone, 100)
    party.key("Space", then="Picking")

    # Firefox then trusts the whole page, and WebKit only the elements that the tap unlocked.
    tv.wait_until("!navigator.userActivation.isActive")
    assert tv.evaluate(NEW_ELEMENT_MAY_SOUND) is (engine == "firefox")
    party.open_cell(0, 1)
    for screen in (tv, phone):
        expect_played(screen, "audio")
        screen.photograph("sound")
    win_the_question(party, tv, phone, 200)
    phone.see("#own-tv #answer", "Owl")
    party.key("Space", then="Picking")

    party.open_cell(0, 2)
    for screen in (tv, phone):
        expect_played(screen, "video")
        screen.see_colour(MAGENTA, "video")
    assert tv.evaluate("document.getElementById('tap-for-sound').hidden")
    win_the_question(party, tv, phone, 300)

    play_the_final(party, tv, phone)
    tv.see("#results h1", "Anna wins!")
    phone.see("#farewell h1", "You win!")
    phone.see("#me .number", "500")
    tv.wait_until("noSleep.played.length && !noSleep.paused && !noSleep.loop")
    for screen in (tv, phone):
        screen.photograph("results")
