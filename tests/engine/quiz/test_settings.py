import msgspec
import pytest

from games.engine.quiz.actions import (
    Configure,
    DontWait,
    EndRound,
    GiveCat,
    Judge,
    Next,
    OpenCell,
    Raise,
    ShowAnswer,
    Withdraw,
)
from games.engine.quiz.game import GAME
from games.engine.quiz.phases import AnswerShown, Picking
from games.engine.quiz.settings import Settings
from tests.engine.quiz.table import ANYA, BORYA, VERA, Quiz, auction, board, cat, final, question

WRONG = Judge(correct=False)


def test_with_no_house_rules_a_question_keeps_the_rule_books_times():
    quiz = Quiz()

    quiz.host(OpenCell(0, 0))
    quiz.press(ANYA)
    assert quiz.phone(ANYA).locked_until == quiz.now + 2500

    quiz.host(Next())
    assert quiz.open_ms == 8000
    quiz.win_buzzer(BORYA, after_ms=7000)
    quiz.host(WRONG)
    assert quiz.open_ms == 3000

    quiz.host(ShowAnswer())
    quiz.wait(9999)
    assert quiz.phase is AnswerShown
    quiz.wait(1)
    assert quiz.phase is Picking


@pytest.mark.parametrize("value", [-1, 10**9])
@pytest.mark.parametrize(
    "name", [name for name in Settings.__struct_fields__ if name.endswith(("_ms", "_step"))]
)
def test_every_number_has_bounds(name, value):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({name: value}, Settings)


def test_settings_can_be_changed_during_play():
    quiz = Quiz()

    quiz.host(OpenCell(0, 0), Configure(Settings(buzz_open_ms=20_000)), Next())

    assert quiz.open_ms == 20_000
    assert quiz.view("host")["settings"].settings.buzz_open_ms == 20_000


def test_buzzer_follows_its_lock_grace_and_reopening_times():
    quiz = Quiz(false_start_lock_ms=700, buzz_grace_ms=400, buzz_reopen_min_ms=9000)

    quiz.host(OpenCell(0, 0))
    quiz.press(ANYA)
    assert quiz.phone(ANYA).locked_until == quiz.now + 700

    quiz.host(Next())
    quiz.wait_for_light()
    quiz.press(BORYA)
    assert GAME.deadline(quiz.state) == quiz.now + 400

    quiz.wait(400)
    quiz.host(WRONG)
    assert quiz.open_ms == 9000


def test_without_the_penalty_a_miss_is_free():
    quiz = Quiz(cells=[question(), cat()], penalty_on_wrong=False)

    quiz.host(OpenCell(0, 0))
    quiz.answer(ANYA, correct=False)
    assert quiz.controls.may_press == (BORYA, VERA)
    quiz.host(ShowAnswer(), Next(), OpenCell(0, 1))
    quiz.player(ANYA, GiveCat(BORYA))
    quiz.host(Next(), WRONG)

    assert quiz.scores == {ANYA: 0, BORYA: 0, VERA: 0}


def test_bids_and_bets_are_always_at_risk():
    rounds = [board([auction(300)]), final("Art")]
    quiz = Quiz(rounds=rounds, scores={ANYA: 1000}, penalty_on_wrong=False)

    quiz.host(OpenCell(0, 0))
    quiz.player(ANYA, Raise(400))
    quiz.host(Next(), WRONG)
    assert quiz.scores[ANYA] == 600

    quiz.host(Next(), Next())
    quiz.bet({ANYA: 250})
    quiz.host(DontWait(), Next(), WRONG)
    assert quiz.scores[ANYA] == 350


def test_scores_may_stop_at_zero_and_a_withdrawal_returns_only_what_was_lost():
    quiz = Quiz(cells=[question(300)], scores={ANYA: 100}, allow_negative=False)
    quiz.host(OpenCell(0, 0))

    quiz.answer(ANYA, correct=False)
    assert quiz.scores[ANYA] == 0

    quiz.host(Withdraw())
    assert quiz.scores[ANYA] == 100


def test_withdrawal_also_stops_at_zero():
    quiz = Quiz(cells=[question(300)], scores={ANYA: -200}, allow_negative=False)
    quiz.host(OpenCell(0, 0))
    quiz.answer(ANYA, correct=True)

    quiz.host(Withdraw())

    assert quiz.scores[ANYA] == 0


def test_final_may_be_open_to_all():
    quiz = Quiz(rounds=[final("Art")], scores={ANYA: 5, VERA: -5}, final_requires_positive=False)

    assert quiz.asked == [ANYA, BORYA, VERA]


def test_auction_step_sets_the_least_raise():
    quiz = Quiz(cells=[auction(300)], scores={BORYA: 1000}, auction_step=25)
    quiz.host(OpenCell(0, 0))

    quiz.player(ANYA, Raise(300))

    assert quiz.phone(BORYA).lowest == 325


def test_answer_stays_for_its_time():
    quiz = Quiz(answer_reveal_ms=4000)
    quiz.host(OpenCell(0, 0), ShowAnswer())

    quiz.wait(3999)
    assert quiz.phase is AnswerShown
    quiz.wait(1)
    assert quiz.phase is Picking


def test_answer_with_no_time_waits_for_the_host():
    quiz = Quiz(answer_reveal_ms=0)
    quiz.host(OpenCell(0, 0), ShowAnswer())

    quiz.wait(3_600_000)

    assert (quiz.phase, quiz.controls.next) == (AnswerShown, "to_board")


@pytest.mark.parametrize(("lowest_starts", "turn"), [(True, VERA), (False, BORYA)])
def test_lowest_score_starts_a_round_or_the_turn_carries_over(lowest_starts, turn):
    quiz = Quiz(
        rounds=[board([question()]), board([question()])],
        scores={ANYA: 100, BORYA: 200, VERA: -100},
        turn=BORYA,
        lowest_starts_round=lowest_starts,
    )
    assert quiz.turn == BORYA

    quiz.host(EndRound())

    assert quiz.turn == turn
