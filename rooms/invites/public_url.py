"""Makes a tunnel's address out of whatever the host has typed or pasted."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.http.request import validate_host

from games.engine.core import Refused

# A whole banner, and still within the default limit on a socket's message.
LONGEST_PASTE = 3000
# Tunnels print their address among other text and other links, and all of it gets copied.
LINK = re.compile(r"https?://(?:\[[\da-f:.]+\]|[\w@.-]+)(?::\d+)?(?:/[\w/.-]*)?", re.IGNORECASE)
# The services' own sites, which their banners and errors link to.
NEVER_A_TUNNEL = (
    ".cloudflare.com",
    ".ngrok.com",
    ".tailscale.com",
    "admin.localhost.run",
    "api.trycloudflare.com",
    "console.serveo.net",
    "dashboard.pinggy.io",
    "localhost.run",
    "pinggy.io",
    "serveo.net",
    "trycloudflare.com",
)
# A tunnel prints its bare address. A link that goes deeper is to some help, unless it is ours.
OUR_PATH = re.compile(r"/?\.*|/(board|host|join)(/\d{4})?\.*")
# A phone's keyboard puts a space after a full stop.
SPACED_DOT = re.compile(r" ?\. ?")
USUAL_PORTS = {"http": 80, "https": 443}


def clean(text: str) -> str:
    """Scheme, name and port, written as a browser writes an origin. Blank text stays blank."""
    typed = SPACED_DOT.sub(".", " ".join(text.split()))
    if not typed:
        return ""
    # The field cuts a longer text off, perhaps in the middle of a name.
    links = [link[0] for link in LINK.finditer(text) if link.end() < LONGEST_PASTE]
    typed = typed.rstrip(",;|!")
    is_alone = " " not in typed and typed.lower().startswith(("http://", "https://"))
    return _among(links) if links and not is_alone else _origin(typed)


def _among(links: list[str]) -> str:
    """It does not guess between two, since a wrong guess would send the guests to a stranger."""
    origins, refusal = set(), Refused("no_tunnel_address")
    for link in links:
        try:
            origin = _origin(link)
        except Refused as error:
            refusal = error if len(links) == 1 else refusal
        else:
            if OUR_PATH.fullmatch(urlsplit(link).path):
                origins.add(origin)
    # Beside the tunnel's own address stand its plain twin, and the server that it leads to.
    origins = {origin for origin in origins if origin.startswith("https:")} or origins
    if len(origins) > 1:
        raise Refused("several_addresses")
    if not origins:
        raise refusal
    return origins.pop()


def _origin(text: str) -> str:
    try:
        parts = urlsplit(text if LINK.match(text) else f"//{text}")
        name, port = (parts.hostname or "").rstrip(".").encode("idna").decode(), parts.port
        # A tunnel has a certificate; a bare address or an odd port is a forwarded one with none.
        is_plain = _is_ip(name) or port not in (None, USUAL_PORTS["https"])
        scheme = parts.scheme or ("http" if is_plain else "https")
        url = f"{scheme}://[{name}]" if ":" in name else f"{scheme}://{name}"
        URLValidator()(url)
    except (ValueError, ValidationError) as error:
        raise Refused("not_an_address") from error
    if parts.username is not None or port == 0:
        raise Refused("not_an_address")
    if _is_this_computer(name):
        raise Refused("address_is_local")
    if validate_host(name, NEVER_A_TUNNEL):
        raise Refused("no_tunnel_address")
    return url if port in (None, USUAL_PORTS[scheme]) else f"{url}:{port}"


def _is_ip(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _is_this_computer(name: str) -> bool:
    if _is_ip(name):
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    return name.split(".")[-1] == "localhost"
