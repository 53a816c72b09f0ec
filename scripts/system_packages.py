"""Installs the programs that the tests need and pip does not have."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from environment import BIN, ROOT, VENV, say

INIT_SCRIPTS = Path("/etc/init.d")
PATH = os.pathsep.join([str(BIN), os.environ.get("PATH", ""), "/usr/sbin"])
DEBIAN_PROGRAMS = {
    "chromium-headless-shell": "chromium-headless-shell",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "wine": "wine",
    "xgettext": "gettext",
    "git": "git",
    "redis-server": "redis-server",
    "pg_createcluster": "postgresql",
    "nginx": "nginx-light",
}
# Debian 12 has no geckodriver and too old a Node.js, and its PulseAudio would replace PipeWire.
CONDA_PROGRAMS = {
    "geckodriver": ["geckodriver"],
    "nodejs": ["node", "npm"],
    "pulseaudio-daemon": ["pulseaudio"],
}
# TypeScript asks for it.
OLDEST_NODE = [20, 16]
DEBIAN_LIBRARIES = ["gstreamer1.0-libav", "gstreamer1.0-plugins-good", "wine64"]
# Debian starts these when it installs them. The tests start their own, on loopback.
SERVICES = {"redis-server": "redis-server", "postgresql": "postgresql", "nginx-light": "nginx"}


def install_test_programs() -> None:
    wanted = [package for name, package in DEBIAN_PROGRAMS.items() if not _has(name)]
    for package in [*wanted, *filter(_debian_lacks, DEBIAN_LIBRARIES)]:
        if not install_from_debian(package, service=SERVICES.get(package, "")):
            say(f"{package} is missing, so the tests that need it will not run.")
    for package, programs in CONDA_PROGRAMS.items():
        if not all(map(_serves, programs)) and not install_from_conda_forge(package):
            say(f"The tests need {package}. Install it, or micromamba, which fetches it.")
    install_from_npm()


def install_from_npm() -> None:
    stamp, lock = ROOT / "node_modules" / ".installed", (ROOT / "package-lock.json").read_bytes()
    if not _has("npm") or (stamp.exists() and stamp.read_bytes() == lock):
        return
    command = [_has("npm"), "ci", "--no-audit", "--no-fund"]
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0:
        stamp.write_bytes(lock)


def install_from_conda_forge(package: str) -> bool:
    """Best effort: False without micromamba. Its programs appear beside the project's own."""
    if not shutil.which("micromamba"):
        return False
    say(f"Installing conda-forge's {package}.")
    prefix = VENV / package
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(prefix)]
    if subprocess.call([*create, "--override-channels", "--channel=conda-forge", package]):
        return False
    for program in CONDA_PROGRAMS[package]:
        (BIN / program).unlink(missing_ok=True)
        (BIN / program).symlink_to(prefix / "bin" / program)
    return True


def install_from_debian(package: str, service: str = "") -> bool:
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
        install = [*apt, "install", "--no-install-recommends", "--no-remove", package]
        return subprocess.call(install) == 0
    finally:
        if is_new and (INIT_SCRIPTS / service).exists():
            _switch_off(service, sudo)


def _has(program: str) -> str:
    return shutil.which(program, path=PATH) or ""


def _serves(program: str) -> bool:
    if program != "node" or not _has(program):
        return bool(_has(program))
    version = subprocess.check_output([_has(program), "--version"], text=True)
    return [int(part) for part in version[1:].split(".")[:2]] >= OLDEST_NODE


def _debian_lacks(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    if not _has("dpkg-query"):
        return False
    return subprocess.run(query, capture_output=True).stdout != b"installed"


def _switch_off(service: str, sudo: list[str]) -> None:
    # These two work with systemd and without it.
    stop = [*sudo, "/usr/sbin/service", service, "stop"]
    disable = [*sudo, "/usr/sbin/update-rc.d", service, "disable"]
    if any([subprocess.call(stop), subprocess.call(disable)]):
        say(f"{service} may still be running. Run: sudo systemctl disable --now {service}")
