"""The layout checks themselves: each finds its fault, and lets a tidy page pass."""

import pytest

from tests.browser.party import PHONE
from tests.browser.tour.checks import TIDY, layout_faults

OVER = "position: absolute; top: 0; left: 0; width: 200px; height: 60px"
RED = "background: red"
CARD = "display: block; width: 100px; height: 50px"
PAGES = {
    "a word is broken": (
        '<p style="width: 30px; word-break: break-word">Saturn</p>',
        "p breaks a word: Saturn",
    ),
    "a number is broken": (
        '<p style="width: 18px; word-break: break-word">+15</p>',
        "p breaks a word: +15",
    ),
    "text lies on text": (
        '<p style="height: 0; margin: 0">Mars</p><b>Venus</b>',
        "p overlaps b: Mars",
    ),
    "a box hides text": (
        f'<p>Mars</p><div style="{OVER}; {RED}; pointer-events: none"></div>',
        "p is under div: Mars",
    ),
    "cards collide": (
        f'<a class="card" style="{CARD}"></a><b class="card" style="{CARD}; margin-top: -20px">',
        "a.card overlaps b.card: ",
    ),
    "a clear box takes a tap": (
        f'<button>Go</button><div style="{OVER}"></div>',
        "button is covered by div",
    ),
    "a pause veils it all": (
        f'<button>Go</button><div class="paused" style="{OVER}; {RED}">Paused</div>',
        None,
    ),
    "words wrap whole": ('<p style="width: 50px">Mars and well-known Venus</p>', None),
}


@pytest.mark.parametrize(("html", "fault"), PAGES.values(), ids=PAGES)
def test_a_check_names_the_fault(browser, html, fault):
    with browser.new_page(viewport=PHONE) as page:
        page.set_content(html)

        assert layout_faults(page, list(TIDY)) == ([fault] if fault else [])
