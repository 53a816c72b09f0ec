"""The link that guests open: a tunnel or one of this computer's addresses."""

import threading
from contextlib import suppress

from django.conf import settings
from msgspec import Struct

from games.engine.core import Refused
from rooms.clock import calendar_ms
from rooms.invites import address_choice, public_url
from rooms.invites.adapters import Address, usable_addresses
from rooms.invites.address_choice import Choice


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
    return _publish(usable_addresses(_host))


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
