"""What the server will fetch for a pack, and what it refuses."""

import threading
from base64 import b64encode
from ipaddress import ip_network

import pytest

from packs.draft import Refused
from packs.linked_media import addresses, fetching
from packs.linked_media.fetching import fetch
from tests.packs.sample_packs import picture
from tests.packs.website import website


@pytest.fixture
def web(settings):
    settings.LINK_NETWORKS = [ip_network("127.0.0.1")]
    with website({"/owl.jpg": picture(), "/moved": "/owl.jpg", "/loop": "/loop"}) as site:
        yield site


def test_a_redirect_is_followed_and_the_content_names_the_file(web):
    assert fetch(f"{web.url}/moved", "image") == (picture(), "png")


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_the_hosts_own_computer_is_not_dialled(web, settings, name):
    settings.LINK_NETWORKS = []

    with pytest.raises(Refused, match="private network"):
        fetch(f"http://{name}:{web.server_port}/owl.jpg", "image")
    assert web.asked == []


def test_neither_a_redirect_nor_a_page_leads_into_a_private_network(web):
    with website({"/secret.png": picture()}, address="127.0.0.2") as private:
        web.pages["/away"] = f"{private.url}/secret.png"
        web.pages["/game.html"] = f'<img src="{private.url}/secret.png">'.encode()

        with pytest.raises(Refused, match="private network"):
            fetch(f"{web.url}/away", "image")
        assert fetch(f"{web.url}/game.html", "html").content.decode("utf-8-sig") == '<img src="">'
        assert private.asked == []


def test_only_addresses_out_on_the_internet_pass(monkeypatch):
    """Nothing is dialled: the addresses are only compared."""
    monkeypatch.setattr(addresses, "own_networks", lambda: [ip_network("2a00:1:2:3::/64")])
    private = ["10.0.0.1", "192.168.1.1", "100.64.0.1", "169.254.1.1", "0.0.0.0", "224.0.0.1"]
    private += ["::1", "fe80::1", "fd00::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2a00:1:2:3::9"]
    public = ["1.2.3.4", "2a00:1:2:4::9", "64:ff9b::102:304"]

    assert list(filter(addresses.may_fetch_from, private + public)) == public


def test_the_computers_own_networks_are_known():
    assert ip_network("127.0.0.0/8") in addresses.own_networks()


@pytest.mark.parametrize(
    ("path", "reason"),
    [("/gone", "error 404"), ("/loop", "refuses"), ("/page", "not a picture"), ("/big", "large")],
)
def test_a_link_that_fails_says_why(web, settings, path, reason):
    settings.MAX_MEDIA_BYTES = 1000
    web.pages |= {"/page": b"<html>Sign in</html>", "/big": picture() + bytes(1000)}

    with pytest.raises(Refused, match=reason):
        fetch(web.url + path, "image")


def test_a_site_that_never_finishes_is_given_up(web, monkeypatch):
    monkeypatch.setattr(fetching, "WHOLE_SECONDS", 0.05)
    over = threading.Event()
    web.pages["/slow"] = lambda: over.wait() and b""

    with pytest.raises(Refused, match="too long"):
        fetch(f"{web.url}/slow", "video")
    over.set()


def test_a_pages_styles_name_no_picture_either(web):
    web.pages["/owl.png"] = picture()
    web.pages["/owl.html"] = (
        b"<style>p > b { background: URL( 'owl.png' ) }</style><p style='mask: url(owl.png)'>"
    )

    page = fetch(f"{web.url}/owl.html", "html").content.decode("utf-8-sig")

    inline = f"url(data:image/png;base64,{b64encode(picture()).decode()})"
    assert page == f'<style>p > b {{ background: {inline} }}</style><p style="mask: {inline}">'


def test_a_page_comes_with_its_files_and_without_their_names(web):
    web.pages["/owl.png"] = picture()
    web.pages["/owl.html"] = (
        '<!doctype html><meta charset="cp1251"><title>owl</title><link rel="canonical" href="owl">'
        '<meta http-equiv="refresh" content="0;url=owl"><script>if (1 < 2) go()</script>'
        '<a href="owl.html">Кто &lt;</a><img src="owl.png" srcset="owl.png 2x">'
    ).encode("cp1251")

    page = fetch(f"{web.url}/owl.html", "html").content.decode("utf-8-sig")

    assert page == (
        "<!doctype html><title></title><script>if (1 < 2) go()</script><a>Кто &lt;</a>"
        f'<img src="data:image/png;base64,{b64encode(picture()).decode()}">'
    )
