"""The host's commands about who plays, and with whom."""

from random import Random
from typing import assert_never

from games.engine.core import Refused
from rooms import protocol as p
from rooms.match.roster import Person, Roster, tidy_name
from rooms.quiz import door, teams
from rooms.quiz.room import QuizRoom


def obey(room: QuizRoom, command: p.SeatingCommand, wall: int) -> None:
    match, roster = room.match, room.match.roster
    sender = room.sender("host", wall)
    match command:
        case p.Rename():
            room.change(match.with_roster(roster.rename(command.seat, tidy_name(command.name))))
        case p.Remove():
            # The opener plays too, and could be rid of a rival's answer, appeal or vote.
            leavers = roster.members(command.seat) or (roster.at(command.seat),)
            is_playing = any(one.number in room.online() for one in leavers)
            if is_playing and match.underway and not (match.hosted or match.admits):
                raise Refused("between_questions")
            room.change(match.remove(command.seat, sender))
        case p.AddPlayer():
            door.add_without_phone(room, command.name, command.team, wall)
        case p.AddBot():
            door.add_bot(room, command.level, wall)
        case p.SetKey() if not match.hosted:
            raise Refused("not_allowed")
        case p.SetKey():
            room.change(match.with_roster(roster.give_hotkey(command.seat, command.key)))
        case p.SetTeams():
            _regroup(room, teams.form(roster, command.count), wall)
        case p.ShuffleTeams():
            _regroup(room, teams.shuffle(roster, Random(f"{match.seed}:{match.revision}")), wall)
        case p.MoveToTeam() if not match.hosted:
            # The opener plays too, and could go and look at another team's bet.
            pick_team(room, command.seat, command.team, wall)
        case p.MoveToTeam():
            room.change(match.reseat(teams.move(match, command.seat, command.team), sender))
        case p.MakeCaptain():
            room.change(match.with_roster(teams.appoint(roster, command.seat)))
        case _:
            assert_never(command)


def pick_team(room: QuizRoom, number: int, team: int, wall: int) -> None:
    """Later only the host moves people, or a guest could walk off with a team's secret bet."""
    _regroup(room, teams.move(room.match, number, team), wall)


def take_captaincy(room: QuizRoom, person: Person, number: int) -> None:
    """A member may step in for a captain who is offline, without waiting for the grace."""
    team = room.match.roster.team_at(person.seat)
    if number != person.number or team is None or team.captain in room.online():
        raise Refused("not_allowed")
    room.change(room.match.with_roster(teams.appoint(room.match.roster, number)))


def _regroup(room: QuizRoom, roster: Roster, wall: int) -> None:
    if not room.match.in_lobby:
        raise Refused("lobby_only")
    room.change(room.match.reseat(roster, room.sender(None, wall)))
