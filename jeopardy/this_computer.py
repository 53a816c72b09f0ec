"""What the settings learn from the computer: folders, the secret key, the time zone."""

import os
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

import platformdirs
import tzlocal
from django.core.files import locks

from packs import durable

PACKAGE_DIR = Path(__file__).resolve().parent

# A wheel carries the templates and static files inside this package.
IN_CHECKOUT = not (PACKAGE_DIR / "templates").is_dir()
ASSETS_DIR = PACKAGE_DIR.parent if IN_CHECKOUT else PACKAGE_DIR
SIGNS_OF_A_KEPT_FOLDER = (".git", "secret.key", "jeopardy.sqlite3", "setup.lock")


def data_dir() -> Path:
    if chosen := os.environ.get("JEOPARDY_DATA"):
        return Path(chosen).expanduser().absolute()
    # People delete a downloaded folder when they download the next.
    if IN_CHECKOUT and any((ASSETS_DIR / name).exists() for name in SIGNS_OF_A_KEPT_FOLDER):
        return ASSETS_DIR
    return platformdirs.user_data_path("jeopardy", appauthor=False)


@cache
def secret_key(folder: Path) -> str:
    """The key kept in `folder`, made on first use. The lock makes racing processes agree."""
    path = folder / "secret.key"
    # The folder may be read-only.
    with suppress(OSError), path.open(encoding="utf-8") as file:
        locks.lock(file, locks.LOCK_SH)
        if key := file.read().strip():
            return key
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    with os.fdopen(descriptor, "r+", encoding="utf-8") as file:
        locks.lock(file, locks.LOCK_EX)
        key = file.read().strip()
        if not key:
            key = secrets.token_urlsafe(48)
            file.write(key)
            file.flush()
            durable.sync(path)
        return key


def time_zone() -> str:
    try:
        return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
    except (LookupError, OSError, ValueError):
        return "UTC"
