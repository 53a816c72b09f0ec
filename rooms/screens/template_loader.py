"""Loads the templates of live screens without their indentation.

Rooms keep and send what these draw. Trimming the source leaves people's own text alone.
"""

import re

from django.conf import settings
from django.template import Engine, Origin, TemplateDoesNotExist
from django.template.loaders import filesystem
from django.utils import translation

LIVE_FOLDERS = ("play/", "rooms/live/")
INDENTATION = re.compile(r"\n\s+")


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        is_live = str(origin.template_name).startswith(LIVE_FOLDERS)
        return INDENTATION.sub("\n", source) if is_live else source


def warm_up() -> None:
    """Otherwise the evening's first question would wait for its templates and translations."""
    root = settings.ASSETS_DIR / "templates"
    for folder in LIVE_FOLDERS:
        for path in (root / folder).rglob("*.html"):
            Engine.get_default().get_template(path.relative_to(root).as_posix())
    for language, _name in settings.LANGUAGES:
        translation.activate(language)


def piece(game: str, name: str) -> str:
    """The path of a game's template, or nothing if it has none of that name."""
    path = f"play/{game}/{name}"
    try:
        Engine.get_default().get_template(path)
    except TemplateDoesNotExist:
        return ""
    return path
