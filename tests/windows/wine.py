"""The Windows bundle, unzipped and run by Wine. What Wine 8 alone needs is here."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tests.server import TIMEOUT_SECONDS, Server
from tests.services import program
from tests.site.installs import ROOT, run

# Newer ones are built by a Rust that calls a function which Wine 8 lacks.
OLDER = ["cryptography==42.0.5", "pyOpenSSL==24.1.0", "service-identity==24.1.0"]
NEEDED_BY_OLDER = ["pyasn1", "pyasn1-modules"]
# conda-forge builds Python with a larger cap than python.org's, which a start from the source has.
USUAL_SELECT = """
import select

def capped(*arguments, real=select.select):
    if any(len(sockets) > 512 for sockets in arguments[:3]):
        raise ValueError("too many file descriptors in select()")
    return real(*arguments)

select.select = capped
"""


class Windows:
    def __init__(self, folder):
        self.wine = program("wine")
        program("micromamba")
        self.env = {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # Wine would offer to download .NET and a browser, and open a debugger on a crash.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=b",
            "LC_ALL": "C.UTF-8",
            "DISPLAY": "",
            "PYTHONIOENCODING": "",
        }
        self.zip = folder / "jeopardy-windows.zip"
        self.drive = folder / "wine" / "drive_c"
        run(ROOT / "scripts" / "bundle", "windows", "--to", folder)
        self._boot()
        self.bundle = self.unzip(self.drive / "Игры Ивана" / "jeopardy-windows (1)")
        self.python = self.bundle / "python" / "python.exe"

    def unzip(self, folder):
        with ZipFile(self.zip) as archive:
            archive.extractall(folder)
        # It asks for the version of Windows in a way that Wine 8 dies of.
        (folder / "python" / "DLLs" / "_wmi.pyd").unlink()
        run(
            *(sys.executable, "-m", "uv", "pip", "install", "--no-deps", *OLDER, *NEEDED_BY_OLDER),
            *("--python-platform=windows", "--python-version=3.13", "--python", sys.executable),
            *("--target", folder / "python" / "Lib" / "site-packages"),
        )
        return folder

    def cap_select_as_usual(self):
        module = self.python.parent / "Lib" / "site-packages" / "sitecustomize.py"
        module.write_text(USUAL_SELECT)

    def microsofts_c_library(self):
        """The variables that switch to it. Wine 8's has no complex numbers, which NumPy uses."""
        prefix = self.zip.with_name("ucrt")
        create = ["micromamba", "create", "--yes", "--platform=win-64", "--prefix", prefix]
        run(*create, "--override-channels", "--channel=conda-forge", "ucrt")
        shutil.copy(prefix / "ucrtbase.dll", self.python.parent)
        return {"WINEDLLOVERRIDES": self.env["WINEDLLOVERRIDES"].replace("=b", "=n,b")}

    def path(self, path):
        return "C:\\" + str(Path(path).relative_to(self.drive)).replace("/", "\\")

    def server(self, name, **env):
        """On a data folder of its own."""
        data = self.drive / "Данные" / name
        env = {**self.env, "JEOPARDY_DATA": self.path(data), **env}
        return Server(data, [self.wine, self.python, "-m", "jeopardy"], self.drive, env)

    def double_click(self, folder, **env):
        """Play.bat, on the data folder that it chooses for itself."""
        env = {**self.env, "JEOPARDY_DATA": "", **env}
        return Server(folder, [self.wine, "cmd", "/c", "Play.bat"], folder, env)

    def shut_down(self):
        subprocess.run([program("wineserver"), "--kill"], env={**os.environ, **self.env})
        self._services.send_signal(signal.SIGKILL)
        self._services.wait(TIMEOUT_SECONDS)

    def _boot(self):
        """Wine's services inherit the pipes of whatever starts them, and would keep them open."""
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        options = {**quiet, "env": {**os.environ, **self.env}}
        subprocess.run([self.wine, "winecfg", "-v", "win10"], check=True, **options)
        self._services = subprocess.Popen(
            [self.wine, "cmd"], **{**options, "stdin": subprocess.PIPE}
        )
