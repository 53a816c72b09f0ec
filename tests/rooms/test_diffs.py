"""Fragments that travel as edits, and pieces that are drawn once."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from rooms.consumers import registry
from rooms.screens.diffs import change
from tests.rooms import evening
from tests.rooms.local import fresh_renderer
from tests.rooms.screens import edited

PIECES = st.lists(st.sampled_from(["<li>", "😂", "Ёж", '"', "a" * 30, " "]), max_size=12).map(
    "".join
)


@settings(derandomize=True, database=None)
@given(PIECES, PIECES, PIECES, PIECES)
def test_an_edit_rebuilds_the_new_fragment(head, old, new, tail):
    is_edit, written = change(head + old + tail, head + new + tail)

    value = json.loads(written)
    assert (edited(head + old + tail, *value) if is_edit else value) == head + new + tail


def test_a_small_change_in_a_large_fragment_travels_alone():
    assert change(f"{'x' * 50}100{'y' * 50}", f"{'x' * 50}300{'y' * 50}") == (True, '[50,"3",52]')


async def test_kept_pieces_never_go_stale(site):
    """After each move, rename and loss of a phone, screens match those of a room loaded afresh."""
    party = await site.party(*evening.NAMES)
    for number, (_, mover, action) in enumerate(evening.SCRIPT):
        screen, command = await evening.prepare(party, mover, action)
        await party.do(screen, **command)
        await evening.finish(party, action)
        await party.order("rename", seat=number % 3, name=f"Name {number}")
        if number == 8:
            await party.drop(await party.join("Guest"))
        if number == 9:
            await party.order("remove", seat=3)
        running = await registry.find(party.code)
        running.renderer = fresh_renderer(running)
        before = [dict(screen.parts) for screen in party.screens]

        await party.catch_up()

        assert [screen.parts for screen in party.screens] == before
