from collections.abc import Callable
from enum import IntEnum
from typing import Any

from games.engine.core import Cue, Role, Step
from rooms.live.connection import Connection

MOST_HELD = 12


class Reach(IntEnum):
    """Which screens some news is for. Onlookers show the room: the host's, and the TV's parts."""

    NOBODY = 0
    ONLOOKERS = 1
    EVERYONE = 2


class Outbox:
    """What the screens have yet to be told. With `save_first` it waits for the disk.

    Drawn at once are the `senders` of messages, the `roles` that a step concerns, and whoever is
    `due`. In a crowd, those who are only `behind` wait a moment, and `typists` know their own news.
    """

    def __init__(self) -> None:
        self.save_first = False
        self.due = self.behind = Reach.NOBODY
        self.senders: set[Connection] = set()
        self.typists: dict[Role, Connection | None] = {}
        self.roles: set[Role] = set()
        self.cues: list[Cue] = []
        self.reactions: list[tuple[int, str]] = []
        self.replies: list[tuple[Connection, dict[str, Any]]] = []

    def note_change(self, step: Step[Any] | None = None) -> None:
        self.save_first |= not (step and step.fleeting)
        if step is None:
            self.owe(Reach.EVERYONE)
        elif step.concerns is None:
            self.due = Reach.EVERYONE
        else:
            self.roles.update(step.concerns)
            self.owe(Reach.ONLOOKERS if "tv" in step.concerns else Reach.NOBODY)
        self.cue(*step.cues if step else ())

    def owe(self, reach: Reach) -> None:
        self.behind = max(self.behind, reach)

    def note_move(self, role: Role, typist: Connection | None) -> None:
        """A seat has a typist while all its moves in this batch are drafts from one screen."""
        self.typists[role] = typist if self.typists.get(role, typist) is typist else None

    def cue(self, *cues: Cue) -> None:
        self.cues.extend(cues)
        for cue in cues:
            self.roles.update(cue.to or ())
            self.owe(Reach.EVERYONE if cue.to is None else Reach.NOBODY)

    def react(self, number: int, emoji: str) -> None:
        self.reactions.append((number, emoji))
        self.owe(Reach.ONLOOKERS)

    def reply(self, connection: Connection, **message: Any) -> None:
        self.replies.append((connection, message))

    def take_back(self, has_seat: Callable[[Connection], object]) -> None:
        """Unsays whatever rested on a change that could not be saved."""
        self.cues.clear()
        for connection, reply in list(self.replies):
            if reply["type"] == "done":
                reply.update(type="refused", code="not_saved")
            elif reply["type"] == "seated" and not has_seat(connection):
                self.replies.remove((connection, reply))
                connection.digest = ""

    def clear(self, reached: Reach) -> None:
        """The latest cues and reactions are held for an audience that has not been reached."""
        self.save_first, self.due = False, Reach.NOBODY
        if reached >= self.behind:
            self.behind = Reach.NOBODY
        for told in (self.senders, self.typists, self.roles, self.replies):
            told.clear()
        held = [cue for cue in self.cues if cue.to is None and reached < Reach.EVERYONE]
        self.cues = held[-MOST_HELD:]
        self.reactions = [] if reached else self.reactions[-MOST_HELD:]
