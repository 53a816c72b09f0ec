"""The release, taken from git's history, and this checkout, run in the same way."""

import subprocess
import sys
import zipfile
from pathlib import Path

from tests.rooms import remote
from tests.server import Server

COMMIT = "43c245f"
CHECKOUT = Path(__file__).resolve().parents[2]
# It takes the code from the folder that it is run in.
COMMAND = [sys.executable, "-c", "from jeopardy.cli import main; main()"]


def unpack(folder):
    """None without git or its history, as in a download or a shallow clone."""
    archive = folder / "release.zip"
    command = ["git", "archive", f"--output={archive}", COMMIT]
    try:
        subprocess.run(command, cwd=CHECKOUT, check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder / COMMIT)
    return folder / COMMIT


def server_of(code, data, bytecode):
    """Its first run fills `bytecode`, whatever the shell says about writing any."""
    compiled = {"PYTHONPYCACHEPREFIX": str(bytecode), "PYTHONDONTWRITEBYTECODE": ""}
    return Server(data, COMMAND, cwd=code, env=remote.LAX_LIMITS | compiled)
