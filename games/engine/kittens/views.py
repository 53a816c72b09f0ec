"""What each role may see. The `Table` is the same for all; every secret is in the other slot."""

from collections import Counter

from msgspec import Struct

from games.engine.core import WHOLE_SEAT, Member, Part, Role, Seat, View
from games.engine.kittens.cards import FIVE, FORESEEN, HOLDABLE, Card, Cards, in_order
from games.engine.kittens.drawing import CHOICE_MS
from games.engine.kittens.playing import WINDOW_MS
from games.engine.kittens.state import (
    Foresight,
    Giving,
    Hiding,
    Over,
    Pending,
    Played,
    Playing,
    Revocable,
    State,
)


class Player(Struct, frozen=True):
    seat: Seat
    cards: int
    owed: int
    alive: bool
    exploded: bool


class Stack(Struct, frozen=True):
    """Equal cards lie on each other, so the largest hand is eight stacks."""

    card: Card
    count: int


class Clock(Struct, frozen=True):
    since: int
    until: int


class Table(Part, frozen=True, kw_only=True):
    """`played` is there for as long as a Nope is possible."""

    players: tuple[Player, ...]
    turn: Seat
    forward: bool
    pile: int
    kittens: int
    discards: tuple[Stack, ...]
    discarded: int
    top_discard: Card | None
    played: Played | None
    giver: Seat | None
    hiding: bool
    clock: Clock | None
    over: bool
    winner: Seat | None


class OwnCards(Part, frozen=True, kw_only=True):
    """`nope` is the play that this seat could answer; `depths` are the places for its kitten."""

    seat: Seat
    stacks: tuple[Stack, ...]
    newest: Card | None
    foresight: Foresight
    may_play: bool
    owed: int
    targets: tuple[Seat, ...]
    combos: bool
    nameable: Cards
    retrievable: Cards
    nope: int | None
    give_to: Seat | None
    depths: tuple[int, ...]

    @property
    def next_cards(self) -> Foresight:
        top = self.foresight[:FORESEEN]
        return top if any(top) else ()


class Out(Part, frozen=True):
    exploded: bool


class Tools(Part, frozen=True):
    """The pile as it was when the administrator last looked, which everyone was told of."""

    cards: Cards | None
    outdated: bool


def view(state: State, role: Role, member: Member = WHOLE_SEAT) -> View:
    return {"stage": _table(state), "hand": _private(state, role)}


def _private(state: State, role: Role) -> Part | None:
    if role == "tv" or isinstance(state.phase, Over):
        return None
    if role == "host":
        seen = state.inspection
        return Tools(seen.cards, seen.move != state.move) if seen else Tools(None, False)
    return _own_cards(state, role) if role in state.hands else Out(role in state.exploded)


def _table(state: State) -> Table:
    phase, hands = state.phase, state.hands
    players = (
        Player(
            seat=seat,
            cards=len(hands.get(seat, ())),
            owed=_owed(state, seat),
            alive=seat in hands,
            exploded=seat in state.exploded,
        )
        for seat in state.seats
    )
    return Table(
        players=tuple(players),
        turn=state.turn.seat,
        forward=state.turn.direction == 1,
        pile=len(state.pile.cards),
        kittens=len(state.seats) - 1 - len(state.exploded) - isinstance(phase, Hiding),
        discards=_stacks(state.discards),
        discarded=len(state.discards),
        top_discard=state.discards[-1] if state.discards else None,
        played=phase.played if isinstance(phase, Revocable | Pending) else None,
        giver=phase.giver if isinstance(phase, Giving) else None,
        hiding=isinstance(phase, Hiding),
        clock=_clock(state),
        over=isinstance(phase, Over),
        winner=phase.winner if isinstance(phase, Over) else None,
    )


def _own_cards(state: State, seat: Seat) -> OwnCards:
    phase, hand, combos = state.phase, state.hands[seat], state.options.combos
    current = seat == state.turn.seat
    may_play = current and isinstance(phase, Playing | Revocable)
    may_nope = "nope" in hand and isinstance(phase, Revocable | Pending)
    has_five = may_play and combos and len(set(hand)) >= FIVE
    hiding = current and isinstance(phase, Hiding)
    targets = (other.seat for other in state.holdings if other.seat != seat and other.cards)
    return OwnCards(
        seat=seat,
        stacks=_stacks(hand),
        newest=next(holding.newest for holding in state.holdings if holding.seat == seat),
        foresight=state.pile.known_to(seat),
        may_play=may_play,
        owed=_owed(state, seat),
        targets=tuple(targets) if may_play else (),
        combos=combos,
        nameable=HOLDABLE if may_play and combos else (),
        retrievable=in_order(set(state.discards)) if has_five else (),
        nope=state.plays if may_nope else None,
        give_to=state.turn.seat if isinstance(phase, Giving) and phase.giver == seat else None,
        depths=tuple(range(len(state.pile.cards) + 1)) if hiding else (),
    )


def _owed(state: State, seat: Seat) -> int:
    return state.turn.owed if seat == state.turn.seat and not isinstance(state.phase, Over) else 0


def _stacks(cards: Cards) -> tuple[Stack, ...]:
    counts = Counter(cards)
    return tuple(Stack(card, counts[card]) for card in HOLDABLE if card in counts)


def _clock(state: State) -> Clock | None:
    match state.phase:
        case Pending(until=until):
            return Clock(until - WINDOW_MS, until)
        case Giving(until=until) | Hiding(until=until):
            return Clock(until - CHOICE_MS, until)
    return None
