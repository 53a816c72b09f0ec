"""With no host, whose word counts on whether the voice has ended."""

import pytest

from tests.packs.sample_packs import pack_of, question, words
from tests.rooms.evening import wait
from tests.rooms.test_no_host import gather, wait_for

# Guessed to take 14.6 s, and believed to take from 4.5 to 33 s.
LONG = pack_of(question(content=words("Owls hoot. " * 16 + "Why?")))


async def reading(site):
    party = await gather(site, "Anna", "Boris", "Vera", pack=LONG)
    await party.lead("next")
    await wait_for(party, "Picking")
    await party.move(party["Anna"], "open_cell", theme=0, index=0)
    return party


async def say(party, screen, sound):
    beat = int(party.host.find("speech")["data-beat"])
    assert await party.do(screen, type="beat", beat=beat, sound=sound) == "done"


async def seconds_to_the_buzzer(party):
    for second in range(1, 60):
        await wait(party, 1000)
        if party.phase != "Reading":
            return second
    return None


@pytest.mark.parametrize(
    ("tv", "guest", "seconds"),
    [
        ("ended", "ended", 5),
        ("playing", "ended", 33),
        (None, "ended", 15),
        ("ended", "playing", 23),
    ],
)
@pytest.mark.parametrize("device", ["second TV", "phone with no TV"])
async def test_a_guest_cannot_hurry_the_tv_and_holds_it_only_briefly(
    site, device, tv, guest, seconds
):
    party = await reading(site)
    screen = await party.connect("board") if device == "second TV" else party["Boris"]
    await party.do(party["Boris"], type="set_tv", has_tv=device == "second TV")

    if tv:
        await say(party, party.tv, tv)
    await say(party, screen, guest)

    assert await seconds_to_the_buzzer(party) == seconds


async def test_a_phone_that_shows_no_stage_has_no_say_and_a_tv_that_is_gone_has_none(site):
    party = await reading(site)
    await say(party, party["Boris"], "playing")
    await say(party, party.tv, "playing")

    await party.drop(party.tv)

    assert await seconds_to_the_buzzer(party) == 15


@pytest.mark.parametrize(("slow", "seconds"), [(0, 5), (1, 23), (2, 33)])
async def test_with_no_tv_most_of_the_phones_set_the_pace(site, slow, seconds):
    party = await reading(site)
    await party.drop(party.tv)

    for number, phone in enumerate(party.phones.values()):
        await party.do(phone, type="set_tv", has_tv=False)
        await say(party, phone, "playing" if number < slow else "ended")

    assert await seconds_to_the_buzzer(party) == seconds
