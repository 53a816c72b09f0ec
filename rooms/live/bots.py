"""Bots at their seats. Each sees its seat's view, and moves after thinking for a while."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random

from django.utils.translation import gettext_lazy as _

from games.engine.core import WHOLE_SEAT, Intent, Refused, View
from rooms.live.room import LiveRoom, Plan, Puzzle
from rooms.match.match import Match
from rooms.quiz import door

NAMES = (_("Bolt"), _("Widget"), _("Sprocket"), _("Pixel"), _("Gizmo"), _("Rivet"))


def add(room: LiveRoom, level: str, wall: int) -> None:
    name = name_for(room.match, level)
    door.check_room_for(room, team=None)
    room.change(*room.match.join(name, "", room.sender(None, wall), bot=level))


def name_for(match: Match, level: str) -> str:
    if match.hosted or level not in match.game.bots:
        raise Refused("not_allowed")
    return next(name for name in _names() if not match.roster.named(name))


def think(room: LiveRoom, wall: int) -> None:
    match, plans = room.match, {}
    resting = match.paused or (match.table and not match.underway)
    for person in () if resting else match.roster.people:
        level = person.stand_in or person.bot
        # A long game cannot go on with an empty seat.
        if not level or (person.gone and not match.game.customs.stand_in):
            continue
        view = match.game.view(match.state, person.seat, WHOLE_SEAT)
        plan = room.plans.get(person.seat)
        seed = f"{match.seed}:bot {person.seat}:{match.revision}"
        if plan and plan.view == view:
            plans[person.seat] = plan
        elif not match.table:
            plans[person.seat] = plan_of(view, match.game.bots[level](view, Random(seed)), wall)
        elif person.seat not in room.thinking:
            room.thinking.add(person.seat)
            room.puzzles.append(Puzzle(person.seat, level, view, seed))
    room.plans = plans


def plan_of(view: View, intent: Intent | None, wall: int) -> Plan:
    return Plan(view, intent.action, wall + intent.after_ms) if intent else Plan(view)


def due_at(room: LiveRoom) -> int | None:
    moments = (plan.due_at for plan in room.plans.values() if plan.due_at is not None)
    return min(moments, default=None)


def act(room: LiveRoom, wall: int) -> None:
    """One move at a time, since it may change what the other bots see."""
    think(room, wall)
    due = due_at(room)
    if due is None or due > wall:
        return
    seat, plan = next(item for item in room.plans.items() if item[1].due_at == due)
    room.plans[seat] = Plan(plan.view)
    with suppress(Refused):
        room.change(*room.match.play(plan.action, room.sender(seat, wall)))


def _names() -> Iterator[str]:
    yield from map(str, NAMES)
    for number in count(2):
        yield from (f"{name} {number}" for name in NAMES)
