"""Reads the settings' environment variables, and refuses a bad one in a line.

django-environ takes the addresses apart. Its readers of plain values refuse too little: 0.14 reads
JEOPARDY_HTTPS=ture as off and a secret key that begins with $ as none, and its error for a bad
number names no variable.

The refusals are in English: translations load only once the settings have.
"""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from email.utils import parseaddr
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
YES, NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")
ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")
HOST_NAME = re.compile(
    r"\*|\.?[a-z0-9_-]+(\.[a-z0-9_-]+)*|[0-9a-f]*(:[0-9a-f]*){2,7}", re.IGNORECASE
)
CONNECT_SECONDS = 5
MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
MAIL_ADDRESS = re.compile(r"[!-?A-~]+@[\w.-]+")


class BadSetting(CommandError):
    """Not ImproperlyConfigured, which Django's commands hold back and raise later."""

    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name}: {problem}")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, default: bool = False) -> bool:
    if not text(name):
        return default
    if text(name).lower() not in YES + NO:
        raise BadSetting(name, f"use 1 or 0, not {text(name)!r}.")
    return text(name).lower() in YES


def number(name: str, default: int, least: int = 1) -> int:
    value = text(name) or str(default)
    if not re.fullmatch(r"[0-9]{1,18}", value) or int(value) < least:
        raise BadSetting(name, f"use a whole number from {least} up, not {value!r}.")
    return int(value)


def log_level(name: str) -> str:
    level = text(name).upper() or "WARNING"
    if level not in LOG_LEVELS:
        raise BadSetting(name, f"use one of {', '.join(LOG_LEVELS)}, not {text(name)!r}.")
    return level


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    problem = f"list IP addresses or networks, such as 10.0.0.0/24, not {text(name)!r}."
    with _refusing(name, problem):
        return [ip_network(word, strict=False) for word in words(name)]


def host_names(name: str) -> list[str]:
    for word in words(name):
        if not HOST_NAME.fullmatch(word):
            problem = f"list names such as quiz.example.com or .example.com, not {word!r}."
            raise BadSetting(name, problem)
    return words(name)


def origins(name: str) -> list[str]:
    listed = list(map(_as_browsers_write, words(name)))
    for origin in listed:
        if not ORIGIN.fullmatch(origin):
            problem = f"list origins such as https://quiz.example.com, not {origin!r}."
            raise BadSetting(name, problem)
    return listed


def https_host(name: str, needed_by: str = "JEOPARDY_HTTPS") -> str:
    origin = _as_browsers_write(text(name))
    if not (ORIGIN.fullmatch(origin) and origin.startswith("https://")):
        problem = f"{needed_by} needs the site's address here, such as https://quiz.example.com."
        raise BadSetting(name, problem)
    return origin.removeprefix("https://")


def postgres(name: str) -> dict[str, Any] | None:
    """No refusal repeats the address, which may hold a password."""
    if not text(name):
        return None
    problem = "use postgres://USER:PASSWORD@HOST:PORT/NAME, or leave it out for SQLite."
    with _refusing(name, problem):
        _url(name, "postgres", "postgresql")
        with warnings.catch_warnings(action="ignore"):
            database: dict[str, Any] = environ.Env.db_url_config(text(name))
        if not database["NAME"]:
            raise ValueError
    if not find_spec("psycopg"):
        raise BadSetting(name, "psycopg is missing. Install jeopardy with its [postgres] extra.")
    database.setdefault("OPTIONS", {}).setdefault("connect_timeout", CONNECT_SECONDS)
    return database


def redis_url(name: str, has_postgres: bool) -> str:
    if not text(name):
        return ""
    with _refusing(name, "use redis://:PASSWORD@HOST:PORT/0, or leave it out."):
        _url(name, "redis", "rediss", "unix")
    if not has_postgres:
        raise BadSetting(name, "a cluster needs PostgreSQL too. Set DATABASE_URL.")
    return text(name)


def together(first: str, second: str) -> bool:
    """Whether both are set. One without the other is a mistake."""
    for given, missing in ((first, second), (second, first)):
        if text(given) and not text(missing):
            raise BadSetting(missing, f"set it too, or leave out {given}.")
    return bool(text(first))


def mail_server(name: str) -> dict[str, Any]:
    """Django's EMAIL_ settings."""
    problem = "use smtp+tls://USER:PASSWORD@HOST:PORT, or the same with smtp+ssl or smtp."
    with _refusing(name, problem):
        url = _url(name, *MAIL_PORTS)
        if not url.hostname or url.path.strip("/") or url.query or url.fragment:
            raise ValueError
    mail: dict[str, Any] = environ.Env.email_url_config(text(name))
    if not f"{mail['EMAIL_HOST_USER']}{mail['EMAIL_HOST_PASSWORD']}".isascii():
        raise BadSetting(name, "the user and the password must be in ASCII.")
    return mail | {"EMAIL_PORT": url.port or MAIL_PORTS[url.scheme]}


def sender(name: str) -> str:
    _name, address = parseaddr(text(name))
    if not (text(name).isprintable() and MAIL_ADDRESS.fullmatch(address)):
        problem = f"use quiz@example.com or Quiz night <quiz@example.com>, not {text(name)!r}."
        raise BadSetting(name, problem)
    return text(name)


def matching(name: str, pattern: str, advice: str) -> str:
    """The refusal does not repeat the value, which may be a secret."""
    if text(name) and not re.fullmatch(pattern, text(name), re.DOTALL):
        raise BadSetting(name, advice)
    return text(name)


def base_url(name: str, default: str) -> str:
    origin = _as_browsers_write(text(name) or default)
    if not ORIGIN.fullmatch(origin):
        raise BadSetting(name, f"use an address with no path, such as {default}.")
    return origin


def catalogue_url(name: str, default: str) -> str:
    """Blank for a catalogue that is switched off."""
    if text(name).lower() in NO:
        return ""
    with _refusing(name, f"use an https address, such as {default}, or 0 to switch it off."):
        if text(name) and not _url(name, "https").hostname:
            raise ValueError
    return (text(name) or default).removesuffix("/")


def _as_browsers_write(origin: str) -> str:
    origin = origin.lower().removesuffix("/")
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


def _url(name: str, *schemes: str) -> SplitResult:
    url = urlsplit(text(name))
    if url.scheme not in schemes or url.port == 0:
        raise ValueError
    return url


@contextmanager
def _refusing(name: str, problem: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, ImproperlyConfigured):
        raise BadSetting(name, problem) from None
