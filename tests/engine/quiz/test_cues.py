import pytest

from games.engine.core import Cue
from games.engine.quiz.actions import (
    CallOn,
    DontWait,
    EndRound,
    Judge,
    JumpToResults,
    Next,
    OpenCell,
    Raise,
    SetScore,
)
from games.engine.quiz.script import Modifier
from tests.engine.quiz.table import ANYA, BORYA, VERA, Quiz, auction, board, cat, final, question


def public(step):
    return [cue.name for cue in step.cues if cue.to is None]


def personal(step):
    return [(cue.name, *cue.to) for cue in step.cues if cue.to is not None]


def test_each_round_is_announced_once():
    quiz = Quiz(rounds=[board([question()])] * 2, lobby=True)

    assert public(quiz.host(Next())) == ["game_started", "round"]
    assert public(quiz.host(SetScore(ANYA, 100))) == ["score_set"]
    assert public(quiz.host(Next())) == ["round_started"]
    assert public(quiz.host(EndRound())) == ["round_ended", "round"]


@pytest.mark.parametrize(
    ("cell", "heard"),
    [
        (question(), []),
        (cat(), ["cat"]),
        (auction(), ["auction"]),
        (question(kind="no_risk"), ["surprise"]),
        (question(kind="for_all"), ["surprise"]),
    ],
)
def test_a_special_cell_is_heard_only_when_it_is_opened(cell, heard):
    quiz = Quiz(cells=[cell], lobby=True)

    assert public(quiz.host(Next(), Next())) == ["round_started"]
    assert public(quiz.host(OpenCell(0, 0))) == ["cell_opened", *heard]


def test_a_modifier_does_not_give_away_the_cat_beneath_it():
    quiz = Quiz(cells=[cat()], modifiers=[Modifier(round=0, theme=0, index=0, kind="jackpot")])

    assert public(quiz.host(OpenCell(0, 0))) == ["cell_opened", "jackpot", "surprise"]


def test_only_the_answering_player_is_called_and_told_the_verdict():
    quiz = Quiz()
    quiz.host(OpenCell(0, 0))

    assert personal(quiz.host(CallOn(BORYA))) == [("your_move", BORYA)]
    assert personal(quiz.host(SetScore(ANYA, 100))) == []
    assert personal(quiz.host(Judge(False))) == [("you_are_wrong", BORYA)]
    assert personal(quiz.host(CallOn(VERA), Judge(True))) == [("you_are_right", VERA)]


def test_each_bidder_is_called_in_turn():
    quiz = Quiz(cells=[auction(300)], scores={ANYA: 900, BORYA: 900}, turn=ANYA)

    assert personal(quiz.host(OpenCell(0, 0))) == [("your_move", ANYA)]
    assert personal(quiz.player(ANYA, Raise(300))) == [("your_move", BORYA)]


def test_the_drum_rolls_when_the_answers_are_in():
    quiz = Quiz(rounds=[final("Art")], scores={ANYA: 900, BORYA: 500})

    assert quiz.host(DontWait()).cues == (Cue("stopped_waiting"),)
    assert quiz.host(DontWait()).cues == (Cue("stopped_waiting"), Cue("drum_roll"))
    assert public(quiz.host(Next())) == ["revealed"]


def test_everyone_hears_the_victory_and_each_winner_is_told():
    step = Quiz(scores={ANYA: 500, BORYA: 100, VERA: 500}).host(JumpToResults())

    assert public(step) == ["jumped_to_results", "victory"]
    assert personal(step) == [("you_won", ANYA), ("you_won", VERA)]
