"""Where our Jinja differs from the plain kind."""

import re
from collections.abc import Iterator

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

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
