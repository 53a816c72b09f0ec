"""Requests as the tunnels deliver them, sent to the real application in this process."""

import pytest
from channels.testing import HttpCommunicator, WebsocketCommunicator

from jeopardy import hostnames, proxies
from jeopardy.asgi import application
from rooms import invites

NAMES = ["owl.trycloudflare.com", "owl.ngrok-free.app", "owl.eu.ngrok.io", "owl.loca.lt"]
HOME_ONLY = ["/editor", "/games", "/admin/", "/editor/packs/1/export.siq", "/media/packs/a.png"]
RELAYED = {"x-forwarded-for": "203.0.113.7", "x-forwarded-proto": "https"}
TOKEN = "t" * 32
WAYS = {
    "as it is": lambda name: {**RELAYED, "host": name},
    "rewritten": lambda name: {**RELAYED, "host": "localhost:8000", "x-forwarded-host": name},
    "wrong scheme": lambda name: {**RELAYED, "host": name, "x-forwarded-proto": "http"},
}

pytestmark = pytest.mark.django_db(transaction=True)


def pairs(headers):
    return [(name.encode(), value.encode()) for name, value in headers.items()]


async def form_passes(headers):
    token = {"cookie": f"csrftoken={TOKEN}", "x-csrftoken": TOKEN}
    request = HttpCommunicator(application, "POST", "/language", headers=pairs(headers | token))
    response = await request.get_response(timeout=60)
    await request.wait(timeout=60)
    return response["status"] < 400


async def socket_opens(headers):
    socket = WebsocketCommunicator(application, "/ws/join/0000", headers=pairs(headers))
    connected, _ = await socket.connect(timeout=60)
    await socket.disconnect(timeout=60)
    return connected


@pytest.mark.parametrize("way", WAYS)
async def test_forms_and_sockets_work_from_our_name_and_not_from_a_neighbours(way):
    for name in NAMES:
        ours = {**WAYS[way](name), "origin": f"https://{name}"}
        neighbours = {**ours, "origin": f"https://{name.replace('owl', 'fox')}"}

        for works in (form_passes, socket_opens):
            assert await works(ours), name
            assert not await works(neighbours), name


async def test_a_name_rewritten_without_a_trace_works_once_the_host_has_pasted_it():
    headers = {**RELAYED, "host": "localhost", "origin": "https://owl.loca.lt"}
    assert not await socket_opens(headers)

    invites.use_tunnel("owl.loca.lt")
    try:
        assert await form_passes(headers)
        assert await socket_opens(headers)
        assert not await socket_opens({**headers, "origin": "https://fox.loca.lt"})
    finally:
        invites.listen_on("0.0.0.0", 8000)


async def test_a_forwarded_name_does_not_let_an_unknown_one_in():
    assert not await form_passes({"host": "example.com", "x-forwarded-host": "localhost"})
    assert not await form_passes({"host": "localhost", "x-forwarded-host": "example.com"})


@pytest.mark.parametrize("name", ["notloca.lt", "loca.lt.example.com", "ngrok.io.example.com"])
def test_lookalike_names_are_not_allowed(name):
    assert not hostnames.is_allowed(name)


def test_no_tunnel_lets_even_the_host_at_the_packs(host):
    for name in NAMES:
        assert host.get("/host", headers={"Host": name}).status_code == 200
        for path in HOME_ONLY:
            assert host.get(path, headers={"Host": name}).status_code == 403, (name, path)


def test_a_rewritten_host_does_not_pass_for_home(host):
    assert host.get("/editor", headers={"Host": "localhost"}).status_code == 200

    for mark in proxies.MARKS:
        response = host.get("/editor", headers={"Host": "localhost", mark: "127.0.0.1"})
        assert "Only from the home network" in response.text, mark


def test_public_url_is_in_the_guests_link_and_never_in_the_hosts(server):
    server.env["PUBLIC_URL"] = "owl.loca.lt"
    server.start().stop()
    printed = server.output + server.run("demo_room").stdout

    assert "Guests: https://owl.loca.lt/join" in printed
    keyed = [line for line in printed.splitlines() if "/host/key/" in line]
    assert [server.url in line for line in keyed] == [True, True]


def test_a_bad_public_url_stops_the_start_with_a_reason(server):
    server.env["PUBLIC_URL"] = "my tunnel"

    result = server.run("serve", "--host", "127.0.0.1", "--port", "0", check=False)

    assert result.returncode == 1
    assert "PUBLIC_URL: That is not a web address" in result.stderr
