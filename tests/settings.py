"""The site's settings, with the data in a scratch folder.

TEST_DATABASE_URL runs the tests on a PostgreSQL server, in a database of their own.
"""

import atexit
import os
import shutil
import tempfile

import environ

from tests.server import NO_CATALOGUES

os.environ["JEOPARDY_DATA"] = tempfile.mkdtemp(prefix="jeopardy-tests-")
atexit.register(shutil.rmtree, os.environ["JEOPARDY_DATA"], ignore_errors=True)

# The shell may be set up for a real site, whose database the tests' servers would write to.
SERVICES = ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET")
for name in (*SERVICES, "EMAIL_FROM", "LOG_LEVEL", "JEOPARDY_HTTPS", "TELEGRAM_BOT_TOKEN"):
    os.environ.pop(name, None)
os.environ |= NO_CATALOGUES

from jeopardy.settings import *  # noqa: E402, F403
from jeopardy.settings import DATA_DIR, DATABASES  # noqa: E402

if url := os.environ.get("TEST_DATABASE_URL"):
    DATABASES["default"] = environ.Env.db_url_config(url)
else:
    # A file, as in production: rooms write from a thread of their own.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
