"""A table game in a room of either kind, with the people who are there."""

from msgspec.structs import replace

from games.engine.catalog import TABLE_GAMES
from games.engine.core import Refused
from rooms.clock import calendar_ms
from rooms.live.room import AnyRoom
from rooms.match.roster import Roster
from rooms.match.table import TableMatch


def check(room: AnyRoom, game: str) -> None:
    earlier = room.match
    if game not in TABLE_GAMES:
        raise Refused("bad_message")
    if earlier.underway:
        raise Refused("game_dealt")
    # The game may have ended in this very batch, and its result must be saved first.
    if room.outbox.save_first or (earlier.in_lobby and game == earlier.game_key):
        raise Refused("stale")
    if not earlier.roster.with_phones:
        raise Refused("no_phones")


def move_to(room: AnyRoom, match: TableMatch, people: Roster, wall: int) -> None:
    """Leavers stay out of sight until the deal, since the last game's result needs their names."""
    played = match.table.last_game.seats if match.table.last_game else ()
    leavers = [one for one in people.people if one.gone and one.number in played]
    roster = _seated_for(match.game_key, people)
    roster = roster.with_people((*roster.people, *(replace(one, watching=True) for one in leavers)))
    match = replace(match, roster=roster, evening=room.match.evening)
    room.change(match.in_place_of(room.match).awake(wall))


def _seated_for(game: str, earlier: Roster) -> Roster:
    """Those who played keep their seats while there are enough, people before bots."""
    rules = TABLE_GAMES[game]
    staying = [
        one for one in earlier.people if one.has_phone or (one.bot in rules.bots and not one.gone)
    ]
    claims = sorted((one for one in staying if not one.watching), key=lambda one: bool(one.bot))
    players = claims[: rules.players[-1]]
    people = (
        replace(
            one,
            seat=one.number,
            watching=one not in players,
            ready=False,
            hotkey="",
            stand_in="",
            token_at=one.token_at or calendar_ms(),
        )
        for one in staying
        if one in players or not one.bot
    )
    return Roster(tuple(people), next_seat=earlier.next_seat)
