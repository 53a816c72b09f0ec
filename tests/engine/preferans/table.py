"""A table of three for the tests. A, B and C sit clockwise, and C deals first."""

from random import Random

import pytest
from msgspec.structs import replace

from games.engine.core import WHOLE_SEAT, Context, Refused
from games.engine.preferans import actions as a
from games.engine.preferans.bids import MISERE, bid_of, strain_of
from games.engine.preferans.cards import DECK, NO_TRUMP, SUITS
from games.engine.preferans.game import GAME
from games.engine.preferans.ledger import Entry, ScoredDeal
from games.engine.preferans.options import Options
from games.engine.preferans.state import Bidding, Deal

SEATS = A, B, C = (5, 0, 9)
NAMES = dict(zip(SEATS, "ABC", strict=True))
ROLES = (*SEATS, "tv", "host")
RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"]
STRAINS = ["♠", "♣", "♦", "♥", "NT"]
WORDS = {
    "whist": a.Whist(),
    "pass": a.Pass(),
    "half": a.HalfWhist(),
    "catch": a.Catch(),
    "open": a.ChoosePlay(open=True),
    "closed": a.ChoosePlay(open=False),
}


def card_of(suit, rank):
    return 8 * suit + rank


def cards(text):
    return tuple(card_of(STRAINS.index(one[-1]), RANKS.index(one[:-1])) for one in text.split())


def bid(text):
    if text == "misère":
        return MISERE
    strain = text.lstrip("0123456789")
    return bid_of(int(text.removesuffix(strain)), STRAINS.index(strain))


def script(tricks, trump):
    """A talon, and each seat's card for each trick, so that the seats take these `tricks`.

    All follow suit in eight tricks, and the seat with most then leads a suit that is its alone.
    """
    by_count = sorted(zip(tricks, SEATS, strict=True))
    winners = [seat for count, seat in by_count for _ in range(count)]
    first, *rest = sorted(SUITS, key=lambda suit: suit != trump)
    plan = []
    for number, winner in enumerate(winners):
        order = sorted(SEATS, key=lambda seat: seat == winner)
        if number < 8:
            suit, lowest = (first, *rest)[number // 2], 2 + 3 * (number % 2)
            played = [card_of(suit, lowest + step) for step in range(3)]
        else:
            played = [card_of(suit, number - 8) for suit in rest]
        plan.append(dict(zip(order, played, strict=True)))
    return (card_of(first, 0), card_of(first, 1)), plan


class Table:
    def __init__(self, streak=0, eldest=A, **options):
        state = GAME.start(Options(**options), SEATS, Random(0))
        place = SEATS.index(eldest)
        deal = replace(state.deal, seats=SEATS[place:] + SEATS[:place])
        self.state = replace(state, deal=deal, phase=Bidding(eldest), streak=streak)
        self.cues = ()
        self.plan = []

    def written(self, pools=(0, 0, 0), mountains=(0, 0, 0), whists=None):
        """Begins from a sheet with these totals."""
        entries = [
            Entry(reason, seat, column, amount, amount, 1)
            for reason, column, amounts in (
                ("made", "pool", pools),
                ("down", "mountain", mountains),
            )
            for seat, amount in zip(SEATS, amounts, strict=True)
        ]
        for (seat, other), amount in (whists or {}).items():
            entries.append(Entry("tricks", seat, "whists", amount, amount, 1, other))
        earlier = ScoredDeal(1, "made", A, 0, ("", "", ""), (), tuple(entries))
        ledger = replace(self.state.ledger, deals=(earlier,))
        self.state = replace(self.state, ledger=ledger, deal=replace(self.state.deal, number=2))
        return self

    def lay(self, hands, talon):
        deal = self.state.deal
        assert sorted(sum(hands.values(), talon)) == list(DECK)
        held = tuple(tuple(sorted(hands[seat])) for seat in deal.seats)
        self.state = replace(self.state, deal=Deal(deal.number, deal.seats, held, talon))
        return self

    def rig(self, tricks, trump=NO_TRUMP):
        talon, self.plan = script(tricks, trump)
        return self.lay({seat: tuple(one[seat] for one in self.plan) for seat in SEATS}, talon)

    def do(self, by, action):
        step = GAME.reduce(self.state, action, Context(by, 0, Random(self.state.move)))
        self.state, self.cues = step.state, step.cues
        return self

    def refuses(self, by, action):
        with pytest.raises(Refused) as refusal:
            self.do(by, action)
        return refusal.value.code

    def say(self, words):
        """Each word is said by whoever must move."""
        for word in words.split():
            self.do(self.stage().mover, WORDS.get(word) or a.MakeBid(bid(word)))
        return self

    def win_auction(self, contract, declarer=A):
        while self.stage().phase == "bidding":
            self.say(contract if self.stage().mover == declarer else "pass")
        return self

    def declare(self, contract, words="", tricks=(4, 3, 3), declarer=A):
        """The talon is discarded, and the defenders say their `words`."""
        self.rig(tricks, strain_of(bid(contract))).win_auction(contract, declarer)
        return self.do(declarer, a.Declare(self.stage().talon, bid(contract))).say(words)

    def all_pass(self, tricks=(4, 3, 3)):
        return self.rig(tricks).say("pass pass pass")

    def play(self, count=30):
        """This many cards of the rigged deal."""
        for _ in range(count):
            card = self.plan[len(self.state.deal.tricks)][self.state.turn]
            self.do(self.state.mover, a.Play(card))
        return self

    def play_cards(self, text):
        for card in cards(text):
            self.do(self.state.mover, a.Play(card))
        return self

    def view(self, role="tv"):
        return GAME.view(self.state, role, WHOLE_SEAT)

    def stage(self, role="tv"):
        return self.view(role)["stage"]

    def own(self, seat):
        return self.view(seat)["hand"]

    def seen_by(self, role):
        return {one.seat for one in self.stage(role).players if one.cards is not None}

    @property
    def sheet(self):
        return self.view()["sheet"]

    @property
    def pools(self):
        return tuple(side.pool.total for side in self.sheet.sides)

    @property
    def result(self):
        return GAME.result(self.state)

    @property
    def lines(self):
        return [(cue.name, cue.seat, *cue.details) for cue in self.cues if cue.tone]

    @property
    def entries(self):
        """What the last deal wrote, as the rule book puts it: {"A pool": 2, "B→A": 6}."""
        written = {}
        for entry in self.stage().result.entries:
            cell = f"→{NAMES[entry.other]}" if entry.column == "whists" else f" {entry.column}"
            name = NAMES[entry.seat] + cell
            written[name] = written.get(name, 0) + entry.amount
        return {name: amount for name, amount in written.items() if amount}
