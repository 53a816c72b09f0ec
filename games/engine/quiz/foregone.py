"""Verdicts that need no host. Each waits a moment, in which the host can overrule it."""

from collections.abc import Hashable

from msgspec.structs import replace

from games.engine.core import Resumed
from games.engine.quiz import checking, replies, reveal
from games.engine.quiz.actions import Judge, Next
from games.engine.quiz.phases import Checking, InPlay, Revealing
from games.engine.quiz.reveal import reply_on_stage
from games.engine.quiz.state import State

# Long enough to read a reply, or to see how a mini-game ended.
VERDICT_MS = 2000
CHECKED_MS = 1000


def follow(before: State, after: State, action: object, now: int) -> State:
    """After an undo or a pause the verdict is left to the host, or none could be taken back."""
    if move(after) is None or isinstance(action, Resumed):
        return after if after.verdict_at is None else replace(after, verdict_at=None)
    if _subject(after) == _subject(before):
        return after
    wait_ms = CHECKED_MS if isinstance(after.phase, Checking) else VERDICT_MS
    return replace(after, verdict_at=now + wait_ms)


def move(state: State) -> Judge | Next | None:
    """For options, numbers and points, a reply that was checked beforehand, or a mini-game."""
    phase = state.phase
    if isinstance(phase, Checking):
        return None if checking.needs_host(state, phase) else Next()
    if isinstance(phase, Revealing) and (slip := reveal.on_stage(phase)) and slip.ruling:
        return Judge(slip.ruling == "right")
    given = reply_on_stage(state)
    if not (given and isinstance(phase, InPlay)):
        return None
    is_verdict = replies.is_verdict(state.question(phase.play.cell), given[1])
    return Judge(given[1] == replies.WON) if is_verdict else None


def _subject(state: State) -> Hashable:
    return type(state.phase), reply_on_stage(state)
