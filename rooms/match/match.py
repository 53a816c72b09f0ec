"""What a match is in either kind of room. `wall` is the server's monotonic time."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from games.engine.catalog import GAMES
from games.engine.core import (
    WHOLE_SEAT,
    Context,
    Cue,
    Game,
    Joined,
    Left,
    Member,
    Refused,
    Result,
    Resumed,
    Role,
    Seat,
    Step,
)
from rooms.match.evening import Evening
from rooms.match.roster import Person, Roster

UNDO_DEPTH = 100
# Each point holds every seat's whole game, so a crowd keeps fewer: 13 for 300 seats.
UNDO_SEATS = 4000


class Clock(Struct, frozen=True):
    """The game clock read `at` when last looked at. It runs from `origin`, or is stopped."""

    at: int = 0
    origin: int | None = None

    def read(self, wall: int) -> int:
        return self.at if self.origin is None else max(self.at, wall - self.origin)

    def running(self, wall: int) -> "Clock":
        return Clock(self.at, wall - self.at)


class UndoPoint(Struct, frozen=True):
    """The match as it was before the move that `label` names."""

    revision: int
    label: Cue
    state: Any
    seats: tuple[Seat, ...]
    at: int
    step: int


class Sender(Struct, frozen=True):
    """Who makes a move, when it arrived, and the round trips that the room has measured."""

    role: Role | None
    wall: int
    round_trip_ms: int = 0
    round_trips: Mapping[Seat, int] = {}
    member: Member = WHOLE_SEAT


class Match(Struct, frozen=True, dict=True):
    """`revision` and `scene` only grow.

    `step` counts only the moves that drew on chance, and goes back with an undo. So a move that is
    undone and made again draws the same, whatever pauses, guests or corrections came between.

    A `state` of None is a game that has not been dealt. `logo` is the address of its pack's.
    """

    id: str
    game_key: str
    title: str
    seed: str
    state: Any
    roster: Roster = Roster()
    clock: Clock = Clock()
    revision: int = 0
    scene: int = 0
    step: int = 0
    undo_points: tuple[UndoPoint, ...] = ()
    evening: Evening = Evening()
    logo: str = ""

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.game_key]

    @property
    def paused(self) -> bool:
        return self.clock.origin is None

    @property
    def underway(self) -> bool:
        return self.state is not None and self.game.underway(self.state)

    @property
    def running(self) -> bool:
        return self.underway and not self.paused

    @property
    def hosted(self) -> bool:
        return False

    @property
    def currency(self) -> str:
        return ""

    @cached_property
    def result(self) -> Result | None:
        """Drawing each screen asks, and a quiz's holds the whole evening's log."""
        return None if self.state is None else self.game.result(self.state)

    @cached_property
    def in_lobby(self) -> bool:
        return not self.underway and self.result is None

    def opens_seat(self, person: Person, account: int | None) -> bool:
        """Whether their token is enough, in a browser that is signed in to this account."""
        return True

    def bot_levels(self) -> dict[Seat, str]:
        return {person.seat: person.bot for person in self.roster.people if person.bot}

    def renewed(self, now: int) -> Self:
        """As it goes on after a time out of reach, which must count against nobody."""
        return self

    def due_at(self) -> int | None:
        """The wall time of the game's deadline."""
        deadline = None if self.state is None else self.game.deadline(self.state)
        if deadline is None or self.clock.origin is None:
            return None
        return deadline + self.clock.origin

    def play(self, action: Any, sender: Sender) -> tuple[Self, Step[Any]]:
        if self.state is None:
            raise Refused("not_now")
        now = self.clock.read(sender.wall)
        rng = Random(f"{self.seed}:{self.step}")
        undrawn = rng.getstate()
        revision = self.revision + 1
        context = Context(
            sender.role, now, rng, revision, sender.round_trip_ms, sender.round_trips, sender.member
        )
        step = self.game.reduce(self.state, action, context)

        undo_points = self.undo_points
        if step.undo_point:
            label, seats = step.cues[0], self.roster.seats
            point = UndoPoint(revision, label, self.state, seats, now, self.step)
            depth = min(UNDO_DEPTH, UNDO_SEATS // max(len(seats), 1))
            undo_points = (*undo_points, point)[-depth:]
        same_scene = self.game.scene(step.state) == self.game.scene(self.state)
        match = replace(
            self,
            state=step.state,
            clock=replace(self.clock, at=now),
            revision=revision,
            scene=self.scene if same_scene else self.scene + 1,
            step=self.step if rng.getstate() == undrawn else self.step + 1,
            undo_points=undo_points,
        )
        return match.awake(sender.wall), step

    def awake(self, wall: int) -> Self:
        """Only a game that is underway can stand paused."""
        if self.paused and not self.underway:
            return replace(self, clock=self.clock.running(wall))
        return self

    def pause(self, wall: int) -> Self:
        if not self.underway:
            raise Refused("not_now")
        return replace(self, clock=Clock(self.clock.read(wall)), revision=self.revision + 1)

    def resume(self, sender: Sender) -> Self:
        if not self.paused:
            return self
        return replace(self, clock=self.clock.running(sender.wall))._tell(Resumed(), sender)

    def in_place_of(self, earlier: "Match") -> Self:
        """The counters only grow, so a move aimed at the earlier match cannot land in this one."""
        return replace(self, revision=earlier.revision + 1, scene=earlier.scene + 1)

    def with_roster(self, roster: Roster) -> Self:
        """For a change that leaves the seats as they are."""
        return replace(self, roster=roster, revision=self.revision + 1)

    def with_evening(self, evening: Evening) -> Self:
        return replace(self, evening=evening, revision=self.revision + 1)

    def _tell(self, event: Joined | Left | Resumed, sender: Sender) -> Self:
        return self.play(event, replace(sender, role=None))[0]
