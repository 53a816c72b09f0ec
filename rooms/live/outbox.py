from collections.abc import Callable
from typing import Any

from games.engine.core import Cue, Role, Step
from rooms.live.connection import Connection

MOST_HELD = 12


class Outbox:
    """What the screens have yet to be told. With `save_first` it waits for the disk.

    The `senders` of messages are drawn at once, and so are the `roles` that a step concerns. The
    others may be `behind` too. In a crowd they can wait a moment, unless the news is `urgent`.
    """

    def __init__(self) -> None:
        self.save_first = self.behind = self.urgent = False
        self.senders: set[Connection] = set()
        self.roles: set[Role] = set()
        self.cues: list[Cue] = []
        self.reactions: list[tuple[int, str]] = []
        self.replies: list[tuple[Connection, dict[str, Any]]] = []

    def note_change(self, step: Step[Any] | None = None) -> None:
        self.save_first |= not (step and step.fleeting)
        if step is None:
            self.behind = True
        elif step.concerns is None:
            self.urgent = True
        else:
            self.roles.update(step.concerns)
            # Phones with no TV show its parts.
            self.behind |= "tv" in step.concerns
        self.cue(*step.cues if step else ())

    def note_message(self, sender: Connection | None = None, *, is_move: bool = False) -> None:
        """A move says by its step whom it concerns. Any other message may concern anyone."""
        self.behind |= not is_move
        if sender:
            self.senders.add(sender)

    def cue(self, *cues: Cue) -> None:
        self.cues.extend(cues)
        for cue in cues:
            self.roles.update(cue.to or ())
            self.behind |= cue.to is None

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

    def clear(self, *, all_were_drawn: bool) -> None:
        """Otherwise the latest of what is meant for everyone is held until they are."""
        self.save_first = self.urgent = False
        self.senders.clear()
        self.roles.clear()
        self.replies.clear()
        if all_were_drawn:
            self.behind, self.cues, self.reactions = False, [], []
        else:
            self.cues = [cue for cue in self.cues if cue.to is None][-MOST_HELD:]
            del self.reactions[:-MOST_HELD]
