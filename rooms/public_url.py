"""Makes a tunnel's address out of whatever the host has typed or pasted."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from games.engine.core import Refused

# Tunnels print their address inside a line of other text, and the whole line gets copied.
LINK = re.compile(r"https?://\S+", re.IGNORECASE)
# A phone's keyboard puts a space after a full stop.
SPACED_DOT = re.compile(r" ?\. ?")
USUAL_PORTS = {"http": 80, "https": 443}


def clean(text: str) -> str:
    """Scheme, name and port, written as a browser writes an origin. Blank text stays blank."""
    text = SPACED_DOT.sub(".", " ".join(text.split()))
    if not text:
        return ""
    link = LINK.search(text)
    try:
        parts = urlsplit(link[0] if link else f"//{text}")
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
