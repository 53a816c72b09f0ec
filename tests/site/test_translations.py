import os
import shutil
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po

from tests.site.installs import snapshot

CATALOGUE = "jeopardy/locale/ru/LC_MESSAGES/django.po"


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    """The Russian catalogue, merged with the text that the code and templates hold now."""
    if not shutil.which("xgettext"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the GNU gettext tools")
    folder = tmp_path_factory.mktemp("messages")
    source = snapshot(folder)
    ignored = [f"--ignore={name}" for name in ("scripts", "static", "tests")]
    subprocess.run(
        [sys.executable, "manage.py", "makemessages", "--locale=ru", *ignored],
        cwd=source,
        env={**os.environ, "JEOPARDY_DATA": str(folder / "data")},
        check=True,
    )
    with (source / CATALOGUE).open("rb") as file:
        return [message for message in read_po(file) if message.id]


def test_every_text_has_a_settled_russian_translation(catalogue):
    def forms(message):
        return message.string if message.pluralizable else [message.string]

    assert len(catalogue) > 500
    assert [m.id for m in catalogue if m.fuzzy or not all(forms(m))] == []


def test_translations_keep_their_placeholders(catalogue):
    assert [(m.id, errors) for m in catalogue if (errors := m.check())] == []
