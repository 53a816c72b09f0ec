"""A seat's view, turned into masks. Here a seat is its place, clockwise from the eldest hand."""

from games.engine.core import Seat
from games.engine.preferans import parts
from games.engine.preferans.bids import MISERE, Bid, level_of, strain_of
from games.engine.preferans.bots.cardplay import Position
from games.engine.preferans.bots.declaring import Floors
from games.engine.preferans.bots.layouts import Knowledge
from games.engine.preferans.bots.masks import SEATS, SUIT_OF, TRUMP_MASKS, WHOLE_DECK, Mask, mask_of
from games.engine.preferans.bots.tricks import Terms, Trick
from games.engine.preferans.parts import OwnHand, Table


def places_at(table: Table) -> dict[Seat, int]:
    seats = [player.seat for player in table.players]
    eldest = seats.index(table.eldest)
    return {seats[(eldest + place) % 3]: place for place in SEATS}


def floors_of(bids: tuple[Bid, ...]) -> Floors:
    return {strain_of(bid): level_of(bid) for bid in sorted(bids, reverse=True) if bid != MISERE}


def terms_of(table: Table) -> Terms:
    if table.declarer is None or table.contract is None:
        return Terms()
    declarer = places_at(table)[table.declarer]
    return Terms(declarer, level_of(table.contract), TRUMP_MASKS[table.trump])


def position_of(table: Table, own: OwnHand) -> Position:
    assert table.trick is not None
    places, terms = places_at(table), terms_of(table)
    players = sorted(table.players, key=lambda player: places[player.seat])
    seen = tuple(mask_of(player.cards or ()) for player in players)
    talon = mask_of(table.talon)
    past = mask_of(play.card for trick in own.tricks for play in trick.plays)
    cards = tuple(1 << play.card for play in table.trick.plays)
    unseen = WHOLE_DECK & ~(sum(seen) | past | sum(cards) | mask_of(own.discard))

    barred = _voids((*own.tricks, table.trick), places, terms.trumps)
    set_suits: tuple[Mask, ...] = ()
    if table.declarer is None:
        unseen &= ~talon
        set_suits = tuple(SUIT_OF[1 << card] for card in table.talon[len(own.tricks) :])
    else:
        for defender in table.defenders:
            barred[places[defender]] |= talon

    return Position(
        terms,
        Trick(places[table.trick.leader], cards, set_suits),
        tuple(player.tricks for player in players),
        Knowledge(seen, tuple(player.count for player in players), tuple(barred), unseen),
        past,
    )


def _voids(tricks: tuple[parts.Trick, ...], places: dict[Seat, int], trumps: Mask) -> list[Mask]:
    """The suits that each seat has shown it lacks. Failing to trump shows that it has no trumps."""
    voids = [0, 0, 0]
    for trick in tricks:
        if not trick.plays:
            continue
        suit = SUIT_OF[1 << (trick.plays[0].card if trick.talon is None else trick.talon)]
        for play in trick.plays:
            if not 1 << play.card & suit:
                voids[places[play.seat]] |= suit if 1 << play.card & trumps else suit | trumps
    return voids
