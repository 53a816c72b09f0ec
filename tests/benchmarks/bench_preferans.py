"""How long a Preferans Master thinks, over whole pools of three Masters."""

import time
from dataclasses import replace
from statistics import fmean

from games import selfplay
from games.engine.catalog import TABLE_GAMES
from games.engine.preferans.actions import Play

POOLS = 2


def measure(folder):
    game = TABLE_GAMES["preferans"]
    cards, choices, calls = [], [], []

    def timed(view, rng):
        began = time.perf_counter()
        intent = game.bots["master"](view, rng)
        seconds = time.perf_counter() - began
        if intent and isinstance(intent.action, Play):
            cards.append(seconds)
            if len(view["hand"].playable) > 1:
                choices.append(seconds)
        elif intent:
            calls.append(seconds)
        return intent

    selfplay.play(replace(game, bots={"master": timed}), ["master"] * 3, POOLS, seed=1)
    return {"card": spread(cards), "card_with_a_choice": spread(choices), "call": spread(calls)}


def spread(seconds):
    return {
        "count": len(seconds),
        "mean_ms": round(1000 * fmean(seconds), 1),
        "worst_ms": round(1000 * max(seconds), 1),
    }
