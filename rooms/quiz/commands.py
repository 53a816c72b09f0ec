"""What each command does to a room, and who may give it."""

from typing import assert_never

import msgspec
from django.utils import translation
from msgspec.structs import replace

from games.engine.core import IGNORED, WHOLE_SEAT, Member, Refused, Role, Tick
from rooms import invites
from rooms import protocol as p
from rooms.live.connection import Link
from rooms.live.room import LiveRoom
from rooms.match.roster import Person
from rooms.quiz import door, seating, teams
from rooms.tables import commands as at_table
from rooms.tables import next_game

REACTION_GAP_MS = 600

AnyRoomsCommand = p.Return | p.React | p.Pause | p.EndGame | p.UseAddress | p.UseTunnel


def obey(room: LiveRoom, link: Link, command: p.AnyCommand, wall: int) -> None:
    """Carries a command out, or raises Refused and changes nothing."""
    if command.id:
        if command.id in room.seen_ids:
            raise Refused(IGNORED)
        room.seen_ids.append(command.id)
    if isinstance(command, p.Move):
        _move(room, link, command, wall)
    elif room.match.table and not isinstance(command, AnyRoomsCommand):
        at_table.obey(room, link, command, wall)
    elif isinstance(command, p.PlayNext) and link.screen == "host":
        with translation.override(link.language):
            next_game.move_on(room, command.game, wall)
    elif isinstance(command, p.MediaReport) and link.screen != "phone":
        link.media = command
    elif isinstance(command, p.Admit):
        door.admit(room, link, command.request, command.allow)
    elif isinstance(command, p.MakeCaptain) and link.screen == "phone":
        seating.take_captaincy(room, _player(room, link), command.seat)
    elif isinstance(command, p.HostCommand) and link.screen == "host":
        _obey_host(room, command, wall)
    elif isinstance(command, p.SeatingCommand) and link.screen == "host":
        with translation.override(link.language):
            seating.obey(room, command, wall)
    elif isinstance(command, p.KeyDown) and link.is_hosts and room.match.hosted:
        _press_key(room, link, command, wall)
    elif isinstance(command, p.GuestCommand) and link.screen == "phone":
        _obey_guest(room, link, command, wall)
    else:
        raise Refused("not_allowed")


def tick(room: LiveRoom, wall: int) -> None:
    due_at = room.match.due_at()
    if due_at is not None and due_at <= wall:
        room.change(*room.match.play(Tick(), room.sender(None, wall)))


def _move(room: LiveRoom, link: Link, move: p.Move, wall: int) -> None:
    match = room.match
    role, member = _mover(room, link, move)
    try:
        action = msgspec.json.decode(move.action, type=match.game.action_type)
    except msgspec.DecodeError as error:
        raise Refused("bad_message") from error
    is_draft = match.game.is_draft(action)
    if match.paused and not (is_draft or (role == "host" and match.game.suits_a_pause(action))):
        raise Refused("paused")
    if isinstance(role, int) and match.table and action != match.game.customs.onward:
        _check_not_covered(match.roster.at(role))
    if match.in_lobby and link.screen == "phone" and not match.hosted:
        teams.check_all_manned(match.roster)
    needs_no_scene = match.game.outlives_scene(action) or (is_draft and move.scene == p.NO_SCENE)
    if move.scene != match.scene and not needs_no_scene:
        raise Refused("stale")
    typed_at = wall if move.typed_at is None else min(move.typed_at, wall)
    if is_draft and typed_at < room.typed_at.get(role, typed_at):
        raise Refused("overtaken")
    room.change(*match.play(action, room.sender(role, wall, link.round_trips.typical_ms, member)))
    if is_draft:
        room.typed_at[role] = typed_at


def _check_not_covered(person: Person) -> None:
    if person.stand_in:
        raise Refused("stepped_away")


def _mover(room: LiveRoom, link: Link, move: p.Move) -> tuple[Role, Member]:
    if link.screen == "host":
        # With no host, whoever opened the room is a rival like any other.
        if move.seat is not None and not room.match.hosted:
            raise Refused("not_allowed")
        return "host" if move.seat is None else move.seat, WHOLE_SEAT
    person = _player(room, link)
    if move.seat not in (None, person.seat):
        raise Refused("not_allowed")
    if person.watching:
        raise Refused("watching")
    if person.waits:
        raise Refused("next_question")
    return person.seat, room.match.roster.member_of(person)


def _player(room: LiveRoom, link: Link) -> Person:
    person = room.person_of(link)
    if person is None:
        raise Refused("not_allowed")
    return person


def _press_key(room: LiveRoom, link: Link, down: p.KeyDown, wall: int) -> None:
    match = room.match
    person = next((one for one in match.roster.people if one.hotkey == down.key), None)
    action = match.game.key_move(match.state, down.at)
    if not (down.key and person and action) or match.paused or person.waits:
        raise Refused(IGNORED)
    member = match.roster.member_of(person)
    sender = room.sender(person.seat, wall, link.round_trips.typical_ms, member)
    room.change(*match.play(action, sender))


def _obey_guest(room: LiveRoom, link: Link, command: p.GuestCommand, wall: int) -> None:
    match command:
        case p.Hello():
            door.greet(room, link, command)
        case p.Join():
            door.join(room, link, command, wall)
        case p.Return():
            door.take_known_seat(room, link, command.seat)
        case p.React():
            _react(room, link, command.emoji, wall)
        case p.PickTeam():
            seating.pick_team(room, _player(room, link).number, command.team, wall)
        case p.SetTv():
            roster = room.match.roster.alter(_player(room, link).number, has_tv=command.has_tv)
            room.change(room.match.with_roster(roster))
        case _:
            assert_never(command)


def _obey_host(room: LiveRoom, command: p.HostCommand, wall: int) -> None:
    match, roster = room.match, room.match.roster
    sender = room.sender("host", wall)
    match command:
        case p.Pause():
            room.change(match.pause(wall) if command.paused else match.resume(sender))
            room.deserted = False
        case p.Undo():
            if not match.undo_points or match.undo_points[-1].revision != command.point:
                raise Refused("stale")
            room.change(match.undo(sender))
        case p.EndGame():
            room.change(*match.play(match.game.end_move, sender))
        case p.SetDoor():
            stops_asking = roster.confirm_returns and not command.confirm_returns
            if stops_asking and match.underway and not match.hosted:
                raise Refused("not_now")
            roster = replace(roster, locked=command.locked, confirm_returns=command.confirm_returns)
            room.change(match.with_roster(roster))
        case p.ShowGuide():
            if not match.in_lobby:
                raise Refused("not_now")
            room.guide_shown = command.shown
        case p.UseAddress():
            if not invites.choose(command.ip):
                raise Refused("address_gone")
        case p.UseTunnel():
            invites.use_tunnel(command.url)
        case _:
            assert_never(command)


def _react(room: LiveRoom, link: Link, emoji: str, wall: int) -> None:
    person = _player(room, link)
    if link.reacted_at is not None and wall - link.reacted_at < REACTION_GAP_MS:
        raise Refused(IGNORED)
    link.reacted_at = wall
    room.reactions.append((person.number, emoji))
