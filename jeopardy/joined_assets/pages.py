"""Points a page's tags at joined files. A tag with any other attribute is left as it is."""

import re

from jeopardy.joined_assets import styles
from jeopardy.joined_assets.sources import FOLDER

SHEET = r'<link\s+rel="stylesheet"\s+href="{root}(css/[\w/-]+\.css)"\s*>'
MODULE = r'(<script\s+type="module"\s+src="{root})(?=js/)'
# Sheets on two sides of one of these apply at different times, or have another between them.
BARRIER = re.compile(r"</?(?:head|link|noscript|style|template)\b")


def join(html: str, root: str) -> str:
    folder = re.escape(root)
    html = re.sub(MODULE.format(root=folder), rf"\1{FOLDER}", html)
    pieces = re.split(SHEET.format(root=folder), html)
    page, waiting = [pieces[0]], []
    for index in range(1, len(pieces), 2):
        sheet, after = pieces[index : index + 2]
        waiting.append(sheet)
        # In the place of the last, since a script would wait for a sheet that stands before it.
        if index + 2 == len(pieces) or BARRIER.search(after):
            page.append(f'<link rel="stylesheet" href="{root}{FOLDER}{styles.name_of(waiting)}">')
            waiting.clear()
        page.append(after)
    return "".join(page)
