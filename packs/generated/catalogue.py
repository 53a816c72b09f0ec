"""Every kind there is: each module in `kinds/` lists its own in `KINDS`."""

import pkgutil
from functools import cache
from importlib import import_module

from packs.boards import FINAL
from packs.generated import kinds
from packs.generated.kind import Group, Kind
from packs.generated.themes import split_origin

# The buzzer's usual eight seconds suit what a guest knows or does not, but no maze or mate in one.
THINK_MS: dict[Group, int] = {"logic": 30_000, "eyes": 25_000, "words": 20_000}
LEAST_THINK_MS = 15_000


@cache
def all_kinds() -> dict[str, Kind]:
    names = sorted(module.name for module in pkgutil.iter_modules(kinds.__path__))
    modules = (import_module(f"{kinds.__name__}.{name}") for name in names)
    return {kind.key: kind for module in modules for kind in module.KINDS}


def kinds_for(round_number: int) -> list[Kind]:
    return [kind for kind in all_kinds().values() if kind.suits_a_final or round_number != FINAL]


def think_ms(origin: str) -> int:
    """The time that a generated question needs, and 0 for any other."""
    kind = all_kinds().get(split_origin(origin)[0]) if origin else None
    return THINK_MS.get(kind.group, LEAST_THINK_MS) if kind else 0
