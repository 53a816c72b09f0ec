"""The next game at a table, and the end of the last one for those who are still looking at it."""

from typing import Any

import msgspec
from msgspec.structs import replace

from rooms.live import next_table
from rooms.match.roster import Person
from rooms.match.table import LastGame, TableMatch
from rooms.tables.room import TableRoom


def move_on(room: TableRoom, game: str, wall: int) -> None:
    next_table.check(room, game)
    earlier = room.match
    options = earlier.table.options if game == earlier.game_key else {}
    last = _last_game(earlier, game)
    table = replace(earlier.table, announced=False, options=options, last_game=last)
    next_table.move_to(room, TableMatch.empty(game, earlier.title, table), earlier.roster, wall)


def stop_reading(room: TableRoom, person: Person) -> None:
    match = room.match
    if (last := match.table.last_game) and person.number in last.readers:
        readers = tuple(number for number in last.readers if number != person.number)
        room.change(match.with_table(last_game=replace(last, readers=readers)))


def last_state(match: TableMatch) -> Any:
    assert match.table.last_game
    return msgspec.json.decode(match.table.last_game.state, type=match.game.state_type)


def _last_game(earlier: TableMatch, next_game: str) -> LastGame | None:
    """Another game has another page, which could not show this one's end."""
    if (result := earlier.result) is None:
        last = earlier.table.last_game
        return last and LastGame(last.match_id, last.recorded)
    last = LastGame(earlier.id, result.is_recorded)
    if next_game != earlier.game_key or not last.recorded:
        return last
    readers = tuple(one.number for one in earlier.roster.with_phones if not one.watching)
    state = msgspec.json.encode(earlier.state).decode()
    return replace(last, state=state, seats=earlier.roster.seats, readers=readers)
