from collections import Counter

from history import characters

NAMES = [f"Guest {number}" for number in range(2 * len(characters.COLOURS))]


def colours(party):
    names = (one for one in party.tv.find("scores") if one.tag == "bdi")
    return [name["class"].split()[-1] for name in names]


async def test_players_get_different_colours_while_there_are_any_left(site):
    first = NAMES[: len(characters.COLOURS)]
    assert len({characters.of(name).colour for name in first}) < len(first)
    party = await site.party(*first)
    given = colours(party)

    for name in NAMES[len(first) :]:
        await party.join(name)

    assert sorted(given) == sorted(characters.COLOURS)
    assert given[0] == characters.of(NAMES[0]).colour
    assert colours(party)[: len(first)] == given
    assert set(Counter(colours(party)).values()) == {2}


async def test_nobody_changes_colour_when_another_leaves_the_game(site):
    party = await site.party(*NAMES[: len(characters.COLOURS)])
    await party.lead("next")
    given = colours(party)

    for seat in range(len(given) - 1):
        await party.order("remove", seat=seat)
        assert colours(party) == given[seat + 1 :]
