import json

from history import characters
from rooms.protocol import LOOKS


def shows(screen, name, look):
    """Whether this face is on it, in any colour."""
    faces = (characters.of(name, colour, look).url for colour in characters.COLOURS)
    return any(face in html for face in faces for html in screen.parts.values())


async def reroll(party, name):
    return await party.do(party[name], **json.loads(party[name].find("reroll")["data-command"]))


async def test_a_new_look_is_on_every_screen_after_a_restart_and_at_a_table(site):
    party = await site.party("Anna", "Boris")

    await reroll(party, "Anna")
    party = await site.restart(party)

    for screen in (party.tv, party.host, party["Anna"]):
        assert shows(screen, "Anna", 1)
        assert not shows(screen, "Anna", 0)
    await party.order("play_next", game="four")
    assert shows(party["Boris"], "Anna", 1)


async def test_the_first_look_comes_round_again(site):
    party = await site.party()
    phone = party.phones["Anna"] = await party.visit()
    await party.do(phone, type="join", name="Anna", look=LOOKS - 1)
    assert shows(party.tv, "Anna", LOOKS - 1)

    await reroll(party, "Anna")

    assert shows(party.tv, "Anna", 0)


async def test_a_look_is_kept_once_the_game_has_begun(site):
    party = await site.party_at("Picking")

    assert not party["Anna"].find("reroll")
    assert await party.do(party["Anna"], type="set_look", look=1) == "not_now"
