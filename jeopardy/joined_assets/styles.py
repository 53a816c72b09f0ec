"""Style sheets, one after another. `css/base,play/live.css` is base.css and then play/live.css."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from jeopardy.joined_assets.sources import Sources, Unjoinable

MAX_INLINED_BYTES = 4096
COMMENT = r"/\*.*?\*/"
STRING = r"""(?:"[^"\n]*"|'[^'\n]*')"""
PIECE = re.compile(
    rf"{COMMENT}|{STRING}|url\(\s*(?P<url>{STRING}|[^)\s]+)\s*\)"
    r"|(?P<only_first>@(?:charset|import|namespace))\b",
    re.DOTALL,
)
NOT_RELATIVE = re.compile(r"[/#]|[a-z]+:")


def name_of(sheets: Sequence[str]) -> str:
    # Of a sheet that is named twice, the cascade heeds the later.
    distinct = reversed(dict.fromkeys(reversed(sheets)))
    stems = (sheet.removeprefix("css/").removesuffix(".css") for sheet in distinct)
    return f"css/{','.join(stems)}.css"


def join(name: str, sources: Sources) -> str | None:
    """No sheet may come twice, so a made-up name costs no more than all of them do."""
    stems = name.removeprefix("css/").removesuffix(".css").split(",")
    sheets = [f"css/{stem}.css" for stem in stems]
    if name != name_of(sheets) or not all(sheet in sources.files for sheet in sheets):
        return None
    return "\n".join(f"/* {sheet} */\n{_moved(sheet, sources)}" for sheet in sheets)


def _moved(sheet: str, sources: Sources) -> str:
    def rewrite(piece: re.Match[str]) -> str:
        if piece["only_first"]:
            raise Unjoinable(f"{sheet} has {piece[0]}, which counts only at the top of a sheet")
        reference = (piece["url"] or "").strip("\"'")
        if not reference or NOT_RELATIVE.match(reference):
            return piece[0]
        return f'url("{_address(sources.resolve(reference, sheet), sources)}")'

    return PIECE.sub(rewrite, sources.text(sheet))


def _address(name: str, sources: Sources) -> str:
    content = sources.files[name]
    if name.endswith(".svg") and len(content) <= MAX_INLINED_BYTES:
        return f"data:image/svg+xml,{quote(content, safe=' /:=,')}"
    return sources.root + name
