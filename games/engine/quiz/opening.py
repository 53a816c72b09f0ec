"""How a question of each kind begins."""

from random import Random

from msgspec.structs import replace

from games.engine.core import Context
from games.engine.quiz import auction, buzzer, cat, recasting, written
from games.engine.quiz.phases import Announced, Play
from games.engine.quiz.state import State


def begin(state: State, play: Play, context: Context) -> State:
    assert play.opener is not None
    match kind := state.question(play.cell).kind:
        case "simple":
            return buzzer.begin(state, play, context)
        case "cat":
            return cat.offer(state, play, context.now)
        case "auction":
            return auction.begin(state, play)
        case "no_risk":
            return replace(state, phase=Announced(play, play.opener))
        case "daily_double":
            return written.begin(state, replace(play, seats=(play.opener,)), with_bets=True)
    return written.begin(state, play, with_bets=kind == "stake_all")


def with_doubles(state: State, rng: Random) -> State:
    """They are hidden once, when the rules first call for them."""
    if state.doubles or state.settings.specials != "daily_doubles":
        return state
    return replace(state, doubles=recasting.hide_doubles(state.script, rng))
