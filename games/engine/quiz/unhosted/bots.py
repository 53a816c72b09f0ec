"""Bots. They never see an answer: each decides by chance whether it knows."""

from functools import partial
from random import Random
from typing import NamedTuple

from games.engine.core import Bot, Intent, Part, View
from games.engine.quiz import actions as a
from games.engine.quiz.buzzer import MAX_LEAD_MS
from games.engine.quiz.views import prompts, unhosted
from games.engine.quiz.views.phone import Button, Me
from games.engine.quiz.views.status import Countdown

THINKING_MS = (1200, 3000)


class Strength(NamedTuple):
    """Chances to know a question put to it, and to be right about one that it pressed for.

    `writing_ms` is its time for a written answer on the clock, where speed may earn a bonus.
    """

    knows: float
    right_after_press: float
    reaction_ms: tuple[int, int]
    writing_ms: tuple[int, int]


STRENGTHS = {
    "easy": Strength(0.3, 0.6, (1500, 4000), (8000, 15_000)),
    "medium": Strength(0.48, 0.76, (900, 2800), (6500, 13_000)),
    "hard": Strength(0.62, 0.92, (200, 1300), (5000, 11_000)),
}


def think(strength: Strength, view: View, rng: Random) -> Intent | None:
    stage, timer, me = view["stage"], view.get("timer"), view["me"]
    assert isinstance(me, Me)
    if isinstance(stage, Button):
        if stage.opens_at is None or stage.early or rng.random() >= strength.knows:
            return None
        return Intent(a.Press(stage.opening), MAX_LEAD_MS + rng.randint(*strength.reaction_ms))
    if not (isinstance(stage, prompts.Prompt) and isinstance(timer, Countdown)):
        return None
    chance = strength.right_after_press if timer.after_press else strength.knows
    move = _choose(stage, me, chance, rng)
    writes = isinstance(move, a.BotReply) and timer.counts
    after_ms = rng.randint(*(strength.writing_ms if writes else THINKING_MS))
    return Intent(move, min(after_ms, (timer.until - timer.since) * 3 // 4))


def _choose(prompt: Part, me: Me, chance: float, rng: Random) -> object:
    match prompt:
        case unhosted.PickPrompt():
            cell = rng.choice(prompt.themes).cells[0]
            return a.OpenCell(cell.theme, cell.index)
        case prompts.GivePrompt() if chance > 0.5 and me.seat in prompt.receivers:
            return a.GiveCat(me.seat)
        case prompts.GivePrompt():
            return a.GiveCat(rng.choice(prompt.receivers))
        case prompts.PricePrompt():
            return a.PickPrice(prompt.prices.choices[-1 if chance > 0.5 else 0])
        case prompts.BidPrompt():
            return _bid(prompt, me.score * chance * rng.random())
        case prompts.SwapPrompt():
            return a.SwapWith(max(prompt.partners, key=lambda partner: partner.score).seat)
        case prompts.StrikePrompt():
            return a.Strike(rng.choice([one.index for one in prompt.themes if not one.struck]))
        case prompts.BetPrompt():
            return a.Bet(max(round(prompt.highest * chance * rng.random()), prompt.lowest))
    return a.BotReply(knows=rng.random() < chance)


def _bid(prompt: prompts.BidPrompt, limit: float) -> a.Raise | a.Pass:
    if prompt.lowest is not None and (prompt.best is None or prompt.lowest <= limit):
        return a.Raise(prompt.lowest)
    return a.Pass()


BOTS: dict[str, Bot] = {level: partial(think, strength) for level, strength in STRENGTHS.items()}
