"""A quiz with a clock that the test turns, and short ways to write its questions."""

from contextlib import contextmanager
from random import Random

import pytest
from msgspec.structs import replace

from games.engine.core import Context, Joined, Left, Refused, Resumed, Tick
from games.engine.quiz.actions import (
    Bet,
    CallOn,
    GiveTurn,
    HandIn,
    Judge,
    Next,
    OpenCell,
    Press,
    SetScore,
)
from games.engine.quiz.game import GAME
from games.engine.quiz.phases import Answering, Open
from games.engine.quiz.replies import WON
from games.engine.quiz.script import Cat, Item, Option, Prices, Question, Round, Script, Theme
from games.engine.quiz.settings import WAYS
from games.engine.quiz.state import Options

ANYA, BORYA, VERA, GOSHA = 1, 2, 3, 4
TEXT = "Capital of Peru?"
ANSWER = "Lima"
MAP = Item("image", "/m/map")
MAZE = Item("html", "/m/maze")


def question(price=100, text=TEXT, answer=ANSWER, **fields):
    return Question(price, **{"content": (Item("text", text),), "answer": answer, **fields})


def cat(price=500, prices=None, cell_price=100, **fields):
    bagged = Cat("Cities", prices or Prices(price, price), **fields)
    return question(cell_price, kind="cat", cat=bagged)


def auction(price=300):
    return question(price, kind="auction")


def with_options(**fields):
    cities = {"A": "Quito", "B": ANSWER, "C": "Cusco"}
    options = tuple(Option(label, (Item("text", city),)) for label, city in cities.items())
    exact = {"answer": "B: Lima", "accepted": ("B", ANSWER), "form": "option", "target": "B"}
    return question(**{"options": options, **exact, **fields})


def with_number(**fields):
    exact = {"answer": "1535 ± 5", "form": "number", "target": "1535", "tolerance": 5}
    return question(**{**exact, **fields})


def with_point(**fields):
    exact = {"answer": "", "form": "point", "target": "0.5,0.5,2", "tolerance": 0.1}
    return question(**{"content": (Item("text", TEXT, with_next=True), MAP), **exact, **fields})


def with_game(**fields):
    exact = {"answer": "", "form": "game", "target": WON}
    return question(**{"content": (Item("text", TEXT, with_next=True), MAZE), **exact, **fields})


def board(*rows):
    themes = (Theme(f"Theme {number}", tuple(row)) for number, row in enumerate(rows))
    return Round("Round", tuple(themes))


def final(*names, **fields):
    themes = (Theme(name, (question(**{"price": 0, **fields}),)) for name in names)
    return Round("Final", tuple(themes), final=True)


@contextmanager
def refused(code):
    with pytest.raises(Refused) as refusal:
        yield
    assert refusal.value.code == code


class Quiz:
    """Stands in the first round, or in the lobby. `cells` are the board's upper row."""

    def __init__(
        self,
        *,
        players=(ANYA, BORYA, VERA),
        scores=None,
        turn=None,
        cells=None,
        rounds=None,
        round_trips=None,
        modifiers=(),
        lobby=False,
        way="classic",
        seed="seed",
        **settings,
    ):
        rounds = rounds or [board(cells or [question()], [question(200), question(400)])]
        script = Script("Andes by night", ("Paddington",), tuple(rounds), tuple(modifiers))
        self.now = 10_000_000
        self.revision = 0
        self.seed = seed
        self.round_trips = round_trips or {}
        self.offline = set()
        self.state = GAME.start(
            Options(script, replace(WAYS[way], **settings)), players, Random(seed)
        )
        for seat, score in (scores or {}).items():
            if score:
                self.host(SetScore(seat, score))
        if turn is not None:
            self.host(GiveTurn(turn))
        if not lobby:
            self.host(Next(), Next())

    @property
    def scores(self):
        return {player.seat: player.score for player in self.state.players}

    @property
    def turn(self):
        return self.state.turn

    @property
    def phase(self):
        return type(self.state.phase)

    @property
    def result(self):
        return GAME.result(self.state)

    @property
    def answering(self):
        assert self.phase is Answering
        return self.state.phase.seat

    @property
    def open_ms(self):
        """For how long the buzzer will still take presses."""
        assert self.phase is Open
        return GAME.deadline(self.state) - max(self.now, self.state.phase.opens_at)

    @property
    def stage(self):
        return self.view("tv")["stage"]

    @property
    def status(self):
        return self.view("tv")["status"]

    @property
    def controls(self):
        return self.view("host")["controls"]

    @property
    def playback(self):
        return self.view("tv")["playback"]

    @property
    def asked(self):
        return [prompt.seat for prompt in self.controls.prompts]

    def view(self, role):
        return GAME.view(self.state, role)

    def phone(self, seat):
        return self.view(seat)["stage"]

    def who_sees(self, secret):
        roles = ("host", "tv", *self.state.seats)
        return {role for role in roles if str(secret) in repr(self.view(role))}

    def send(self, by, action):
        self.revision += 1
        rng = Random(f"{self.seed}:{self.revision}")
        round_trip_ms = self.round_trips.get(by, 0)
        online = {seat: 0 for seat in self.state.seats if seat not in self.offline}
        trips = online | self.round_trips
        context = Context(by, self.now, rng, self.revision, round_trip_ms, trips)
        step = GAME.reduce(self.state, action, context)
        self.state = step.state
        return step

    def host(self, *actions):
        return [self.send("host", action) for action in actions][-1]

    def player(self, seat, action):
        return self.send(seat, action)

    def join(self, seat):
        self.send(None, Joined(seat))

    def remove(self, seat):
        self.send(None, Left(seat))

    def resume(self):
        self.send(None, Resumed())

    def wait(self, ms):
        until = self.now + ms
        while (due := GAME.deadline(self.state)) is not None and due <= until:
            self.now = max(self.now, due)
            self.send(None, Tick())
        self.now = until

    def wait_for_light(self):
        self.wait(self.status.opens_at - self.now)

    def wait_for_deadline(self):
        self.wait(GAME.deadline(self.state) - self.now)

    def open_buzzer(self, theme=0, index=0):
        self.host(OpenCell(theme, index), Next())
        self.wait_for_light()

    def press(self, seat, **claim):
        return self.player(seat, Press(self.state.phase.buzzer.opening, **claim))

    def win_buzzer(self, seat, after_ms=0):
        self.wait_for_light()
        self.wait(after_ms)
        self.press(seat)
        self.wait_for_deadline()

    def answer(self, seat, *, correct):
        self.host(CallOn(seat), Judge(correct))

    def bet(self, bets):
        for seat, amount in bets.items():
            self.player(seat, Bet(amount))

    def hand_in(self, replies):
        for seat, text in replies.items():
            self.player(seat, HandIn(text))
