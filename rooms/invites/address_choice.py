"""The address or tunnel chosen on a host's screen. It is kept in a file, to outlast a restart."""

import logging

import msgspec
from django.conf import settings
from msgspec import Struct
from msgspec.structs import replace

from rooms.clock import calendar_ms

logger = logging.getLogger(__name__)

FILE = "guest-address.json"
# Most tunnels get a new name at each run, and next week's QR code must not lead to a dead one.
ONE_EVENING_MS = 12 * 3_600_000
MOST_URLS = 20


class Choice(Struct, frozen=True):
    """The last of the `typed_urls` is in force."""

    preferred_ip: str | None = None
    typed_urls: tuple[str, ...] = ()
    made_at: int = 0

    def urls_ending_in(self, url: str) -> tuple[str, ...]:
        return (*(earlier for earlier in self.typed_urls if earlier != url), url)[-MOST_URLS:]


def save(choice: Choice) -> None:
    try:
        (settings.DATA_DIR / FILE).write_bytes(msgspec.json.encode(choice))
    except OSError as error:
        logger.warning("The guests' address will be forgotten at a restart: %s", error)


def load(configured_url: str) -> Choice:
    """An old tunnel still lets friends in, but leaves the link. A configured one comes first."""
    try:
        choice = msgspec.json.decode((settings.DATA_DIR / FILE).read_bytes(), type=Choice)
    except (OSError, msgspec.DecodeError):
        return Choice()
    if calendar_ms() - choice.made_at < ONE_EVENING_MS and not configured_url:
        return choice
    return replace(choice, preferred_ip=None, typed_urls=choice.urls_ending_in(configured_url))
