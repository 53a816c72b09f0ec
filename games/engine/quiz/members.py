"""Who at a shared seat may do what."""

from games.engine.core import Member
from games.engine.quiz.buzzer import presser
from games.engine.quiz.phases import Answering
from games.engine.quiz.state import State


def speaks(state: State, member: Member) -> bool:
    """Anyone may press. The rest is for the leader, and an answer also for the one who pressed."""
    phase = state.phase
    return member.leads or (isinstance(phase, Answering) and presser(phase) == member.number)
