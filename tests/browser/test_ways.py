"""Each way to play, from one click on /host to results that were worked out beforehand."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.party import SMALL_TV, buzzer, fill_in, record_commands
from tests.browser.tour.walk import Line, open_socket, tour_server
from tests.packs.sample_packs import write_siq

TITLE = "Four ways"
IN_BROWSERS = 4
OPTIONS = (
    '<param name="answerType">select</param><param name="answerOptions" type="group">'
    '<param name="A" type="content"><item>Venus</item></param>'
    '<param name="B" type="content"><item>Mars</item></param></param>'
)
NUMBER = '<param name="answerType">number</param>'


def question(price, text, answer, params="", kind=""):
    return (
        f'<question price="{price}" type="{kind}"><params>{params}'
        f'<param name="question" type="content"><item>{text}</item></param></params>'
        f"<right><answer>{answer}</answer></right></question>"
    )


def theme(name, *questions):
    return f'<theme name="{name}"><questions>{"".join(questions)}</questions></theme>'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It does not hang up on bare sockets, which answer no ping."""
    with tour_server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture(scope="module", autouse=True)
def pack(server, tmp_path_factory):
    world = theme(
        "World",
        question(10, "Longest river of Africa?", "the Nile"),
        question(20, "The red planet?", "B", OPTIONS),
    )
    history = theme(
        "History",
        question(10, "When did people land on the Moon?", "1969", NUMBER),
        question(20, "Who wrote Hamlet?", "William Shakespeare", kind="stake"),
    )
    final = theme("Birds", question(0, "Who hoots?", "An owl"))
    xml = (
        f'<package name="{TITLE}" version="5"><rounds>'
        f'<round name="One"><themes>{world}{history}</themes></round>'
        f'<round name="End" type="final"><themes>{final}</themes></round></rounds></package>'
    )
    server.run("import_pack", write_siq(tmp_path_factory.mktemp("pack"), xml))


def gather(party, way, **settings):
    party.open_room(TITLE, way=way, **settings)
    party.switch_on_tv(SMALL_TV)
    phones = party.join("Anna"), party.join("Boris")
    party.start()
    return phones


def answer_aloud(party, name, key, then):
    buzzer(party.phones[name], "go").tap()
    party.phase("Answering")
    party.key(key, then=then)


def test_classic(party):
    anna, boris = gather(party, "Classic")
    party.win_cell("Anna", 0, 0)
    party.open_cell(1, 1, then="Bidding")
    fill_in(anna, 20)
    party.phase("Announced")
    party.key("Space", then="Alone")
    party.key("Equal", then="AnswerShown")
    party.tool("end_round", then="RoundIntro")
    expect(party.tv.locator(".standings li").first).to_have_text(re.compile(r"1\s+Anna\s+30"))
    party.key("Space", then="Betting")
    fill_in(anna, 25)
    party.phase("Writing")
    fill_in(anna, "owls")
    party.reveal("Anna", "owls", "Equal")
    party.key("Space", then="AnswerShown")
    party.key("Space", then="Results")

    party.expect_scores({"Anna": 55, "Boris": 0})
    expect(boris.locator("#farewell")).to_contain_text("Place 2 of 2")


def test_american(party):
    anna, boris = gather(party, "American", answer_clock_ms=1, write_clock_ms=300)
    world, history = (one.bounding_box() for one in party.tv.locator(".theme").all())
    assert world["y"] == history["y"]
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    party.buzz("Anna")
    expect(party.tv.locator("#seconds")).to_have_text("0")
    party.key("Equal", then="AnswerShown")
    party.key("Space", then="Picking")

    party.open_cell(1, 1, then="Betting")
    expect(anna.locator(".prompt label")).to_have_text("From $5 to $20")
    fill_in(anna, 15)
    party.phase("Alone")
    party.key("Equal", then="AnswerShown")
    party.key("Space", then="Picking")
    party.open_cell(0, 1)
    party.key("Space", then="Open")
    answer_aloud(party, "Boris", "Equal", then="AnswerShown")
    party.expect_scores({"Anna": 25, "Boris": 20}, currency="$")

    party.tool("end_round", then="RoundIntro")
    party.key("Space", then="Betting")
    fill_in(anna, 0)
    fill_in(boris, 5)
    party.phase("Writing")
    fill_in(anna, "a duck")
    fill_in(boris, "What is an owl?")
    party.reveal("Boris", "What is an owl?", "Equal")
    party.reveal("Anna", "a duck", "Minus")
    party.key("Space", then="AnswerShown")
    party.key("Space", then="SuddenDeath")
    boris.reload()
    expect(boris.locator("#idle")).to_contain_text("Sudden death")
    party.key("Space", then="Reading")
    expect(party.tv.locator("#question")).to_contain_text("land on the Moon")
    party.key("Space", then="Open")
    answer_aloud(party, "Boris", "Equal", then="AnswerShown")
    party.key("Space", then="Results")

    party.expect_scores({"Anna": 25, "Boris": 25}, currency="$")
    expect(party.tv.locator("#results h1")).to_have_text("Boris wins!")


def test_sport(party):
    gather(party, "Sport")
    party.key("Space", then="Open")
    expect(party.host.locator("#question")).to_contain_text("Longest river of Africa?")
    answer_aloud(party, "Boris", "Minus", then="Open")
    assert "Longest river" not in party.tv.content()
    party.press("Space")
    expect(party.tv.locator("#question")).to_contain_text("Longest river")
    answer_aloud(party, "Anna", "Equal", then="AnswerShown")
    party.key("Space", then="Open")
    answer_aloud(party, "Boris", "Equal", then="AnswerShown")
    party.key("Space", then="Picking")
    party.press("s")
    expect(party.tv.locator("#standings li").first).to_contain_text("Boris")
    party.host.locator("#skip-theme").click()
    party.phase("Results")

    party.expect_scores({"Anna": 10, "Boris": 10})
    expect(party.tv.locator("#results h1")).to_have_text("Boris wins!")
    expect(party.tv.locator("#score-sheet tr").nth(1)).to_have_text("World −10 +20 +10")
    with party.host.context.expect_page() as opened:
        party.host.locator("#print-result").click()
    expect(opened.value.locator("table")).to_contain_text("World")


@pytest.fixture
def bare_phone(party):
    """Joins by the page's own messages. Sixty browsers would take two cores many minutes."""
    with ExitStack() as exits:

        def join(name):
            line = Line(exits.enter_context(open_socket(party.server, "join", party.code)))
            line.do(type="hello")
            line.do(type="join", name=name)
            return line

        yield join


def test_everyone_answers_with_60_phones_in_three_actions_a_question(party, bare_phone):
    party.open_room(TITLE, way="Everyone", speed_bonus=False, write_clock_ms=600, bet_clock_ms=600)
    party.switch_on_tv(SMALL_TV)
    phones = [party.join(f"Guest {number}") for number in range(IN_BROWSERS)]
    bare = [bare_phone(f"Guest {number}") for number in range(IN_BROWSERS, 60)]
    expect(party.host.locator("#players h3")).to_contain_text("60")
    party.start()
    commands = record_commands(party.host)

    def all_reply(text_of):
        party.phase("Writing")
        for number, phone in enumerate(phones):
            send(phone, text_of(number))
        for number, line in enumerate(bare, IN_BROWSERS):
            line.move({"type": "hand_in", "text": text_of(number)})

    def actions():
        made = [command["type"] for command in commands()]
        party.host.evaluate("commands.length = 0")
        return made

    party.press("Space")
    all_reply(lambda n: ["Nile", "the nile", "Amazon", "Bottom" if n == 3 else "Congo"][n % 4])
    party.phase("Checking")
    phones[0].reload()
    expect(phones[0].locator("#idle")).to_contain_text("Nile")
    expect(party.host.locator("#groups .flip > .number")).to_have_text(["30", "15", "14", "1"])
    party.host.locator("#group-3 .hide").click()
    expect(party.host.locator("#group-3 .hide")).to_have_text("Show")
    party.key("Space", then="AnswerShown")
    expect(party.tv.locator("#spread .number")).to_have_text(["✓ 30", "15", "14"])
    assert actions() == ["next", "hide", "next"]

    party.press("Space")
    all_reply(lambda n: "B" if n < 20 else "A")
    party.phase("AnswerShown")
    expect(party.tv.locator("#spread li > .number")).to_have_text(["40", "✓ 20"])
    party.key("Space", then="Picking")
    expect(party.tv.locator("#standings .name")).to_have_text(
        [f"Guest {n}" for n in (0, 1, 4, 5, 8)]
    )
    expect(phones[2].locator("#rank")).to_have_text("Place 11 of 60 · 10 behind Guest 17")
    assert actions() == ["next", "next"]

    party.key("Space", then="Writing")
    send(phones[0], "1970")
    send(phones[1], "1960")
    expect(party.tv.locator("#waiting")).to_contain_text("2 of 60")
    party.host.locator("#dont-wait").click()
    party.phase("AnswerShown")
    expect(party.tv.locator("#spread")).to_contain_text("The closest wins: 1970")
    assert actions() == ["next", "dont_wait"]

    party.key("Space", then="Writing")
    send(phones[1], "Shakespeare")
    expect(party.tv.locator("#waiting")).to_contain_text("1 of 60")
    party.host.locator("#dont-wait").click()
    party.host.locator("#groups .unsure .flip").click()
    expect(party.host.locator("#groups .right")).to_be_visible()
    party.key("Space", then="AnswerShown")
    assert actions() == ["next", "dont_wait", "mark", "next"]

    party.key("Space", then="RoundIntro")
    party.key("Space", then="Betting")
    fill_in(phones[0], 40)
    fill_in(phones[1], 50)
    expect(party.tv.locator("#waiting")).to_contain_text("22 of 60")
    party.host.locator("#dont-wait").click()
    all_reply(lambda n: "a lark" if n == 1 else "owl")
    party.phase("Checking")
    party.key("Space", then="Revealing")
    for revealed in range(1, 6):
        party.press("Space")
        expect(party.host.locator(".slips .number")).to_have_count(revealed)
    party.key("Space", then="AnswerShown")
    party.key("Space", then="Results")

    scores = [10 * (n % 4 < 2) + 20 * (n < 20) for n in range(60)]
    scores[:2] = [10 + 20 + 10 + 40, 10 + 20 + 20 - 50]
    fields = party.host.locator(".player [name=score]")
    assert fields.evaluate_all("fields => fields.map((field) => field.valueAsNumber)") == scores
    party.expect_scores({"Guest 0": 80})
    expect(party.tv.locator("#results h1")).to_have_text("Guest 0 wins!")


def send(phone, text):
    if text in ("A", "B"):
        phone.locator(f".prompt form:has([value={text}]) button").tap()
    else:
        fill_in(phone, text)
