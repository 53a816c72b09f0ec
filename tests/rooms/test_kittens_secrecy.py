"""Two tables differ only in their secrets. Whoever may not know those must be sent the same."""

import dataclasses
import json
import re

import pytest
from msgspec.structs import replace

from games.engine.catalog import TABLE_GAMES
from games.engine.kittens.cards import in_order
from games.engine.kittens.game import GAME as KITTENS
from games.engine.kittens.state import Holding, Pile, Turn
from tests.rooms.table import Table

OUTSIDERS = ("Vera", "Gleb", "tv")
SECRETS = (
    {"kept": "skip", "taken": "attack", "pile": "reverse skip kitten nope kitten", "depth": 1},
    {"kept": "nope", "taken": "shuffle", "pile": "favour future kitten kitten skip", "depth": 2},
)
OPTIONS = {"plain": {}, "boxed": {"favour": "chosen", "defused": "chosen", "combos": True}}
PARTICULARS = re.compile(r'<div class=\\"qr.*?</div>|<time.*?</time>|data-timer-\w+=\\"\d+\\"')


def stack_the_deck(monkeypatch, secrets):
    hands = (
        ["defuse", "future", "favour", secrets["kept"]],
        [secrets["taken"]] * 2,
        ["defuse", "nope", "nope"],
    )

    def start(options, seats, rng):
        return replace(
            KITTENS.start(options, seats, rng),
            holdings=tuple(map(Holding, seats, map(in_order, hands))),
            pile=Pile(tuple(secrets["pile"].split())),
            turn=Turn(seats[0], owed=3),
        )

    monkeypatch.setitem(TABLE_GAMES, "kittens", dataclasses.replace(KITTENS, start=start))


async def play(site, monkeypatch, options, secrets):
    stack_the_deck(monkeypatch, secrets)
    table = await Table.open(site, "kittens", "Anna", "Boris", "Vera")
    await table.watch("Gleb")
    await table.ask("Anna", "set_options", options=options)
    screens = {**table.phones, "tv": table.tv, "host": table.host}
    for screen in screens.values():
        screen.messages.clear()
    await table.deal()
    anna, boris, vera = table["Anna"], table["Boris"], table["Vera"]

    await table.move(anna, "play", cards=["future"])
    await table.wait(3000)
    await table.move(anna, "play", cards=["favour"], target=table.seat("Boris"))
    await table.move(vera, "nope", answers=2)
    await table.move(vera, "nope", answers=3)
    await table.wait(3000)
    if options:
        await table.move(boris, "give", card=secrets["taken"])
    await table.lead("inspect")
    for _ in range(3):
        await table.move(anna, "draw")
    if options:
        await table.move(anna, "hide", depth=secrets["depth"])
    screens["Vera again"] = await table.reload("Vera")
    screens["tv again"] = await table.connect("board")
    await table.catch_up()
    heard = {name: transcript(screen, table.code) for name, screen in screens.items()}
    return table, heard


def transcript(screen, code):
    """All that was sent, but for what tells one table or moment from another."""
    lines = []
    for message in screen.messages:
        if message["type"] not in ("ping", "seated"):
            kept = {key: value for key, value in message.items() if key not in ("id", "origin")}
            lines.append(PARTICULARS.sub("", json.dumps(kept)).replace(code, ""))
    return lines


@pytest.mark.parametrize("options", OPTIONS.values(), ids=OPTIONS)
async def test_no_message_depends_on_anothers_cards_or_the_piles_order(site, monkeypatch, options):
    _, one = await play(site, monkeypatch, options, SECRETS[0])
    _, other = await play(site, monkeypatch, options, SECRETS[1])

    for name in (*OUTSIDERS, "Vera again", "tv again"):
        assert "kit-table" in "".join(one[name])
        assert one[name] == other[name], name
    for name in ("Anna", "Boris", "host"):
        assert one[name] != other[name], name


async def test_the_giver_of_a_favour_learns_nothing_else(site, monkeypatch):
    _, one = await play(site, monkeypatch, OPTIONS["boxed"], SECRETS[0])
    _, other = await play(site, monkeypatch, OPTIONS["boxed"], {**SECRETS[1], "taken": "attack"})

    assert one["Boris"] == other["Boris"]


async def test_secrets_reach_their_owners_and_all_hear_of_the_inspection(site, monkeypatch):
    table, _ = await play(site, monkeypatch, {}, SECRETS[0])

    assert {"From the top: Reverse, Skip, Kitten", "Boris hands you Attack"} <= notes(table, "Anna")
    assert "Anna takes your Attack" in notes(table, "Boris")
    assert "Reverse Skip Kitten Nope Kitten" in table.host.find("kit-tools").text
    for name in table.phones:
        assert "The administrator looks at the draw pile" in notes(table, name)
    assert "inspected" in [cue["name"] for cue in table.tv.cues]
    assert await table.attempt(table["Anna"], "inspect") == "administrator_only"


def notes(table, name):
    return {re.sub(r"^[\d:]+ | [\d:]+$", "", line) for line in table.log(table[name])}
