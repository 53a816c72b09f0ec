"""How the host leads the game: opening cells, going on, and judging."""

from msgspec.structs import replace

from games.engine.core import IGNORED, Context, Refused, Step
from games.engine.quiz import buzzer, final, modifiers, opening, slideshow, written
from games.engine.quiz import phases as p
from games.engine.quiz.actions import (
    CallOn,
    Conduct,
    DontWait,
    Judge,
    Next,
    OpenCell,
    Operate,
    ShowAnswer,
    ShowSlide,
    SpendHint,
)
from games.engine.quiz.rounds import begin_round, leave_question, show_answer
from games.engine.quiz.scoring import score_verdict
from games.engine.quiz.state import State, undoable


def conduct(state: State, action: Conduct, context: Context) -> Step[State]:
    phase = state.phase
    match action:
        case ShowSlide():
            return slideshow.turn_to(state, action.slide, context.now)
        case Operate():
            return slideshow.operate(state, action.button, context.now)
        case SpendHint():
            return modifiers.spend_hint(state, action.seat)
        case Next() if next_is_a_slide(state):
            return slideshow.turn_to(state, state.reel.slide + 1, context.now)
        case Next():
            return _go_on(state, context)
        case OpenCell() if isinstance(phase, p.Picking):
            return _open_cell(state, p.Cell(action.theme, action.index), context)
        case CallOn() if isinstance(phase, p.Reading | p.Open):
            return buzzer.call_on(state, phase, action.seat, context)
        case ShowAnswer() if isinstance(phase, p.Reading | p.Open):
            return undoable(show_answer(state, phase.play, "time_up", context.now), "answer_shown")
        case Judge() if isinstance(phase, p.Answering | p.Alone):
            return _judge(state, phase, action.correct, context)
        case Judge() if isinstance(phase, p.Revealing):
            return written.judge(state, phase, action.correct)
        case DontWait() if isinstance(phase, p.Striking):
            return final.strike_at_random(state, phase, context.rng)
        case DontWait() if isinstance(phase, p.Betting | p.Writing):
            return undoable(written.stop_waiting(state, phase), "stopped_waiting")
    raise Refused("not_now")


def next_is_a_slide(state: State) -> bool:
    unhurried = isinstance(state.phase, p.Reading | p.Alone | p.Writing | p.AnswerShown)
    return unhurried and slideshow.has_more(state)


def _go_on(state: State, context: Context) -> Step[State]:
    match phase := state.phase:
        case p.Lobby():
            _need_players(state)
            return undoable(begin_round(state, 0), "game_started")
        case p.RoundIntro() if state.round.final:
            return undoable(final.begin(state), "round_started")
        case p.RoundIntro():
            return undoable(replace(state, phase=p.Picking()), "round_started")
        case p.NoFinalists():
            _need_players(state)
            return undoable(final.let_everyone_play(state), "everyone_let_in")
        case p.LastTheme():
            return undoable(final.open_last_theme(state, phase, context), "cell_opened")
        case p.Reading():
            return buzzer.open_buzzer(state, phase, context)
        case p.Announced():
            return undoable(replace(state, phase=p.Alone(phase.play, phase.seat)), "question_shown")
        case p.Revealing():
            return written.reveal_next(state, phase, context.now)
        case p.AnswerShown() | p.Surprise():
            # No undo point: the next undo takes back the verdict, whether or not the board is up.
            return Step(leave_question(state))
    raise Refused(IGNORED)


def _open_cell(state: State, cell: p.Cell, context: Context) -> Step[State]:
    _need_players(state)
    if cell not in state.unplayed:
        raise Refused("cell_is_played")
    assert state.turn is not None
    question = state.question(cell)
    play = p.Play(cell, state.turn, state.seats, question.price)
    opened = replace(state, played=(*state.played, cell))
    if modifier := modifiers.lying_on(state, cell):
        return modifiers.spring(opened, modifier, state.turn, context.now)
    return undoable(opening.begin(opened, play, context), "cell_opened")


def _judge(
    state: State, phase: p.Answering | p.Alone, correct: bool, context: Context
) -> Step[State]:
    state, play = score_verdict(state, phase.play, phase.seat, correct, reply=phase.reply or "")
    if correct:
        state = show_answer(replace(state, turn=phase.seat), play, "right", context.now)
        return undoable(state, "right", phase.seat)
    if isinstance(phase, p.Alone):
        return undoable(show_answer(state, play, "missed", context.now), "wrong", phase.seat)
    return undoable(buzzer.reopen(state, replace(phase, play=play), context), "wrong", phase.seat)


def _need_players(state: State) -> None:
    if not state.players:
        raise Refused("no_players")
