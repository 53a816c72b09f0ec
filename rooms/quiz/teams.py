"""Forming teams: several people at one seat."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.engine.core import Refused, Seat
from history import characters
from rooms.match.quiz import QuizMatch
from rooms.match.roster import Roster, Team

# In the singular, since the screens speak of a team as of one player.
NAMES = (
    _("Rocket"),
    _("Comet"),
    _("Lightning"),
    _("Meteor"),
    _("Volcano"),
    _("Tornado"),
    _("Rainbow"),
    _("Spark"),
    _("Sputnik"),
    _("Iceberg"),
    _("Compass"),
    _("Frigate"),
    _("Typhoon"),
    _("Orbit"),
    _("Magnet"),
    _("Lighthouse"),
    _("Thunder"),
    _("Firework"),
    _("Cactus"),
    _("Pineapple"),
)


def form(roster: Roster, count: int) -> Roster:
    """People stay in the teams that remain. With a count of 0, each plays alone again."""
    teams = list(roster.teams[:count])
    next_seat = roster.next_seat
    while len(teams) < count:
        teams.append(Team(next_seat, _fresh_name([team.name for team in teams])))
        next_seat += 1
    roster = replace(roster, teams=tuple(teams), next_seat=next_seat)
    for person in roster.people:
        if not (person.bot or roster.team_at(person.seat)):
            roster = roster.alter(
                person.number, seat=_smallest(roster, teams) if teams else person.number
            )
    if len(roster.seats) > settings.MAX_SEATS:
        raise Refused("room_full")
    return roster


def shuffle(roster: Roster, rng: Random) -> Roster:
    """Phones are dealt first, so that every team has a captain who can bet and write."""
    if not roster.teams:
        raise Refused("no_such_team")
    people = [person for person in roster.people if not person.bot]
    rng.shuffle(people)
    people.sort(key=lambda person: not person.has_phone)
    seats = {one.number: team.seat for one, team in zip(people, cycle(roster.teams))}
    return roster.with_people(
        replace(person, seat=seats.get(person.number, person.seat)) for person in roster.people
    )


def open_to_join(match: QuizMatch) -> tuple[Team, ...]:
    """A team that began the game empty stays out of it."""
    roster = match.roster
    manned = tuple(team for team in roster.teams if team.captain is not None)
    return roster.teams if match.in_lobby or not manned else manned


def check_all_manned(roster: Roster) -> None:
    """Or the first guest to tap "Start" would leave everyone else only their own team to join."""
    if any(team.captain is None for team in roster.teams):
        raise Refused("team_empty")


def seat_for_newcomer(match: QuizMatch, wanted: Seat | None) -> Seat | None:
    """The team they asked for, or else the smallest. None when there are no teams."""
    teams = open_to_join(match)
    if any(team.seat == wanted for team in teams):
        return wanted
    return _smallest(match.roster, teams) if teams else None


def move(match: QuizMatch, number: int, seat: Seat) -> Roster:
    roster = match.roster
    person = roster.at(number)
    if person.bot or seat not in (team.seat for team in open_to_join(match)):
        raise Refused("no_such_team")
    if not (match.in_lobby or match.underway):
        raise Refused("in_the_results")
    if seat == person.seat:
        return roster
    if match.underway and roster.players(person.seat) == (person,):
        raise Refused("last_in_team")
    waits = not match.admits and seat != person.plays_for
    came_from = person.plays_for if waits else None
    return roster.alter(number, seat=seat, waits=waits, came_from=came_from)


def appoint(roster: Roster, number: int) -> Roster:
    person = roster.at(number)
    team = roster.team_at(person.seat)
    if team is None:
        raise Refused("no_such_team")
    if not person.has_phone:
        raise Refused("captain_needs_phone")
    if person.waits:
        raise Refused("next_question")
    return roster.with_team(replace(team, captain=number))


def _smallest(roster: Roster, teams: Sequence[Team]) -> Seat:
    return min((team.seat for team in teams), key=lambda seat: len(roster.members(seat)))


def _fresh_name(taken: Sequence[str]) -> str:
    """In the active language, and of a colour that no other team has, while there is one."""
    colours = {characters.of(name).colour for name in taken}
    free = [name for name in map(str, NAMES) if name not in taken]
    return min(free, key=lambda name: characters.of(name).colour in colours)
