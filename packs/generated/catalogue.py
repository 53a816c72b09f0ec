"""Every kind there is: each module in `kinds/` lists its own in `KINDS`."""

import pkgutil
from functools import cache
from importlib import import_module

from packs.generated import kinds
from packs.generated.kind import Kind


@cache
def all_kinds() -> dict[str, Kind]:
    names = sorted(module.name for module in pkgutil.iter_modules(kinds.__path__))
    modules = (import_module(f"{kinds.__name__}.{name}") for name in names)
    return {kind.key: kind for module in modules for kind in module.KINDS}
