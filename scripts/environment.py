"""Keeps .venv in step with the project. An old Python must be able to run this, to say so."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
INIT_SCRIPTS = Path("/etc/init.d")
OLDEST_PYTHON = (3, 11)
EXTRAS = {
    "coach": "Four in a row has no coach and no Perfect bot",
    "telegram": "there is no Telegram bot",
}
# A party never waits for an extra: not for a dead network, and not for a compiler.
HASTE = ["--retries=1", "--timeout=5", "--only-binary=llvmlite,numba,numpy"]


def say(message):
    """Standard output belongs to the command, which may be printing JSON."""
    print(message, file=sys.stderr, flush=True)


def tool(name):
    return str(BIN / (f"{name}.exe" if os.name == "nt" else name))


def install(extra=None, flags=()):
    """Touches the network only when the requirements have changed. False if that failed."""
    if not Path(tool("python")).exists() or not Path(tool("pip")).exists():
        _create_venv()
    stamp = VENV / f"installed-{extra or 'base'}"
    fingerprint = _fingerprint()
    if stamp.exists() and stamp.read_text() == fingerprint and Path(tool("jeopardy")).exists():
        return True
    what = f"the {extra} extra " if extra else ""
    say(f"Installing {what}into {VENV}. This needs the internet and takes a minute.")
    pip = [tool("python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    project = ["--constraint", "constraints.txt", "--editable", f".[{extra}]" if extra else "."]
    command = [*pip, *flags, *project]
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        return False
    for done in ("base", extra or "base", *(EXTRAS if extra == "dev" else ())):
        (VENV / f"installed-{done}").write_text(fingerprint)
    return True


def try_extras():
    for extra, loss in EXTRAS.items():
        if not install(extra, HASTE):
            say(f"The {extra} extra could not be installed, so {loss}. The next start tries again.")


def install_from_debian(package, service=None):
    """Best effort: False off Debian, or without the right to install.

    The package's `service` is stopped and disabled, unless the computer had it before.
    """
    if not shutil.which("apt-get"):
        return False
    say(f"Installing Debian's {package}.")
    sudo = [] if os.geteuid() == 0 or not shutil.which("sudo") else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    is_new = service and not (INIT_SCRIPTS / service).exists()
    if is_new:
        say(f"Debian starts the {service} service as it installs. It will be stopped and disabled.")
    subprocess.call([*apt, "update"])
    try:
        return subprocess.call([*apt, "install", "--no-install-recommends", package]) == 0
    finally:
        if is_new and (INIT_SCRIPTS / service).exists():
            _switch_off(service, sudo)


def _switch_off(service, sudo):
    # These two work with systemd and without it.
    stop = [*sudo, "/usr/sbin/service", service, "stop"]
    disable = [*sudo, "/usr/sbin/update-rc.d", service, "disable"]
    if any([subprocess.call(stop), subprocess.call(disable)]):
        say(f"{service} may still be running. Run: sudo systemctl disable --now {service}")


def become(command):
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


def _fingerprint():
    # The path counts because a virtual environment breaks when its folder is moved.
    files = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"\0".join([os.fsencode(ROOT), *files])).hexdigest()


def _create_venv():
    if subprocess.call([_recent_python(), "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr):
        sys.exit(f"Could not create {VENV}. On Debian or Ubuntu, install python3-venv first.")


def _recent_python():
    if sys.version_info >= OLDEST_PYTHON:
        return sys.executable
    # macOS keeps an old python3 beside any newer one.
    for minor in range(OLDEST_PYTHON[1], 20):
        found = shutil.which(f"python3.{minor}")
        if found:
            return found
    sys.exit("This needs Python 3.11 or newer: https://www.python.org/downloads/")
