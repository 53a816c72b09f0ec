"""Real packs and the demos: each cell and each final is opened and drawn on all three screens."""

import json
from random import Random

import pytest

from games.compose import compose, has_playable_question
from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.cat import cat_in
from games.engine.quiz.game import QUIZ
from games.engine.quiz.settings import Settings
from packs import draft, validation
from packs.demo import read_demo
from packs.importing import import_file
from packs.reading import to_draft
from rooms import invites
from rooms.match import Match, Sender
from rooms.painter import Painter, Surroundings
from tests.packs.test_real_packs import PACKS
from tests.rooms.markup import parse
from tests.shared import shared_file

ANNA, BORIS = 0, 1
UNFINISHED = {"v4-sparse"}


class Rehearsal:
    def __init__(self, pack):
        options = compose(pack, Settings(), lambda file: f"/media/{file}").options
        self.match = Match("id", "quiz", "", "seed", QUIZ.start(options, (), Random(0)))
        self.painters = {
            "host": Painter("host"),
            "screen": Painter("board"),
            ANNA: Painter("phone"),
        }
        self.questions_played = 0
        names = {ANNA: "Anna", BORIS: "Boris"}
        for painter in self.painters.values():
            painter.begin(Surroundings("1234", "quiz", names, invite=invites.current()))
        for name in names.values():
            self.match, _ = self.match.join(name, name, Sender(None, wall=0))

    @property
    def state(self):
        return self.match.state

    def play(self, action, by="host"):
        self.match, _ = self.match.play(action, Sender(by, wall=0))
        for role, painter in self.painters.items():
            view = dict(QUIZ.view(self.state, role))
            # The whole sheet is drawn at the round's start; after that it only loses lines.
            if not isinstance(self.state.phase, p.RoundIntro):
                view.pop("crib", None)
                view.pop("tools", None)
            for part in view.values():
                painter.fragment(part, "ru")

    def on_tv(self):
        fragment = self.painters["screen"].fragment(QUIZ.view(self.state, "screen")["stage"], "ru")
        return parse(json.loads(fragment))

    def play_the_game(self):
        self.play(a.Next())
        while not isinstance(self.state.phase, p.Results):
            if self.state.round.final:
                self.play_each_final()
                continue
            self.play(a.Next())
            for cell in self.state.unplayed:
                self.play(a.GiveTurn(ANNA))
                self.play(a.OpenCell(cell.theme, cell.index))
                self.play_the_question()

    def play_each_final(self):
        intro, themes = self.match, range(len(self.state.round.themes))
        for kept in themes:
            self.match = intro
            self.play(a.Next())
            if isinstance(self.state.phase, p.NoFinalists):
                self.play(a.Next())
            for theme in set(themes) - {kept}:
                self.play(a.Strike(theme), by=self.state.phase.seats[0])
            self.play_the_question()

    def play_the_question(self):
        question = self.state.question(self.state.phase.play.cell)
        while not isinstance(phase := self.state.phase, p.AnswerShown):
            if isinstance(phase, p.Reading | p.Alone | p.Writing):
                self.assert_shows(question.content)
            self.play(*self.way_on(phase))
        if phase.ending != "gift":
            self.assert_shows(question.answer_content, question.answer)
        self.play(a.Next())
        self.questions_played += 1

    def way_on(self, phase):
        match phase:
            case p.Reading():
                return (a.ShowAnswer(),)
            case p.CatOffered():
                return a.GiveCat(BORIS), ANNA
            case p.CatPricing():
                return a.PickPrice(cat_in(self.state, phase.play).prices.maximum), phase.seat
            case p.Bidding():
                return a.Pass() if phase.bids else a.Raise(phase.play.price), phase.bidder
            case p.Betting() | p.Writing():
                return (a.DontWait(),)
            case p.Alone() | p.Revealing(shown=int()):
                return (a.Judge(correct=True),)
        return (a.Next(),)

    def assert_shows(self, content, answer=""):
        card = self.on_tv()
        sources = [element["src"] for element in card.having("src")]
        for text in (answer, *(item.value for item in content if item.kind == "text")):
            assert " ".join(text.split()) in card.text
        for item in content:
            assert item.kind in draft.WORDS or item.value in sources


def playable_questions(pack):
    faulty = {problem.place for problem in validation.check(pack) if problem.error}
    places = {}
    for place, _ in draft.places(pack):
        places.setdefault(place[:2] if pack.rounds[place[0]].final else place, place)
    return len(set(places.values()) - faulty)


def assert_plays(pack):
    rehearsal = Rehearsal(pack)
    rehearsal.play_the_game()
    assert rehearsal.questions_played == playable_questions(pack)
    assert rehearsal.on_tv().by_id("results")


@pytest.mark.parametrize("name", PACKS)
def test_every_cell_of_a_real_pack_is_played(db, settings, tmp_path, name):
    settings.MEDIA_ROOT = tmp_path
    pack = to_draft(import_file(shared_file(f"siq/{name}.siq")))

    assert has_playable_question(pack) == (name not in UNFINISHED)
    if name in UNFINISHED:
        assert playable_questions(pack) == 0
    else:
        assert_plays(pack)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_cell_of_a_demo_is_played(language):
    assert_plays(read_demo(language))
