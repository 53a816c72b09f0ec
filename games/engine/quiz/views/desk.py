"""What the host keeps out of the way: the crib sheet, the corrections and the settings."""

from functools import lru_cache

from games.engine.core import Part
from games.engine.quiz import phases as p
from games.engine.quiz.corrections import may_skip_theme, restorable, underway
from games.engine.quiz.host_moves import may_show_standings, next_skips_the_board
from games.engine.quiz.rounds import coming_final
from games.engine.quiz.scoring import unjudged
from games.engine.quiz.script import Item, Kind, Round
from games.engine.quiz.settings import Settings
from games.engine.quiz.state import State
from games.engine.quiz.views.controls import Key, key


class CribLine(Part, frozen=True):
    price: int
    kind: Kind
    content: tuple[Item, ...]
    key: Key


class CribTheme(Part, frozen=True):
    name: str
    lines: tuple[CribLine, ...]


class Crib(Part, frozen=True):
    themes: tuple[CribTheme, ...]


class PlayedCell(Part, frozen=True):
    theme: int
    index: int
    name: str
    price: int


class Tools(Part, frozen=True):
    """The host is asked before a jump that ends the game, or drops answers written in secret."""

    may_withdraw: bool
    may_add_time: bool
    may_jump_to_final: bool
    last_round: bool
    unjudged_slips: bool
    restorable: tuple[PlayedCell, ...]
    may_skip_theme: bool
    may_go_to_board: bool
    may_show_standings: bool
    standings_shown: bool


class HouseRules(Part, frozen=True):
    settings: Settings


def crib(state: State) -> Crib | None:
    return _crib(state.round, state.played) if underway(state) and not state.tiebreak else None


@lru_cache(maxsize=16)
def _crib(round_: Round, played: tuple[p.Cell, ...]) -> Crib | None:
    """It changes only once a question, and is the largest part of any view."""
    themes = []
    for row, theme in enumerate(round_.themes):
        left = (q for at, q in enumerate(theme.questions) if q and p.Cell(row, at) not in played)
        if lines := tuple(CribLine(q.price, q.kind, q.content, key(q)) for q in left):
            themes.append(CribTheme(theme.name, lines))
    return Crib(tuple(themes)) if themes else None


def tools(state: State) -> Tools | None:
    if not underway(state):
        return None
    return Tools(
        may_withdraw=isinstance(state.phase, p.InPlay),
        may_add_time=isinstance(state.phase, p.Reading | p.Open)
        or bool(state.clock)
        or (isinstance(state.phase, p.Answering) and not state.pilot),
        may_jump_to_final=coming_final(state) is not None,
        last_round=not state.rounds_ahead,
        unjudged_slips=isinstance(state.phase, p.Written) and bool(unjudged(state.phase.play)),
        restorable=tuple(_played_cell(state, cell) for cell in reversed(restorable(state))),
        may_skip_theme=may_skip_theme(state),
        may_go_to_board=next_skips_the_board(state) and not state.pilot,
        may_show_standings=may_show_standings(state),
        standings_shown=state.standings_shown,
    )


def _played_cell(state: State, cell: p.Cell) -> PlayedCell:
    name = state.round.themes[cell.theme].name
    return PlayedCell(cell.theme, cell.index, name, state.question(cell).price)
