"""What the ways to play put on the screens and leave in the history."""

import re

import pytest

from history.models import Record
from rooms.storage import store
from tests.history.test_seasons import standings, start
from tests.rooms import ways

# Every price, wager and score of the American evening. No count or place is so large.
BARE_AMOUNT = re.compile(r"(?<![$\d])(?:[1-4]00|150|250)\b(?! ms)")


async def finished(site, evening):
    party = await evening.gather(site)
    for beat in evening.beats:
        await ways.play(party, beat)
    return party


def places():
    return [(side.place, side.name, side.winner) for side in Record.objects.get().sides]


@pytest.mark.parametrize(
    ("evening", "second"),
    [(ways.CLASSIC, "Anna"), (ways.AMERICAN, "Boris")],
    ids=["asked", "ruled"],
)
async def test_sudden_death_decides_the_places_in_the_history_and_in_a_season(
    site, host_client, evening, second
):
    await finished(site, evening)
    first, score = evening.winner, evening.scores[second]

    def season_table():
        return standings(host_client, start(host_client, Record.objects.get().pk))

    assert await store.call(places) == [(1, first, True), (2, second, False), (3, "Vera", False)]
    table = await store.call(season_table)
    assert table[:2] == [f"1 {first} 10 1 1 {score}", f"2 {second} 7 1 0 {score}"]


async def test_undoing_the_call_for_sudden_death_leaves_the_shared_win_in_the_history(site):
    party = await ways.CLASSIC.until(site, "SuddenDeath")

    await party.undo()

    assert await store.call(places) == [(1, "Anna", True), (1, "Boris", True), (3, "Vera", False)]


async def test_every_amount_of_an_american_game_has_its_sign(site):
    party = await ways.AMERICAN.gather(site)
    bare = set()

    for beat in ways.AMERICAN.beats:
        await ways.play(party, beat)
        if party.phase == "Picking":
            await party.lead("show_standings")
        for screen in party.screens:
            texts = (screen.slot(name).text for name in screen.parts.keys() - {"entrance"})
            bare |= {text for text in texts if BARE_AMOUNT.search(text)}

    assert bare == set()
    assert "$400" in party.tv.find("results").text


async def test_a_sport_game_ends_in_a_sheet_with_each_plus_and_minus(site):
    party = await finished(site, ways.SPORT)

    sheet = party.tv.find("score-sheet").text

    assert sheet == "1 Boris 2 Anna 3 Vera Birds +200 +200 −100 Total 200 200 −100"
