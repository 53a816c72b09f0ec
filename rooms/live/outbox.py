from collections.abc import Callable
from typing import Any

from games.engine.core import Cue, Step
from rooms.live.connection import Connection


class Outbox:
    """What the screens have yet to be told. With `save_first` it waits for the disk."""

    def __init__(self) -> None:
        self.save_first = False
        self.cues: list[Cue] = []
        self.reactions: list[tuple[int, str]] = []
        self.replies: list[tuple[Connection, dict[str, Any]]] = []

    def note_change(self, step: Step[Any] | None = None) -> None:
        self.save_first |= not (step and step.fleeting)
        self.cue(*step.cues if step else ())

    def cue(self, *cues: Cue) -> None:
        self.cues.extend(cues)

    def react(self, number: int, emoji: str) -> None:
        self.reactions.append((number, emoji))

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

    def clear(self) -> None:
        self.save_first = False
        self.cues.clear()
        self.reactions.clear()
        self.replies.clear()
