"""A quiz with no host, and a table of bots that plays one."""

from random import Random

from games.engine.quiz.actions import Choose, Next, OpenCell, Vote
from games.engine.quiz.game import GAME
from games.engine.quiz.phases import AnswerShown, Open, Picking
from games.engine.quiz.state import Options
from tests.engine.quiz.table import Quiz

MOST_WAITS = 50


class Unhosted(Quiz):
    """Stands at the first board, or in the lobby."""

    def __init__(self, *, lobby=False, script=None, scores=None, **setup):
        super().__init__(lobby=True, **setup)
        options = Options(script or self.state.script, self.state.settings, hosted=False)
        self.state = GAME.start(options, self.state.seats, Random(0))
        for seat, score in (scores or {}).items():
            self.state = self.state.with_score(seat, score)
        if not lobby:
            self.player(self.state.seats[0], Next())
            self.wait_for_deadline()

    @property
    def left_ms(self):
        return GAME.deadline(self.state) - self.now

    def wait_for(self, phase):
        for _ in range(MOST_WAITS):
            if self.phase is phase:
                return
            self.wait_for_deadline()
        raise AssertionError(f"{phase} never came")

    def wait_for_vote(self):
        self.wait_for(AnswerShown)
        assert self.state.ballot

    def pick(self, theme=0, index=0):
        self.wait_for(Picking)
        self.player(self.turn, OpenCell(theme, index))

    def buzz(self, seat):
        if self.phase is Picking:
            self.pick()
        self.wait_for(Open)
        self.win_buzzer(seat)

    def reply(self, seat, text):
        """Presses, types, and waits for the verdict."""
        self.buzz(seat)
        self.player(seat, Choose(text))
        self.wait_for_deadline()

    def vote(self, votes):
        for seat, accept in votes.items():
            self.player(seat, Vote(accept))
        self.wait_for_deadline()


def steps_with_bots(quiz, levels):
    return play_out(quiz, {seat: GAME.bots[level] for seat, level in levels.items()})


def play_out(quiz, minds):
    """Plays to the results as a room would, and yields after each step."""
    plans, quiz.offline = {}, set(minds)
    while not quiz.result:
        for seat in set(minds) & set(quiz.state.seats):
            view = quiz.view(seat)
            if seat not in plans or plans[seat][0] != view:
                rng = Random(f"{quiz.seed}:bot {seat}:{quiz.revision}")
                intent = minds[seat](view, rng)
                plans[seat] = (view, intent, intent and quiz.now + intent.after_ms)
        due = [(plans[seat][2], seat) for seat in quiz.state.seats if plans.get(seat, [0, 0])[1]]
        if due and min(due)[0] < GAME.deadline(quiz.state):
            quiz.now, seat = min(due)
            view, intent, _ = plans[seat]
            plans[seat] = (view, None, None)
            quiz.player(seat, intent.action)
        else:
            quiz.wait_for_deadline()
        yield
