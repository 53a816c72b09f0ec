"""The site outside its rooms, when one request lands on one process and the next on another."""

import asyncio
import json
import re

import pytest

from tests.cluster.rig import Balancer, cluster
from tests.deploy import forms
from tests.rooms import remote
from tests.rooms.markup import parse
from tests.rooms.party import Party
from tests.rooms.screens import TIMEOUT_SECONDS
from tests.server import Server
from tests.services import free_port


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(remote.LAX_LIMITS, "JEOPARDY_MAX_WRONG_PASSWORDS_A_MINUTE", "2")
        with cluster(tmp_path_factory.mktemp("data")) as rig:
            patch.undo()
            yield rig
            assert "Traceback" not in rig.first.output + rig.second.output


@pytest.fixture
async def sites(rig):
    """The host signs in through the first process only."""
    async with remote.Site(rig.first) as first, remote.Site(rig.second) as second:
        first.host.fetch(rig.first.host_key_path)
        for cookie in first.host.cookies:
            second.host.cookies.set_cookie(cookie)
        yield first, second


async def test_the_admin_commands_a_room_that_another_process_runs(sites):
    code = sites[0].open()
    await (await sites[0].connect("board", code)).catch_up()
    party = await Party(Balancer(*sites), code).gather("Anna", "Boris", "Vera")
    await party.lead("next")
    admin = sites[1].host
    listing = admin.fetch(f"/admin/rooms/room/?q={code}").body
    page = re.search(r"/admin/rooms/room/\d+/", listing)[0]
    buttons = parse(admin.fetch(f"{page}change/").body).having("formaction")
    assert "Anna, Boris, Vera" in listing

    assert "has been removed" in forms.post(admin, buttons[1]["formaction"]).body
    await party.catch_up()
    assert list(party.scores) == ["Anna", "Vera"]

    assert "has been ended" in forms.post(admin, buttons[-1]["formaction"]).body
    await party.tv.until_shown("results")

    forms.post(admin, f"{page}delete/", post="yes")
    assert {(await screen.last_words())["code"] for screen in party.screens} == {"no_room"}


async def test_an_upload_and_its_import_may_change_process_at_every_step(sites):
    first, second = (site.host for site in sites)
    upload = forms.announce(first, "Owls.csv", len(forms.CSV))
    job = f"/editor/import/{upload['id']}"

    assert forms.put(second, f"{upload['url']}?offset=0", forms.CSV[:30]) == 200
    assert forms.put(first, f"{upload['url']}?offset=30", forms.CSV[30:]) == 200
    assert "progress" in json.loads(forms.post(second, job).body)
    assert "Who caws?" in forms.outcome(first, upload)["preview"]
    for browser in (second, first):
        forms.post(browser, job, confirmed="1")
    report = forms.outcome(first, upload)["url"]

    assert "Owls" in first.fetch(report).body
    pack = int(re.search(r"\d+", report)[0])
    assert first.fetch(f"/editor/packs/{pack + 1}/report").status == 404


def test_wrong_passwords_are_counted_across_processes(rig):
    browsers = [remote.Browser(server) for server in (rig.first, rig.second)]

    assert [forms.guess_password(one) for one in browsers * 2] == [True, True, False, False]


async def test_the_guests_link_set_in_one_process_reaches_the_other(sites):
    party = await sites[0].party()
    under_the_name = {"Host": "quiz.example.com"}
    assert sites[1].host.fetch("/join", headers=under_the_name).status == 400

    await party.order("use_tunnel", url="quiz.example.com")

    async with asyncio.timeout(TIMEOUT_SECONDS):
        while sites[1].host.fetch("/join", headers=under_the_name).status != 200:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    elsewhere = await sites[1].party()
    assert f"quiz.example.com/join/{elsewhere.code}" in "".join(elsewhere.host.parts.values())


async def test_a_nul_in_an_address_is_no_server_error(sites):
    for path in ("/editor?q=%00", "/history?q=%00", "/admin/rooms/room/?q=%00", "/join?code=%00"):
        assert sites[0].host.fetch(path).status < 500, path


def test_a_server_does_not_start_without_its_redis(rig):
    env = {**rig.first.env, "REDIS_URL": f"redis://:swordfish@127.0.0.1:{free_port()}/0"}
    address = ["--host", "127.0.0.1", "--port", "0"]

    result = Server(rig.first.data_dir, env=env).run("serve", *address, check=False)

    assert re.fullmatch(r"CommandError: REDIS_URL: cannot connect: .+\n", result.stderr)
    assert "swordfish" not in result.stderr


async def test_while_redis_is_away_the_pages_that_need_it_say_so(rig, sites):
    host = sites[0].host
    rig.redis.stop()
    try:
        sign_in = forms.post(remote.Browser(rig.first), "/host/sign-in", password="a guess")
        assert (sign_in.status, "needs Redis" in sign_in.body) == (503, True)
        assert host.fetch(f"/editor/import/{'0' * 32}").status == 503
        assert host.fetch("/editor").status == 200
    finally:
        rig.redis.start()

    assert forms.guess_password(remote.Browser(rig.first))
