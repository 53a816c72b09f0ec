"""Live screens are drawn by Jinja, which is several times faster than the pages' Django templates.

A file's extension tells which it is, and either kind may include the other. Jinja gets the filters
and simple tags of our template libraries, with nothing to load.
"""

import re
import threading
from collections.abc import Callable, Iterator, MutableMapping
from functools import cache
from inspect import unwrap
from typing import Any

import jinja2
from django.conf import settings
from django.template import Context, Engine, Origin, defaultfilters
from django.template.loaders import cached
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import mark_safe
from django.utils.text import capfirst
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markupsafe import Markup

FOLDER = settings.ASSETS_DIR / "templates"
LIBRARIES = ("games.", "history.", "rooms.")
LONE_TAG = re.compile(r"^( *\{% (?!trans|endtrans)[^%]*)%\}$", re.MULTILINE)
INCLUDE_WITH = re.compile(r"\{% (include [^%]+?) with ([^%]+) (-?%\})")
LINE_BREAK = re.compile(r"\s*\n\s*")


class Dialect(Extension):
    """An include takes values, as in a page. Indentation is dropped, since sockets would carry it.

    Trimming the source leaves people's own text alone.
    """

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        trimmed = LONE_TAG.sub(r"\1-%}", source)
        return INCLUDE_WITH.sub(r"{% with \2 %}{% \1 %}{% endwith \3", trimmed)

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            is_text = token.type == "data"
            yield token._replace(value=LINE_BREAK.sub(" ", token.value)) if is_text else token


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


class FromJinja:
    """A live template, as Django's engine expects one."""

    def __init__(self, name: str) -> None:
        self.template, self.origin = environment().get_template(name), Origin(name, name)

    def render(self, context: Context) -> str:
        return mark_safe(self.template.render(context.flatten()))


class Loader(cached.Loader):
    def get_template(self, template_name: str, skip: Any = None) -> Any:
        if template_name.endswith(".jinja"):
            return FromJinja(template_name)
        return super().get_template(template_name, skip)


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
