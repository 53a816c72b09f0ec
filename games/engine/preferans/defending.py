"""Who defends and how: whist, half-whist, Stalingrad, open play, and the catcher (ловящий)."""

from msgspec.structs import replace

from games.engine.core import Seat, Step
from games.engine.preferans import closing, tricks
from games.engine.preferans.bids import SIX_SPADES, level_of
from games.engine.preferans.codes import after, line, refused
from games.engine.preferans.state import Catching, Choosing, Deal, State, Whisting

HALF_WHIST_LEVELS = (6, 7)


def begin(state: State, deal: Deal) -> Step[State]:
    first, second = deal.defenders
    if deal.kind != "contract":
        return Step(replace(state, deal=deal, phase=Catching(first)))
    if state.options.stalingrad and deal.contract == SIX_SPADES:
        forced = replace(deal, stances=("whist", "whist"))
        return after(line("stalingrad", first, other=second), tricks.begin(state, forced))
    return Step(replace(state, deal=deal, phase=Whisting(first)))


def may_half_whist(deal: Deal) -> bool:
    assert deal.contract is not None
    return deal.stances == ("pass", "") and level_of(deal.contract) in HALF_WHIST_LEVELS


def whist(state: State, seat: Seat) -> Step[State]:
    deal = state.deal.with_stance(seat, "whist")
    if "half_whist" in deal.stances:
        deal = replace(deal, stances=("whist", "pass"))
    return after(line("whisted", seat), _go_on(replace(state, deal=deal)))


def pass_whist(state: State, seat: Seat) -> Step[State]:
    deal = state.deal.with_stance(seat, "pass")
    return after(line("passed_whist", seat), _go_on(replace(state, deal=deal)))


def half_whist(state: State, seat: Seat) -> Step[State]:
    if not may_half_whist(state.deal):
        raise refused("no_half_whist")
    deal = state.deal.with_stance(seat, "half_whist")
    asked_again = replace(state, deal=deal, phase=Whisting(deal.defenders[0]))
    return Step(asked_again, (line("half_whisted", seat),))


def choose_play(state: State, seat: Seat, openly: bool) -> Step[State]:
    cue = line("opened" if openly else "kept_closed", seat)
    return after(cue, tricks.begin(state, replace(state.deal, open=openly)))


def catch(state: State, seat: Seat) -> Step[State]:
    return after(line("catches", seat), tricks.begin(state, state.deal.with_stance(seat, "catch")))


def decline_catch(state: State, seat: Seat) -> Step[State]:
    state = replace(state, deal=state.deal.with_stance(seat, "pass"))
    first, second = state.deal.defenders
    step = Step(replace(state, phase=Catching(second))) if seat == first else catch(state, first)
    return after(line("declined_catch", seat), step)


def _go_on(state: State) -> Step[State]:
    deal = state.deal
    match deal.stances:
        case (_, ""):
            return Step(replace(state, phase=Whisting(deal.defenders[1])))
        case ("pass", "pass"):
            return closing.score(state, "unwhisted", {})
        case ("pass", "half_whist"):
            return closing.score(state, "half_whist", {})
        case ("whist", "whist"):
            return tricks.begin(state, deal)
    return Step(replace(state, phase=Choosing(deal.whisters[0])))
