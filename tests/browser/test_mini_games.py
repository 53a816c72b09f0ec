"""Pages in a question that talk to the game as they would to SIGame."""

import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from packs import demo
from tests.browser.packs import asked, item, play
from tests.browser.party import SMALL_PHONE, SMALL_TV, buzzer
from tests.shared import shared_file

CLIENT = '<param name="answerType">client</param>'
LISTENER = b"""<!doctype html><body style="height: 100vh; margin: 0"><script>
    const heard = [];
    addEventListener("message", ({ data: { type, ...rest } }) => heard.push(rest));
    const say = (event) => parent.postMessage({ type: "si:media-event", event }, "*");
</script>"""
# Holds the arrow for each step of the one way out, until the maze has taken that step.
WALK_OUT = """async () => {
    const steps = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
    const ways = new Map([[`${player.cx},${player.cy}`, []]]);
    for (const [place, way] of ways) {
        const [x, y] = place.split(",").map(Number);
        for (const [code, [dx, dy]] of Object.entries(steps)) {
            const next = `${x + dx},${y + dy}`;
            if (!isWallCell(x + dx, y + dy) && !ways.has(next)) ways.set(next, [...way, code]);
        }
    }
    for (const code of ways.get(`${exitCell.x},${exitCell.y}`)) {
        const from = `${player.cx},${player.cy}`;
        dispatchEvent(new KeyboardEvent("keydown", { code }));
        while (from === `${player.cx},${player.cy}`) await new Promise(requestAnimationFrame);
        dispatchEvent(new KeyboardEvent("keyup", { code }));
    }
}"""


def frame_in(page, selector):
    frame = page.locator(selector).element_handle().content_frame()
    frame.wait_for_url(re.compile("/media/"))
    return frame


def last_heard(frame, action):
    frame.wait_for_function(f"() => heard.length && heard[heard.length - 1].action === '{action}'")
    return frame.evaluate("heard")


@pytest.fixture
def maze():
    """The question as it stands in SIGame's demo pack, with its page."""
    with ZipFile(shared_file("siq/v5-demo.siq")) as pack:
        cells = re.findall(r"<question .*?</question>", pack.read("content.xml").decode(), re.S)
        [name] = (name for name in pack.namelist() if "maze" in name)
        return [cell for cell in cells if "maze" in cell], {name: pack.read(name)}


def walk_out(phone):
    frame = frame_in(phone, ".mini-game iframe")
    frame.wait_for_function("() => state === 'playing'")
    frame.evaluate(WALK_OUT)


def test_everyone_plays_the_maze_and_its_verdict_counts_without_the_host(party, tmp_path, maze):
    play(party, tmp_path, "Maze", *maze)
    anna, boris = party.join("Anna", SMALL_PHONE), party.join("Boris", SMALL_PHONE)
    party.start()
    party.open_cell(0, 0, then="Writing")
    party.press("Space")

    party.host.locator(".stage iframe").click()
    expect(party.host.locator("iframe:focus")).to_have_count(0)
    party.host.wait_for_function("() => document.activeElement === document.body")
    party.press("p")
    expect(party.host.locator("#paused")).to_be_visible()
    party.press("p")
    boris.get_by_text("Give up").tap()
    walk_out(anna)

    party.expect_scores({"Anna": 300, "Boris": -300})


def test_the_maze_is_played_with_no_host(party, tmp_path, maze):
    play(party, tmp_path, "Maze alone", *maze, hosted=False, reading_speed=200, type_ms=120)
    anna = party.join("Anna", SMALL_PHONE)
    anna.locator("button[data-move*=next]").tap()
    anna.get_by_text("300").tap()

    walk_out(anna)

    party.expect_scores({"Anna": 300})


def test_the_demo_lamps_judge_two_presses(party, tmp_path):
    question = asked(item("html", "lamps.html"), params=CLIENT)
    lamps = Path(demo.__file__).with_name("media") / "lamps.html"
    play(party, tmp_path, "Lamps", [question], {"Html/lamps.html": lamps.read_bytes()})
    phones = {name: party.join(name) for name in ("Anna", "Boris")}
    party.start()
    party.open_cell(0, 0)
    party.key("Space", then="Open")

    for name, presses in (("Anna", "12"), ("Boris", "61")):
        buzzer(phones[name], "go").tap()
        frame = frame_in(phones[name], ".mini-game iframe")
        frame.wait_for_function("() => pressesLeft === 2")
        for lamp in presses:
            frame.get_by_role("button", name=lamp).tap()

    party.expect_scores({"Anna": -100, "Boris": 100})


def test_each_copy_hears_its_own_messages_and_only_the_players_verdict_counts(party, tmp_path):
    question = asked(item("html", "game.html"), params=CLIENT)
    play(party, tmp_path, "Listener", [question], {"Html/game.html": LISTENER})
    tv = party.switch_on_tv(SMALL_TV)
    anna = party.join("Anna")
    party.set_score("Anna", 50)
    party.start()
    party.open_cell(0, 0)
    watched = frame_in(tv, ".stage iframe")
    assert last_heard(watched, "play") == [
        {"action": "hello", "name": "", "role": "viewer"},
        {"action": "set-volume", "volume": 1},
        {"action": "play"},
    ]
    hosts = last_heard(frame_in(party.host, ".stage iframe"), "play")
    assert (hosts[0]["role"], hosts[1]["volume"]) == ("showman", 0)

    party.key("Space", then="Open")
    buzzer(anna, "go").tap()
    played = frame_in(anna, ".mini-game iframe")
    hello = {"action": "hello", "name": "Anna", "role": "player", "sum": 50}
    assert last_heard(played, "answer")[0] == hello
    assert played.evaluate("origin") == "null"
    assert "answer" not in [message["action"] for message in last_heard(watched, "pause")]
    watched.evaluate("say('answer-wrong'); say('completed')")
    anna.evaluate("postMessage({ type: 'si:media-event', event: 'answer-wrong' }, '*')")
    played.evaluate("say('hello')")
    assert last_heard(played, "hello")[-1] == hello
    expect(party.host.locator("#media-state")).to_have_text("The clip is over")

    party.press("p")
    last_heard(played, "pause")
    played.evaluate("say('answer-right')")
    party.press("p")
    last_heard(played, "answer-end")
    party.expect_scores({"Anna": 150})

    party.key("Control+z", then="Answering")
    expect(party.host.locator("#right")).to_have_class(re.compile("hinted"))
    party.key("Minus", then="AnswerShown")
    party.expect_scores({"Anna": -50})
