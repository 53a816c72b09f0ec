"""What a room tells the history of its people."""

from msgspec import Struct

from games.engine.core import Seat


class Contestant(Struct, frozen=True):
    """Someone at a table, with all that may tell who they are. A bot has a `level`."""

    name: str = ""
    account: int | None = None
    level: str = ""
    telegram: int | None = None


class Entry(Struct, frozen=True):
    """One person in a finished game, as their room knows it. A bot has a `level`.

    A person is `covered` if a bot held their seat at the end. `telegram` is their user id there.
    `place` is 0 in a game whose rules give none.
    """

    seat: Seat
    name: str
    score: int
    winner: bool
    team: str = ""
    bot: bool = False
    level: str = ""
    account: int | None = None
    telegram: int | None = None
    covered: bool = False
    place: int = 0
