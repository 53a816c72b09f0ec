"""What each command does at a table, and who may give it."""

import msgspec
from django.utils import translation

from games.engine.core import IGNORED, Refused
from history import names
from rooms import protocol as p
from rooms.live.connection import Link
from rooms.live.room import LiveRoom
from rooms.match.roster import Person, tidy_name
from rooms.quiz import door
from rooms.tables import accounts, groups, log, next_game, seats, stand_ins

CHAT_GAP_MS = 500

OwnersCommand = p.AddBot | p.Remove | p.SetOptions | p.PlayNext


def obey(room: LiveRoom, link: Link, command: p.AnyCommand, wall: int) -> None:
    person = room.person_of(link)
    if link.screen == "phone" and isinstance(command, p.Hello):
        door.greet(room, link, command)
        accounts.find_seat(room, link)
    elif link.screen == "phone" and isinstance(command, p.Join):
        _join(room, link, command)
    elif isinstance(command, p.GroupSays | p.GroupCall) and link.screen == "host":
        groups.hear(room, command)
    elif isinstance(command, OwnersCommand) and link.screen == "host":
        _arrange(room, link, command, wall)
    elif isinstance(command, p.PlayNext) and person:
        _play_next(room, person, command, wall)
    elif isinstance(command, OwnersCommand) and person:
        _check_right(room, person, command)
        _arrange(room, link, command, wall)
    elif isinstance(command, p.TableCommand) and person:
        _obey_guest(room, link, person, command, wall)
    else:
        raise Refused("not_allowed")


def _join(room: LiveRoom, link: Link, asked: p.Join) -> None:
    """Only its token opens a seat again: a name would hand a stranger its cards."""
    if room.person_of(link):
        raise Refused(IGNORED)
    if link.visitor:
        groups.seat(room, link, link.visitor)
        return
    if groups.shuts_out(room.match, link):
        raise Refused("telegram_only")
    link.greeted = True
    name = tidy_name(asked.name)
    match, token = seats.welcome(
        room.match, name, watching=asked.watch, admin=link.is_admins, account=link.account
    )
    room.change(match)
    door.let_sit(room, link, token)


def _obey_guest(
    room: LiveRoom, link: Link, person: Person, command: p.TableCommand, wall: int
) -> None:
    match command:
        case p.Sit():
            room.change((seats.sit if command.seated else seats.stand)(room.match, person))
        case p.Ready():
            room.change(seats.answer(room.match, person, command.ready))
        case p.Start():
            _start(room, link, person, command.fill, wall)
        case p.Cover():
            stand_ins.cover(room, person, command.seat, command.level, wall)
        case p.TakeBack():
            stand_ins.take_back(room, person)
        case p.EndEarly():
            stand_ins.end_early(room, person, wall)
        case p.Leave():
            seats.part(room, person, "left", wall)
        case p.Say():
            text = _tidy_words(command.text, room.match.game.customs.chat_length)
            if link.spoke_at is not None and wall - link.spoke_at < CHAT_GAP_MS:
                raise Refused("chat_too_fast")
            link.spoke_at = wall
            room.change(log.with_words(room.match, person, text))
    if isinstance(command, p.Sit | p.Ready):
        next_game.stop_reading(room, person)


def _play_next(room: LiveRoom, person: Person, command: p.PlayNext, wall: int) -> None:
    """The first to ask opens the lobby, and each of the others follows in their own time."""
    if not (command.game == room.match.game_key and next_game.is_reading(room.match, person)):
        _check_right(room, person, command)
        next_game.move_on(room, command.game, wall)
    next_game.stop_reading(room, person)


def _start(room: LiveRoom, link: Link, person: Person, fill: str, wall: int) -> None:
    match = room.match
    seats.check_lobby(match)
    if person.watching:
        raise Refused("watching")
    if not match.game.customs.usual_bot:
        raise Refused("not_allowed")
    if fill:
        with translation.override(link.language):
            match = seats.filled(match, fill)
    if not seats.obstacle(match):
        raise Refused("seats_free")
    room.change(*seats.deal(match, room.sender(None, wall)))


def _tidy_words(typed: str, longest: int) -> str:
    text = names.clean(typed)
    if not text:
        raise Refused(IGNORED)
    if len(text) > longest:
        raise Refused("chat_too_long")
    return text


def _check_right(room: LiveRoom, person: Person, command: OwnersCommand) -> None:
    match = room.match
    is_rematch = isinstance(command, p.PlayNext) and command.game == match.game_key
    sets_up = isinstance(command, p.AddBot | p.SetOptions) or (
        isinstance(command, p.Remove) and match.roster.at(command.seat).bot
    )
    is_any_players = is_rematch or (sets_up and match.game.customs.usual_bot)
    if person != seats.owner(room) and (person.watching or not is_any_players):
        raise Refused("owner_only")
    # The owner plays too, and could win by showing a rival the door.
    if isinstance(command, p.Remove) and not match.roster.at(command.seat).watching:
        seats.check_lobby(match)


def _arrange(room: LiveRoom, link: Link, command: OwnersCommand, wall: int) -> None:
    match = room.match
    match command:
        case p.AddBot():
            with translation.override(link.language):
                room.change(seats.add_bot(match, command.level))
        case p.Remove():
            person = match.roster.at(command.seat)
            if person.admin:
                raise Refused("is_admin")
            if person.gone:
                raise Refused("no_such_player")
            seats.part(room, person, "removed", wall)
        case p.SetOptions():
            _set_options(room, command.options)
        case p.PlayNext():
            next_game.move_on(room, command.game, wall)


def _set_options(room: LiveRoom, written: msgspec.Raw) -> None:
    match = room.match
    seats.check_lobby(match)
    try:
        options = msgspec.json.decode(written, type=match.game.options_type)
    except msgspec.DecodeError as error:
        raise Refused("bad_message") from error
    match = log.with_news(match.with_table(options=msgspec.to_builtins(options)), "new_rules")
    room.change(match.with_roster(seats.unready(match.roster)))
