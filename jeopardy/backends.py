"""Whether PostgreSQL and Redis answer, asked once before a command leans on them."""

from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseFailure
from django.db import connection
from django.utils.translation import gettext as _

from jeopardy.environment import BadSetting
from jeopardy.logs import redacted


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
    # Slow to import, and a party has no use for it.
    from redis.exceptions import RedisError

    try:
        cache.has_key("anything")
    except (RedisError, TypeError, ValueError) as error:
        raise _unreachable("REDIS_URL", error) from None


def _unreachable(name: str, error: Exception) -> BadSetting:
    reason = redacted(str(error)).partition("\n")[0]
    return BadSetting(name, _("cannot connect: %(reason)s") % {"reason": reason})
