"""The next table game in a room, with the same people."""

import secrets
from typing import Any

import msgspec
from msgspec.structs import replace

from games.engine.catalog import TABLE_GAMES
from games.engine.core import Refused
from games.words import of as words_of
from rooms.clock import calendar_ms
from rooms.live.room import LiveRoom
from rooms.match.match import Match
from rooms.match.roster import Person, Roster
from rooms.match.table import LastGame, Table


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
    if not earlier.table:
        # A quiz hands its seats over by name, whoever's account they were at a table before it.
        roster = roster.with_people(replace(one, account=None) for one in roster.people)
    table = replace(table, last_game=_last_game(earlier, game))
    roster = _with_leavers(roster, earlier.roster, table.last_game)
    title = earlier.title if earlier.table else str(words_of(game).title)
    # These only grow, so a move aimed at the earlier game cannot land in this one.
    counters = {"revision": earlier.revision + 1, "scene": earlier.scene + 1}
    room.change(replace(lay(game, title, table), roster=roster, **counters).awake(wall))


def is_reading(match: Match, person: Person) -> bool:
    last = match.table.last_game if match.table else None
    return last is not None and person.number in last.readers


def stop_reading(room: LiveRoom, person: Person) -> None:
    match = room.match
    if match.table and (last := match.table.last_game) and person.number in last.readers:
        readers = tuple(number for number in last.readers if number != person.number)
        room.change(match.with_table(last_game=replace(last, readers=readers)))


def last_state(match: Match) -> Any:
    assert match.table
    assert match.table.last_game
    written = msgspec.json.decode(match.table.last_game.state)
    return msgspec.convert(written, match.game.state_type, str_keys=True)


def _last_game(earlier: Match, next_game: str) -> LastGame | None:
    """Another game has another page, which could not show this one's end."""
    if (result := earlier.result) is None:
        last = earlier.table.last_game if earlier.table else None
        return last and LastGame(last.match_id, last.recorded)
    last = LastGame(earlier.id, recorded=bool(result.scores) and not result.void)
    if next_game != earlier.game_key or not last.recorded:
        return last
    readers = tuple(one.number for one in earlier.roster.people if one.key and not one.watching)
    state = msgspec.json.encode(earlier.state).decode()
    return replace(last, state=state, seats=earlier.roster.seats, readers=readers)


def _with_leavers(roster: Roster, earlier: Roster, last: LastGame | None) -> Roster:
    """They stay out of sight until the deal, since the last game's result needs their names."""
    leavers = [one for one in earlier.people if one.gone and last and one.number in last.seats]
    return roster.with_people((*roster.people, *(replace(one, watching=True) for one in leavers)))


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
