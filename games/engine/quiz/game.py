"""«Своя игра», as the room sees it."""

from random import Random

from msgspec.structs import replace

from games.engine.core import (
    IGNORED,
    Context,
    Cue,
    Event,
    Joined,
    Left,
    QuizGame,
    Refused,
    Resumed,
    Seat,
    Step,
    Tick,
)
from games.engine.quiz import actions as a
from games.engine.quiz import (
    auction,
    buzzer,
    cat,
    clocks,
    covered_picture,
    cues,
    final,
    foregone,
    guesses,
    log,
    mini_game,
    modifiers,
    replies,
    seating,
    slideshow,
    sudden_death,
    written,
)
from games.engine.quiz import phases as p
from games.engine.quiz.corrections import correct, underway
from games.engine.quiz.host_moves import conduct, next_skips_the_board
from games.engine.quiz.opening import with_doubles
from games.engine.quiz.rounds import leave_question
from games.engine.quiz.scenes import scene
from games.engine.quiz.script import Script
from games.engine.quiz.standings import places, result
from games.engine.quiz.state import Options, Pilot, State, undoable
from games.engine.quiz.unhosted import auto_host, beats, notices
from games.engine.quiz.unhosted.bots import BOTS
from games.engine.quiz.views import view
from games.engine.quiz.views.cards import Guide
from games.engine.quiz.views.playback import preload


def start(options: Options, seats: tuple[Seat, ...], rng: Random) -> State:
    state = State(options.script, options.settings, pilot=None if options.hosted else Pilot())
    for seat in seats:
        state = seating.join(state, seat)
    return with_doubles(state, rng)


def reduce(state: State, action: a.Action | Event, context: Context) -> Step[State]:
    if isinstance(action, a.Next) and context.by == "host" and next_skips_the_board(state):
        state = _step(state, action, context).state
    return _step(state, action, context)


def _step(state: State, action: a.Action | Event, context: Context) -> Step[State]:
    """The media, the clocks, the log and the cues follow whatever the rules have done."""
    action, now = mini_game.with_words_apart(action), context.now
    step = auto_host.apply(state, action, context) if state.pilot else None
    step = step or _apply(state, action, context)
    if step.concerns is not None:
        return step
    after = final.draw_theme(step.state, context.rng)
    after = slideshow.follow(state, after, now)
    after = covered_picture.follow(state, after, now)
    after = log.follow(state, after, withdrawn=isinstance(action, a.Withdraw))
    after = guesses.follow(state, after)
    if not isinstance(action, a.JumpToResults):
        after = sudden_death.follow(state, after)
    if after.standings_shown and scene(after) != scene(state):
        after = replace(after, standings_shown=False)
    if state.pilot:
        after = auto_host.follow(state, after, action, context)
        if isinstance(action, a.Correction) and underway(after):
            after = notices.post(state, after, step.cues[0], now)
        # An undo would let the opener, who is a rival, play again a question whose answer is out.
        step = replace(step, undo_point=isinstance(action, a.JumpToResults))
    else:
        after = clocks.follow(state, foregone.follow(state, after, action, now), now)
        if isinstance(action, a.Press) and not step.cues:
            # It has only joined the race, which can stop the stage but changes no phone.
            step = replace(step, concerns=("host", "tv"))
    step = replace(step, state=after)
    return replace(step, cues=cues.follow(state, step))


def _apply(state: State, action: a.Action | Event, context: Context) -> Step[State]:
    if isinstance(action, Event):
        return _happen(state, action, context)
    if isinstance(action, a.PlayerMove):
        if not isinstance(context.by, Seat) or not state.has(context.by):
            raise Refused("no_such_player")
        if not (isinstance(action, a.Press | a.Guess) or buzzer.speaks(state, context.member)):
            raise Refused("captain_only")
        return _move(state, context.by, action, context)
    if context.by != "host":
        raise Refused("host_only")
    if isinstance(action, a.Correction):
        return correct(state, action, context)
    return conduct(state, action, context)


def admits(state: State) -> bool:
    """Between questions. The final is one long question, and the results are those who played."""
    if isinstance(state.phase, p.Lobby | p.RoundIntro):
        return True
    is_over = state.tiebreak or isinstance(state.phase, p.Results)
    return not (is_over or state.round.final or isinstance(state.phase, p.InPlay))


def deadline(state: State) -> int | None:
    if state.pilot:
        return auto_host.deadline(state)
    moments = (_phase_ends_at(state), clocks.slide_turns_at(state), state.verdict_at)
    return min((moment for moment in moments if moment is not None), default=None)


def _phase_ends_at(state: State) -> int | None:
    match phase := state.phase:
        case p.Open():
            return buzzer.closes_at(phase)
        case p.AnswerShown() | p.Surprise():
            return phase.until
    return clocks.due_at(state)


def _happen(state: State, event: Event, context: Context) -> Step[State]:
    phase = state.phase
    match event:
        case Joined(seat):
            return Step(seating.join(state, seat), (Cue("joined", seat),))
        case Left(seat):
            return Step(seating.leave(state, seat, context))
        case Resumed() if isinstance(phase, p.Reading | p.Open | p.Answering):
            return Step(buzzer.resume(state, phase, context))
        case Resumed() if state.clock and isinstance(phase, p.Written):
            return Step(clocks.resume(state, state.clock, context.now))
        case Tick() if _has_come(state.verdict_at, context) and (move := foregone.move(state)):
            return conduct(state, move, context)
        case Tick() if _has_come(clocks.slide_turns_at(state), context):
            return slideshow.turn_to(state, state.reel.slide + 1, context.now)
        case Tick() if _has_come(_phase_ends_at(state), context):
            return _time_up(state, context)
    return Step(state)


def _has_come(moment: int | None, context: Context) -> bool:
    return moment is not None and moment <= context.now


def _time_up(state: State, context: Context) -> Step[State]:
    match phase := state.phase:
        case p.Open():
            return buzzer.close(state, phase, context)
        case p.Betting() | p.Writing():
            return undoable(written.stop_waiting(state, phase), "time_up")
        case _ if state.clock:
            return clocks.ring(state, state.clock)
    return Step(leave_question(state))


def _move(state: State, by: Seat, action: a.PlayerMove, context: Context) -> Step[State]:
    phase = state.phase
    match action:
        case a.Press():
            return buzzer.press(state, by, action, context)
        case a.GiveCat() if isinstance(phase, p.CatOffered):
            return cat.give(state, phase, by, action.to, context.now)
        case a.PickPrice() if isinstance(phase, p.CatPricing):
            return cat.pick_price(state, phase, by, action.price, context.now)
        case a.Raise() if isinstance(phase, p.Bidding):
            return auction.bid(state, phase, by, action.amount)
        case a.AllIn() if isinstance(phase, p.Bidding):
            return auction.go_all_in(state, phase, by)
        case a.Pass() if isinstance(phase, p.Bidding):
            return auction.drop_out(state, phase, by)
        case a.Choose() if isinstance(phase, p.Answering | p.Alone):
            return replies.choose(state, phase, by, action.text)
        case a.SwapWith() if isinstance(phase, p.Swapping):
            return modifiers.swap(state, phase, by, action.seat, context.now)
        case a.Strike() if isinstance(phase, p.Striking):
            return final.strike(state, phase, by, action.theme)
        case a.Bet() if isinstance(phase, p.Betting):
            return written.bet(state, phase, by, action.amount)
        case a.DraftBet() if isinstance(phase, p.Betting):
            return written.draft(state, phase, by, action.text)
        case a.Draft() if isinstance(phase, p.Writing):
            return written.draft(state, phase, by, action.text)
        case a.HandIn() if isinstance(phase, p.Writing):
            return written.hand_in(state, phase, by, action.text, context, action.lit_ms)
        case a.Guess():
            return guesses.guess(state, by, action.text)
        case a.Draft() | a.DraftBet():
            raise Refused(IGNORED)
    raise Refused("not_now")


GAME = QuizGame(
    options_type=Options,
    state_type=State,
    action_type=a.Action,
    start=start,
    reduce=reduce,
    view=view,
    result=result,
    deadline=deadline,
    bots=BOTS,
    hosted=lambda state: state.pilot is None,
    scores=lambda state: {player.seat: player.score for player in state.players},
    places=places,
    currency=lambda state: state.settings.currency,
    guide=lambda state: Guide(state.settings),
    key_move=buzzer.key_press,
    end_move=a.JumpToResults(),
    underway=underway,
    scene=scene,
    outlives_scene=lambda action: isinstance(action, a.Press),
    is_draft=lambda action: isinstance(action, a.Draft | a.DraftBet | a.Guess),
    suits_a_pause=lambda action: isinstance(action, a.Correction | a.Operate | a.ShowStandings),
    admits=admits,
    preload=preload,
    beat=beats.number,
    keep_drafts=written.keep_drafts,
    opened=log.opened,
    thin=lambda state: replace(state, script=Script()),
    fill=lambda state, options: replace(state, script=options.script),
)
