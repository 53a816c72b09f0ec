"""Live screens are drawn by Jinja, which is several times faster than the pages' Django templates.

A file's extension tells which it is, and either kind may include the other. Jinja gets the filters
and simple tags of our template libraries, with nothing to load.
"""

import threading
from collections.abc import Callable, MutableMapping
from functools import cache
from inspect import unwrap
from typing import Any

import jinja2
from django.conf import settings
from django.template import Context, Engine, defaultfilters
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.text import capfirst
from markupsafe import Markup

from rooms.screens.jinja_dialect import Dialect

FOLDER = settings.ASSETS_DIR / "templates"
LIBRARIES = ("games.", "history.", "rooms.")


class Sources(jinja2.FileSystemLoader):
    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        source, path, is_fresh = super().get_source(environment, template)
        if template.endswith(".html"):
            source = f"{{{{ from_django({template!r}) }}}}"
        return source, path, is_fresh


@jinja2.pass_context
def _from_django(context: jinja2.runtime.Context, name: str) -> str:
    values = Context(context.get_all(), use_l10n=False)
    return Engine.get_default().get_template(name).render(values)


class Environment(jinja2.Environment):
    def make_globals(self, own: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each drawing copies these, and Jinja's ChainMap takes longer than the drawing."""
        return {**self.globals, **(own or {})}


@cache
def environment() -> Environment:
    jinja = Environment(
        loader=Sources(FOLDER),
        extensions=["jinja2.ext.i18n", Dialect],
        autoescape=True,
        undefined=jinja2.ChainableUndefined,
        keep_trailing_newline=True,
        auto_reload=False,
        cache_size=-1,
    )
    engine = Engine.get_default()
    for name, module in engine.libraries.items():
        if module.startswith(LIBRARIES):
            library = engine.template_libraries[name]
            jinja.filters |= library.filters
            jinja.globals |= {name: unwrap(tag) for name, tag in library.tags.items()}
    jinja.filters |= {
        "capfirst": capfirst,
        "escapejs": defaultfilters.escapejs_filter,
        "truncatechars": defaultfilters.truncatechars,
    }
    jinja.globals |= {
        "_": _translated,
        "pgettext": lambda context, message: Markup(translation.pgettext(context, message)),
        "gettext": translation.gettext,
        "ngettext": translation.ngettext,
        "static": static,
        "url": lambda name, *args: reverse(name, args=args),
        "from_django": _from_django,
    }
    return jinja


def _translated(message: str) -> Markup:
    return Markup(translation.gettext(message))


@cache
def translator(language: str) -> Callable[[str], Markup]:
    """A quicker `_`, for while this language is active."""
    return cache(_translated)


def piece(game: str, name: str) -> str:
    """The path of a game's template, or nothing if it has none of that name."""
    path = f"play/{game}/{name}"
    return path if path in names() else ""


@cache
def names() -> frozenset[str]:
    return frozenset(environment().list_templates())


@cache
def warm_up(game: str) -> None:
    """Otherwise the evening's first question would wait for its templates and translations."""

    def compile_all() -> None:
        for language, _name in settings.LANGUAGES:
            translation.activate(language)
        for name in sorted(names()):
            if name.startswith((f"play/{game}/", "rooms/live/")) and name.endswith(".jinja"):
                environment().get_template(name)

    threading.Thread(target=compile_all, daemon=True).start()
