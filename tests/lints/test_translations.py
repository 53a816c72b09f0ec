"""The Russian catalogues, against what `scripts/messages` makes of them with a new game added."""

import os
import shutil
import sys

import pytest
from babel.messages.pofile import read_po

from tests.new_game import recipe
from tests.site.installs import ROOT, run

FOLDER = "jeopardy/locale/ru/LC_MESSAGES"
UPDATE = "import runpy, sys; runpy.run_path('messages')['update'](sys.executable)"


def read(*roots):
    paths = [path for root in roots for path in (root / FOLDER).glob("*.po")]
    catalogues = {path.stem: read_po(path.read_bytes().splitlines()) for path in paths}
    return {name: [one for one in messages if one.id] for name, messages in catalogues.items()}


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    if not shutil.which("xgettext"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the GNU gettext tools")
    source = recipe.source_with_the_game(tmp_path_factory.mktemp("messages"))
    run(sys.executable, "-c", UPDATE, cwd=source / "scripts")
    return read(source)


@pytest.fixture
def messages(updated):
    return [message for catalogue in updated.values() for message in catalogue]


def test_every_text_has_one_settled_russian_translation(messages):
    def forms(message):
        return message.string if message.pluralizable else [message.string]

    assert len(messages) > 500
    assert [m.id for m in messages if m.fuzzy or not all(forms(m))] == []


def test_translations_keep_their_placeholders(messages):
    assert [(m.id, errors) for m in messages if (errors := m.check())] == []


def test_each_message_is_in_its_place_and_a_new_game_moves_none(updated):
    def places(catalogues):
        return {(name, m.context, m.id) for name, own in catalogues.items() for m in own}

    assert places(updated) - places(read(ROOT, recipe.HERE)) == set(), "run scripts/messages"
