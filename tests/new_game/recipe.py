"""Adds Last pebble to a copy of the source, as docs/code/adding-a-game.md says to."""

import shutil
from pathlib import Path

from tests.site.installs import snapshot

HERE = Path(__file__).parent
FOLDERS = ("games", "history", "jeopardy", "static", "templates", "tests")


def files():
    """The game's own, by their paths in the source."""
    found = (path for folder in FOLDERS for path in (HERE / folder).rglob("*"))
    return [one.relative_to(HERE) for one in found if one.is_file() and one.suffix != ".pyc"]


def source_with_the_game(folder):
    source = snapshot(folder)
    for path in files():
        assert not (source / path).exists()
        (source / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(HERE / path, source / path)
    catalogue = source / "games" / "engine" / "catalog.py"
    keys = catalogue.read_text(encoding="utf-8")
    catalogue.write_text(keys.replace("KEYS = (\n", 'KEYS = (\n    "last-pebble",\n'), "utf-8")
    return source
