"""A quiz's match: people come and go in mid-game, and the host can undo."""

from typing import Any, Self

from msgspec.structs import replace

from games.engine.catalog import QUIZ_GAMES
from games.engine.core import Joined, Left, QuizGame, Refused, Resumed, Seat, Step
from rooms.match.match import Clock, Match, Sender
from rooms.match.roster import Roster


class QuizMatch(Match, frozen=True):
    @property
    def game(self) -> QuizGame[Any, Any]:
        return QUIZ_GAMES[self.game_key]

    @property
    def hosted(self) -> bool:
        return self.game.hosted(self.state)

    @property
    def currency(self) -> str:
        return self.game.currency(self.state)

    @property
    def admits(self) -> bool:
        return self.game.admits(self.state)

    def play(self, action: Any, sender: Sender) -> tuple[Self, Step[Any]]:
        match, step = super().play(action, sender)
        # Only as a question ends or begins: an undo of the results alone lets nobody in.
        if match.admits != self.admits and match.underway:
            match = replace(match, roster=match.roster.all_admitted())
        return match, step

    def undo(self, sender: Sender) -> Self:
        """The clock goes back too, so every timer is as it was."""
        point = self.undo_points[-1]
        clock = Clock(point.at)
        match = replace(
            self,
            state=self.game.keep_drafts(point.state, self.state),
            clock=clock if self.paused else clock.running(sender.wall),
            scene=self.scene + 1,
            undo_points=self.undo_points[:-1],
        )
        match = match._catch_up(point.seats, sender)
        return replace(match._tell(Resumed(), sender), step=point.step)

    def reseat(self, roster: Roster, sender: Sender) -> Self:
        return self.with_roster(roster)._catch_up(self.roster.seats, sender)

    def join(
        self, name: str, digest: str, sender: Sender, team: Seat | None = None, **traits: Any
    ) -> tuple[Self, Step[Any]]:
        waits = team in self.roster.seats and not self.admits
        match = self.with_roster(self.roster.add(name, digest, team, waits=waits, **traits))
        seat = match.roster.people[-1].seat
        if seat in self.roster.seats:
            return match, Step(match.state)
        return match.play(Joined(seat), replace(sender, role=None))

    def remove(self, number: int, sender: Sender) -> Self:
        roster = self.roster.remove(number)
        result = self.result
        leavers = set(self.roster.people) - set(roster.people)
        if result and any(one.plays_for in result.scores for one in leavers):
            raise Refused("in_the_results")
        return self.reseat(roster, sender)

    def _catch_up(self, known: tuple[Seat, ...], sender: Sender) -> Self:
        """Tells a game that knows these seats who has come and gone."""
        match, seats = self, self.roster.seats
        for seat in seats:
            if seat not in known:
                match = match._tell(Joined(seat), sender)
        for seat in known:
            if seat not in seats:
                match = match._tell(Left(seat), sender)
        return match
