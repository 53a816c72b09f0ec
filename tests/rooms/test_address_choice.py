"""The link and the QR code in a running room."""

import ifaddr
import pytest

from rooms import invites
from rooms.consumers import registry
from rooms.invites.qr import qr_svg

DOCKER, VPN, VIRTUALBOX, WIFI = "172.17.0.1", "10.5.0.2", "192.168.56.1", "192.168.178.23"


@pytest.fixture
def adapters(monkeypatch):
    """Only their list is made up: nothing listens on these addresses or connects to them."""
    plugged = {"docker0": DOCKER, "tun0": VPN, "vboxnet0": VIRTUALBOX, "wlan0": WIFI}

    def get_adapters():
        pairs = list(plugged.items())
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in pairs]

    monkeypatch.setattr(ifaddr, "get_adapters", get_adapters)
    monkeypatch.setattr("psutil.net_if_stats", dict)
    monkeypatch.setattr(registry, "ROUND_S", 0.01)
    invites.listen_on("0.0.0.0", 8000)
    yield plugged
    invites.listen_on("0.0.0.0", 8000)


async def assert_invites_to(party, ip):
    link = f"http://{ip}:8000/join/{party.code}"
    for screen in (party.host, party.tv):
        while qr_svg(link) not in screen.parts["stage"]:
            await screen.next_of("update")
    assert link in party.host.find("welcome").text
    assert link in party.host.find("entrance").text
    assert f"{ip}:8000/join" in party.tv.find("welcome").text


async def test_the_qr_code_has_the_wifi_address_and_the_host_can_switch(adapters, site):
    party, next_door = await site.party(), await site.party()
    await assert_invites_to(party, WIFI)

    await party.order("use_address", ip=VPN)

    await assert_invites_to(party, VPN)
    await assert_invites_to(next_door, VPN)


async def test_only_the_host_switches_and_only_to_this_computers_address(adapters, site):
    party = await site.party("Anna")

    assert await party.do(party.host, type="use_address", ip="192.168.1.1") == "address_gone"
    assert await party.do(party.tv, type="use_address", ip=VPN) == "not_allowed"
    assert await party.do(party["Anna"], type="use_address", ip=VPN) == "not_allowed"

    await assert_invites_to(party, WIFI)
    assert VPN not in "".join(party.tv.frames + party["Anna"].frames)


async def test_a_changed_address_brings_a_new_qr_code(adapters, site):
    party = await site.party()

    adapters["wlan0"] = "192.168.0.7"

    await assert_invites_to(party, "192.168.0.7")


async def test_the_host_is_warned_until_there_is_a_network(adapters, site):
    adapters.clear()
    party = await site.party()
    assert "Phones cannot reach this computer" in party.host.find("welcome").text

    adapters["wlan0"] = WIFI

    await assert_invites_to(party, WIFI)
    assert "Phones cannot reach" not in party.host.find("welcome").text


async def test_a_lobby_with_no_phone_offers_help_after_a_minute(adapters, site):
    party = await site.party()

    advice = party.host.find("help")
    assert (
        party.host.updates()[-1]["origin"] + int(advice["data-show-from"]) == site.wall.ms + 60_000
    )
    assert all(word in advice.text for word in ("Wi-Fi", "isolation", "firewall", "tunnel"))

    await party.join("Anna")
    assert party.host.find("help") is None
