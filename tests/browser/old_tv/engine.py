"""Installs the old engine, and drives its one window."""

import json
import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.browser.party import TIMEOUT_MS

WHEELS = ("PyQt5==5.14.2", "PyQtWebEngine==5.14.0")
WINDOW = Path(__file__).with_name("window.py")
# Its sandbox is older than this system's C library, whose calls it would kill.
FLAGS = "--no-sandbox --disable-gpu --no-proxy-server --mute-audio"
POLL_SECONDS = 0.05


class Unavailable(Exception):
    pass


def install(folder):
    """Returns the Python of an environment that has the engine."""
    python = folder / "bin" / "python"
    works = [python, "-c", "import PyQt5.QtWebEngineWidgets"]
    if python.exists() and subprocess.run(works, capture_output=True).returncode == 0:
        return python
    for step in (
        [sys.executable, "-m", "venv", folder],
        [python, "-m", "pip", "install", "--only-binary", ":all:", *WHEELS],
        works,
    ):
        try:
            subprocess.run(step, capture_output=True, text=True, check=True)
        except (OSError, subprocess.CalledProcessError) as failure:
            raise Unavailable(getattr(failure, "stderr", failure)) from failure
    return python


def until_none(find_faults):
    """Returns those that are left at the timeout."""
    give_up_at = time.monotonic() + TIMEOUT_MS / 1000
    while (faults := find_faults()) and time.monotonic() < give_up_at:
        time.sleep(POLL_SECONDS)
    return faults


class OldTv:
    def __init__(self, process):
        self.process = process

    def goto(self, url):
        self.evaluate("window.leaving = true")
        self._ask("goto", url)
        self.wait_for("!window.leaving && document.readyState === 'complete'")

    def evaluate(self, expression):
        return self._ask("evaluate", expression)

    def wait_for(self, expression):
        assert not until_none(lambda: not self.evaluate(expression)), (expression, self.errors)

    def screenshot(self, path):
        assert self._ask("screenshot", str(path))

    @property
    def errors(self):
        return self._ask("errors")

    def _ask(self, command, argument=None):
        print(json.dumps([command, argument]), file=self.process.stdin, flush=True)
        answered, _, _ = select.select([self.process.stdout], [], [], TIMEOUT_MS / 1000)
        assert answered, f"the old engine did not answer: {command}"
        return json.loads(self.process.stdout.readline())


@contextmanager
def switched_on(python, size):
    process = subprocess.Popen(
        [python, WINDOW, str(size["width"]), str(size["height"])],
        env={
            **os.environ,
            "QT_QPA_PLATFORM": "offscreen",
            "QT_QUICK_BACKEND": "software",
            "QTWEBENGINE_CHROMIUM_FLAGS": FLAGS,
        },
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    with process:
        try:
            yield OldTv(process)
        finally:
            process.kill()
