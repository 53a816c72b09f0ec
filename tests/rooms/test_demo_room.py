import re
from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.test import AsyncClient

from rooms.storage import store
from tests.rooms.party import Party


def demo_links(*arguments):
    output = StringIO()
    call_command("demo_room", *arguments, stdout=output)
    lines = re.findall(r"^(\w+): (http\S+)$", output.getvalue(), re.MULTILINE)
    return {label: urlsplit(link) for label, link in lines}


@pytest.mark.parametrize(
    ("arguments", "card", "next_phase", "scores"),
    [
        ((), "round-2-False", "Picking", {"Fox": 1400, "Owl": 900}),
        (("--stage", "final"), "round-3-True", "Striking", {"Fox": 5200, "Owl": 3800}),
    ],
)
async def test_the_printed_links_lead_into_a_game_at_a_late_stage(
    site, arguments, card, next_phase, scores
):
    links = await store.call(demo_links, *arguments)
    code = links["TV"].path.removeprefix("/board/")

    pages = {"Host": "host", "TV": "board", "Fox": "join", "Owl": "join"}
    for label, page in pages.items():
        response = await AsyncClient().get(f"{links[label].path}?{links[label].query}", follow=True)
        assert f'data-socket="/ws/{page}/{code}"' in response.text

    party = await Party(site, code).gather()
    for name, score in scores.items():
        phone = await party.visit(links[name].fragment.removeprefix("seat="))
        assert phone.find("me").text == f"{name} {score}"
    assert party.paused
    assert party.tv.find(card)
    await party.order("pause", paused=False)
    await party.lead("next")
    assert party.phase == next_phase


def test_the_limit_on_rooms_is_a_plain_refusal(db, settings):
    settings.MAX_ROOMS = 0

    with pytest.raises(CommandError, match="The limit on open rooms is 0"):
        demo_links()
