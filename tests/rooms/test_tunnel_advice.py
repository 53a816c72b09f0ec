"""What the host is told about the tunnel's service."""

import pytest

from rooms.invites import tunnels
from rooms.storage import store
from tests.rooms.party import Party
from tests.rooms.test_public_url import TUNNEL, fresh_link

__all__ = ["fresh_link"]

NGROK = "owl.ngrok-free.dev"


async def party_with_media(site, megabytes, *names):
    code = await site.open()
    folder = store.media_folder((await store.call(store.load, code)).id)
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "film.mp4").open("wb") as film:
        film.truncate(megabytes * tunnels.MEGABYTE)
    return await Party(site, code).gather(*names)


def warning(party):
    found = party.host.find("tunnel-warning")
    return found and found.text


async def test_localtunnel_is_not_offered_and_whoever_uses_it_is_told_why(site):
    party = await site.party()
    assert "localtunnel" not in "".join(party.host.parts.values())

    await party.order("use_tunnel", url="owl.loca.lt")

    assert "ten connections at most" in warning(party)


async def test_cloudflares_limits_are_named_before_the_choice_and_while_it_is_in_use(site):
    party = await site.party()

    for url, is_named in (("", True), (TUNNEL, True), (NGROK, False), ("quiz.example.com", False)):
        await party.order("use_tunnel", url=url)
        words = party.host.find("tunnel").text
        assert ("Russia" in words, "200 requests" in words) == (is_named, is_named)
        assert warning(party) is None


async def test_the_host_is_warned_once_the_remote_players_would_pass_ngroks_free_plan(site):
    party = await party_with_media(site, 400, "Anna", "Boris", "Vera")
    await party.order("use_tunnel", url=NGROK)
    for name in ("Anna", "Boris"):
        await party.do(party[name], type="set_tv", has_tv=False)
    assert "about 801 MB" in party.host.find("tunnel").text
    assert warning(party) is None

    await party.do(party["Vera"], type="set_tv", has_tv=False)

    assert "about 1201 MB" in warning(party)
    assert "ngrok's" not in "".join([*party.tv.parts.values(), *party["Vera"].parts.values()])

    await party.order("use_tunnel", url=TUNNEL)

    assert warning(party) is None


async def test_a_pack_too_heavy_for_one_friend_is_warned_of_before_anyone_comes(site):
    party = await party_with_media(site, 1000)

    await party.order("use_tunnel", url=NGROK)

    assert "would pass ngrok's free plan" in warning(party)


@pytest.mark.parametrize(("files", "is_warned"), [(9000, False), (10_000, True)])
async def test_many_small_files_pass_the_plan_by_their_requests(
    site, monkeypatch, files, is_warned
):
    monkeypatch.setattr(tunnels, "weigh", lambda folder: tunnels.Media(files, size=files))
    party = await site.party("Anna", "Boris")
    await party.order("use_tunnel", url=NGROK)

    for phone in party.phones.values():
        await party.do(phone, type="set_tv", has_tv=False)

    assert bool(warning(party)) == is_warned
