"""What a table sends for its scenes. The browser tests see them shown."""

from tests.engine.four.samples import DRAWN
from tests.rooms.table import Table


async def played(site, columns):
    table = await (await Table.open(site, "four", "Anna", "Boris")).deal()
    for number, column in enumerate(columns):
        await table.move(table[("Anna", "Boris")[number % 2]], "drop", column=int(column))
    return table


def ready_scenes(screen):
    return {one["data-scene"]: one for one in screen.slot("scenes").having("data-scene")}


def cues_of(screen):
    return [cue["name"] for update in screen.updates() for cue in update.get("cues", ())]


async def test_a_draw_has_both_players_and_no_winner(site):
    table = await played(site, DRAWN)

    scenes = ready_scenes(table.tv)
    assert "victory" not in scenes
    assert scenes["draw"].text.split() == ["Anna", "Boris", "A", "draw!"]
    assert cues_of(table.tv)[-2:] == ["drop", "draw"]


async def test_whoever_stays_gets_the_victory_when_the_other_leaves(site):
    table = await played(site, "1")

    await table.ask("Anna", "leave")

    assert ready_scenes(table.tv)["victory"].text.split() == ["Victory!", "Boris"]
    assert cues_of(table.tv)[-1] == "victory"


async def test_a_game_that_is_called_off_has_no_finale(site):
    table = await played(site, "1")

    await table.order("end_game")

    assert table.tv.find("outcome")
    assert list(ready_scenes(table.tv)) == ["starts"]
    assert {"victory", "draw"}.isdisjoint(cues_of(table.tv))
