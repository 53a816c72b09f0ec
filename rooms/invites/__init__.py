"""The link that guests open: a tunnel or one of this computer's addresses, and its QR code."""

import re
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address, ip_network
from itertools import groupby

import ifaddr
import psutil
import qrcode
from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString
from msgspec import Struct

from games.engine.core import Refused
from rooms.clock import calendar_ms
from rooms.invites import address_choice, public_url
from rooms.invites.address_choice import Choice


class Address(Struct, frozen=True):
    ip: str
    adapter: str


class Invite(Struct, frozen=True):
    local_url: str
    addresses: tuple[Address, ...]
    chosen: str
    reachable: bool
    public_url: str = ""

    @property
    def base_url(self) -> str:
        """For guests. A link that holds one of the host's keys starts with `local_url`."""
        return self.public_url or self.local_url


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

QUIET_ZONE = 4
# Themes repaint the first sixteen colours, but Windows' legacy console has no others.
BLACK_ON_WHITE = "\x1b[22;30;107m" if sys.platform == "win32" else "\x1b[38;5;16;48;5;231m"
PLAIN = "\x1b[0m"
HALF_BLOCKS = " ▄▀█"

_lock = threading.RLock()
_host = "0.0.0.0"
_port = 8000
_choice = Choice()
_invite: Invite | None = None


def listen_on(host: str, port: int) -> None:
    global _host, _port, _choice, _invite
    with _lock:
        _host, _port, _choice, _invite = host, port, address_choice.load(_configured_url()), None


def current() -> Invite:
    return _invite or refresh()


def refresh() -> Invite:
    """Read the adapters again. This can take tens of milliseconds, so call it off the loop."""
    return _publish(_usable_addresses())


def choose(ip: str) -> bool:
    """Put another of this computer's addresses in the link; False if it has no such address."""
    with _lock:
        if ip not in (address.ip for address in current().addresses):
            return False
        _make(ip, _choice.typed_urls)
        return True


def use_tunnel(text: str) -> None:
    """Put this address in the link, or with none the computer's own again. May raise Refused."""
    url = public_url.clean(text)
    with _lock:
        _make(_choice.preferred_ip, _choice.urls_ending_in(url))


def choice() -> Choice:
    return _choice


def adopt(made: Choice) -> None:
    """Unless a later choice is in force."""
    global _choice
    with _lock:
        if made.made_at > _choice.made_at:
            _choice = made
            _publish(current().addresses)


def _make(preferred_ip: str | None, typed_urls: tuple[str, ...]) -> None:
    adopt(Choice(preferred_ip, typed_urls, max(calendar_ms(), _choice.made_at + 1)))
    address_choice.save(_choice)


def public_urls() -> set[str]:
    """All that the link has named, since changing it must not shut out those who came by it."""
    return {_configured_url(), *_choice.typed_urls} - {""}


def own_url() -> str:
    """Where a browser on this computer finds the server, with or without a network."""
    return _configured_url() if settings.HTTPS else listening_url()


def listening_url() -> str:
    return _url(_own_ip())


def _publish(addresses: tuple[Address, ...]) -> Invite:
    global _invite
    with _lock:
        ips = [address.ip for address in addresses]
        preferred, typed = _choice.preferred_ip, _choice.typed_urls
        chosen = preferred if preferred in ips else next(iter(ips), _own_ip())
        tunnel = typed[-1] if typed else _configured_url()
        if settings.HTTPS:
            # The computer's own addresses speak plain HTTP, where nobody can sign in.
            _invite = Invite(own_url(), (), chosen, True, tunnel)
        else:
            _invite = Invite(_url(chosen), addresses, chosen, bool(addresses), tunnel)
        return _invite


def _configured_url() -> str:
    """`serve` refuses to start on a bad one, and other subcommands do without."""
    with suppress(Refused):
        return public_url.clean(settings.PUBLIC_URL)
    return ""


def _own_ip() -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(_host, _host)


def _url(ip: str) -> str:
    return f"http://[{ip}]:{_port}" if ":" in ip else f"http://{ip}:{_port}"


def _usable_addresses() -> tuple[Address, ...]:
    listening = ip_address(_host)
    if listening.is_loopback:
        return ()
    if not listening.is_unspecified:
        return tuple(address for address in _adapter_addresses() if address.ip == _host)[:1]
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


@lru_cache(maxsize=512)
def qr_svg(text: str) -> SafeString:
    """A code that fills its container's width. It is hidden from screen readers: show the link."""
    modules = _modules(text)
    return format_html(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" class="qr" '
        'shape-rendering="crispEdges" aria-hidden="true">'
        '<rect width="{size}" height="{size}" fill="#fff"/>'
        '<path stroke="#000" d="{path}"/></svg>',
        size=len(modules),
        path="".join(_row_path(y, row) for y, row in enumerate(modules) if any(row)),
    )


def _row_path(y: int, row: list[bool]) -> str:
    runs = [(dark, len(list(run))) for dark, run in groupby(row)]
    moves = (f"h{length}" if dark else f"m{length} 0" for dark, length in runs[:-1])
    return f"M0 {y}.5{''.join(moves)}"


def qr_text(text: str) -> str:
    """A code for a terminal. It sets its own colours, since scanners need dark on light."""
    modules = _modules(text)
    blank = [False] * len(modules)
    lines = map(_half_blocks, modules[::2], [*modules[1::2], blank])
    return "\n".join(line + PLAIN for line in lines)


def _half_blocks(upper: list[bool], lower: list[bool]) -> str:
    pairs = zip(upper, lower, strict=True)
    return BLACK_ON_WHITE + "".join(HALF_BLOCKS[2 * top + bottom] for top, bottom in pairs)


def _modules(text: str) -> list[list[bool]]:
    code = qrcode.QRCode(border=QUIET_ZONE)
    code.add_data(text)
    return [[bool(module) for module in row] for row in code.get_matrix()]
