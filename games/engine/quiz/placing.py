"""Where the modifier cells lie. They are placed once, when the room is made."""

from collections.abc import Iterator
from random import Random
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from games.engine.quiz.script import Modifier, ModifierKind, Script

KINDS: tuple[ModifierKind, ...] = get_args(ModifierKind)
MOST_IN_A_ROUND = 5


class Plan(Struct, frozen=True):
    per_round: int = 0
    kinds: tuple[ModifierKind, ...] = KINDS


NO_MODIFIERS = Plan()


def place(script: Script, plan: Plan, rng: Random) -> Script:
    if not plan.kinds:
        return script
    kinds = _shuffled_forever(plan.kinds, rng)
    placed = []
    for number, quiz_round in enumerate(script.rounds):
        ordinary = [
            (row, column)
            for row, theme in enumerate(quiz_round.themes)
            for column, question in enumerate(theme.questions)
            if question and question.kind == "simple" and not quiz_round.final
        ]
        count = min(plan.per_round, MOST_IN_A_ROUND, len(ordinary))
        placed += [Modifier(number, *cell, next(kinds)) for cell in rng.sample(ordinary, count)]
    return replace(script, modifiers=tuple(placed))


def _shuffled_forever(kinds: tuple[ModifierKind, ...], rng: Random) -> Iterator[ModifierKind]:
    """No kind repeats until all have come up."""
    distinct = list(dict.fromkeys(kinds))
    while True:
        yield from rng.sample(distinct, len(distinct))
