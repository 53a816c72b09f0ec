"""A game with chosen hands and a chosen pile, played by moves."""

from random import Random

import pytest

from games.engine.core import Context, Left, Refused, Tick
from games.engine.kittens.actions import Draw, Nope, Play
from games.engine.kittens.cards import in_order
from games.engine.kittens.game import GAME
from games.engine.kittens.options import Options
from games.engine.kittens.state import Holding, Pile, State, Turn
from games.engine.kittens.views import view

A, B, C, D = 7, 0, 12, 3
PILE = "skip attack shuffle future favour reverse kitten kitten kitten"


class Table:
    def __init__(self, *hands, pile=PILE, owed=1, seed=0, **options):
        seats = (A, B, C, D)[: len(hands)]
        self.state = State(
            options=Options(**options),
            seats=seats,
            holdings=tuple(
                Holding(seat, in_order(hand.split()))
                for seat, hand in zip(seats, hands, strict=True)
            ),
            pile=Pile(tuple(pile.split())),
            turn=Turn(A, owed),
        )
        self.now, self.rng, self.cues = 0, Random(seed), ()

    def send(self, by, action):
        step = GAME.reduce(self.state, action, Context(by, self.now, self.rng))
        self.state, self.cues = step.state, step.cues

    def play(self, seat, cards, target=None, wanted=None):
        self.send(seat, Play(tuple(cards.split()), target, wanted))

    def draw(self, seat):
        self.send(seat, Draw())

    def nope(self, seat):
        self.send(seat, Nope(self.state.plays))

    def leave(self, seat):
        self.send(None, Left(seat))

    def wait(self, ms=3000):
        self.now += ms
        self.send(None, Tick())

    def hand(self, seat):
        return " ".join(self.state.hands[seat])

    def own(self, role):
        return view(self.state, role)["hand"]

    def told(self, role):
        return [(cue.name, *cue.details) for cue in self.cues if cue.to is None or role in cue.to]

    @property
    def stage(self):
        return view(self.state, "tv")["stage"]

    @property
    def pile(self):
        return " ".join(self.state.pile.cards)

    @property
    def turn(self):
        return self.state.turn.seat, self.state.turn.owed

    @property
    def result(self):
        return GAME.result(self.state)


def refused(code):
    return pytest.raises(Refused, match=f"^{code}$")
