"""One game with its people, clock and undo. No I/O: every change returns a new match.

`wall` is the server's monotonic time in milliseconds.
"""

from collections.abc import Mapping
from random import Random
from typing import Any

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
from rooms.match.roster import Roster
from rooms.match.table import Table

UNDO_DEPTH = 100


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


class Match(Struct, frozen=True):
    """`revision` and `scene` only grow.

    `step` counts only the moves that drew on chance, and goes back with an undo. So a move that is
    undone and made again draws the same, whatever pauses, guests or corrections came between.

    A `table` has no `state` until its game is dealt.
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
    table: Table | None = None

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
    def hosted(self) -> bool:
        return self.state is not None and self.game.hosted(self.state)

    @property
    def result(self) -> Result | None:
        return None if self.state is None else self.game.result(self.state)

    @property
    def in_lobby(self) -> bool:
        return not self.underway and self.result is None

    @property
    def admits(self) -> bool:
        return self.state is None or self.game.admits(self.state)

    def due_at(self) -> int | None:
        """The wall time of the game's deadline."""
        deadline = None if self.state is None else self.game.deadline(self.state)
        if deadline is None or self.clock.origin is None:
            return None
        return deadline + self.clock.origin

    def play(self, action: Any, sender: Sender) -> tuple["Match", Step[Any]]:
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
            label = step.cues[0]
            point = UndoPoint(revision, label, self.state, self.roster.seats, now, self.step)
            undo_points = (*undo_points, point)[-UNDO_DEPTH:]
        same_scene = self.game.scene(step.state) == self.game.scene(self.state)
        # Only as a question ends or begins: an undo of the results alone lets nobody in.
        lets_in = self.game.admits(step.state) != self.admits and self.game.underway(step.state)
        match = replace(
            self,
            state=step.state,
            roster=self.roster.all_admitted() if lets_in else self.roster,
            clock=replace(self.clock, at=now),
            revision=revision,
            scene=self.scene if same_scene else self.scene + 1,
            step=self.step if rng.getstate() == undrawn else self.step + 1,
            undo_points=undo_points,
        )
        return match.awake(sender.wall), step

    def awake(self, wall: int) -> "Match":
        """Only a game that is underway can stand paused."""
        if self.paused and not self.underway:
            return replace(self, clock=self.clock.running(wall))
        return self

    def pause(self, wall: int) -> "Match":
        if not self.underway:
            raise Refused("not_now")
        return replace(self, clock=Clock(self.clock.read(wall)), revision=self.revision + 1)

    def resume(self, sender: Sender) -> "Match":
        if not self.paused:
            return self
        return replace(self, clock=self.clock.running(sender.wall))._tell(Resumed(), sender)

    def undo(self, sender: Sender) -> "Match":
        """The clock goes back too, so every timer is as it was."""
        point = self.undo_points[-1]
        clock = Clock(point.at)
        match = replace(
            self,
            state=self.game.salvage(point.state, self.state),
            clock=clock if self.paused else clock.running(sender.wall),
            scene=self.scene + 1,
            undo_points=self.undo_points[:-1],
        )
        match = match._catch_up(point.seats, sender)
        return replace(match._tell(Resumed(), sender), step=point.step)

    def with_roster(self, roster: Roster) -> "Match":
        """For a change that leaves the seats as they are."""
        return replace(self, roster=roster, revision=self.revision + 1)

    def with_table(self, **changes: Any) -> "Match":
        assert self.table
        return replace(self, table=replace(self.table, **changes), revision=self.revision + 1)

    def reseat(self, roster: Roster, sender: Sender) -> "Match":
        return self.with_roster(roster)._catch_up(self.roster.seats, sender)

    def join(
        self, name: str, key: str, sender: Sender, team: Seat | None = None, **traits: Any
    ) -> tuple["Match", Step[Any]]:
        waits = team in self.roster.seats and not self.admits
        match = self.with_roster(self.roster.add(name, key, team, waits=waits, **traits))
        seat = match.roster.people[-1].seat
        if seat in self.roster.seats:
            return match, Step(match.state)
        return match.play(Joined(seat), replace(sender, role=None))

    def remove(self, number: int, sender: Sender) -> "Match":
        roster = self.roster.remove(number)
        result = self.result
        leavers = set(self.roster.people) - set(roster.people)
        if result and any(one.plays_for in result.scores for one in leavers):
            raise Refused("in_the_results")
        return self.reseat(roster, sender)

    def _catch_up(self, known: tuple[Seat, ...], sender: Sender) -> "Match":
        """Tells a game that knows these seats who has come and gone."""
        match, seats = self, self.roster.seats
        for seat in seats:
            if seat not in known:
                match = match._tell(Joined(seat), sender)
        for seat in known:
            if seat not in seats:
                match = match._tell(Left(seat), sender)
        return match

    def _tell(self, event: Joined | Left | Resumed, sender: Sender) -> "Match":
        return self.play(event, replace(sender, role=None))[0]
