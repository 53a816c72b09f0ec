"""The bots as rivals. `python -m tests.engine.quiz.good_player` plays many more games."""

from random import Random

import pytest

from games.engine.quiz.actions import BotReply
from games.engine.quiz.game import GAME
from games.engine.quiz.phases import Open
from games.engine.quiz.script import Item
from games.engine.quiz.settings import WAYS
from games.engine.quiz.written import awaited
from tests.engine.quiz.good_player import TEXT, bot_wins
from tests.engine.quiz.table import ANYA, MAP, question
from tests.engine.quiz.unhosted import Unhosted

GAMES = 12


@pytest.mark.parametrize("way", WAYS)
def test_the_hard_bot_is_a_rival_that_a_good_player_can_beat(way):
    assert 2 <= bot_wins(GAME.bots["hard"], way, GAMES) <= 8


def test_in_sport_a_bot_hears_most_of_the_question_and_draws_its_lot_once():
    quiz = Unhosted(cells=[question(text=TEXT)], way="sport")
    quiz.wait_for(Open)
    tempting = set()

    while quiz.phase is Open:
        view = quiz.view(ANYA)
        if any(GAME.bots["hard"](view, Random(seed)) for seed in range(10)):
            assert len(quiz.view("tv")["stage"].texts[0]) > len(TEXT) * 2 / 3
            tempting.add(tuple(view.values()))
        quiz.wait_for_deadline()

    assert len(tempting) == 1


def test_a_bot_writes_nothing_before_the_last_slide():
    quiz = Unhosted(cells=[question(content=(MAP, Item("text", TEXT)))], way="everyone")
    quiz.wait_for_deadline()

    quiz.player(ANYA, BotReply(knows=True))

    assert ANYA in awaited(quiz.state.phase)
