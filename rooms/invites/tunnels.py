"""What the host should know about the tunnel in use. Sources: docs/server/configuration.md."""

from contextlib import suppress
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from msgspec import Struct

from rooms.match.roster import Roster

Service = Literal["cloudflare", "localtunnel", "ngrok"]

SERVICES: dict[str, Service] = {
    ".loca.lt": "localtunnel",
    ".ngrok-free.app": "ngrok",
    ".ngrok-free.dev": "ngrok",
    ".ngrok.io": "ngrok",
    ".trycloudflare.com": "cloudflare",
}
MEGABYTE = 10**6
# A month of ngrok's free plan.
FREE_BYTES = 1000 * MEGABYTE
FREE_REQUESTS = 20_000
# The most that one screen's first visit takes. Tests hold the pages to both.
VISIT_BYTES = 200_000
VISIT_REQUESTS = 34


class Media(Struct, frozen=True):
    files: int = 0
    size: int = 0


class Advice(Struct, frozen=True):
    """`megabytes` and `requests` are what this game would send through the tunnel."""

    service: Service
    megabytes: int = 0
    requests: int = 0
    passes_free_plan: bool = False


def weigh(folder: Path) -> Media:
    """A room keeps only its own questions' files. Links that it has yet to fetch are unknown."""
    sizes = []
    with suppress(OSError):
        for file in folder.iterdir():
            with suppress(OSError):
                sizes.append(file.stat().st_size)
    return Media(len(sizes), sum(sizes))


def advise(public_url: str, media: Media, roster: Roster) -> Advice | None:
    name = urlsplit(public_url).hostname or ""
    service = next((one for suffix, one in SERVICES.items() if name.endswith(suffix)), None)
    if service != "ngrok":
        return Advice(service) if service else None
    phones = roster.with_phones
    # A tunnel is for somebody, and the host should hear of a heavy pack before they come.
    viewers = max(sum(not person.has_tv for person in phones), 1)
    visits = max(len(phones), viewers)
    size = viewers * media.size + visits * VISIT_BYTES
    requests = viewers * media.files + visits * VISIT_REQUESTS
    passes = size > FREE_BYTES or requests > FREE_REQUESTS
    return Advice(service, -(-size // MEGABYTE), requests, passes)
