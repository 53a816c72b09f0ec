"""Whether a socket is still signed in, since it outlives the sign-in of its page."""

from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.db import Error as DatabaseFailure
from django.db import connection
from django.http import HttpRequest, parse_cookie
from django.utils import timezone
from msgspec.structs import replace

from history.accounts.current import account_of
from rooms.access import keys
from rooms.protocol import AnyCommand, Hello, Pong
from rooms.storage import store

# All that a sign-in rests on. The ORM takes seven times as long to find it unchanged.
SIGN_IN = """
    SELECT session_data, password, is_active, is_staff FROM django_session, auth_user
    WHERE session_key = %s AND expire_date > %s AND auth_user.id = %s
"""


class Session:
    """A socket that shows no account's key reads no session."""

    def __init__(self, code: str, scope: dict[str, Any]) -> None:
        cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        self._session_key = cookies.get(settings.SESSION_COOKIE_NAME)
        self._code = code
        self._account: int | None = None
        self._host_id = scope["user"].pk if "user" in scope else None
        self._sign_in: object = None

    async def vet(self, message: AnyCommand | Pong) -> AnyCommand | Pong | None:
        """The message without a key that is void, or None if the socket must connect afresh."""
        claimed = (
            keys.account_in(self._code, message.account) if isinstance(message, Hello) else None
        )
        if claimed is None and self._account is None:
            return message
        try:
            signed_in = await store.call(_signed_in_account, self._session_key)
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
            return await store.call(self._is_host)
        except DatabaseFailure:
            return True

    def _is_host(self) -> bool:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(SIGN_IN, [self._session_key, now, self._host_id])
            sign_in = cursor.fetchone()
        if sign_in and sign_in == self._sign_in:
            return True
        is_host = _visit(self._session_key).user.is_staff
        self._sign_in = sign_in if is_host else None
        return is_host


def _signed_in_account(session_key: str | None) -> int | None:
    account = account_of(_visit(session_key))
    return account.pk if account else None


def _visit(session_key: str | None) -> HttpRequest:
    """As for a page, so a new password, a ban or a deletion ends the sign-in too."""
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    request.user = get_user(request)
    return request
