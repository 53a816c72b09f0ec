"""What a command or a page says when the database, the disk or Redis fails it."""

import logging

from django.conf import settings
from django.core.cache import cache
from django.core.management import CommandError
from django.db import DataError, connection
from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.views.defaults import bad_request

from jeopardy.logs import redacted
from rooms.storage import health

logger = logging.getLogger(__name__)


class DamageMiddleware(MiddlewareMixin):
    """Stands before everything that opens the database."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            health.check(thorough=request.path_info == reverse("health"))
        except health.DamagedDatabase as error:
            return trouble_page(request, error)
        return None


def trouble_page(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    if cause := health.report(error):
        return render(request, "site/trouble.html", {"cause": cause}, status=503)
    return None


class BackendErrorsMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        # Where SQLite would find nothing, PostgreSQL refuses even to look for a NUL.
        if isinstance(error, DataError) and "NUL (0x00)" in str(error):
            return bad_request(request, error)
        if isinstance(error, _redis_errors()):
            logger.warning("Cannot reach Redis: %s", error)
            # The pages' scripts try again after this status.
            return render(request, "site/unavailable.html", status=503)
        return trouble_page(request, error)


def check_database() -> None:
    if connection.vendor == "sqlite":
        return
    try:
        connection.ensure_connection()
    except DatabaseFailure as error:
        raise _unreachable("DATABASE_URL", error) from None


def check_redis() -> None:
    if not settings.REDIS_URL:
        return
    failures: tuple[type[Exception], ...] = (*_redis_errors(), TypeError, ValueError)
    try:
        cache.has_key("anything")
    except failures as error:
        raise _unreachable("REDIS_URL", error) from None


def _redis_errors() -> tuple[type[Exception], ...]:
    if not settings.REDIS_URL:
        return ()
    # Slow to import, and a party has no use for it.
    from redis.exceptions import RedisError

    return (RedisError,)


def _unreachable(name: str, error: Exception) -> CommandError:
    reason = redacted(str(error)).partition("\n")[0]
    problem = _("cannot connect: %(reason)s") % {"reason": reason}
    return CommandError(f"{name}: {problem}")
