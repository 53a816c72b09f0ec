"""The saved rooms, as the host's page lists them."""

from msgspec import Struct

from rooms.consumers import registry
from rooms.match.quiz import QuizMatch
from rooms.models import Room
from rooms.storage import store
from rooms.tables.listing import saved_tables

SEATS_SHOWN = 6


class Standing(Struct, frozen=True):
    """`members` are a team's, and empty for someone who plays alone."""

    name: str
    score: int
    members: list[str]


class Unfinished(Struct, frozen=True):
    room: Room
    match: QuizMatch

    @property
    def leaders(self) -> list[Standing]:
        roster, scores = self.match.roster, self.match.game.scores(self.match.state)
        names = roster.names
        best_first = sorted(roster.seats, key=lambda seat: -scores.get(seat, 0))
        return [
            Standing(
                names.get(seat, "…"),
                scores.get(seat, 0),
                [one.name for one in roster.members(seat) if roster.team_at(seat)],
            )
            for seat in best_first[:SEATS_SHOWN]
        ]

    @property
    def seats_left_out(self) -> int:
        return max(0, len(self.match.roster.seats) - SEATS_SHOWN)


class Other(Struct, frozen=True):
    """A room with no quiz to continue: a table, a lobby, a finished game or an unreadable save."""

    room: Room
    unreadable: bool = False
    underway: bool = False


def saved_rooms() -> tuple[list[Unfinished], list[Other]]:
    """The latest first. No room's questions are read."""
    unfinished, others = [], []
    rooms = Room.objects.order_by("-updated_at")
    for room in rooms.filter(finished=False):
        match = store.readable(room)
        if isinstance(match, QuizMatch) and match.underway:
            unfinished.append(Unfinished(room, match))
        else:
            others.append(Other(room, match is None, match is not None and match.underway))
    others += [Other(room) for room in rooms.filter(finished=True).defer("snapshot")]
    return unfinished, others


def deserted_tables() -> list[str]:
    """The codes of the tables that nobody is at. One that the server stopped under cannot know."""
    return [
        table.code
        for table in saved_tables()
        if not (table.match.table.attended and registry.may_be_running(table.code))
    ]
