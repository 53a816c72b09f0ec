import re
from types import SimpleNamespace
from xml.etree import ElementTree

import ifaddr
import pytest
import qrcode

from rooms import invites
from rooms.invites import Invite
from rooms.invites.adapters import Address
from rooms.invites.qr import qr_svg, qr_text

LOOPBACK = ("lo", "127.0.0.1")
DOCKER = ("docker0", "172.17.0.1")
VPN = ("tun0", "10.5.0.2")
VIRTUALBOX = ("vboxnet0", "192.168.56.1")
WIFI = ("wlp3s0", "192.168.178.23")
LINK = "http://192.168.178.23:8000/join"


@pytest.fixture
def plug_in(monkeypatch):
    def plug_in(*pairs):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in pairs]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr("psutil.net_if_stats", dict)

    invites.listen_on("0.0.0.0", 8000)
    yield plug_in
    invites.listen_on("0.0.0.0", 8000)


@pytest.mark.parametrize(
    "names",
    [
        ["docker0", "tun0", "vboxnet0", "wlp3s0"],
        ["bridge100", "utun4", "vboxnet0", "en0"],
        [
            "Hyper-V Virtual Ethernet Adapter",
            "TAP-Windows Adapter V9",
            "VirtualBox Host-Only Ethernet Adapter",
            "Intel(R) Wi-Fi 6 AX201 160MHz",
        ],
        ["eth0", "eth1", "eth2", "eth3"],
    ],
)
def test_wifi_wins_over_docker_vpn_and_virtualbox(plug_in, names):
    ips = [ip for _, ip in (DOCKER, VPN, VIRTUALBOX, WIFI)]
    plug_in(LOOPBACK, *zip(names, ips, strict=True))

    invite = invites.current()

    assert invite.base_url == "http://192.168.178.23:8000"
    assert invite.addresses[0] == Address("192.168.178.23", names[-1])
    assert {address.ip for address in invite.addresses} == set(ips)
    assert invite.reachable


@pytest.mark.parametrize("real", [("en0", "172.20.10.2"), ("enp2s0", "10.0.0.7")])
def test_hotspot_or_cable_wins_over_a_vpn_in_a_homelier_range(plug_in, real):
    plug_in(("wg0", "192.168.9.2"), DOCKER, real)

    assert invites.current().chosen == real[1]


def test_host_switches_the_address_and_the_choice_outlasts_a_refresh(plug_in):
    plug_in(VPN, WIFI)

    assert invites.choose("10.5.0.2")

    assert invites.current().base_url == "http://10.5.0.2:8000"
    assert invites.refresh().chosen == "10.5.0.2"


def test_address_that_this_computer_lacks_cannot_be_chosen(plug_in):
    plug_in(LOOPBACK, WIFI)

    assert not invites.choose("10.5.0.2")
    assert not invites.choose("127.0.0.1")
    assert invites.current().chosen == "192.168.178.23"


def test_chosen_address_that_vanishes_gives_way_to_the_best(plug_in):
    plug_in(DOCKER, VPN, WIFI)
    invites.choose("10.5.0.2")

    plug_in(DOCKER, WIFI)

    assert invites.refresh().chosen == "192.168.178.23"


def test_new_address_shows_after_a_refresh_and_not_before(plug_in):
    plug_in(WIFI)
    before = invites.current()

    plug_in(("wlp3s0", "192.168.1.5"))

    assert invites.current() is before
    assert invites.refresh().base_url == "http://192.168.1.5:8000"
    assert len({before, invites.current(), invites.refresh()}) == 2


def test_no_network_is_unreachable_until_wifi_returns(plug_in):
    plug_in(LOOPBACK, ("wlp3s0", "169.254.7.7"), ("wlp3s0", ("fe80::1", 0, 3)))

    assert invites.current() == Invite("http://127.0.0.1:8000", (), "127.0.0.1", reachable=False)

    plug_in(LOOPBACK, WIFI)

    assert invites.refresh().reachable


@pytest.mark.parametrize(
    ("host", "base_url", "reachable"),
    [
        ("127.0.0.1", "http://127.0.0.1:9000", False),
        ("::1", "http://[::1]:9000", False),
        ("10.5.0.2", "http://10.5.0.2:9000", True),
    ],
)
def test_server_on_one_address_offers_no_other(plug_in, host, base_url, reachable):
    plug_in(LOOPBACK, VPN, WIFI)

    invites.listen_on(host, 9000)

    assert (invites.current().base_url, invites.current().reachable) == (base_url, reachable)
    assert not invites.choose("192.168.178.23")


def dark_modules(rows):
    return {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


def expected_modules():
    code = qrcode.QRCode(border=4)
    code.add_data(LINK)
    return dark_modules(code.get_matrix())


def test_svg_draws_the_code_inside_a_quiet_zone():
    markup = qr_svg(LINK)
    svg = ElementTree.fromstring(markup)

    drawn = set()
    for y, moves in re.findall(r"M0 (\d+)\.5([^M]+)", svg[1].get("d")):
        x = 0
        for move, length in re.findall(r"([hm])(\d+)", moves):
            if move == "h":
                drawn |= {(x + step, int(y)) for step in range(int(length))}
            x += int(length)

    assert drawn == expected_modules()
    assert svg.get("viewBox") == "0 0 37 37"
    assert "style" not in markup


def test_terminal_code_is_black_on_white_whatever_the_theme():
    rows = []
    for line in qr_text(LINK).splitlines():
        cells = re.fullmatch(r"\x1b\[38;5;16;48;5;231m([\xa0▀▄█]+)\x1b\[0m", line)[1]
        rows += [[cell in "▀█" for cell in cells], [cell in "▄█" for cell in cells]]

    assert dark_modules(rows) == expected_modules()


def test_disconnected_wifi_that_keeps_its_address_gives_way_to_the_cable(plug_in, monkeypatch):
    plug_in(("Wi-Fi", "192.168.1.7"), ("Ethernet", "10.0.0.7"))
    states = {"Wi-Fi": SimpleNamespace(isup=True), "Ethernet": SimpleNamespace(isup=True)}
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    assert invites.refresh().chosen == "192.168.1.7"

    states["Wi-Fi"].isup = False

    assert invites.refresh().addresses == (invites.Address("10.0.0.7", "Ethernet"),)
