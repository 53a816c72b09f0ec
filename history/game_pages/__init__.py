"""A table game's own pages and rows, in a Django app named as its engine's package."""

from pkgutil import iter_modules

APPS = [module.name for module in iter_modules(__path__, f"{__name__}.") if module.ispkg]
