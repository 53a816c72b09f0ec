"""The link and the QR code, pointed at a tunnel."""

import pytest

from games.engine.core import Refused
from jeopardy import hostnames
from rooms import invites
from rooms.invites import address_choice, public_url
from rooms.invites.qr import qr_svg

TUNNEL = "https://owl.trycloudflare.com"


@pytest.fixture(autouse=True)
def fresh_link():
    invites.listen_on("127.0.0.1", 8000)
    yield
    invites.listen_on("0.0.0.0", 8000)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("owl.trycloudflare.com", TUNNEL),
        ("  HTTPS://Owl.TryCloudflare.com/join/1234?a=b#c \n", TUNNEL),
        ("owl. trycloudflare. com/", TUNNEL),
        ("https://owl.trycloudflare.com.:443", TUNNEL),
        ("INF |  https://owl.trycloudflare.com   |", TUNNEL),
        ("Forwarding https://a.ngrok.io -> http://localhost:8000", "https://a.ngrok.io"),
        ("your url is: https://owl.loca.lt", "https://owl.loca.lt"),
        ("https://owl.trycloudflare.com,", TUNNEL),
        ("https://quiz.example.com:8443", "https://quiz.example.com:8443"),
        ("quiz.example.com:8000", "http://quiz.example.com:8000"),
        ("203.0.113.7", "http://203.0.113.7"),
        ("[2001:db8::1]:8000", "http://[2001:db8::1]:8000"),
        ("пример.рф", "https://xn--e1afmkfd.xn--p1ai"),
        ("  ", ""),
    ],
)
def test_whatever_is_pasted_becomes_an_origin(typed, url):
    assert public_url.clean(typed) == url


@pytest.mark.parametrize(
    "typed",
    [
        "owl",
        "my tunnel",
        "https://",
        "*.example.com",
        ".example.com",
        "a..com",
        "ftp://example.com",
        "javascript:alert(1)",
        "anna@example.com",
        "example.com:99999",
        "example.com:0",
        "http://[oops",
        "<b>.example.com",
    ],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(Refused, match="not_an_address"):
        public_url.clean(typed)


@pytest.mark.parametrize("typed", ["http://localhost:8000", "127.0.0.1:8000", "0.0.0.0", "[::1]"])
def test_the_near_end_of_the_tunnel_is_refused(typed):
    with pytest.raises(Refused, match="address_is_local"):
        public_url.clean(typed)


async def test_the_host_points_the_code_at_a_tunnel_and_back(site):
    party = await site.party()

    await party.order("use_tunnel", url="owl.trycloudflare.com")

    for screen in (party.host, party.tv):
        assert qr_svg(f"{TUNNEL}/join/{party.code}") in screen.parts["stage"]
    assert "Phones cannot reach" not in party.host.find("welcome").text
    assert invites.own_url() == "http://127.0.0.1:8000"

    await party.order("use_tunnel", url="")

    assert qr_svg(f"http://127.0.0.1:8000/join/{party.code}") in party.tv.parts["stage"]


async def test_a_guest_or_a_slip_changes_nothing(site):
    party = await site.party("Anna")
    await party.order("use_tunnel", url=TUNNEL)

    assert await party.do(party.host, type="use_tunnel", url="owl") == "not_an_address"
    for screen in (party.tv, party["Anna"]):
        assert await party.do(screen, type="use_tunnel", url="example.com") == "not_allowed"

    assert invites.refresh().base_url == TUNNEL
    assert not hostnames.is_allowed("example.com")


def test_a_name_from_the_field_is_allowed_and_its_guests_outlast_a_switch():
    invites.use_tunnel("quiz.example.com")
    invites.use_tunnel("")

    assert hostnames.is_allowed("quiz.example.com")
    assert not hostnames.is_allowed("other.quiz.example.com")


def test_public_url_is_allowed_and_the_host_can_switch_away_from_it(settings):
    settings.PUBLIC_URL = "quiz.example.com/"
    assert invites.refresh().base_url == "https://quiz.example.com"

    invites.use_tunnel("")

    assert invites.refresh().base_url == "http://127.0.0.1:8000"
    assert hostnames.is_allowed("quiz.example.com")


def test_a_tunnel_outlasts_a_restart_and_leaves_the_link_after_an_evening(monkeypatch):
    invites.use_tunnel(TUNNEL)

    invites.listen_on("127.0.0.1", 8000)
    assert (invites.current().base_url, invites.public_urls()) == (TUNNEL, {TUNNEL})

    next_day = invites.choice().made_at + 24 * 3_600_000
    monkeypatch.setattr(address_choice, "calendar_ms", lambda: next_day)
    invites.listen_on("127.0.0.1", 8000)
    assert (invites.current().public_url, invites.public_urls()) == ("", {TUNNEL})


def test_a_configured_address_goes_before_a_remembered_one(settings):
    invites.use_tunnel(TUNNEL)
    settings.PUBLIC_URL = "https://quiz.example.com"

    invites.listen_on("127.0.0.1", 8000)

    assert invites.current().base_url == settings.PUBLIC_URL
