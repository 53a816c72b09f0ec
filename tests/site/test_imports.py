import subprocess
import sys

from tests.server import Server

HEAVY = {"aiogram", "jwt", "numba", "numpy", "openpyxl", "pymorphy3", "requests", "spellchecker"}
LOAD_THE_SITE = "import sys, jeopardy.asgi, jeopardy.urls, jeopardy.server; print(*sys.modules)"


def test_a_start_imports_no_heavy_library_that_only_some_requests_need(tmp_path):
    env = {**Server(tmp_path).env, "DJANGO_SETTINGS_MODULE": "jeopardy.settings"}

    loaded = subprocess.check_output([sys.executable, "-c", LOAD_THE_SITE], env=env, text=True)

    assert "rooms.consumers.room" in loaded.split()
    assert not HEAVY & set(loaded.split())
