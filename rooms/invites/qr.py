"""A link as a QR code, for a screen or a terminal."""

import sys
from functools import lru_cache
from io import StringIO
from itertools import groupby

import qrcode
from django.utils.html import format_html
from django.utils.safestring import SafeString

# Themes repaint the first sixteen colours, but Windows' legacy console has no others.
BLACK_ON_WHITE = "\x1b[22;30;107m" if sys.platform == "win32" else "\x1b[38;5;16;48;5;231m"
PLAIN = "\x1b[0m"


@lru_cache(maxsize=512)
def qr_svg(text: str) -> SafeString:
    """A code that fills its container's width. It is hidden from screen readers: show the link."""
    modules = _code(text).get_matrix()
    return format_html(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" class="qr" '
        'shape-rendering="crispEdges" aria-hidden="true">'
        '<rect width="{size}" height="{size}" fill="#fff"/>'
        '<path stroke="#000" d="{path}"/></svg>',
        size=len(modules),
        path="".join(_row_path(y, row) for y, row in enumerate(modules) if any(row)),
    )


def _row_path(y: int, row: list[bool]) -> str:
    runs = [(dark, len(list(run))) for dark, run in groupby(row)]
    moves = (f"h{length}" if dark else f"m{length} 0" for dark, length in runs[:-1])
    return f"M0 {y}.5{''.join(moves)}"


def qr_text(text: str) -> str:
    """A code for a terminal. It sets its own colours, since scanners need dark on light."""
    drawing = StringIO()
    _code(text).print_ascii(drawing)
    return "\n".join(BLACK_ON_WHITE + line + PLAIN for line in drawing.getvalue().splitlines())


def _code(text: str) -> qrcode.QRCode:
    code = qrcode.QRCode()
    code.add_data(text)
    return code
