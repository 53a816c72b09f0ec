"""Players who come and go. Whoever leaves, the game has a way on."""

from msgspec.structs import replace

from games.engine.core import Context, Seat
from games.engine.quiz import auction, buzzer, cat, final, modifiers, opening, sudden_death, written
from games.engine.quiz import phases as p
from games.engine.quiz.corrections import withdraw
from games.engine.quiz.rounds import show_answer
from games.engine.quiz.scoring import unjudged
from games.engine.quiz.state import Player, State


def join(state: State, seat: Seat) -> State:
    turn = seat if state.turn is None else state.turn
    players = sorted((*state.players, Player(seat)), key=lambda player: player.seat)
    return replace(state, players=tuple(players), turn=turn)


def leave(state: State, seat: Seat, context: Context) -> State:
    players = tuple(player for player in state.players if player.seat != seat)
    turn = _heir(state.seats, seat) if state.turn == seat else state.turn
    state = sudden_death.recheck(replace(state, players=players, turn=turn))
    match phase := state.phase:
        case p.Results():
            return replace(state, phase=replace(phase, seats=_without(phase.seats, seat)))
        case p.Striking() | p.LastTheme():
            return final.ask_to_strike(state, _without(phase.seats, seat))
        case p.Surprise() | p.Swapping():
            return modifiers.go_on_without(state, phase, seat, context.now)
        case p.InPlay() if seat in phase.play.seats:
            play = _play_without(phase.play, seat)
            if isinstance(phase, p.Reading | p.Open | p.Answering):
                locks = tuple(lock for lock in phase.buzzer.locks if lock.seat != seat)
                phase = replace(phase, buzzer=replace(phase.buzzer, locks=locks))
            state = replace(state, phase=replace(phase, play=play))
            if not play.seats and isinstance(phase, p.Betting) and state.round.final:
                # Nobody has seen the question, so the others may still play it.
                return final.begin(replace(state, played=state.withdrawn))
            if not play.seats and not isinstance(phase, p.AnswerShown):
                return withdraw(state, play)
            return _go_on_without(state, seat, context)
    return state


def _go_on_without(state: State, seat: Seat, context: Context) -> State:
    match phase := state.phase:
        case p.Open():
            return _race_without(state, phase, seat, context.now)
        case p.Answering():
            phase = replace(phase, order=tuple(r for r in phase.order if r.seat != seat))
            if phase.seat == seat:
                return buzzer.reopen(state, phase, context)
            return replace(state, phase=phase)
        case p.CatOffered():
            return cat.offer(state, phase.play, context.now)
        case p.Bidding():
            return _auction_without(state, phase, seat)
        case p.CatPricing() | p.Announced() if phase.seat == seat:
            # Nobody has seen the question yet, so it can still go to someone else.
            price = state.question(phase.play.cell).price
            return opening.begin(state, replace(phase.play, price=price), context)
        case p.Alone() if phase.seat == seat:
            return show_answer(state, phase.play, "time_up", context.now)
        case p.Betting() | p.Writing():
            slips = tuple(slip for slip in phase.slips if slip.seat != seat)
            return written.go_on_if_ready(state, replace(phase, slips=slips))
        case p.Checking() | p.Revealing():
            slips = tuple(slip for slip in phase.slips if slip.seat != seat)
            if isinstance(phase, p.Revealing) and phase.shown == seat:
                phase = replace(phase, shown=None)
            return replace(state, phase=replace(phase, slips=slips))
    return state


def _race_without(state: State, phase: p.Open, seat: Seat, now: int) -> State:
    if not unjudged(phase.play):
        return show_answer(state, phase.play, "missed", now)
    presses = tuple(press for press in phase.presses if press.seat != seat)
    if not presses:
        phase = replace(phase, stopped_at=None, collect_until=None)
    return replace(state, phase=replace(phase, presses=presses))


def _auction_without(state: State, phase: p.Bidding, seat: Seat) -> State:
    if not phase.bids or phase.bids[-1].seat == seat:
        return auction.begin(state, phase.play)
    bids = tuple(bid for bid in phase.bids if bid.seat != seat)
    return auction.recheck(state, replace(phase, bids=bids))


def _play_without(play: p.Play, seat: Seat) -> p.Play:
    return replace(
        play,
        opener=_heir(play.seats, seat) if play.opener == seat else play.opener,
        seats=_without(play.seats, seat),
        changes=tuple(change for change in play.changes if change.seat != seat),
        reactions=tuple(reaction for reaction in play.reactions if reaction.seat != seat),
    )


def _heir(seats: tuple[Seat, ...], seat: Seat) -> Seat | None:
    """The next player round the table."""
    place = seats.index(seat)
    return next(iter(seats[place + 1 :] + seats[:place]), None)


def _without(seats: tuple[Seat, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple(other for other in seats if other != seat)
