import re

import pytest

from jeopardy.logs import redacted
from rooms.protocol import Hello
from tests.deploy import forms
from tests.rooms import remote


@pytest.mark.parametrize(
    "line",
    [
        "Forbidden: /host/key/SECRET",
        "Gone: /host/pair/SECRET",
        "Not Found: /media/rooms/0123/SECRET.mp3",
        "GET /host/sign-in?next=%2Fhost%2Fpair%2FSECRET",
        "GET /ws/board/1234?key=SECRET",
        "Cookie: jeopardy_session=SECRET; seat=SECRET; csrftoken=SECRET",
        '{"type":"hello","token":"SECRET"}',
        '{"type":"hello","token":"","others":["SECRET","SECRET"]}',
        "Hello(id='', token='SECRET', others=('SECRET', 'SECRET'))",
        repr(Hello(admin_key="SECRET", visitor_key="SECRET")),
        "cannot reach redis://:SECRET@redis:6379/0",
    ],
)
def test_a_secret_is_hidden_in_any_of_its_forms(line):
    assert "SECRET" not in redacted(line)


def test_the_rest_of_a_line_is_kept():
    line = "Room 1234 failed on Remove(seat=3) at http://quiz.lan:8000/host/1234"

    assert redacted(line) == line


async def test_the_most_talkative_log_holds_no_secret(server):
    server.env |= {**remote.LAX_LIMITS, "LOG_LEVEL": "debug"}
    server.start()
    async with remote.Site(server) as site:
        party = await site.party("Anna")
        seat_token = party["Anna"].token
        await party.reload("Anna")
        board_key = re.search(r"\?key=(\w+)", "".join(party.host.parts.values()))[1]
        await (await site.connect("board", f"{party.code}?key={board_key}")).catch_up()
    pairing = forms.pairing_path(site.host, party.code)
    media = forms.room_media_path(site.host, server.data_dir)
    phone = remote.Browser(server)
    assert forms.post(phone, pairing).url.endswith(f"/host/{party.code}")
    assert phone.fetch(media).status == 200
    # Refusals are what Django logs.
    assert remote.Browser(server).fetch(pairing).status == 410
    assert phone.fetch(f"{media}x").status == 404
    assert phone.fetch(server.host_key_path, {"no": "token"}).status == 403
    server.stop()

    log = re.sub(r"Host \(keep this link to yourself\).*", "", server.output, count=1)
    secrets = [path.rpartition("/")[2] for path in (server.host_key_path, pairing, media)]
    secrets += [seat_token, board_key, *(cookie.value for cookie in site.host.cookies)]
    assert " DEBUG " in log
    assert "Gone: /host/pair/[hidden]" in log
    assert [secret for secret in secrets if secret in log] == []


def test_by_default_a_guest_s_mistakes_are_not_logged(server):
    server.start()
    assert remote.Browser(server).fetch("/nowhere").status == 404
    server.stop()

    assert server.output.endswith("Press Ctrl+C to stop.\n")
