"""All that a tunnel printed, pasted into the host's field."""

import pytest

from games.engine.core import Refused
from rooms.invites import public_url
from rooms.invites.qr import qr_svg
from tests.rooms.test_public_url import TUNNEL, fresh_link

__all__ = ["fresh_link"]

# The links, and their places, are those that the programs print. The prose is cut short.
PREFACE = f"""\
2026-03-06T19:00:00Z INF Thank you for trying Cloudflare Tunnel. {"Some more words. " * 20}
Terms of Use (https://www.cloudflare.com/website-terms/), and a named tunnel by following:
https://developers.cloudflare.com/cloudflare-one/connections/connect-apps
2026-03-06T19:00:00Z INF Requesting new quick Tunnel on trycloudflare.com...
"""
CLOUDFLARED = f"""\
$ cloudflared tunnel --url http://127.0.0.1:8000
{PREFACE}2026-03-06T19:00:03Z INF +{"-" * 92}+
2026-03-06T19:00:03Z INF |  Your quick Tunnel has been created! Visit it at:  |
2026-03-06T19:00:03Z INF |  {TUNNEL}                                          |
2026-03-06T19:00:03Z INF +{"-" * 92}+
2026-03-06T19:00:03Z INF Settings: map[ha-connections:1 protocol:quic url:http://127.0.0.1:8000]
See https://github.com/quic-go/quic-go/wiki/UDP-Buffer-Sizes for details.
"""
NGROK = """\
ngrok                                                   (Ctrl+C to quit)
Route traffic by anything: https://ngrok.com/r/iep
Session Status                online
Account                       anna@example.com (Plan: Free)
Web Interface                 http://127.0.0.1:4040
Forwarding                    https://owl.ngrok-free.dev -> http://localhost:8000
Connections                   ttl     opn     rt1     rt5     p50     p90
"""
LOCALHOST_RUN = """\
Follow your favourite reverse tunnel at [https://twitter.com/localhost_run].
To set up and manage custom domains go to https://admin.localhost.run/
https://localhost.run/docs/
owl.lhr.life tunneled with tls termination, https://owl.lhr.life
"""
BANNERS = [
    (CLOUDFLARED, TUNNEL),
    (NGROK, "https://owl.ngrok-free.dev"),
    (NGROK.replace("owl.ngrok-free.dev", "quiz.example.com"), "https://quiz.example.com"),
    (NGROK.replace("localhost", "192.168.1.5"), "https://owl.ngrok-free.dev"),
    (LOCALHOST_RUN, "https://owl.lhr.life"),
    ("http://owl.pinggy.link \nhttps://owl.pinggy.link", "https://owl.pinggy.link"),
    ("Forwarding HTTP traffic from https://owl.serveo.net.", "https://owl.serveo.net"),
    (f'{{"level":"info","message":"{TUNNEL}"}}', TUNNEL),
    (f"Come to ({TUNNEL}/join/1234), all of you", TUNNEL),
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", " "])
@pytest.mark.parametrize(("banner", "url"), BANNERS, ids=range(len(BANNERS)))
def test_the_tunnels_own_address_is_picked_out(banner, url, line_end):
    assert public_url.clean(banner.replace("\n", line_end)) == url


@pytest.mark.parametrize(
    "pasted",
    [
        PREFACE,
        f'{PREFACE}failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"',
        NGROK.partition("Forwarding")[0],
        LOCALHOST_RUN.partition("owl")[0],
        "See https://github.com/quic-go/quic-go/wiki/UDP-Buffer-Sizes for details.",
        "https://www.cloudflare.com/website-terms/",
        "dashboard.ngrok.com",
        f"{PREFACE} {TUNNEL[:-1]}".rjust(public_url.LONGEST_PASTE),
    ],
    ids=lambda pasted: pasted[-30:],
)
def test_no_other_link_is_taken_for_it(pasted):
    with pytest.raises(Refused, match="no_tunnel_address"):
        public_url.clean(pasted)


def test_two_runs_in_one_paste_are_not_guessed_between():
    with pytest.raises(Refused, match="several_addresses"):
        public_url.clean(CLOUDFLARED + CLOUDFLARED.replace("owl", "fox"))


async def test_the_field_and_the_socket_take_a_whole_banner(site):
    party = await site.party()
    longest = int(party.host.find("tunnel-url")["maxlength"])

    await party.order("use_tunnel", url=(CLOUDFLARED + "INF Registered. " * 300)[:longest])

    assert longest == public_url.LONGEST_PASTE
    assert qr_svg(f"{TUNNEL}/join/{party.code}") in party.tv.parts["stage"]
