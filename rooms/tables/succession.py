"""The next table game in a room, with the same people."""

import secrets

from msgspec.structs import replace

from games.engine.catalog import TABLE_GAMES
from games.engine.core import Refused
from games.words import of as words_of
from rooms.latency import calendar_ms
from rooms.live import LiveRoom
from rooms.match import Match
from rooms.roster import Roster
from rooms.tables.state import Table


def lay(game: str, title: str, table: Table) -> Match:
    """An empty table."""
    return Match(secrets.token_hex(12), game, title, secrets.token_hex(16), None, table=table)


def move_on(room: LiveRoom, game: str, wall: int) -> None:
    earlier = room.match
    if game not in TABLE_GAMES:
        raise Refused("bad_message")
    if earlier.underway:
        raise Refused("game_dealt")
    # The game may have ended in this very batch, and its result must be saved first.
    if room.save_first or (earlier.in_lobby and game == earlier.game_key):
        raise Refused("stale")
    roster = _seated_for(game, earlier.roster)
    if not any(person.key for person in roster.people):
        raise Refused("no_phones")
    # A quiz was never on the list of tables, and its guests expect no strangers.
    table = replace(earlier.table or Table(private=True), announced=False)
    if game != earlier.game_key:
        table = replace(table, options={})
    title = earlier.title if earlier.table else str(words_of(game).title)
    # These only grow, so a move aimed at the earlier game cannot land in this one.
    counters = {"revision": earlier.revision + 1, "scene": earlier.scene + 1}
    room.change(replace(lay(game, title, table), roster=roster, **counters).awake(wall))


def _seated_for(game: str, earlier: Roster) -> Roster:
    """Those who played keep their seats while there are enough, people before bots."""
    rules = TABLE_GAMES[game]
    assert rules.players
    staying = [one for one in earlier.people if one.key or (one.bot in rules.bots and not one.gone)]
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
