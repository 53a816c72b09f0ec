"""The site's settings, with the data in a scratch folder."""

import atexit
import os
import shutil
import tempfile

os.environ["JEOPARDY_DATA"] = tempfile.mkdtemp(prefix="jeopardy-tests-")
atexit.register(shutil.rmtree, os.environ["JEOPARDY_DATA"], ignore_errors=True)

from jeopardy.settings import *  # noqa: E402, F403
from jeopardy.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, as in production: rooms write from a thread of their own.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
