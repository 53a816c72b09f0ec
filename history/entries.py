from msgspec import Struct

from games.engine.core import Seat


class Entry(Struct, frozen=True):
    """One person's part in a finished game, as their room knows it. A bot has a `level`.

    A person is `covered` if a bot held their seat at the end. `telegram` is their user id there.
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
