"""Style sheets and templates, as their own parsers read them."""

import tinycss2
from django.conf import settings
from django.template.base import Lexer, TokenType

from tests.rooms.markup import parse

STYLES = settings.ASSETS_DIR / "static" / "css"
SHEETS = sorted(STYLES.rglob("*.css"))
TEMPLATES = [
    path
    for pattern in ("*.html", "*.jinja")
    for path in sorted((settings.ASSETS_DIR / "templates").rglob(pattern))
]


def statements(sheet):
    """Every rule and declaration, however deeply it is nested."""

    def within(content):
        for node in tinycss2.parse_blocks_contents(content, True, True):
            assert node.type != "error", f"{sheet}:{node.source_line}: {node.message}"
            yield node
            if node.type != "declaration" and node.content:
                yield from within(node.content)

    return list(within(sheet.read_text(encoding="utf-8")))


def declarations(sheet):
    return [node for node in statements(sheet) if node.type == "declaration"]


def flattened(tokens):
    """With whatever stands in their brackets."""
    for token in tokens:
        yield token
        yield from flattened(getattr(token, "arguments", getattr(token, "content", ())))


def elements_having(attribute):
    """Of every template and all its branches. A `static` tag stands for its file's name."""

    def as_html(token):
        if token.token_type == TokenType.TEXT:
            return token.contents
        name, _, argument = token.contents.replace("(", " ").partition(" ")
        return argument.strip("'\")") if name == "static" else " "

    for template in TEMPLATES:
        tokens = Lexer(template.read_text(encoding="utf-8")).tokenize()
        yield from parse("".join(map(as_html, tokens))).having(attribute)
