"""Recorded games, and ways to read the pages about them."""

import re
from collections import Counter
from functools import partial

from games.engine.core import Moment
from history.recording import Entry, record

ANYA, BORYA = 3, 5

rivers = partial(Moment, kind="simple", round="Warm-up", theme="Rivers")
LOG = (
    rivers(
        price=200,
        question="Longest in Europe?",
        answer="Volga",
        points={BORYA: -200, ANYA: 200},
        verdicts={BORYA: False, ANYA: True},
        reactions_ms={ANYA: 400, BORYA: 250},
    ),
    rivers(price=300, question="Deepest?", answer="Congo"),
    Moment(kind="correction", points={BORYA: 100}),
    rivers(kind="jackpot", price=400, points={ANYA: 2000}),
    Moment(kind="final", theme="Cats", points={ANYA: -1200}, verdicts={ANYA: False}),
)


def play(title, **scores):
    """A game with no log."""
    record(title, "quiz", title, entries(dict(enumerate(scores)), dict(enumerate(scores.values()))))


def play_out(title, log=LOG, names=None):
    scores = Counter()
    for moment in log:
        scores.update(moment.points)
    record(title, "quiz", title, entries(names or {ANYA: "Аня", BORYA: "Боря"}, scores), log)


def entries(names, scores):
    best = max(scores[seat] for seat in names)
    return [
        Entry(seat, name, scores[seat], scores[seat] == best > 0) for seat, name in names.items()
    ]


def visit(client, path="/history", **query):
    response = client.get(path, query)
    assert response.status_code == 200
    return response.text


def text_of(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def rows(html, mark):
    return [text_of(row) for row in re.findall(rf"<tr {mark}.*?</tr>", html, re.DOTALL)]


def people(html):
    return rows(html, "data-person")
