"""Does what a host would, when each wait runs out. It keeps its place in the state's `pilot`."""

from collections.abc import Hashable
from contextlib import suppress

from msgspec.structs import replace

from games.engine.core import Context, Cue, Heard, Joined, Left, Refused, Resumed, Seat, Step, Tick
from games.engine.quiz import actions as a
from games.engine.quiz import (
    auction,
    buzzer,
    cat,
    clocks,
    modifiers,
    narration,
    reading_time,
    replies,
    seating,
    slideshow,
)
from games.engine.quiz import phases as p
from games.engine.quiz.host_moves import conduct, next_is_a_slide
from games.engine.quiz.reveal import reply_on_stage
from games.engine.quiz.scenes import scene, staging
from games.engine.quiz.state import Pilot, State
from games.engine.quiz.unhosted import answering, ballots, beats, pace

HASTE = (a.Next, a.Withdraw, a.EndRound, a.JumpToFinal, a.JumpToResults)
SKIPPABLE = (
    p.RoundIntro,
    p.Reading,
    p.Announced,
    p.Surprise,
    p.NoFinalists,
    p.LastTheme,
    p.AnswerShown,
    p.SuddenDeath,
)


def apply(state: State, action: object, context: Context) -> Step[State] | None:
    """None leaves the action to the ordinary rules."""
    match action:
        case Tick():
            due = deadline(state)
            return Step(state) if due is None or context.now < due else _time_up(state, context)
        case Heard():
            return beats.hear(state, action, context.now)
        case Left(seat) if state.ballot and state.ballot.seat == seat:
            return Step(seating.leave(state.with_pilot(ballot=None), seat, context))
        case Joined(seat) if state.pilot and isinstance(state.phase, p.InPlay):
            state = state.with_pilot(newcomers=(*state.pilot.newcomers, seat))
            return Step(seating.join(state, seat), (Cue("joined", seat),))
        case _ if context.by == "host" and isinstance(action, HASTE) and in_dispute(state):
            raise Refused("wait_for_appeals")
        case a.Next() if isinstance(state.phase, p.Lobby) and context.by != "tv":
            return conduct(state, action, context)
        case a.Next() if context.by == "host" and may_skip(state):
            return _time_up(state, context)
        case a.ShowStandings() if context.by == "host":
            return None
        case _ if isinstance(context.by, Seat) and state.has(context.by):
            return _move(state, context.by, action, context)
        case _ if isinstance(action, a.Conduct):
            raise Refused("no_host")
    return None


def deadline(state: State) -> int | None:
    assert state.pilot
    closes_at = buzzer.closes_at(state.phase) if isinstance(state.phase, p.Open) else None
    until = (state.pilot.beat or state.pilot).until if closes_at is None else closes_at
    return until and until + clocks.grace_ms(state)


def may_skip(state: State) -> bool:
    """Whoever opened the room is a rival, and may not cut short another's move or appeal."""
    nobody_picks = state.settings.in_order and isinstance(state.phase, p.Picking)
    is_idle = nobody_picks or isinstance(state.phase, SKIPPABLE)
    return bool(state.players) and is_idle and not in_dispute(state)


def in_dispute(state: State) -> bool:
    return bool(state.ballot) or any(ballots.appellants(state))


def follow(before: State, after: State, action: object, context: Context) -> State:
    """Forgets what belonged to the last question or scene, and times the new wait."""
    now = context.now
    if after.asked != before.asked:
        kept = after.pilot
        assert kept
        after = replace(after, pilot=Pilot(kept.since, kept.until, notices=kept.notices))
    elif staging(after) != staging(before):
        after = after.with_pilot(ballot=None)
    if _mover(after) != _mover(before):
        after = after.with_pilot(draft="", hinted=False)
    if isinstance(after.phase, p.Checking | p.Revealing):
        settled = after.phase.settled if isinstance(after.phase, p.Revealing) else ()
        slips = (*settled, *after.phase.slips)
        gains = ((slip.seat, slip.worth if slip.bet is None else slip.bet) for slip in slips)
        after = after.with_pilot(bets=tuple(gains))
    after = ballots.follow(after, context)
    if _wait(after) != _wait(before):
        wait_ms = pace.wait_ms(after, now)
        after = after.with_pilot(since=now, until=None if wait_ms is None else now + wait_ms)
        after = beats.begin(after, context)
    elif isinstance(action, Resumed):
        after = beats.resume(after, context)
    pilot = after.pilot
    if pilot and pilot.ballot and pilot.until is not None and ballots.is_decided(after):
        # Even a vote that is over at once stays up long enough to be read.
        read_at = pilot.since + reading_time.reading_ms(after, [pilot.ballot.reply])
        after = after.with_pilot(until=min(pilot.until, max(now, read_at)))
    return after


def _mover(state: State) -> Hashable:
    """Changes when what was being typed is no longer wanted."""
    return staging(state) if isinstance(state.phase, p.Bidding) else type(state.phase)


def _wait(state: State) -> Hashable:
    picker = state.turn if isinstance(state.phase, p.Picking) else None
    return (
        scene(state),
        state.reel.phrase,
        picker,
        reply_on_stage(state),
        bool(state.players),
    )


def _move(state: State, by: Seat, action: object, context: Context) -> Step[State] | None:
    own = (
        a.OpenCell | a.SpendHint | a.Vote | a.Appeal | a.BotReply | a.Draft | a.DraftBet | a.Choose
    )
    if not isinstance(action, own):
        return None
    if not buzzer.speaks(state, context.member):
        raise Refused("captain_only")
    phase = state.phase
    match action:
        case a.OpenCell():
            if by != state.turn or state.settings.in_order:
                raise Refused("not_your_move")
            return conduct(state, action, context)
        case a.SpendHint():
            return answering.take_hint(state, by)
        case a.Vote():
            if not context.member.leads:
                raise Refused("captain_only")
            return ballots.vote(state, by, action.accept)
        case a.Appeal():
            return ballots.appeal(state, by, context)
        case a.BotReply():
            return answering.bot_reply(state, by, action.knows, context)
        case a.Draft() if isinstance(phase, p.Answering | p.Alone):
            return answering.draft(state, phase, by, action.text)
        case a.DraftBet() if isinstance(phase, p.Bidding) and by == phase.bidder:
            return Step(state.with_pilot(draft=action.text), fleeting=True)
        case a.DraftBet() if isinstance(phase, p.CatPricing) and by == phase.seat:
            return Step(state.with_pilot(draft=action.text), fleeting=True)
        case a.Choose() if isinstance(phase, p.Answering | p.Alone):
            if state.question(phase.play.cell).form in ("words", "game") or action.typed:
                return answering.give(state, phase, by, action.text)
    return None


def _time_up(state: State, context: Context) -> Step[State]:
    assert state.pilot
    rng, now = context.rng, context.now
    if state.ballot:
        return ballots.count(state, state.ballot, context)
    if given := reply_on_stage(state):
        return ballots.judge(state, *given, context)
    if narration.has_more_phrases(state):
        return Step(replace(state, reel=replace(state.reel, phrase=state.reel.phrase + 1)))
    if next_is_a_slide(state):
        return slideshow.turn_to(state, state.reel.slide + 1, now)
    if typed := _typed_amount(state, now):
        return typed
    match phase := state.phase:
        case p.Reading():
            played_ms = slideshow.position_ms(state.reel, now)
            added_ms = phase.added_ms + reading_time.clip_left_ms(state, played_ms)
            return buzzer.open_buzzer(state, replace(phase, added_ms=added_ms), context)
        case p.Open() if phase.reading and not phase.presses:
            rest_ms = reading_time.clip_left_ms(state, slideshow.position_ms(state.reel, now))
            return buzzer.end_reading(state, replace(phase, until=phase.until + rest_ms), now)
        case p.Open():
            return buzzer.close(state, phase, context)
        case p.Picking() if not state.settings.in_order:
            cell = rng.choice(state.unplayed)
            return conduct(state, a.OpenCell(cell.theme, cell.index), context)
        case p.Answering() | p.Alone():
            return answering.give(state, phase, phase.seat, state.pilot.draft)
        case p.CatOffered() if phase.play.opener is not None:
            receiver = rng.choice(cat.receivers(state, phase.play))
            return cat.give(state, phase, phase.play.opener, receiver, now)
        case p.CatPricing():
            lowest = cat.cat_in(state, phase.play).prices.minimum
            return cat.pick_price(state, phase, phase.seat, lowest, now)
        case p.Bidding() if phase.bids:
            return auction.drop_out(state, phase, phase.bidder)
        case p.Bidding():
            return auction.bid(state, phase, phase.bidder, phase.play.price)
        case p.Swapping():
            other = rng.choice([seat for seat in state.seats if seat != phase.seat])
            return modifiers.swap(state, phase, phase.seat, other, now)
        case p.Striking() | p.Betting() | p.Writing():
            return conduct(state, a.DontWait(), context)
    return conduct(state, a.Next(), context)


def _typed_amount(state: State, now: int) -> Step[State] | None:
    """A bid or a cat's price that was typed but not sent counts, if the rules allow it."""
    assert state.pilot
    phase, amount = state.phase, replies.amount_in(state.pilot.draft)
    with suppress(Refused):
        if amount is not None and isinstance(phase, p.Bidding):
            return auction.bid(state, phase, phase.bidder, amount)
        if amount is not None and isinstance(phase, p.CatPricing):
            return cat.pick_price(state, phase, phase.seat, amount, now)
    return None
