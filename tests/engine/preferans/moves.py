"""Preferans for the property test of every game."""

from itertools import islice, product

from hypothesis import strategies as st
from msgspec.structs import replace

from games.engine.core import CallOff, EndedEarly
from games.engine.preferans import actions as a
from games.engine.preferans.bids import MISERE
from games.engine.preferans.cards import DECK
from games.engine.preferans.options import EXIT_LEVELS, SIZES, TRICK_PRICES, Options
from games.engine.preferans.sheet import sheet_of
from games.engine.preferans.state import Claimed, Over
from games.engine.preferans.views import own_hand

EVERY_OPTIONS = [
    Options(*values)
    for values in product(
        SIZES,
        EXIT_LEVELS,
        TRICK_PRICES,
        (False, True),
        ("both", "whisters"),
        ("whisted", "checked"),
    )
]
OPTIONS = st.sampled_from([options for options in EVERY_OPTIONS if options.size == 10])
GAMES_PLAYED = 15
PHASES = {
    "Bidding",
    "Declaring",
    "Whisting",
    "Choosing",
    "Catching",
    "Playing",
    "Claimed",
    "Scored",
    "Over",
}

CARDS, BIDS = st.integers(0, 31), st.integers(0, 25)
PLAIN = (a.Pass, a.GiveUp, a.Whist, a.HalfWhist, a.Catch, a.Accept, a.Reject, a.Withdraw)
STRAY = st.tuples(
    st.sampled_from([1, 2, 3, 9, "host"]),
    st.one_of(
        st.sampled_from([move() for move in (*PLAIN, a.TakeRest, a.NextDeal, CallOff)]),
        st.builds(a.MakeBid, BIDS),
        st.builds(a.Declare, st.tuples(CARDS, CARDS), BIDS),
        st.builds(a.ChoosePlay, st.booleans()),
        st.builds(a.Play, CARDS),
        st.builds(a.Claim, st.integers(-1, 11)),
    ),
)


def phase(state):
    return type(state.phase).__name__


def offered(state):
    """A misère and its claim come first, so that always taking the first move closes the pool."""
    if isinstance(state.phase, Over):
        return []
    seats = sorted(state.ledger.seats, key=lambda seat: seat != state.mover)
    return [(seat, move) for seat in seats for move in offered_by(own_hand(state, seat))][:5]


def offered_by(own):
    if MISERE in own.bids:
        yield a.MakeBid(MISERE)
    yield from (a.Claim(offer.tricks) for offer in own.offers[:1])
    yield from islice(own.due_moves(), 3)
    if own.may_take_rest:
        yield a.TakeRest()
    if own.may_deal:
        yield a.NextDeal()


def likely(state, now):
    moves = offered(state)
    return moves + [(None, EndedEarly())] * (bool(moves) and len(state.ledger.deals) > 2)


def hidden_hands(state, role):
    """The rule book's table of who sees what, told apart from the views."""
    deal, shown = state.deal, {role}
    if deal.number == len(state.ledger.deals):
        return ()
    if isinstance(state.phase, Claimed):
        shown.add(state.phase.seat)
    caught = "catch" in deal.stances
    if deal.open or (caught and (deal.tricks or deal.stance(role) == "catch")):
        shown.update(deal.defenders)
    return tuple(seat for seat in deal.seats if seat not in shown)


def with_other_secrets(state, role):
    """The cards that the role cannot see change places."""
    deal, hidden = state.deal, hidden_hands(state, role)
    talon_hidden = deal.declarer is None and deal.kind != "all_pass"
    piles = {seat: deal.hand(seat) for seat in hidden}
    piles["discard"] = deal.discard if role != deal.declarer else ()
    piles["talon"] = deal.talon if talon_hidden else ()
    laid_out = deal.kind == "misere" and (deal.tricks or deal.stance(role) == "catch")
    if laid_out:
        piles = {name: piles[name] for name in (deal.declarer, "discard") if name in piles}
    unseen = [card for pile in piles.values() for card in pile]
    moved = iter(unseen[-1:] + unseen[:-1])
    for name, pile in piles.items():
        other = tuple(sorted(islice(moved, len(pile))))
        if pile and name in hidden:
            deal = deal.with_hand(name, other)
        elif pile:
            deal = replace(deal, **{name: other})
    return replace(state, deal=deal)


def check(state):
    deal, sheet = state.deal, sheet_of(state.ledger)
    begun = (*deal.tricks, state.trick) if state.trick else deal.tricks
    played = tuple(one.card for trick in begun for one in trick.plays)
    lying = deal.talon if deal.declarer is None else deal.discard

    assert sorted(sum(deal.hands, played + lying)) == list(DECK)
    assert sum(side.thirds for side in sheet.sides) == 0
    assert all(side.pool.total <= sheet.size and side.mountain.total >= 0 for side in sheet.sides)
