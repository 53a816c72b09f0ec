"""The host's list of written replies, with equal ones together."""

from games.engine.core import Part, Seat
from games.engine.quiz import checking, replies
from games.engine.quiz import phases as p
from games.engine.quiz.state import State
from games.engine.quiz.typed import Ruling
from games.engine.quiz.views.questions import reply_in_words

MOST_NAMED = 3


class Group(Part, frozen=True):
    """Equal replies. The host's moves name it by its first seat."""

    reply: str
    count: int
    seats: tuple[Seat, ...]
    ruling: Ruling
    hidden: bool


class Groups(Part, frozen=True):
    question: tuple[str, ...]
    groups: tuple[Group, ...]

    @property
    def unsure(self) -> int:
        return sum(group.ruling == "unsure" for group in self.groups)


def groups(state: State, phase: p.Checking) -> Groups:
    question, listed = state.question(phase.play.cell), []
    for slips in checking.groups(phase):
        reply = reply_in_words(question, replies.commonest(slip.text for slip in slips))
        named = tuple(slip.seat for slip in slips[:MOST_NAMED])
        listed.append(Group(reply, len(slips), named, slips[0].ruling or "wrong", slips[0].hidden))
    texts = tuple(item.value for item in question.content if item.kind == "text")
    return Groups(texts, tuple(listed))
