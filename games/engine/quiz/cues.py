"""Cues that follow from what a step has changed, whichever move led there.

Each tells only what its audience's screens show after the same step.
"""

from collections.abc import Iterator

from games.engine.core import Cue, Seat, Step
from games.engine.quiz import phases as p
from games.engine.quiz.headlines import headlines
from games.engine.quiz.standings import leaders
from games.engine.quiz.state import State
from games.engine.quiz.unhosted import ballots

TOLD_TO_THE_PLAYER = {"right": "you_are_right", "wrong": "you_are_wrong"}
VERDICTS = ("right", "wrong", "confirmed")


def follow(before: State, step: Step[State]) -> tuple[Cue, ...]:
    """The step's own cues stay first, since the first names its undo point."""
    judges = any(cue.name in VERDICTS for cue in step.cues)
    news = [Cue(one.kind, one.seat) for one in headlines(step.state)] if judges else []
    return (*step.cues, *map(Cue, _scene(before, step.state)), *news, *_personal(before, step))


def _scene(before: State, after: State) -> list[str]:
    """A special round or surprise is named after the general one."""
    was, phase = before.phase, after.phase
    entered = type(was) is not type(phase)
    match phase:
        case p.RoundIntro() if entered or before.round_index != after.round_index:
            return ["round", "final"] if after.round.final else ["round"]
        case p.Results() if entered:
            return ["victory"]
        case p.SuddenDeath() if not before.tiebreak:
            return ["drum_roll"]
        case p.Revealing() if entered:
            return ["drum_roll"]
        case p.Revealing() if _is_last_reveal(phase) and not _is_last_reveal(was):
            return ["drum_roll"]
        case p.Surprise() | p.Swapping() if isinstance(was, p.Picking):
            return ["surprise"]
        case p.InPlay() if isinstance(was, p.Picking | p.LastTheme):
            kind = after.question(phase.play.cell).kind
            if kind == "daily_double":
                return ["surprise", kind]
            if kind != ("for_all" if after.settings.everyone_answers else "simple"):
                return [kind if kind in ("cat", "auction") else "surprise"]
    return []


def _is_last_reveal(phase: p.Phase) -> bool:
    return isinstance(phase, p.Revealing) and phase.shown in [one.seat for one in phase.slips[-1:]]


def _personal(before: State, step: Step[State]) -> Iterator[Cue]:
    after = step.state
    for cue in step.cues:
        if cue.name in TOLD_TO_THE_PLAYER and cue.seat is not None:
            yield _only_for(cue.seat, TOLD_TO_THE_PLAYER[cue.name])
    already = _awaited(before) if type(before.phase) is type(after.phase) else None
    if (awaited := _awaited(after)) is not None and awaited != already:
        yield _only_for(awaited, "your_move")
    if after.ballot and not (before.ballot and before.ballot.seat == after.ballot.seat):
        yield Cue("your_move", to=ballots.voters(after))
    if isinstance(after.phase, p.Results) and not isinstance(before.phase, p.Results):
        for seat in leaders(after):
            yield _only_for(seat, "you_won")


def _awaited(state: State) -> Seat | None:
    """Whom the game has singled out. When everyone writes, the TV says so."""
    match phase := state.phase:
        case p.Answering() | p.Alone() | p.CatPricing() | p.Swapping():
            return phase.seat
        case p.Betting() if state.question(phase.play.cell).kind == "daily_double":
            return phase.play.opener
        case p.Picking() if state.pilot and not state.settings.in_order:
            return state.turn
        case p.CatOffered():
            return phase.play.opener
        case p.Bidding():
            return phase.bidder
        case p.Striking():
            return phase.seats[0]
    return None


def _only_for(seat: Seat, name: str) -> Cue:
    return Cue(name, seat, to=(seat,))
