"""How the host leads the game: opening cells, going on, and judging."""

from msgspec.structs import replace

from games.engine.core import IGNORED, Context, Refused, Step
from games.engine.quiz import actions as a
from games.engine.quiz import (
    buzzer,
    checking,
    final,
    modifiers,
    opening,
    reveal,
    slideshow,
    sudden_death,
    written,
)
from games.engine.quiz import phases as p
from games.engine.quiz.rounds import (
    begin_round,
    in_mid_theme,
    leave_question,
    next_in_order,
    show_answer,
)
from games.engine.quiz.scoring import score_verdict
from games.engine.quiz.state import State, undoable
from games.engine.quiz.typed import Ruling


def conduct(state: State, action: a.Conduct, context: Context) -> Step[State]:
    phase = state.phase
    match action:
        case a.ShowSlide():
            return slideshow.turn_to(state, action.slide, context.now)
        case a.Operate():
            return slideshow.operate(state, action.button, context.now)
        case a.SpendHint():
            return modifiers.spend_hint(state, action.seat)
        case a.ShowStandings() if may_show_standings(state):
            return Step(replace(state, standings_shown=action.shown))
        case a.Next() if next_is_a_slide(state):
            return slideshow.turn_to(state, state.reel.slide + 1, context.now)
        case a.Next():
            return _go_on(state, context)
        case a.ToBoard() if isinstance(phase, p.AnswerShown | p.Surprise):
            return _go_on(state, context)
        case a.OpenCell() if isinstance(phase, p.Picking):
            return _open_cell(state, p.Cell(action.theme, action.index), context)
        case a.CallOn() if isinstance(phase, p.Reading | p.Open):
            return buzzer.call_on(state, phase, action.seat, context)
        case a.ShowAnswer() if isinstance(phase, p.Reading | p.Open):
            return undoable(show_answer(state, phase.play, "time_up", context.now), "answer_shown")
        case a.Judge():
            return judge(state, "right" if action.correct else "wrong", context)
        case a.Mark() if isinstance(phase, p.Checking):
            return checking.mark(state, phase, action.seat, action.correct)
        case a.Hide() if isinstance(phase, p.Checking):
            return checking.hide(state, phase, action.seat, action.hidden)
        case a.DontWait() if isinstance(phase, p.Striking):
            return final.strike_at_random(state, phase, context.rng)
        case a.DontWait() if isinstance(phase, p.Betting | p.Writing):
            return undoable(written.stop_waiting(state, phase), "stopped_waiting")
    raise Refused("not_now")


def judge(state: State, ruling: Ruling, context: Context) -> Step[State]:
    """Only a game with no host leaves a reply unsure."""
    phase = state.phase
    if isinstance(phase, p.Revealing):
        return reveal.judge(state, phase, ruling)
    if not isinstance(phase, p.Answering | p.Alone):
        raise Refused("not_now")
    seat, correct = phase.seat, ruling == "right"
    state, play = score_verdict(
        state, phase.play, seat, correct, reply=phase.reply or "", unsure=ruling == "unsure"
    )
    if correct:
        state = show_answer(replace(state, turn=seat), play, "right", context.now)
    elif isinstance(phase, p.Alone):
        state = show_answer(state, play, "missed", context.now)
    else:
        state = buzzer.reopen(state, replace(phase, play=play), context)
    return undoable(state, ruling, seat)


def next_is_a_slide(state: State) -> bool:
    phase = state.phase
    unhurried = isinstance(phase, p.Reading | p.Alone | p.Writing | p.AnswerShown)
    return (unhurried or buzzer.reads_on(phase)) and slideshow.has_more(state)


def next_skips_the_board(state: State) -> bool:
    """In order, one key leads from an answer to the theme's next question."""
    if not (state.settings.in_order and isinstance(state.phase, p.AnswerShown | p.Surprise)):
        return False
    is_plain_round = not (state.round.final or state.tiebreak)
    return is_plain_round and in_mid_theme(state) and not next_is_a_slide(state)


def may_show_standings(state: State) -> bool:
    """With no host, the opener is a rival who must not cover a question with them."""
    hides_play = state.pilot and isinstance(state.phase, p.InPlay)
    return not (hides_play or isinstance(state.phase, p.Lobby | p.Results))


def _go_on(state: State, context: Context) -> Step[State]:
    match phase := state.phase:
        case p.Lobby():
            _need_players(state)
            return undoable(begin_round(state, state.rounds_to_play[0]), "game_started")
        case p.RoundIntro() if state.round.final:
            return undoable(final.begin(state), "round_started")
        case p.RoundIntro():
            return undoable(leave_question(state), "round_started")
        case p.Picking() if state.settings.in_order:
            return _open_cell(state, next_in_order(state), context)
        case p.NoFinalists():
            _need_players(state)
            return undoable(final.let_everyone_play(state), "everyone_let_in")
        case p.LastTheme():
            return undoable(final.open_last_theme(state, phase, context), "cell_opened")
        case p.SuddenDeath():
            return undoable(sudden_death.ask(state, context), "cell_opened")
        case p.Reading():
            return buzzer.open_buzzer(state, phase, context)
        case p.Open() if phase.reading:
            return buzzer.end_reading(state, phase, context.now)
        case p.Announced():
            return undoable(replace(state, phase=p.Alone(phase.play, phase.seat)), "question_shown")
        case p.Checking():
            return checking.confirm(state, phase, context.now)
        case p.Revealing():
            return reveal.show_next(state, phase, context.now)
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


def _need_players(state: State) -> None:
    if not state.players:
        raise Refused("no_players")
