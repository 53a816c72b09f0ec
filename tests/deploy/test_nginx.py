"""The cluster's Compose settings and the nginx example, with real programs and TLS on loopback."""

import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.deploy import files, forms
from tests.deploy.rig import NAME, Browser, Container, Nginx, Site, has_ipv6
from tests.rooms import remote
from tests.services import Postgres, Redis, free_port

MB = 1024 * 1024


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    data_dir = tmp_path_factory.mktemp("data")
    with ExitStack() as exits:
        redis, postgres = exits.enter_context(Redis()), exits.enter_context(Postgres())
        env = files.cluster_settings(PUBLIC_URL=Nginx.url, POSTGRES_PASSWORD="swordfish")
        env["REDIS_URL"] = files.replaced(
            env["REDIS_URL"], {"redis:6379": f"127.0.0.1:{redis.port}"}
        )
        here = {"//jeopardy:": "//quiz:", "postgres:5432/jeopardy": postgres.url.partition("@")[2]}
        env["DATABASE_URL"] = files.replaced(env["DATABASE_URL"], here)
        env["JEOPARDY_TRUSTED_PROXIES"] += ",127.0.0.1"
        env |= {**remote.LAX_LIMITS, "JEOPARDY_MAX_WRONG_PASSWORDS_A_MINUTE": "1"}
        servers = [
            exits.enter_context(Container(files.image_command(), data_dir, env)) for _ in range(2)
        ]
        ports = {"server-1:8000": servers[0].port, "server-2:8000": servers[1].port}
        nginx = exits.enter_context(Nginx("upstream-cluster.conf", ports))
        nginx.host_key_path = servers[0].host_link().removeprefix(nginx.url)
        yield SimpleNamespace(nginx=nginx, servers=servers, data_dir=data_dir)
        assert not any("Traceback" in server.output for server in servers)


@pytest.fixture
def host(rig):
    browser = Browser(rig.nginx)
    assert browser.fetch(rig.nginx.host_key_path).url == f"https://{NAME}/host"
    return browser


def test_plain_http_leads_to_https_where_cookies_are_secure(rig, host):
    with host.opener.open(f"http://{NAME}/join") as page:
        assert page.url == f"https://{NAME}/join"
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
    assert {cookie.secure for cookie in host.cookies} == {True}


def test_the_health_check_is_not_sent_away_to_https(rig):
    assert all(server.is_healthy() for server in rig.servers)


async def test_a_game_is_played_over_secure_sockets_on_both_servers(rig):
    async with Site(rig.nginx) as site:
        party = await site.party("Anna", "Boris")
        assert f"{NAME}/join/{party.code}" in "".join(party.host.parts.values())
        await party.lead("next")
        await party.lead("next")
        await party.lead("open_cell", theme=0, index=0)
        await party.lead("next")
        await remote.win_the_race(party, "Boris")
        await party.lead("judge", correct=True)

        assert party.scores == {"Anna": 0, "Boris": 100}
    assert all(f"127.0.0.1:{server.port} " in rig.nginx.logs for server in rig.servers)


def test_slices_pass_up_to_the_server_s_own_limit_on_a_body(host, settings):
    limit = settings.MAX_BODY_BYTES
    upload = forms.announce(host, "large.siq", MB + limit)

    assert forms.put(host, f"{upload['url']}?offset=0", bytes(upload["slice_bytes"])) == 200
    assert forms.put(host, f"{upload['url']}?offset={MB}", bytes(limit)) == 200
    assert forms.put(host, f"{upload['url']}?offset=0", bytes(limit + 1)) == 413


def test_media_is_served_by_range_and_may_still_be_framed(rig, host):
    path = forms.room_media_path(host, rig.data_dir)
    size = (rig.data_dir / path[1:]).stat().st_size

    part = Browser(rig.nginx).fetch(path, headers={"Range": "bytes=10-19"})

    assert (part.status, part.headers["Content-Range"]) == (206, f"bytes 10-19/{size}")
    assert "frame-ancestors 'self'" in part.headers["Content-Security-Policy"]


def test_each_visitor_is_counted_by_their_own_address_whatever_they_claim(rig):
    guesser, neighbour = Browser(rig.nginx, "127.0.0.2"), Browser(rig.nginx, "127.0.0.3")

    assert forms.guess_password(guesser)
    assert not forms.guess_password(guesser, {"X-Forwarded-For": "203.0.113.7"})
    assert forms.guess_password(neighbour)


@pytest.mark.skipif(not has_ipv6(), reason="needs IPv6 on loopback")
def test_an_ipv6_visitor_reaches_nginx_itself_and_is_counted_by_their_own_address(rig):
    guesser, neighbour = Browser(rig.nginx, "::1"), Browser(rig.nginx, "127.0.0.4")

    assert forms.guess_password(guesser)
    assert not forms.guess_password(guesser)
    assert forms.guess_password(neighbour)
    assert re.search("^::1 ", rig.nginx.logs, re.MULTILINE)


def test_no_log_holds_a_secret(rig, host):
    code = Site(rig.nginx).open()
    paths = [
        rig.nginx.host_key_path,
        forms.pairing_path(host, code),
        forms.room_media_path(host, rig.data_dir),
        f"/board/{code}?key=0123456789",
    ]
    for path in paths:
        assert host.fetch(path, headers={"Referer": rig.nginx.url + path}).status == 200
    # nginx logs a request after it has answered it.
    host.fetch("/healthz")

    logs = rig.nginx.logs + "".join(server.output for server in rig.servers)
    assert '"GET /host/key/[hidden]" 302' in logs
    assert [path for path in paths if re.split("[/=]", path)[-1] in logs] == []


def test_a_failed_request_is_logged_without_its_secret():
    with Nginx("upstream-one.conf", {"127.0.0.1:8000": free_port()}) as nginx:
        for path in ("/host/key/0123456789", "/healthz"):
            assert Browser(nginx).fetch(path).status == 502

        assert '"GET /host/key/[hidden]" 502' in nginx.logs
        assert "0123456789" not in nginx.logs
