"""One short game that passes through every phase that waits for somebody."""

from packs import draft
from tests.packs.sample_packs import question
from tests.rooms.party import opening

NAMES = ("Anna", "Boris", "Vera")
ANNA, BORIS, VERA = range(3)

BIRDS = draft.Theme(
    name="Birds",
    questions=(
        question(price=100),
        question(price=200, kind="cat", cat=draft.Cat(minimum=100, maximum=500, step=200)),
        question(price=300, kind="auction"),
        question(price=400),
    ),
)
FINAL_THEMES = tuple(draft.Theme(name=name, questions=(question(),)) for name in "XYZ")
EVENING = draft.Pack(
    title="Zoo",
    rounds=(draft.Round(themes=(BIRDS,)), draft.Round(final=True, themes=FINAL_THEMES)),
)

# The phase, who moves in it, and the move.
SCRIPT = [
    ("Lobby", "host", {"type": "set_score", "seat": ANNA, "score": 1000}),
    ("Lobby", "host", {"type": "set_score", "seat": BORIS, "score": 1000}),
    ("Lobby", "host", {"type": "set_score", "seat": VERA, "score": 500}),
    ("Lobby", "host", {"type": "next"}),
    ("RoundIntro", "host", {"type": "next"}),
    ("Picking", "host", {"type": "open_cell", "theme": 0, "index": 0}),
    ("Reading", "host", {"type": "next"}),
    ("Open", "Anna", {"type": "press"}),
    ("Answering", "host", {"type": "judge", "correct": True}),
    ("AnswerShown", "host", {"type": "next"}),
    ("Picking", "host", {"type": "open_cell", "theme": 0, "index": 1}),
    ("CatOffered", "Anna", {"type": "give_cat", "to": BORIS}),
    ("CatPricing", "Boris", {"type": "pick_price", "price": 300}),
    ("Announced", "host", {"type": "next"}),
    ("Alone", "host", {"type": "judge", "correct": True}),
    ("AnswerShown", "host", {"type": "next"}),
    ("Picking", "host", {"type": "open_cell", "theme": 0, "index": 2}),
    ("Bidding", "Boris", {"type": "raise", "amount": 300}),
    ("Bidding", "Vera", {"type": "pass"}),
    ("Bidding", "Anna", {"type": "pass"}),
    ("Announced", "host", {"type": "next"}),
    ("Alone", "host", {"type": "judge", "correct": False}),
    ("AnswerShown", "host", {"type": "end_round"}),
    ("RoundIntro", "host", {"type": "next"}),
    ("Striking", "Vera", {"type": "strike", "theme": 0}),
    ("Striking", "Boris", {"type": "strike", "theme": 1}),
    ("Betting", "Anna", {"type": "bet", "amount": 100}),
    ("Betting", "Boris", {"type": "bet", "amount": 200}),
    ("Betting", "Vera", {"type": "bet", "amount": 400}),
    ("Writing", "Anna", {"type": "hand_in", "text": "Owl"}),
    ("Writing", "Boris", {"type": "hand_in", "text": "Duck"}),
    ("Writing", "Vera", {"type": "hand_in", "text": "An owl"}),
    ("Revealing", "host", {"type": "next"}),
    ("Revealing", "host", {"type": "judge", "correct": True}),
    ("Revealing", "host", {"type": "next"}),
    ("Revealing", "host", {"type": "judge", "correct": False}),
    ("Revealing", "host", {"type": "next"}),
    ("Revealing", "host", {"type": "judge", "correct": True}),
    ("Revealing", "host", {"type": "next"}),
    ("AnswerShown", "host", {"type": "next"}),
]
FINAL_SCORES = {"Anna": 1200, "Boris": 800, "Vera": 900}


async def play_until(party, wanted):
    for phase, mover, action in SCRIPT:
        if phase == wanted:
            break
        screen, command = await prepare(party, mover, action)
        assert await party.do(screen, **command) == "done"
        await finish(party, action)
    assert party.phase == wanted


async def prepare(party, mover, action):
    screen = party.host if mover == "host" else party[mover]
    if action["type"] == "press":
        await wait_after_light(party, 200)
        action = {**action, "opening": opening(screen), "lit_ms": 200}
    return screen, {"type": "move", "scene": screen.scene, "action": action}


async def finish(party, action):
    if action["type"] == "press":
        await wait(party, 500)


async def wait(party, ms):
    party.site.wall.ms += ms
    await party.catch_up()


def light(party):
    """The server's time at which the buzzer opens."""
    [timer] = party.tv.slot("status").having("data-timer-from")
    return party.tv.updates()[-1]["origin"] + int(timer["data-timer-from"])


def open_ms(party):
    [timer] = party.tv.slot("status").having("data-timer-from")
    return int(timer["data-timer-until"]) - int(timer["data-timer-from"])


async def wait_after_light(party, ms):
    await wait(party, light(party) + ms - party.site.wall.ms)


async def press(party, name, **claim):
    return await party.attempt(party[name], "press", opening=opening(party[name]), **claim)


async def win_the_race(party, name, after_ms=200):
    await wait_after_light(party, after_ms)
    assert await press(party, name, lit_ms=after_ms) == "done"
    await wait(party, 500)
    assert party.answerers == [name]
