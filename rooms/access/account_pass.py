"""Lets a page tell its room whose account it shows, and a socket know if it is still signed in."""

from datetime import timedelta
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.core.signing import BadSignature, TimestampSigner
from django.db import Error as DatabaseFailure
from django.http import HttpRequest, parse_cookie
from msgspec.structs import replace

from history.accounts.current import account_of
from rooms.protocol import AnyCommand, Hello, Pong
from rooms.storage import store

# Room codes come round again, so a pass cannot be good for ever.
LIFETIME = timedelta(days=2)


class Bearer:
    """A socket, which outlives the sign-in of its page. One that shows no pass reads no session."""

    def __init__(self, code: str, scope: dict[str, Any]) -> None:
        cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        self._session_key = cookies.get(settings.SESSION_COOKIE_NAME)
        self._code = code
        self._account: int | None = None

    async def vet(self, message: AnyCommand | Pong) -> AnyCommand | Pong | None:
        """The message without a pass that is void, or None if the socket must connect afresh."""
        claimed = holder(self._code, message.account) if isinstance(message, Hello) else None
        if claimed is None and self._account is None:
            return message
        try:
            signed_in = await store.call(_account_in, self._session_key)
        except DatabaseFailure:
            return message if claimed is None else None
        if self._account not in (None, signed_in):
            return None
        if isinstance(message, Hello) and claimed != signed_in:
            return replace(message, account="")
        self._account = signed_in
        return message

    async def is_host(self) -> bool:
        """A database that does not answer signs nobody out."""
        try:
            return await store.call(lambda: _visit(self._session_key).user.is_staff)
        except DatabaseFailure:
            return True


def issue(code: str, account: int) -> str:
    return _signer(code).sign(str(account))


def holder(code: str, shown: str) -> int | None:
    try:
        return int(_signer(code).unsign(shown, max_age=LIFETIME))
    except BadSignature:
        return None


def _signer(code: str) -> TimestampSigner:
    return TimestampSigner(salt=f"rooms.account_pass:{code}")


def _account_in(session_key: str | None) -> int | None:
    account = account_of(_visit(session_key))
    return account.pk if account else None


def _visit(session_key: str | None) -> HttpRequest:
    """As for a page, so a new password, a ban or a deletion ends the sign-in too."""
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    request.user = get_user(request)
    return request
