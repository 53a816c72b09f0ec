import gzip
import socket

import pytest

from jeopardy import environment
from packs.catalogues import fetching
from packs.catalogues.catalogue import Catalogue
from tests.packs.catalogues.asking import search
from tests.packs.catalogues.stand_ins import (
    API,
    as_json,
    make_certificate,
    redirect,
    reply,
    stand_in,
    trickle,
)

LISTING = f"{API}/packages"
TOO_LARGE = "reply is too large. The limit is 1.0\xa0KB; JEOPARDY_MAX_XML_BYTES changes it."
FAULTS = {
    "rate limit": (reply(status=429), "too many requests from here. Wait a minute"),
    "server error": (reply(status=503), "answers with an error"),
    "no body": (reply(), "cannot be read"),
    "a web page": (reply(b"<html>Sign in</html>"), "cannot be read"),
    "another shape": (as_json({"packs": []}), "cannot be read"),
    "a bad id": (as_json({"packages": [{"id": "../admin"}]}), "cannot be read"),
    "bad bytes": (reply(b'{"packages": [{"name": "\xff"}]}'), "cannot be read"),
    "endless redirects": (redirect(LISTING), "cannot be read"),
    "a broken redirect": (redirect("https://["), "cannot be read"),
    "cut short": (reply(b"{", Content_Length=99), "broke off"),
    "said to be large": (reply(b"{", Content_Length=2000), TOO_LARGE),
    "large": (reply(iter([b" " * 2000])), TOO_LARGE),
    "large once unpacked": (reply(gzip.compress(b" " * 2000), Content_Encoding="gzip"), TOO_LARGE),
}


@pytest.mark.parametrize(("answer", "message"), FAULTS.values(), ids=FAULTS)
def test_each_bad_reply_has_its_message(host, site, settings, answer, message):
    settings.MAX_XML_BYTES = 1024
    site.pages[LISTING] = answer

    assert message in search(host)["error"]


def test_a_bad_reply_is_not_remembered(host, site):
    site.pages[f"{API}/facets/tags"] = [reply(b"[" * 100_000), as_json({"a": 1})]

    assert ["error" in search(host) for _attempt in range(3)] == [True, True, False]


def test_a_trickle_ends_by_the_deadline(host, site, monkeypatch):
    monkeypatch.setattr(fetching, "REPLY_SECONDS", 0.2)
    site.pages[LISTING] = reply(trickle())

    assert search(host) == {"error": "127.0.0.1 is too slow just now. Try again later."}


def test_being_offline_has_its_message(host, settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.SIGAME_URL = f"https://127.0.0.1:{deaf.getsockname()[1]}"

        assert "cannot be reached. Check that this computer is online" in search(host)["error"]


def test_an_unknown_certificate_gets_no_request(host, site, settings, tmp_path):
    with stand_in(make_certificate(tmp_path / "unknown.pem")) as impostor:
        settings.SIGAME_URL = impostor.url

        assert "no safe connection" in search(host)["error"]
        assert impostor.asked == []


def test_a_redirect_is_followed_only_on_the_same_host_and_port_over_https(host, site, certificate):
    site.pages["/moved"] = as_json({"packages": []})
    with stand_in(certificate) as other:
        for url in (
            other.url,
            site.url.replace("127.0.0.1", "localhost"),
            site.url.replace("https", "http"),
        ):
            site.pages |= {LISTING: redirect("/hop"), "/hop": redirect(f"{url}/moved")}
            assert "which was not followed" in search(host)["error"]
        assert other.asked == site.queries("/moved") == []

    site.pages["/hop"] = redirect("moved")
    assert "html" in search(host)


@pytest.mark.parametrize(
    ("link", "followed"),
    [
        ("https://Quiz.example:443/a?b#c", "https://quiz.example/a?b"),
        ("http://quiz.example/a", "https://quiz.example/a"),
        ("https://other.example\\@quiz.example/a", "https://quiz.example/a"),
        ("https://quiz.example@other.example/a", None),
        ("https://quiz.example.other.example/a", None),
        ("https://files.quiz.example/a", None),
        ("https://quiz.example:8443/a", None),
        ("https://quiz.example:port/a", None),
        ("ftp://quiz.example/a", None),
        ("file:///a", None),
    ],
)
def test_a_link_is_rebuilt_on_the_catalogues_own_address(link, followed):
    assert Catalogue("https://quiz.example/store").own(link) == followed


@pytest.mark.parametrize("url", ["http://quiz.example", "quiz.example", "https://"])
def test_a_catalogues_address_must_be_https(monkeypatch, url):
    monkeypatch.setenv("JEOPARDY_SIGAME_URL", url)

    with pytest.raises(environment.BadSetting, match="use an https address"):
        environment.catalogue_url("JEOPARDY_SIGAME_URL", "https://quiz.example")
