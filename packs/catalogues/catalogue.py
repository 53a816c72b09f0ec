"""What every catalogue has: one host that its requests stay on, and words for each failure."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit, urlunsplit

from django.utils.translation import gettext as _

from packs.draft import Refused

Fault = Literal[
    "off", "offline", "untrusted", "slow", "cut", "busy", "down", "gone", "malformed", "away"
]


class Unavailable(Refused):
    def __init__(self, message: str, fault: Fault) -> None:
        super().__init__(message)
        self.fault = fault


@dataclass(frozen=True)
class Catalogue:
    """`url` is blank when the catalogue is switched off."""

    url: str

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    def own(self, link: str) -> str | None:
        """The link as it may be followed, or None if it leads to another host or port.

        A service behind a proxy may write its own links with http, so those are tried with https.
        """
        home = urlsplit(self.url)
        with suppress(ValueError):
            parts = urlsplit(link)
            is_web = parts.scheme == "https" or (parts.scheme == "http" and parts.port is None)
            if is_web and (parts.hostname, parts.port or 443) == (home.hostname, home.port or 443):
                return urlunsplit(("https", home.netloc, parts.path, parts.query, ""))
        return None

    def failure(self, fault: Fault) -> Unavailable:
        messages: dict[Fault, str] = {
            "off": _("This catalogue is switched off on this server."),
            "offline": _("%(site)s cannot be reached. Check that this computer is online."),
            "untrusted": _(
                "There is no safe connection to %(site)s. "
                "Check this computer's date, and whether the Wi-Fi wants you to sign in."
            ),
            "slow": _("%(site)s is too slow just now. Try again later."),
            "cut": _("The connection to %(site)s broke off. Try again."),
            "busy": _("%(site)s has had too many requests from here. Wait a minute and try again."),
            "down": _("%(site)s answers with an error. Try again later."),
            "gone": _("%(site)s no longer has this."),
            "malformed": _("%(site)s sent a reply that cannot be read. Try again later."),
            "away": _("%(site)s points to another site or an unsafe link, which was not followed."),
        }
        return Unavailable(messages[fault] % {"site": self.host}, fault)
