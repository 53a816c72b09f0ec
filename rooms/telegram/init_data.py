"""Checks what Telegram hands a Mini App: core.telegram.org/bots/webapps."""

import hmac
from typing import Annotated
from urllib.parse import parse_qsl

import msgspec
from msgspec import Meta, Struct

from rooms.access.visitors import Visitor, short_name
from rooms.clock import calendar_ms

MOST_AHEAD_S = 60
LONGEST_PHOTO_URL = 300


class Invalid(Exception):
    pass


class Stale(Invalid):
    pass


class User(Struct, frozen=True, omit_defaults=True):
    id: Annotated[int, Meta(gt=0, le=2**63 - 1)]
    first_name: str = ""
    last_name: str = ""
    username: str = ""
    language_code: str = ""
    photo_url: str = ""

    def visiting(self, table: str) -> Visitor:
        spellings = (self.first_name, f"{self.first_name} {self.last_name}", self.username)
        called = tuple(filter(None, map(short_name, spellings))) or (str(self.id),)
        is_fit = self.photo_url.startswith("https://") and len(self.photo_url) <= LONGEST_PHOTO_URL
        return Visitor(table, self.id, called, self.photo_url if is_fit else "", calendar_ms())


class Launch(Struct, frozen=True):
    user: User
    start_param: str


def verify(raw: str, token: str, *, now_s: int, lifetime_s: int) -> Launch:
    try:
        fields = _signed_fields(raw, token)
        age_s = now_s - int(fields["auth_date"])
        user = msgspec.json.decode(fields["user"], type=User)
    except (KeyError, ValueError, msgspec.DecodeError) as error:
        raise Invalid from error
    if age_s < -MOST_AHEAD_S:
        raise Invalid
    if age_s > lifetime_s:
        raise Stale
    return Launch(user, fields.get("start_param", ""))


def _signed_fields(raw: str, token: str) -> dict[str, str]:
    pairs = parse_qsl(raw, keep_blank_values=True, strict_parsing=True, errors="strict")
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise Invalid
    shown = fields.pop("hash")
    message = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.digest(secret, message.encode(), "sha256").hex()
    if not hmac.compare_digest(expected.encode(), shown.encode()):
        raise Invalid
    return fields
