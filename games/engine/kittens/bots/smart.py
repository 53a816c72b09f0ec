"""Counts the odds, remembers what it has seen, and hoards its escapes until they matter."""

from random import Random

from games.engine.core import Seat
from games.engine.kittens.actions import Draw, Give, Hide, Nope, Play, PlayerMove
from games.engine.kittens.cards import FIVE, PAIR, THREE, Card, Cards
from games.engine.kittens.views import OwnCards, Table

CHEAPEST_FIRST: Cards = (
    "shuffle",
    "favour",
    "future",
    "reverse",
    "skip",
    "nope",
    "attack",
    "defuse",
)
ESCAPES: Cards = ("reverse", "skip", "attack")
SPARE: Cards = ("shuffle", "favour", "future")

# The chance of a kitten at which a look, or a blind escape, is worth a card.
LOOK_RISK, LOOK_RISK_UNARMED = 0.15, 0.05
ESCAPE_RISK, ESCAPE_RISK_UNARMED = 0.3, 0.15


def choose(table: Table, own: OwnCards, rng: Random) -> PlayerMove | None:
    held = {stack.card: stack.count for stack in own.stacks}
    if own.depths:
        return Hide(_depth(own))
    if own.give_to is not None:
        return Give(min(held, key=CHEAPEST_FIRST.index))
    if own.nope is not None and _worth_a_nope(table, own, held):
        return Nope(own.nope)
    if not own.may_play:
        return None
    return _steal(table, own, held) or _dodge(table, own, held) or Draw()


def _risk(table: Table, own: OwnCards) -> float:
    """The chance that the top card is a kitten."""
    if own.foresight and own.foresight[0]:
        return float(own.foresight[0] == "kitten")
    unseen = table.pile - sum(card is not None for card in own.foresight)
    return (table.kittens - own.foresight.count("kitten")) / unseen


def _in_danger(table: Table, own: OwnCards, held: dict[Card, int]) -> bool:
    return _risk(table, own) >= (ESCAPE_RISK if "defuse" in held else ESCAPE_RISK_UNARMED)


def _depth(own: OwnCards) -> int:
    """Just under the cards that it still has to draw itself."""
    return min(own.owed - 1, own.depths[-1])


def _dodge(table: Table, own: OwnCards, held: dict[Card, int]) -> Play | None:
    risk = _risk(table, own)
    look_risk = LOOK_RISK if "defuse" in held else LOOK_RISK_UNARMED
    if "future" in held and look_risk <= risk < 1:
        return Play(("future",))
    if not _in_danger(table, own, held):
        return None
    if "shuffle" in held and risk == 1 and held.keys().isdisjoint(ESCAPES):
        return Play(("shuffle",)) if table.kittens < table.pile else None
    escapes = ESCAPES[::-1] if own.owed > 1 else ESCAPES
    return next((Play((card,)) for card in escapes if card in held), None)


def _steal(table: Table, own: OwnCards, held: dict[Card, int]) -> Play | None:
    if "defuse" in own.retrievable and "defuse" not in held:
        five = [card for card in CHEAPEST_FIRST if card in held][:FIVE]
        if _risk(table, own) == 1 and "attack" not in held:
            return Play(tuple(five), wanted="defuse")
    if not own.targets:
        return None
    target = _poorest(table, own)
    for card in SPARE:
        if own.combos and held.get(card, 0) >= THREE:
            return Play((card,) * THREE, target, "defuse")
    if own.combos and held.get("shuffle", 0) == PAIR:
        return Play(("shuffle", "shuffle"), target)
    return Play(("favour",), target) if "favour" in held else None


def _poorest(table: Table, own: OwnCards) -> Seat:
    """People spend a Defuse last, so a small hand is the likeliest to give one up."""
    rivals = (player for player in table.players if player.seat in own.targets)
    return min(rivals, key=lambda player: player.cards).seat


def _worth_a_nope(table: Table, own: OwnCards, held: dict[Card, int]) -> bool:
    if table.played is None:
        return False
    played, play = table.played, table.played.play
    escape = len(play.cards) == 1 and play.cards[0] in ESCAPES
    if played.seat == own.seat:
        return played.cancelled and escape and _in_danger(table, own, held)
    if played.cancelled:
        return False
    if play.target == own.seat:
        return "defuse" in held and (play.wanted == "defuse" or sum(held.values()) <= FIVE)
    return escape and _lands_on(table, own.seat) and _in_danger(table, own, held)


def _lands_on(table: Table, seat: Seat) -> bool:
    """Whether the escape just played passes the turn to this seat."""
    if table.clock is None or table.played is None:
        return table.turn == seat
    living = [player.seat for player in table.players if player.alive]
    forward = table.forward != (table.played.play.cards == ("reverse",))
    return living[(living.index(table.turn) + (1 if forward else -1)) % len(living)] == seat
