"""Bytes that a phone's first and second visits put on the wire, in each language."""

from collections import Counter

from tests.browser.party import Party, chromium
from tests.browser.visits import NAMES, weigh_visits
from tests.server import Server

KINDS = {"/ws/": "socket", ".woff2": "fonts", ".css": "styles", ".js": "scripts", ".svg": "art"}


def measure(folder):
    figures = {}
    with Server(folder) as server, chromium() as browser:
        party = Party(browser, server)
        for locale in NAMES:
            first, second = weigh_visits(party, locale)
            figures[locale] = {"first": kilobytes(first), "second": kilobytes(second)}
    return figures


def kilobytes(reading):
    sizes = Counter(total=sum(reading.values()))
    for path, size in reading.items():
        sizes[next((kind for mark, kind in KINDS.items() if mark in path), "pages")] += size
    return {f"{kind}_kb": round(size / 1000, 1) for kind, size in sizes.most_common()}
