"""Loads the templates of live screens without their indentation.

Rooms keep and send what these draw. Trimming the source leaves people's own text alone.
"""

import re

from django.template import Origin
from django.template.loaders import filesystem

LIVE_FOLDERS = ("play/", "rooms/live/")
INDENTATION = re.compile(r"\n\s+")


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        is_live = str(origin.template_name).startswith(LIVE_FOLDERS)
        return INDENTATION.sub("\n", source) if is_live else source
