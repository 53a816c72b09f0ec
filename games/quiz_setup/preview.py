"""One question of a pack, as the TV will show it."""

from typing import NamedTuple

from django.conf import settings
from msgspec.structs import replace

from games.engine.core import Part
from games.engine.quiz import seating, slideshow
from games.engine.quiz.phases import Alone, AnswerShown, Cell, Play
from games.engine.quiz.script import Script
from games.engine.quiz.settings import Settings
from games.engine.quiz.slides import slides
from games.engine.quiz.state import Reel, State
from games.engine.quiz.views import stage
from games.quiz_setup.to_script import preview_round
from packs import draft, renditions
from packs.models import Question
from packs.rows_to_draft import lone_question


class Preview(NamedTuple):
    game: str
    cards: list[Part]
    question_cards: int


def preview(row: Question) -> Preview:
    (alone,) = renditions.for_screens(draft.Pack(rounds=(lone_question(row),))).rounds
    played = preview_round(alone, lambda file: f"{settings.MEDIA_URL}{file}")
    state = seating.join(State(Script(rounds=(played,)), Settings()), 0)
    asked = state.question(Cell(0, 0))
    play = Play(Cell(0, 0), None, (), asked.cat.prices.minimum if asked.cat else asked.price)
    cards: list[Part] = []
    for phase in (Alone(play, seat=0), AnswerShown(play, "right", until=None)):
        showing = replace(state, phase=phase)
        for slide in range(len(slideshow.sequence(showing))):
            cards.append(stage.stage(replace(showing, reel=Reel(slide))))
    return Preview("quiz", cards, question_cards=len(slides(asked.content)))
