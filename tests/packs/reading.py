"""Reads a text or a file as an import would, and lists what came of it."""

import tempfile
from pathlib import Path

from packs import draft, formats
from packs.importing import import_all


def import_file(path, name=None, **options):
    """Stores every pack of the file, and gives the first."""
    return import_all(path, name, **options)[0]


def read(content, name="Quiz.txt", columns=()):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        with formats.read(path, name, columns) as source:
            return source


def listed(pack):
    """The right option stands as its text."""
    found = []
    for (round_index, theme, _index), question in draft.places(pack):
        options = {option.label: option.content[0].text for option in question.options}
        found.append(
            (
                pack.rounds[round_index].themes[theme].name,
                question.price,
                *(item.text for item in question.content if item.text),
                *(options.get(answer, answer) for answer in question.right),
            )
        )
    return found


def questions(source):
    return [question for _place, question in draft.places(source.pack)]


def messages(source):
    return [note.message for note in source.notes]


def boards(pack):
    return [(each.name, [theme.name for theme in each.themes]) for each in pack.rounds]
