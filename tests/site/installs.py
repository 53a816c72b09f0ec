"""Installs the work tree the ways a user would, each into a new environment under `folder`."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def snapshot(folder):
    """A copy of the work tree without what git ignores, so with no compiled translations."""
    copy = folder / "source"
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


def install_wheel(folder):
    """Build an sdist and a wheel from it; return the installed `jeopardy` command."""
    source = snapshot(folder)
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", source)
    [wheel] = (folder / "dist").glob("*.whl")
    return _install(folder, wheel, source)


def install_from_git(folder):
    """Return the `jeopardy` command installed from a git URL."""
    source = snapshot(folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "commit", "--no-verify", "--no-gpg-sign", "-m", "Snapshot", cwd=source)
    return _install(folder, f"git+{source.as_uri()}", source)


def _install(folder, requirement, source):
    venv = folder / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = [sys.executable, "-m", "pip", "--python", venv, "install", "--no-compile"]
    run(*pip, "--constraint", ROOT / "constraints.txt", requirement, cwd=folder)
    # Whatever the install forgot must not be found here instead.
    shutil.rmtree(source)
    return venv / "bin" / "jeopardy"
