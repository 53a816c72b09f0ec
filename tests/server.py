"""Runs the real `jeopardy` command on loopback."""

import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

INSTALLED_COMMAND = Path(sys.executable).with_name("jeopardy")
HOST_LINK = re.compile(r"http://127\.0\.0\.1:(\d+)(/host/key/\w+)")
TIMEOUT_SECONDS = 300
# No test may reach the real ones.
NO_CATALOGUES = {"JEOPARDY_SIGAME_URL": "0", "JEOPARDY_OPEN_TRIVIA_URL": "0"}


class Server:
    """`command` is a path or a list of words; `env` adds to the environment.

    The first start takes a free port and later starts reuse it, so open pages can reconnect.
    """

    def __init__(self, data_dir, command=INSTALLED_COMMAND, cwd=None, env=None):
        self.data_dir = Path(data_dir)
        self.command = command if isinstance(command, list) else [command]
        self.cwd = cwd
        self.env = {**_clean_environment(), "JEOPARDY_DATA": str(data_dir), **(env or {})}
        self.port = 0
        self.host_key_path = None
        self.process = None
        self._lines = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """Standard output and error of every start so far."""
        return "".join(self._lines)

    def start(self, *arguments):
        """Return once the server accepts connections. `arguments` replace `serve --no-browser`."""
        address = ["--host", "127.0.0.1", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*self.command, *(arguments or ["serve", "--no-browser"]), *address],
            cwd=self.cwd,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self.host_key_path = None
        settled = threading.Event()
        self._reader = threading.Thread(target=self._read, args=[settled], daemon=True)
        self._reader.start()
        settled.wait(TIMEOUT_SECONDS)
        if self.host_key_path is None:
            self.kill()
            raise AssertionError(f"The server did not start:\n{self.output}")
        return self

    def run(self, *arguments, stdin="", check=True):
        """Run a subcommand on the same data and return its CompletedProcess."""
        result = subprocess.run(
            [*self.command, *map(str, arguments)],
            cwd=self.cwd,
            env=self.env,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
        assert not check or result.returncode == 0, result.stderr
        return result

    def stop(self, stop_signal=signal.SIGINT):
        """Press Ctrl+C and return the exit status."""
        self.process.send_signal(stop_signal)
        try:
            return self.process.wait(TIMEOUT_SECONDS)
        finally:
            self.process.kill()
            self._reader.join(TIMEOUT_SECONDS)

    def kill(self):
        self.stop(signal.SIGKILL)

    def _read(self, settled):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.append(line)
                if not settled.is_set() and (link := HOST_LINK.search(line)):
                    self.port, self.host_key_path = int(link[1]), link[2]
                    settled.set()
        settled.set()


def _clean_environment():
    ours = ("JEOPARDY_", "DJANGO_", "ALLOWED_HOSTS", "PUBLIC_URL", "PYTHONPATH")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**inherited, **NO_CATALOGUES, "LANGUAGE": "en", "PYTHONIOENCODING": "utf-8"}
