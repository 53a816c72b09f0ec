"""One question of a pack, as the TV will show it."""

from typing import NamedTuple

from django.conf import settings
from msgspec.structs import replace

from games.compose import compose_question
from games.engine.core import Part
from games.engine.quiz.phases import Cell, Play
from games.engine.quiz.script import Script
from games.engine.quiz.settings import Settings
from games.engine.quiz.state import State
from games.engine.quiz.views import stage
from packs.models import Question
from packs.reading import to_draft


class Preview(NamedTuple):
    game: str
    cards: list[Part]


def preview(row: Question) -> Preview:
    """The last card is the answer."""
    theme, pack_round = row.theme, row.theme.round
    pack = pack_round.pack
    drafted_round = to_draft(pack).rounds[[*pack.rounds.all()].index(pack_round)]
    drafted_theme = drafted_round.themes[[*pack_round.themes.all()].index(theme)]
    question = drafted_theme.questions[[*theme.questions.all()].index(row)]
    alone = replace(drafted_round, themes=(replace(drafted_theme, questions=(question,)),))

    played = compose_question(alone, lambda file: f"{settings.MEDIA_URL}{file}")
    state = State(Script(rounds=(played,)), Settings())
    asked = state.question(Cell(0, 0))
    play = Play(Cell(0, 0), None, (), asked.cat.prices.minimum if asked.cat else asked.price)
    return Preview("quiz", [stage.question_card(state, play), stage.answer_card(state, play)])
