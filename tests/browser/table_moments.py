"""Plays the table games up to each of their scenes, by real moves from real phones."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from playwright.sync_api import expect

from games.engine.preferans.bids import MISERE, SIX_SPADES
from tests.browser.party import PHONE, SMALL_PHONE, TV
from tests.browser.table import Table
from tests.browser.test_kittens import restart_with
from tests.engine.four.samples import DRAWN

NAMES = ("Anna", "Boris", "Vera", "Gleb", "Dasha")
SEND = """move => {
    const button = document.querySelector(".live").appendChild(document.createElement("button"));
    button.dataset.move = JSON.stringify(move);
    button.click();
    button.remove();
}"""


class Moment(NamedTuple):
    """`hero` says whose moment it was, once `trigger` has been called. A draw is nobody's."""

    name: str
    table: Table
    trigger: Callable[[], None]
    hero: Callable[[], str | None]


def moments(party):
    """Yields `(name, tv_page, trigger)`. Call each `trigger` once, before asking for the next."""
    for game in GAMES:
        for moment in game(partial(seated, party, viewport=TV, reduced_motion="no-preference")):
            yield moment.name, moment.table.tv, moment.trigger
        for page in (moment.table.tv, *moment.table.phones.values()):
            page.context.close()


def seated(party, game, players, names=NAMES, **tv):
    table = Table(party, game)
    table.open(names[0], PHONE)
    for name in names[1:players]:
        table.sit(name, SMALL_PHONE)
    table.switch_on_tv(**tv)
    return table


def move(table, name, kind, **fields):
    """Returns once every screen has the move's line in its log."""
    lines = [page.locator("#latest .entry").first for page in (table.tv, *table.phones.values())]
    before = [line.get_attribute("data-line") for line in lines]
    table.phones[name].evaluate(SEND, {"type": kind, **fields})
    for line, number in zip(lines, before, strict=True):
        expect(line).not_to_have_attribute("data-line", number)


def stack_tac_toe(seat):
    table = seat("stack-tac-toe", 2)

    def mover():
        return table.tv.locator(".to-move bdi").text_content()

    def put(name, size, cell):
        pile = table.phones[name].locator(f"#pile-{size}")
        table.phones[name].evaluate(SEND, {"type": "select", "size": size})
        expect(pile).to_have_attribute("aria-pressed", "true")
        move(table, name, "place", cell=cell)

    yield Moment("stack-tac-toe-start", table, table.ready, mover)
    first = mover()
    (second,) = set(table.phones) - {first}
    put(first, 2, 0)
    put(second, 2, 4)
    yield Moment("stack-tac-toe-gulp", table, partial(put, first, 3, 4), lambda: first)
    put(second, 1, 2)
    yield Moment("stack-tac-toe-win", table, partial(put, first, 1, 8), lambda: first)


def four(seat):
    table = seat("four", 2)
    yellow, red = table.phones

    def drop(columns, names=(yellow, red)):
        for number, column in enumerate(columns):
            move(table, names[number % 2], "drop", column=int(column))

    yield Moment("four-start", table, table.ready, lambda: yellow)
    drop("1213146")
    yield Moment("four-win", table, partial(drop, "5", [red]), lambda: red)


def four_drawn(seat):
    table = seat("four", 2)
    table.ready()
    moves = [
        partial(move, table, name, "drop", column=int(column))
        for name, column in zip([*table.phones] * 21, DRAWN, strict=True)
    ]
    for make in moves[:-1]:
        make()
    yield Moment("four-draw", table, moves[-1], lambda: None)


def kittens(seat, players=3):
    table = seat("kittens", players)
    first, second, *rest = table.phones

    def mover():
        return table.tv.locator(".kit-seat[aria-current] bdi").text_content()

    yield Moment("kittens-start", table, table.ready, mover)
    restart_with(table, [["defuse"], *[["skip"]] * (players - 1)], ["kitten"] * players)
    expect(table.tv.locator("#kit-pile .number")).to_have_text(str(players))
    yield Moment("kittens-defused", table, partial(move, table, first, "draw"), lambda: first)
    yield Moment("kittens-exploded", table, partial(move, table, second, "draw"), lambda: second)
    for name in rest[:-1]:
        move(table, name, "draw")
    yield Moment("kittens-win", table, partial(move, table, rest[-1], "draw"), lambda: first)


def preferans(seat):
    table = seat("preferans", 3)

    def mover():
        return table.tv.locator(".pf-seat[aria-current] bdi").first.text_content()

    def say(kind, **fields):
        move(table, mover(), kind, **fields)

    yield Moment("preferans-start", table, table.owner.locator("#start").click, mover)
    deals = [("made", SIX_SPADES, 6), ("set", SIX_SPADES, 4), ("misere-caught", MISERE, 2)]
    for outcome, bid, tricks in deals:
        declarer = mover()
        hero = partial(str, declarer)
        say("bid", bid=bid)
        say("pass")
        if outcome == "made":
            yield Moment("preferans-auction", table, partial(say, "pass"), hero)
        else:
            say("pass")
        cards = table.phones[declarer].locator("#pf-cards .pf-card").all()[:2]
        say("declare", discard=[int(one.get_attribute("data-card")) for one in cards], contract=bid)
        for call in ["catch"] if bid == MISERE else ["whist", "whist"]:
            say(call)
        move(table, declarer, "claim", tricks=tricks)
        one, other = set(table.phones) - {declarer}
        if table.phones[other].locator("#pf-accept").count() == 0:
            one, other = other, one
        if table.phones[one].locator("#pf-accept").count():
            move(table, one, "accept")
        yield Moment(f"preferans-{outcome}", table, partial(move, table, other, "accept"), hero)
        move(table, declarer, "next_deal")


GAMES = (stack_tac_toe, four, four_drawn, kittens, preferans)
