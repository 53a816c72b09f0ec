"""What the server does because it runs on somebody's laptop: see docs/hosting/starting.md."""

import os
import sys


def is_present() -> bool:
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, variables))
