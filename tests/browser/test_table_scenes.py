from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import table_moments
from tests.browser.party import LAPTOP
from tests.browser.table_moments import move, seated
from tests.browser.tour.checks import TIDY, layout_faults

LONG_NAMES = ("Константин Петрович", "Maximiliana Longname", "Вера")
# Its words, and its hero's face.
SCENES = {
    "start": ("First move", "cheers"),
    "gulp": ("Gulp!", "cheers"),
    "defused": ("Defused!", "cheers"),
    "exploded": ("Boom!", "sags"),
    "auction": ("Auction won", "cheers"),
    "made": ("Made!", "cheers"),
    "set": ("Down!", "sags"),
    "caught": ("Caught!", "sags"),
    "win": ("Victory!", "cheers"),
}
# A scene is gone in seconds, which a slow test could miss. This holds back the page's long timers.
HOLD_SCENES = """() => {
    const later = setTimeout.bind(window);
    const isStay = (ms) => ms >= 3000 && ms < 5000;
    window.setTimeout = (call, ms, ...given) => (isStay(ms) ? 0 : later(call, ms, ...given));
}"""


def screens(table):
    return table.tv, *table.phones.values()


def hold_scenes(table):
    for page in screens(table):
        page.evaluate(HOLD_SCENES)


def covers(page, selector):
    one, other = (page.locator(it).bounding_box() for it in (".table-scene", selector))
    return all(
        min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at]) > 1
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("game", ["stack_tac_toe", "kittens", "preferans"])
def test_each_moment_shows_its_player_on_every_screen_even_with_no_motion(party, game):
    seat = partial(seated, party, names=LONG_NAMES, viewport=LAPTOP)
    for name, table, trigger, hero in getattr(table_moments, game)(seat):
        words, face = SCENES[name.rsplit("-", 1)[1]]
        hold_scenes(table)

        trigger()

        for page in screens(table):
            expect(page.locator(".scene-headline")).to_have_text(words)
            expect(page.locator(".scene-hero .scene-name")).to_have_text(hero())
            expect(page.locator(f".scene-hero .{face}")).to_be_visible()
            # A deal's entries scroll on a small phone when there are many.
            faults = layout_faults(page, ["clipped", "sideways", *TIDY])
            assert [fault for fault in faults if "#pf-result" not in fault] == [], name
        for phone in table.phones.values():
            assert not covers(phone, ".table-hand"), name


def test_a_scene_gives_way_to_play_and_is_not_replayed(party):
    table = seated(party, "four", 2)
    tv, anna, boris = screens(table)
    hold_scenes(table)
    table.ready()

    assert [covers(page, ".four-board") for page in (tv, anna, boris)] == [True, False, True]
    move(table, "Anna", "drop", column=4)
    assert [covers(page, ".four-board") for page in (tv, anna, boris)] == [False] * 3

    boris.reload()
    expect(boris.locator(".four-cell.last")).to_be_visible()
    assert boris.locator(".table-scene").count() == 0

    for name, column in [("Boris", 1), ("Anna", 4)] * 3:
        move(table, name, "drop", column=column)
    expect(boris.locator("[data-scene=victory] .scene-name")).to_have_text("Anna")
    expect(boris.locator(".table-scene")).to_have_count(0)
