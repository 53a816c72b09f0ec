"""Plays on a whim, and forgets what it has seen."""

from random import Random

from games.engine.kittens.actions import Draw, Give, Hide, Nope, Play, PlayerMove
from games.engine.kittens.cards import PAIR
from games.engine.kittens.views import OwnCards, Table

NOPE_CHANCE = 0.15
PLAY_CHANCE = 0.4


def choose(table: Table, own: OwnCards, rng: Random) -> PlayerMove | None:
    if own.depths:
        return Hide(rng.choice(own.depths))
    if own.give_to is not None:
        return Give(rng.choice(own.stacks).card)
    if own.nope is not None and table.played:
        suits_me = (table.played.seat == own.seat) != table.played.cancelled
        if not suits_me and rng.random() < NOPE_CHANCE:
            return Nope(own.nope)
    if not own.may_play:
        return None
    plays = _plays(own)
    return rng.choice(plays) if plays and rng.random() < PLAY_CHANCE else Draw()


def _plays(own: OwnCards) -> list[Play]:
    plays = []
    for stack in own.stacks:
        if stack.card in ("defuse", "nope"):
            continue
        if stack.card == "favour":
            plays += [Play(("favour",), target) for target in own.targets]
        else:
            plays.append(Play((stack.card,)))
        if own.combos and stack.count >= PAIR:
            plays += [Play((stack.card,) * PAIR, target) for target in own.targets]
    return plays
