"""Keeps .venv in step with the project. An old Python must be able to run this, to say so."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn, TextIO

import suitable_python
from launch_words import cause_of, text

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
EXTRAS = ("coach", "telegram")
# An antivirus or an office network signs HTTPS with a certificate that only the system knows.
UV_SETTINGS = {"UV_SYSTEM_CERTS": "1"}
SHOWN_LINES = 15


class InstallFailed(Exception):
    def __init__(self, cause: str, output: str = "") -> None:
        super().__init__("\n".join([*output.splitlines()[-SHOWN_LINES:], "", cause]))
        # For when the game starts anyway. The output is then noise, unless it alone tells why.
        self.briefly = str(self) if cause == text("unknown") else cause


def say(message: str, end: str = "\n") -> None:
    """Standard output belongs to the command, which may be printing JSON."""
    print(message, end=end, file=sys.stderr, flush=True)


def tool(name: str) -> str:
    return str(BIN / (f"{name}.exe" if os.name == "nt" else name))


def install(extra: str = "") -> None:
    """Touches the network only when the requirements have changed. Raises InstallFailed."""
    if is_installed(extra or "base") and runs(tool("python"), "-c", ""):
        return
    with one_installer():
        if not _is_suitable(tool("python")) or not (_uv() or Path(tool("pip")).exists()):
            _create_venv()
        if not is_installed(extra or "base"):
            say(text("installing"))
            add_packages("--editable", f".[{extra}]" if extra else ".", progress=True)
            _shorten_path_file()
            mark_installed("base", extra or "base", *(EXTRAS if extra == "dev" else ()))


def install_or_exit(extra: str = "") -> None:
    try:
        install(extra)
    except InstallFailed as failure:
        sys.exit(str(failure))


def is_installed(part: str) -> bool:
    stamp = _stamp(part)
    return Path(tool("jeopardy")).exists() and stamp.exists() and stamp.read_text() == _digest()


def was_ever_installed(part: str) -> bool:
    return _stamp(part).exists()


def mark_installed(*parts: str) -> None:
    for part in parts:
        _stamp(part).write_text(_digest())


def add_packages(*requirements: str, progress: bool = False) -> None:
    if _uv():
        installer = [_uv(), "pip", "install", "--python", tool("python")]
    else:
        installer = [tool("python"), "-m", "pip", "install", "--disable-pip-version-check"]
    _run([*installer, "--constraint", "constraints.txt", *requirements], progress)


@contextmanager
def one_installer(quietly: bool = False) -> Iterator[None]:
    """An impatient second double click waits for the first."""
    with (ROOT / ".venv.lock").open("a") as lock:
        if not _took(lock):
            if not quietly:
                say(text("waiting"))
            while not _took(lock):
                time.sleep(0.5)
        yield


def become(command: list[str]) -> NoReturn:
    """Hand this process over, so that Ctrl+C and the exit status are the command's own."""
    if os.name != "nt":
        os.execv(command[0], command)
    process = subprocess.Popen(command)
    while process.returncode is None:
        try:
            process.wait()
        except KeyboardInterrupt:
            continue
    sys.exit(process.returncode)


def _stamp(part: str) -> Path:
    return VENV / f"installed-{part}"


def _digest() -> str:
    # The path counts because a virtual environment breaks when its folder is moved.
    files = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"\0".join([os.fsencode(ROOT), *files])).hexdigest()


def _uv() -> str:
    return shutil.which("uv") or ""


def _took(lock: TextIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def _run(command: list[str], progress: bool) -> None:
    """Shows a dot a second, and keeps the output for the case that it fails."""
    process = subprocess.Popen(
        command,
        cwd=ROOT,
        env={**UV_SETTINGS, **os.environ, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output = None
    while output is None:
        try:
            output = process.communicate(timeout=1)[0].decode(errors="replace")
        except subprocess.TimeoutExpired:
            say("." if progress else "", end="")
    if progress:
        say("")
    if process.returncode:
        raise InstallFailed(cause_of(output), output)


def _create_venv() -> None:
    say(text("preparing"))
    # macOS keeps an old python3 beside any newer one.
    others = (shutil.which(f"python3.{minor}") for minor in reversed(suitable_python.MINORS))
    python = next(filter(_is_suitable, [sys.executable, *filter(None, others)]), None)
    if _uv():
        create = [_uv(), "venv", "--clear", "--seed", "--python", python or suitable_python.BEST]
    elif python or sys.version_info >= (3, suitable_python.MINORS[0]):
        create = [python or sys.executable, "-m", "venv", "--clear"]
    else:
        raise InstallFailed(text("old_python"))
    _run([*create, str(VENV)], progress=True)


def _shorten_path_file() -> None:
    """Before 3.13 Windows' Python reads it in the old code page, and dies of C:/Users/Иван."""
    for pattern in ("Lib/site-packages", "lib/*/site-packages"):
        for path_file in VENV.glob(f"{pattern}/*jeopardy*.pth"):
            path_file.write_text(os.path.relpath(ROOT, path_file.parent))


def _is_suitable(python: str) -> bool:
    return runs(python, suitable_python.__file__)


def runs(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False
