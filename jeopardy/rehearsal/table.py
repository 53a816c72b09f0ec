"""A match without a room, whose every screen is drawn after every move."""

from random import Random

from django.utils.translation import gettext as _

from games.engine.core import WHOLE_SEAT, Part, Role, Seat, Tick
from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.game import GAME as QUIZ
from games.engine.quiz.state import State
from games.quiz_setup.to_script import Lineup
from jeopardy.rehearsal.cast import KNOWS, MISSES, REACTION_MS
from rooms.invites import Invite
from rooms.match.match import Sender
from rooms.match.quiz import QuizMatch
from rooms.protocol import Screen
from rooms.screens.fragments import draw
from rooms.screens.room_context import PublicPerson, RoomContext

SCREENS: dict[Role, Screen] = {"host": "host", "tv": "tv", MISSES: "phone", KNOWS: "phone"}
INVITE = Invite("http://127.0.0.1", addresses=(), chosen="", reachable=True)
# These list the whole round and then only lose lines, so they are drawn once, as it begins.
ROUND_SLOTS = ("crib", "tools")


class Table:
    """`match` may be set to an earlier one, to play on from there another way."""

    def __init__(self, lineup: Lineup) -> None:
        names = {MISSES: _("Fox"), KNOWS: _("Owl")}
        members: dict[Seat, tuple[PublicPerson, ...]] = {
            seat: (
                PublicPerson(seat, captain=True, has_phone=True, has_tv=True, hotkey="", bot=""),
            )
            for seat in names
        }
        self.room = RoomContext(
            "0000", lineup.game, names, invite=INVITE, members=members, match_id="rehearsal"
        )
        self.drawn: set[tuple[Screen, Part]] = set()
        state = QUIZ.start(lineup.options, (), Random(0))
        self.match = QuizMatch("rehearsal", lineup.game, lineup.title, "rehearsal", state)
        for name in names.values():
            self.match, _step = self.match.join(name, name, Sender(None, wall=0))

    @property
    def state(self) -> State:
        state: State = self.match.state
        return state

    def move(self, action: a.Action | Tick, by: Role | None = "host") -> None:
        wall = self.match.clock.at
        if isinstance(action, Tick):
            wall = self.match.due_at() or wall
        elif isinstance(action, a.Press) and isinstance(self.state.phase, p.Open):
            wall = self.state.phase.opens_at + REACTION_MS
        self.match, _step = self.match.play(action, Sender(by, wall))

    def show(self) -> None:
        round_begins = isinstance(self.state.phase, p.RoundIntro)
        for role, screen in SCREENS.items():
            for slot, part in QUIZ.view(self.state, role, WHOLE_SEAT).items():
                if part is None or (screen, part) in self.drawn:
                    continue
                if round_begins or slot not in ROUND_SLOTS:
                    draw(part, self.room, screen)
                    self.drawn.add((screen, part))
