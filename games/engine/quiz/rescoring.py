"""Whatever was decided from a score is decided again when the host corrects that score."""

from msgspec.structs import replace

from games.engine.core import Seat
from games.engine.quiz import auction, final, sudden_death, written
from games.engine.quiz import phases as p
from games.engine.quiz.rounds import starter
from games.engine.quiz.scoring import max_bid, unjudged
from games.engine.quiz.state import State


def follow(before: State, after: State) -> State:
    """`after` has other scores or settings. Stakes on a question already shown cut themselves."""
    after = sudden_death.recheck(_note_on_verdicts(before, after))
    match phase := after.phase:
        case p.RoundIntro() | p.Picking() if not after.played and after.turn == starter(before):
            return replace(after, turn=starter(after))
        case p.Bidding():
            return _bidding(after, phase)
        case p.Announced() if after.question(phase.play.cell).kind == "auction":
            return _sold(before, after, phase)
        case p.NoFinalists():
            return _no_finalists(before, after, phase)
        case p.Striking() | p.LastTheme():
            return _striking(before, after, phase)
        case p.Betting():
            return _betting(before, after, phase)
        case p.Revealing():
            return _revealing(after, phase)
    return after


def _note_on_verdicts(before: State, after: State) -> State:
    phase = after.phase
    if not isinstance(phase, p.InPlay):
        return after
    changes = tuple(
        replace(one, corrected=one.corrected + after.score(one.seat) - before.score(one.seat))
        for one in phase.play.changes
    )
    return replace(after, phase=replace(phase, play=replace(phase.play, changes=changes)))


def _bidding(state: State, phase: p.Bidding) -> State:
    if not phase.bids:
        return state
    outbid, best = phase.bids[:-1], phase.bids[-1]
    if best.amount > max_bid(state, phase.play, best.seat) or _misled(state, phase.play, outbid):
        return auction.begin(state, phase.play)
    all_in = 0 < best.amount == state.score(best.seat)
    if best.all_in and not all_in:
        # Whoever passed had only an all-in to beat it with.
        phase = replace(phase, passed=())
    return auction.recheck(state, replace(phase, bids=(*outbid, replace(best, all_in=all_in))))


def _misled(state: State, play: p.Play, outbid: tuple[p.Bid, ...]) -> bool:
    """Whether anyone has had to beat a bid or an all-in that could not have been made."""
    return any(
        bid.amount > max_bid(state, play, bid.seat)
        or (bid.all_in and bid.amount < state.score(bid.seat))
        for bid in outbid
        if bid.seat in play.seats
    )


def _sold(before: State, after: State, phase: p.Announced) -> State:
    """The sale is off if the buyer cannot pay, or if a rival has a way to outbid that is new."""
    play, buyer = phase.play, phase.seat
    able = [seat for seat in play.seats if seat != buyer and after.score(seat) > play.price]
    unasked = any(before.score(seat) <= play.price for seat in able)
    was_all_in = able and before.score(buyer) == play.price < after.score(buyer)
    too_high = play.price > max_bid(after, play, buyer)
    if unasked or was_all_in or too_high or _misled(after, play, phase.outbid):
        return auction.begin(after, replace(play, price=after.question(play.cell).price))
    return after


def _finalists(before: State, after: State, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Lowest first. A final that the host has opened to everyone loses nobody."""
    were, are = set(final.qualified(before)), set(final.qualified(after))
    dropped = were - are if were.issuperset(seats) else set()
    return after.lowest_first((set(seats) - dropped) | (are - were))


def _no_finalists(before: State, after: State, phase: p.NoFinalists) -> State:
    if not final.qualified(after):
        return after
    after = final.begin(after)
    if isinstance(after.phase, p.Betting):
        return _betting(before, after, replace(after.phase, slips=(), benched=phase.benched))
    return after


def _striking(before: State, after: State, phase: p.Striking | p.LastTheme) -> State:
    seats = _finalists(before, after, phase.seats)
    if after.played != after.withdrawn:
        place = next((seats.index(seat) for seat in phase.seats if seat in seats), 0)
        seats = seats[place:] + seats[:place]
    return final.ask_to_strike(after, seats)


def _betting(before: State, after: State, phase: p.Betting) -> State:
    """Whoever may now bet more is asked again, whatever they had bet, since that is a secret."""
    seats = phase.play.seats
    if after.round.final and after.is_for_bets(phase.play.cell):
        seats = tuple(sorted(_finalists(before, after, seats)))
    placed = {slip.seat: slip for slip in (*phase.benched, *phase.slips)}
    if not seats:
        struck = tuple(cell for cell in after.played if cell != phase.play.cell)
        return replace(after, played=struck, phase=p.NoFinalists(tuple(placed.values())))
    slips = []
    for seat in seats:
        slip = placed.pop(seat, p.Slip(seat))
        slips.append(replace(slip, bet=None) if after.score(seat) > before.score(seat) else slip)
    # Even with every bet in, the question stays hidden: the score may have been mistyped.
    play = replace(phase.play, seats=seats)
    return replace(after, phase=p.Betting(play, tuple(slips), benched=tuple(placed.values())))


def _revealing(state: State, phase: p.Revealing) -> State:
    hidden = state.lowest_first(seat for seat in unjudged(phase.play) if seat != phase.shown)
    slips = [slip for slip in phase.slips if slip.seat not in hidden]
    slips += [written.slip_of(phase, seat) for seat in hidden]
    return replace(state, phase=replace(phase, slips=tuple(slips)))
