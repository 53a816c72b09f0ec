"""Kittens for the property test of every game."""

from collections import Counter
from itertools import product

from hypothesis import strategies as st
from msgspec.structs import replace

from games.engine.core import Tick
from games.engine.kittens.actions import Draw, Give, Hide, Inspect, Nope, Play
from games.engine.kittens.cards import ACTION_CARDS, ORDER
from games.engine.kittens.options import Options
from games.engine.kittens.state import Hiding, Holding, Over, Pile
from games.engine.kittens.views import view

EVERY_OPTIONS = list(
    dict.fromkeys(
        Options(*values)
        for values in product(
            ("plus_one", "flat", "stacking"),
            ("random", "chosen"),
            (False, True),
            ("random", "chosen"),
            ("until_draw", "timed"),
        )
    )
)
OPTIONS = st.sampled_from(EVERY_OPTIONS)
PHASES = {"Playing", "Revocable", "Pending", "Giving", "Hiding", "Over"}

CARDS = st.sampled_from(ORDER)
NUMBERS = st.integers(-1, 6)
STRAY = st.tuples(
    st.sampled_from([1, 2, 3, 4, 5, 9, "host"]),
    st.one_of(
        st.builds(Draw),
        st.builds(Inspect),
        st.builds(Nope, NUMBERS),
        st.builds(Hide, NUMBERS),
        st.builds(Give, CARDS),
        st.builds(
            Play, st.lists(CARDS, max_size=5).map(tuple), st.none() | NUMBERS, st.none() | CARDS
        ),
    ),
)


def phase(state):
    return type(state.phase).__name__


def offered(state):
    """A draw comes first, so that always taking the first move ends the game."""
    if isinstance(state.phase, Over):
        return []
    seats = sorted(state.hands, key=lambda seat: seat != state.turn.seat)
    return [(seat, move) for seat in seats for move in offered_by(view(state, seat)["hand"])]


def offered_by(own):
    if own.may_play:
        yield Draw()
        yield from plays(own)
    if own.nope is not None:
        yield Nope(own.nope)
    if own.give_to is not None:
        yield from (Give(stack.card) for stack in own.stacks)
    yield from (Hide(depth) for depth in own.depths[:2] + own.depths[-1:])


def plays(own):
    for stack in own.stacks:
        card = stack.card
        if card == "favour":
            yield from (Play((card,), target) for target in own.targets)
        elif card not in ("defuse", "nope"):
            yield Play((card,))
        for target in own.targets if own.combos else ():
            if stack.count >= 2:
                yield Play((card,) * 2, target)
            if stack.count >= 3:
                yield Play((card,) * 3, target, "defuse")
    five = tuple(stack.card for stack in own.stacks[-5:])
    yield from (Play(five, wanted=card) for card in own.retrievable[:2])


def likely(state, now):
    due = getattr(state.phase, "until", None)
    return offered(state) + ([(None, Tick())] if due is not None and due <= now else [])


def with_other_secrets(state, role):
    holdings = tuple(
        one if one.seat == role else Holding(one.seat, ("reverse",) * len(one.cards))
        for one in state.holdings
    )
    known = ((role, state.pile.known_to(role)),)
    pile = Pile(("skip",) * len(state.pile.cards), known)
    phase = state.phase
    if hasattr(phase, "transfer"):
        phase = replace(phase, pile=pile, transfer=None)
    return replace(
        state,
        holdings=holdings,
        pile=pile,
        phase=phase,
        vanished=(),
        inspection=state.inspection if role == "host" else None,
    )


def check(state):
    players, pile = len(state.seats), state.pile.cards
    in_the_air = ("kitten",) * isinstance(state.phase, Hiding)
    held = sum(state.hands.values(), ())
    everything = Counter(held + pile + state.discards + state.vanished + in_the_air)

    assert everything == {**ACTION_CARDS, "defuse": 2 * players - 1, "kitten": players - 1}
    assert "kitten" not in held + state.discards
    assert (pile + in_the_air).count("kitten") >= len(state.hands) - 1
    assert state.turn.seat in state.hands
    assert state.turn.owed >= 1
    for _, seen in state.pile.known:
        assert all(card in (None, pile[depth]) for depth, card in enumerate(seen))
