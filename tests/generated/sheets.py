"""Contact sheets of generated questions: `python -m tests.generated.sheets KIND ...`."""

import base64
import html
import sys
from pathlib import Path
from random import Random

from packs.generated.catalogue import all_kinds
from packs.generated.kind import LANGUAGES
from tests.browser.party import chromium

FOLDER = Path("screenshots", "generated")
STYLE = """
    body { display: grid; grid-template-columns: repeat(7, 1fr); gap: 8px; font: 14px sans-serif }
    img { display: block; width: 100%; margin: 2px 0; border: 1px solid }
"""


def image(svg):
    address = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    return f'<img src="{address}">' if svg else ""


def card(puzzle):
    asked = html.escape(" / ".join([puzzle.text, *puzzle.options]))
    answer = html.escape(" / ".join(puzzle.right))
    return (
        f"<div>{asked}{image(puzzle.picture)}<br><b>{answer}</b> {html.escape(puzzle.comment)}"
        f"{image(puzzle.answer_picture)}</div>"
    )


def sheet(kind):
    """A level in each column, and a row in each language."""
    rng = Random()
    return "".join(
        card(kind.ask(rng.choice(level), language))
        for language in LANGUAGES
        for level in kind.subjects(language)
    )


if __name__ == "__main__":
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1900, "height": 400})
        for key in sys.argv[1:] or all_kinds():
            page.set_content(f"<style>{STYLE}</style>{sheet(all_kinds()[key])}")
            page.screenshot(path=FOLDER / f"{key}.png", full_page=True)
            print(FOLDER / f"{key}.png")
