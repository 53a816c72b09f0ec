"""Someone whom a group's chat vouches for at one table. Their key stands in for every cookie."""

import msgspec
from django.core import signing
from django.utils.crypto import salted_hmac
from msgspec import Struct

from history import names
from rooms.clock import calendar_ms

SALT = "rooms.telegram.passes"
LIFETIME_MS = 2 * 24 * 3_600_000


class Visitor(Struct, frozen=True):
    """`table` is its group's key. `names` are what they may be called, the best first."""

    table: str
    id: int
    names: tuple[str, ...]
    photo: str
    signed_in_at: int

    @property
    def key(self) -> str:
        return signing.Signer(salt=SALT).sign_object(msgspec.to_builtins(self), compress=True)

    @property
    def seat_token(self) -> str:
        """The same on each of their devices."""
        return salted_hmac(
            f"{SALT}.seat", f"{self.table}:{self.id}", algorithm="sha256"
        ).hexdigest()


def holder(shown: str) -> Visitor | None:
    try:
        visitor = msgspec.convert(signing.Signer(salt=SALT).unsign_object(shown), Visitor)
    except (signing.BadSignature, msgspec.ValidationError):
        return None
    return visitor if calendar_ms() - visitor.signed_in_at <= LIFETIME_MS else None


def short_name(raw: str, length: int = names.MAX_LENGTH) -> str:
    return names.clean(names.clean(raw)[:length])
