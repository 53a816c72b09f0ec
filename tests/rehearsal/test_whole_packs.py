"""Real packs and the demos: each question is played, and its words and media reach the TV."""

import pytest

from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from jeopardy.rehearsal import table
from packs import demo, models
from packs.renditions import for_screens
from packs.rows_to_draft import to_draft
from rooms.screens.fragments import draw
from tests.packs.reading import import_file
from tests.packs.test_real_packs import PACKS
from tests.rehearsal.command import lines, rehearse
from tests.rooms.markup import parse
from tests.shared import shared_file

UNFINISHED = {"v4-sparse"}
DEMOS = sorted(path.stem for path in demo.FOLDER.glob("*.json"))


@pytest.fixture
def on_tv(monkeypatch):
    fragments = []

    def record(part, room, screen):
        html = draw(part, room, screen)
        if screen == "tv":
            fragments.append(html)

    monkeypatch.setattr(table, "draw", record)
    return fragments


def assert_plays(row, on_tv):
    script = make_lineup(for_screens(to_draft(row)), Settings(), lambda file: file).options.script
    themes = [theme for pack_round in script.rounds for theme in pack_round.themes]
    questions = [question for theme in themes for question in theme.questions if question]

    result = rehearse(row.pk)

    assert [line for line in lines(result) if "The game " in line] == []
    assert result["questions_played"] == len(questions)
    screens = [parse(html) for html in on_tv]
    words = " ".join(screen.text for screen in screens)
    markup = "".join(on_tv)
    for question in questions:
        if question.cat and question.cat.told == "no_question":
            continue
        for item in (*question.content, *question.answer_content):
            if item.kind == "text":
                assert " ".join(item.value.split()) in words
            elif item.value.startswith("packs/"):
                assert f"/media/{item.value}" in markup
    return result


@pytest.mark.parametrize("name", PACKS)
def test_every_question_of_a_real_pack_is_played(name, on_tv):
    result = assert_plays(import_file(shared_file(f"siq/{name}.siq")), on_tv)

    assert (result["questions_played"] == 0) == (name in UNFINISHED)


@pytest.mark.parametrize("slug", DEMOS)
def test_a_demo_plays_without_a_problem(slug, on_tv):
    demo.load_demos()
    row = models.Pack.objects.get(demo=slug)

    result = assert_plays(row, on_tv)

    assert result["problems"] == []
    cells = models.Question.objects.filter(theme__round__pack=row, gap=False)
    assert result["questions_played"] == cells.count()
