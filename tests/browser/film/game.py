"""A real game of the demo pack, in any way to play, as a row of moments."""

import json
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count
from typing import NamedTuple

from msgspec.structs import asdict

from games.engine.quiz.settings import WAYS
from rooms.clock import wall_ms
from tests.browser.party import DEMO_AUCTION, DEMO_CAT, DEMO_PACK, PHONE, Party, buzzer
from tests.browser.tour.walk import ROOT, Tour, Variant

HERO, RIVAL = 0, 1
UNHURRIED = {"buzz_open_ms": 12_000, "answer_reveal_ms": 0}
AT_REST = """() => document.getAnimations().every(
    ({ effect, playState, transitionProperty }) =>
        transitionProperty || playState !== "running" || effect.getTiming().iterations === Infinity
)"""
LIVELY = {"reduced_motion": "no-preference"}


class Moment(NamedTuple):
    """Whoever walks the game calls `start`, and has so many `seconds` to watch."""

    name: str
    start: Callable[[], object]
    seconds: float


class Show(Tour):
    """Seat 0 holds the phone. The other players are bare sockets."""

    def switch_on_all(self, way, tv_size):
        self.way = WAYS[way]
        self.move("configure", settings=asdict(self.way) | UNHURRIED)
        self.director.do(type="set_evening", title="The Friday Quiz")
        self.switch_on("host", "host")
        self.tv = self.switch_on("tv", "board", tv_size, **LIVELY)
        self.phone = self.switch_on("phone", "join", PHONE, **LIVELY)
        self.lines = {}

    @property
    def phase(self):
        self.catch_up()
        return self.host.locator("#controls").get_attribute("data-phase")

    @property
    def score(self):
        self.catch_up()
        return int(self.phone.locator("#me").get_attribute("data-score"))

    def settle(self):
        """Lets the moves that led up to a moment play out."""
        self.catch_up()
        self.tv.wait_for_function(AT_REST)

    def moment(self, name, seconds, kind, by=None, **fields):
        return Moment(name, partial(self.move, kind, by, **fields), seconds)

    def let_in(self, seats, gap_ms=0):
        for seat in seats:
            self.lines[seat] = self.line("join")
            self.lines[seat].do(type="join", name=self.names[seat])
            self.tv.wait_for_timeout(gap_ms)

    def race(self, margins):
        """By seat, how far behind the first finger each one is."""
        opening = int(buzzer(self.phone, "go").get_attribute("data-opening"))
        lit_at = int(self.phone.locator("#buzzer").get_attribute("data-opens-at"))
        self.tv.wait_for_timeout(max(margins.values()))
        first = max(wall_ms() - self.director.origin - max(margins.values()), lit_at)
        for seat, margin in margins.items():
            press = {"type": "press", "opening": opening, "at": first + margin}
            self.director.socket.send(json.dumps({"type": "move", "action": press, "seat": seat}))
        self.host.locator("#controls[data-phase=Answering]").wait_for()

    def _set_up(self):
        self.party.open_room(DEMO_PACK)
        self.party.host.close()
        return None, self.party.code


def moments(show):
    yield from lobby(show)
    yield from (everyone if show.way.everyone_answers else buzzers)(show)
    if show.way.specials != "ordinary":
        yield from (cat_and_auction if show.way.specials == "as_written" else double)(show)
    show.move("set_score", seat=len(show.names) - 1, score=1500)
    yield show.moment("between-rounds", 3, "end_round")
    if show.way.final != "none":
        yield from final(show)
    yield show.moment("podium", 10, "jump_to_results")


def lobby(show):
    show.sit_down("phone", HERO)
    *early, last = range(RIVAL, len(show.names))
    show.let_in(early[:-2])
    yield Moment("lobby", partial(show.let_in, [*early[-2:], last], gap_ms=350), 2.5)
    yield show.moment("round", 1.8, "next")
    yield show.moment("board", 1, "next")


def buzzers(show):
    def ask(index):
        show.move("open_cell", theme=0, index=index)
        if show.phase == "Reading":
            show.move("next")

    def win(index):
        ask(index)
        show.move("call_on", seat=HERO)

    ask(0)
    show.move("call_on", seat=RIVAL)
    show.move("judge", correct=True)
    show.move("to_board")
    yield show.moment("cell-opens", 1.6, "open_cell", theme=0, index=1)
    yield show.moment("buzzer-opens", 1, "next")
    last = len(show.names) - 1
    yield Moment("photo-finish", partial(show.race, {last: 35, RIVAL: 0, HERO: 14}), 2.6)
    show.phone.locator("#guess-field").fill(right_answer(1))
    yield show.moment("wrong", 1.8, "judge", correct=False)
    yield Moment("press", partial(show.race, {HERO: 0}), 1.2)
    yield show.moment("right", 2.4, "judge", correct=True)
    for index in (2, 3):
        show.move("to_board")
        win(index)
        if index == 2:
            show.move("judge", correct=True)
    yield show.moment("streak", 2.4, "judge", correct=True)
    show.move("to_board")


def everyone(show):
    def hand_in(index):
        for seat in range(len(show.names)):
            knows = seat == HERO or (seat + index) % 3 == 0
            show.move("hand_in", seat, text=right_answer(index) if knows else f"No idea {seat % 2}")

    # One socket hands in for hundreds.
    show.move("configure", settings=asdict(show.way) | UNHURRIED | {"write_clock_ms": 90_000})
    show.move("set_score", seat=RIVAL, score=50)
    for index, name in enumerate(("right", "right-again", "streak")):
        yield show.moment("next-question" if index else "cell-opens", 1.2, "next")
        hand_in(index)
        yield show.moment(name, 2.4, "next")
    show.move("to_board")
    yield show.moment("after-a-theme", 2.6, "skip_theme")


def cat_and_auction(show):
    yield show.moment("cat", 2.2, "open_cell", theme=DEMO_CAT[0], index=DEMO_CAT[1])
    yield show.moment("cat-given", 1.2, "give_cat", HERO, to=RIVAL)
    show.move("next")
    show.phone.locator("#guess-field").fill(right_answer(DEMO_CAT[1], DEMO_CAT[0]))
    show.phone.wait_for_timeout(400)
    yield show.moment("knew-it", 2.2, "judge", correct=True)
    show.move("to_board")
    show.move("give_turn", seat=HERO)
    yield show.moment("auction", 2, "open_cell", theme=DEMO_AUCTION[0], index=DEMO_AUCTION[1])
    show.move("withdraw")


def double(show):
    yield show.moment("daily-double", 2, "open_cell", theme=DEMO_CAT[0], index=DEMO_CAT[1])
    show.move("bet", HERO, amount=400)
    show.move("judge", correct=True)
    show.move("to_board")


def final(show):
    show.move("set_score", seat=RIVAL, score=1300)
    yield show.moment("lights-down", 2.4, "jump_to_final")
    show.move("next")
    while show.phase == "Striking":
        show.move("dont_wait")
    # The rival never bets, or with two players the question would come by itself.
    show.move("bet", HERO, amount=show.score)
    yield show.moment("final-question", 1.6, "dont_wait")
    for seat, text in {HERO: "Saturn", RIVAL: "Mars"}.items():
        show.move("hand_in", seat, text=text)
    if show.phase == "Writing":
        show.move("dont_wait")
    if show.phase == "Checking":
        show.move("next")
    for turn in count(1):
        yield show.moment(f"reveal-{turn}", 1.2, "next")
        show.catch_up()
        is_hero = show.tv.locator(f"#spotlight-{HERO}").count() > 0
        is_last = show.tv.get_by_text("The last answer").count() > 0
        yield show.moment(f"reveal-{turn}-verdict", 2.2, "judge", correct=is_hero)
        if is_last:
            break
    show.move("next")


def right_answer(index, theme=0):
    pack = json.loads((ROOT / "packs/demo/en.json").read_bytes())
    return pack["rounds"][0]["themes"][theme]["questions"][index]["right"][0]


@contextmanager
def staging(browser, server, way, players, tv_size):
    party = Party(browser, server)
    with ExitStack() as exits:
        exits.callback(party.close)
        show = Show(party, Variant("en", players), exits)
        show.switch_on_all(way, tv_size)
        yield show
