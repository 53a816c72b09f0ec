"""The names the site answers under. Refusing the rest stops DNS rebinding."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from rooms import invites
from rooms.invites import tunnels

# Nobody can register a name under these, so only a local resolver can point one at us.
HOME_SUFFIXES = (
    ".corp",
    ".home",
    ".home.arpa",
    ".internal",
    ".intranet",
    ".lan",
    ".local",
    ".localdomain",
    ".localhost",
    ".private",
    ".test",
)


def is_home(host: str) -> bool:
    """Whether a Host header names this computer from inside its own network."""
    name = _name(host)
    try:
        return not ip_address(name).is_global
    except ValueError:
        return bool(name) and ("." not in name or name.endswith(HOME_SUFFIXES))


def is_allowed(host: str) -> bool:
    if is_home(host):
        return True
    # Some campus networks hand out public addresses, and then the QR code holds one.
    own_ips = [address.ip for address in invites.current().addresses]
    urls = [*invites.public_urls(), *settings.CSRF_TRUSTED_ORIGINS]
    in_links = [_name(urlsplit(url).netloc) for url in urls]
    name = _name(host)
    # The tunnel services answer for their names themselves, so no stranger can point one at us.
    allowed = [*tunnels.SERVICES, *settings.PUBLIC_HOSTS, *own_ips, *in_links]
    return bool(name) and validate_host(name, allowed)


def _name(host: str) -> str:
    name, _port = split_domain_port(host)
    return name.strip("[]")
