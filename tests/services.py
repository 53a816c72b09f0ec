"""Real Redis and PostgreSQL servers on loopback, with their files in a scratch folder."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

TIMEOUT_SECONDS = 120


def program(name):
    """Debian keeps PostgreSQL's and nginx's programs off the PATH."""
    folders = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))), "/usr/sbin"]
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(folders))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {name}")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Service:
    """A subclass gives its `command` and says when it `is_ready`."""

    user = None

    def __init__(self):
        self.port = free_port()
        # Not pytest's folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="jeopardy-service-"))
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        log = self.folder / "output.log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=output, stderr=output, user=self.user
            )
        give_up_at = time.monotonic() + TIMEOUT_SECONDS
        while not self.is_ready():
            assert self.process.poll() is None, log.read_text()
            assert time.monotonic() < give_up_at, log.read_text()
            time.sleep(0.05)
        return self

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.wait(TIMEOUT_SECONDS)

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Redis(Service):
    """It saves nothing, so a restart empties it."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [
            program("redis-server"),
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--save",
            "",
        ]


class Postgres(Service):
    def __init__(self):
        initdb = program("initdb")
        super().__init__()
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            self.user = pwd.getpwnam("nobody").pw_uid
            os.chown(self.folder, self.user, -1)
        options = ["--username=quiz", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [initdb, *options, "db"],
            cwd=self.folder,
            user=self.user,
            check=True,
            capture_output=True,
        )

    @property
    def url(self):
        return f"postgres://quiz@127.0.0.1:{self.port}/postgres"

    def command(self):
        return [
            program("postgres"),
            "-D",
            "db",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
            "-F",
        ]

    def is_ready(self):
        asking = [program("pg_isready"), "--quiet", "--host=127.0.0.1", f"--port={self.port}"]
        return subprocess.call([*asking, "--username=quiz", "--dbname=postgres"]) == 0
