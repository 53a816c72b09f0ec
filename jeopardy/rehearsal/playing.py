"""Plays each question from the start of its round, so that one failure hides no other."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.utils.translation import gettext as _

from games.engine.core import Refused
from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.script import Question
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from jeopardy.rehearsal import cast
from jeopardy.rehearsal.table import Table
from packs import draft
from packs.validation import Problem, describe

# Besides one for each slide; the longest way through a question takes about a dozen.
MOST_MOVES = 50
STARTING_SCORE = 5000


class RunThrough:
    """`places` are those of the pack's playable questions, in the pack's order."""

    def __init__(self, pack: draft.Pack, places: list[draft.Place]) -> None:
        self.pack = pack
        self.places = places
        self.played: dict[draft.Place, Question] = {}
        self.problems: list[Problem] = []

    def play(self) -> None:
        with self._watching(None, self.pack.title or _("Untitled pack")):
            table = Table(
                make_lineup(self.pack, Settings(), lambda file: settings.MEDIA_URL + file)
            )
            table.show()
            table.move(a.Next())
            for seat in table.state.seats:
                table.move(a.SetScore(seat, STARTING_SCORE))
            for round_index in dict.fromkeys(place[0] for place in self.places):
                self._play_round(table, round_index)
                table.move(a.EndRound())
            table.show()

    def _play_round(self, table: Table, round_index: int) -> None:
        intro = table.match
        with self._watching(None, describe(self.pack, (round_index,))):
            table.show()
            table.move(a.Next())
            table.show()
        places = [place for place in self.places if place[0] == round_index]
        for place, cell in zip(places, intro.state.unplayed, strict=True):
            table.match = intro
            with self._watching(place, describe(self.pack, place)):
                _open(table, cell)
                _play_out(table, intro.state.question(cell))
                self.played[place] = intro.state.question(cell)
        table.match = intro

    @contextmanager
    def _watching(self, place: draft.Place | None, where: str) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            message = _("The game gets stuck here (%(cause)s).") % {"cause": refusal.code}
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            message = _("The game breaks here (%(cause)s).") % {"cause": cause}
        else:
            return
        self.problems.append(Problem(error=True, place=place, where=where, message=message))


def _open(table: Table, cell: p.Cell) -> None:
    table.move(a.Next())
    if not table.state.round.final:
        table.move(a.OpenCell(cell.theme, cell.index))
    while isinstance(phase := table.state.phase, p.Striking):
        other = next(other for other in table.state.unplayed if other != cell)
        table.move(a.Strike(other.theme), phase.seats[0])
    if isinstance(table.state.phase, p.LastTheme):
        table.move(a.Next())


def _play_out(table: Table, question: Question) -> None:
    for _move in range(MOST_MOVES + len(question.content) + len(question.answer_content)):
        phase = table.state.phase
        if not isinstance(phase, p.InPlay):
            return
        table.show()
        table.move(*cast.next_move(table.state, phase))
    raise Refused("no_way_on")
