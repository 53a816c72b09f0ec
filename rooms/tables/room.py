from rooms.clock import wall_ms
from rooms.live.room import LiveRoom
from rooms.match.table import TableMatch


class TableMemory:
    def __init__(self, match: TableMatch) -> None:
        self.away_since: dict[int, int] = {}
        self.empty_since: int | None = None
        self.stirred_at = wall_ms()


TableRoom = LiveRoom[TableMatch, TableMemory]
