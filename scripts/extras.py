"""Installs the named extras. It may run beside the server, so it leaves the project alone."""

import sys
import tomllib
from contextlib import suppress

from environment import ROOT, InstallFailed, add_packages, mark_installed, one_installer, say
from launch_words import text

# A party never waits for a compiler.
READY_MADE = ["--only-binary", ":all:"]


def install_extras(names: list[str]) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for name in names:
        try:
            # One by one: the server takes an extra to be there once its last package is.
            for requirement in project["optional-dependencies"][name]:
                add_packages(*READY_MADE, requirement)
        except InstallFailed as failure:
            say(" ".join([text(name), failure.briefly, text("next_time")]))
        else:
            mark_installed(name)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt), one_installer(quietly=True):
        install_extras(sys.argv[1:])
