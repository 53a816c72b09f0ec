from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.quiz import actions
from games.models import SavedGame, Slot
from jeopardy.rehearsal import cast, table
from packs import models
from packs.importing import store
from tests.media.making import video
from tests.packs.reading import import_file
from tests.packs.sample_packs import (
    pack_of,
    package_xml,
    picture,
    question,
    question_xml,
    words,
    write_siq,
)
from tests.rehearsal.command import lines, rehearse


def stored(*questions, final=False):
    return store(pack_of(*questions, final=final)).pk


def unplayable(price, name):
    where = f"One · Birds · {price}"
    yield f"{where}: The question is only media, and that cannot be played."
    yield f"{where}: The file “{name}” is damaged or copy-protected, and cannot be played."


def test_each_question_with_bad_media_is_named(tmp_path):
    files = [
        ("audio", "Audio/a.wma", b"\x30\x26\xb2\x75\x8e\x66"),
        ("video", "Video/b.avi", b"RIFF\0\0\0\0AVI LIST"),
        ("video", "Video/c.mp4", video(tmp_path / "c.mp4", "libx265").read_bytes()),
        ("audio", "Audio/d.mp3", b""),
        ("audio", "Audio/e.mp3", picture()),
        ("image", "Images/fine.png", picture("JPEG")),
    ]
    xml = "".join(
        question_xml(
            f'<item type="{kind}" isRef="True">{path.partition("/")[2]}</item>',
            attributes=f'price="{price}"',
        )
        for price, (kind, path, _content) in enumerate(files, start=1)
    )
    contents = {path: content for _kind, path, content in files}

    result = rehearse(import_file(write_siq(tmp_path, package_xml(xml), contents)).pk)

    assert lines(result) == [
        *unplayable(1, "a.wma"),
        *unplayable(2, "b.avi"),
        "One · Birds · 4: The file “d.mp3” is empty.",
        "One · Birds · 5: The file “e.mp3” is not what its extension says. Is it the right one?",
    ]
    assert result["questions_played"] == 4


def test_an_unfinished_question_is_linked_and_the_rest_are_played_with_nothing_stored():
    pk = stored(question(right=()), question(price=200))
    unfinished = models.Question.objects.get(theme__round__pack=pk, price=100)

    with CaptureQueriesContext(connection) as queries:
        result = rehearse(pk)

    assert result["questions_played"] == 1
    assert result["problems"] == [
        {
            "where": "One · Birds · 100",
            "message": "The answer is empty.",
            "error": True,
            "url": f"/editor/questions/{unfinished.pk}",
        }
    ]
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_only_text_past_reading_is_too_long():
    pk = stored(
        question(content=words("word " * 120)),
        question(price=200, content=words("word " * 400)),
        question(price=300, answer_content=words("line\n" * 20)),
    )

    long_question, long_answer = lines(rehearse(pk))

    assert long_question.startswith("One · Birds · 200: The question is too long")
    assert long_answer.startswith("One · Birds · 300: The answer and its comment are too long")


def test_a_crash_names_its_question_and_hides_no_other(monkeypatch):
    def draw(part, room, screen):
        if "Boom" in getattr(part, "texts", ()):
            raise ValueError("no ink")

    monkeypatch.setattr(table, "draw", draw)

    result = rehearse(stored(question(content=words("Boom")), question(price=200)))

    assert lines(result) == ["One · Birds · 100: The game breaks here (ValueError: no ink)."]
    assert result["questions_played"] == 1


def test_a_question_that_never_ends_is_a_dead_end(monkeypatch):
    monkeypatch.setattr(cast, "next_move", lambda state, phase: (actions.AddTime(), "host"))

    result = rehearse(stored(question()))

    assert lines(result) == ["One · Birds · 100: The game gets stuck here (no_way_on)."]
    assert result["questions_played"] == 0


def test_a_saved_game_is_played_and_its_lost_theme_reported():
    theme = models.Theme.objects.get(round__pack=stored(question(), question(price=200)))
    game = SavedGame.objects.create(name="Friday", rounds=1, themes_per_round=2, final_themes=0)
    Slot.objects.create(game=game, round=1, position=1, theme=theme)
    Slot.objects.create(game=game, round=1, position=2, name="Fish")

    result = rehearse(f"game-{game.pk}")

    assert result["questions_played"] == 2
    assert lines(result) == [
        "Friday: 1 theme is lost, and the game cannot start until it is replaced."
    ]


def test_the_plain_report():
    output = StringIO()

    call_command("rehearse", str(stored(question(), final=True)), stdout=output)

    assert output.getvalue() == "Zoo\nQuestions played: 1\nNo problems found.\n"


@pytest.mark.parametrize("key", ["987654", "owl", "9" * 30])
def test_an_unknown_pack_is_refused(key):
    with pytest.raises(CommandError, match=f"There is no pack {key}"):
        rehearse(key)
