"""The move that the table is waiting for."""

from random import Random

from games.engine.preferans import actions as a
from games.engine.preferans.bids import MISERE, bid_of
from games.engine.preferans.bots import cardplay, declaring, defending, discards, estimates, reading
from games.engine.preferans.bots.levels import Level
from games.engine.preferans.bots.masks import TRUMP_MASKS, Mask, card_in, mask_of, singles
from games.engine.preferans.cards import Card
from games.engine.preferans.parts import OwnHand, Table


def choose(level: Level, table: Table, own: OwnHand, rng: Random) -> a.Action | None:
    if own.may_answer:
        return _answer_claim(level, table, own, rng)
    if own.playable:
        return _play(level, table, own, rng)
    if own.contracts:
        return _declare(level, table, own, rng)
    if own.may_whist:
        return _whist(level, table, own, rng)
    if own.may_choose_play:
        return a.ChoosePlay(open=level.always_opens or rng.random() < 0.5)
    if own.may_catch:
        first = own.seat == table.defenders[0]
        return a.Catch() if defending.catches(mask_of(own.cards), first) else a.Pass()
    return _call(level, table, own, rng) if own.may_pass else None


def _call(level: Level, table: Table, own: OwnHand, rng: Random) -> a.Action:
    seat, hand = reading.places_at(table)[own.seat], mask_of(own.cards)
    if MISERE in own.bids and declaring.bids_misere(level, seat, hand, rng):
        return a.MakeBid(MISERE)
    if declaring.bids(level, seat, hand, table.number, reading.floors_of(own.bids)):
        return a.MakeBid(min(bid for bid in own.bids if bid != MISERE))
    return a.Pass()


def _declare(level: Level, table: Table, own: OwnHand, rng: Random) -> a.Action:
    seat, hand = reading.places_at(table)[own.seat], mask_of(own.cards)
    if table.bid == MISERE:
        return a.Declare(_pair(discards.for_misere(hand)), MISERE)
    named = declaring.contract(level, seat, hand, reading.floors_of(own.contracts), rng)
    if named is None:
        return a.GiveUp()
    tricks, strain = named
    discard = discards.for_contract(hand, TRUMP_MASKS[strain])
    return a.Declare(_pair(discard), bid_of(tricks, strain))


def _pair(cards: Mask) -> tuple[Card, Card]:
    first, second = map(card_in, singles(cards))
    return first, second


def _whist(level: Level, table: Table, own: OwnHand, rng: Random) -> a.Action:
    seat, terms = reading.places_at(table)[own.seat], reading.terms_of(table)
    known = estimates.alone(seat, mask_of(own.cards))
    known = estimates.with_hand(known, terms.declarer, mask_of(table.talon))
    partner_whists = any(player.stance == "whist" for player in table.players)
    expected = defending.gain(level, terms, seat, known, partner_whists, rng)
    return defending.answer(terms.level, expected, own.may_half_whist)


def _play(level: Level, table: Table, own: OwnHand, rng: Random) -> a.Action:
    if len(own.playable) == 1:
        return a.Play(own.playable[0])
    position = reading.position_of(table, own)
    return a.Play(card_in(cardplay.choose(level, position, mask_of(own.playable), rng)))


def _answer_claim(level: Level, table: Table, own: OwnHand, rng: Random) -> a.Action:
    assert table.claim is not None
    seat, position = reading.places_at(table)[own.seat], reading.position_of(table, own)
    agrees = cardplay.accepts(level, position, seat, table.claim.offer.tricks, rng)
    return a.Accept() if agrees else a.Reject()
