"""This computer's network addresses, the likeliest to reach guests first."""

import re
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import ip_address, ip_network

import ifaddr
import psutil
from msgspec import Struct

# Linux and macOS report device names; Windows reports the driver's description.
VIRTUAL_ADAPTER = re.compile(
    r"^(br-|veth|virbr|lx[cd]|cni|podman|vmnet|vnic|bridge\d|u?tun|tap|wg|zt|ppp|ipsec|ham\d)"
    r"|docker|vbox|virtual|vmware|hyper-v|wsl|vpn|tunnel|wireguard|wintun|tailscale|zerotier"
    r"|hamachi|nordlynx|anyconnect|bluetooth",
    re.IGNORECASE,
)
WIRELESS_ADAPTER = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)

# The defaults of Docker, VirtualBox, libvirt and Tailscale, for adapters whose name says nothing.
VIRTUAL_RANGES = tuple(
    map(ip_network, ["172.17.0.0/16", "192.168.56.0/24", "192.168.122.0/24", "100.64.0.0/10"])
)
HOME_RANGES = tuple(map(ip_network, ["192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"]))


class Address(Struct, frozen=True):
    ip: str
    adapter: str


def usable_addresses(host: str) -> tuple[Address, ...]:
    listening = ip_address(host)
    if listening.is_loopback:
        return ()
    if not listening.is_unspecified:
        return tuple(address for address in _adapter_addresses() if address.ip == host)[:1]
    return tuple(sorted(filter(_suits_guests, _adapter_addresses()), key=_rank))


def _adapter_addresses() -> Iterator[Address]:
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return
    disconnected = _disconnected()
    for adapter in adapters:
        for entry in adapter.ips:
            ip = entry.ip if isinstance(entry.ip, str) else entry.ip[0]
            if entry.nice_name not in disconnected:
                yield Address(ip, adapter.nice_name)


def _disconnected() -> set[str]:
    """Windows goes on listing the address that such an adapter last had."""
    # An adapter that vanishes meanwhile is a RuntimeError there.
    with suppress(OSError, RuntimeError):
        return {name for name, state in psutil.net_if_stats().items() if not state.isup}
    return set()


def _suits_guests(address: Address) -> bool:
    ip = ip_address(address.ip)
    # An adapter gives itself a link-local address when no router answered.
    return ip.version == 4 and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _rank(address: Address) -> tuple[bool, bool, bool, int]:
    ip = ip_address(address.ip)
    homeliness = [ip in network for network in HOME_RANGES]
    return (
        bool(VIRTUAL_ADAPTER.search(address.adapter)),
        not WIRELESS_ADAPTER.search(address.adapter),
        any(ip in network for network in VIRTUAL_RANGES),
        [*homeliness, True].index(True),
    )
