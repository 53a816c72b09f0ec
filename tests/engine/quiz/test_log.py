import pytest

from games.engine.core import Moment, Result
from games.engine.quiz import phases as p
from games.engine.quiz.actions import (
    DontWait,
    EndRound,
    GiveCat,
    Judge,
    JumpToFinal,
    JumpToResults,
    Next,
    OpenCell,
    SetScore,
    ShowAnswer,
    SwapWith,
    Withdraw,
)
from games.engine.quiz.awards import Award, awards
from games.engine.quiz.script import Modifier
from tests.engine.quiz.table import (
    ANSWER,
    ANYA,
    BORYA,
    TEXT,
    VERA,
    Quiz,
    board,
    cat,
    final,
    question,
)

ASKED = {"round": "Round", "theme": "Theme 0", "price": 100, "question": TEXT, "answer": ANSWER}


def log_of(quiz):
    if not quiz.result:
        quiz.host(JumpToResults())
    log = quiz.result.log
    assert {
        seat: sum(line.points.get(seat, 0) for line in log) for seat in quiz.scores
    } == quiz.scores
    return log


def lines(quiz):
    return [(line.kind, line.points) for line in log_of(quiz)]


def play_final(quiz, bets):
    quiz.bet(bets)
    quiz.host(DontWait(), *[Next(), Judge(True)] * len(bets), Next(), Next())


def test_a_question_is_logged_with_its_points_verdicts_and_first_reactions():
    quiz = Quiz()
    quiz.open_buzzer()
    quiz.wait(200)
    quiz.press(ANYA)
    quiz.wait(50)
    quiz.press(BORYA)
    quiz.wait_for_deadline()
    quiz.host(Judge(False))
    quiz.win_buzzer(BORYA, after_ms=900)
    quiz.host(Judge(True), Next())

    assert log_of(quiz) == (
        Moment(
            kind="simple",
            **ASKED,
            points={ANYA: -100, BORYA: 100},
            verdicts={ANYA: False, BORYA: True},
            reactions_ms={ANYA: 200, BORYA: 250},
        ),
    )


def test_the_log_tells_who_lost_by_a_hair():
    quiz = Quiz()
    quiz.open_buzzer()
    for seat, after_ms in {ANYA: 200, BORYA: 19, VERA: 1}.items():
        quiz.wait(after_ms)
        quiz.press(seat)
    quiz.wait_for_deadline()
    quiz.host(Judge(True), Next())

    assert [line.lost_by_a_hair for line in log_of(quiz)] == [(BORYA,)]


def test_a_question_that_nobody_tried_is_logged_but_an_abandoned_one_is_not():
    quiz = Quiz()

    quiz.host(OpenCell(0, 0), ShowAnswer(), Next(), OpenCell(1, 0))

    assert log_of(quiz) == (Moment(kind="simple", **ASKED),)


def test_a_withdrawn_question_leaves_no_line():
    quiz = Quiz()
    quiz.open_buzzer()
    quiz.answer(ANYA, correct=False)
    quiz.answer(BORYA, correct=True)

    quiz.host(Withdraw())

    assert lines(quiz) == []


def test_a_correction_that_did_part_of_a_withdrawals_work_is_cancelled():
    quiz = Quiz()
    quiz.open_buzzer()
    quiz.answer(ANYA, correct=True)

    quiz.host(SetScore(ANYA, 30), Withdraw())

    assert lines(quiz) == [("correction", {ANYA: -70}), ("correction", {ANYA: 70})]
    assert quiz.scores[ANYA] == 0


def test_edits_have_lines_of_their_own_during_a_question_and_after_the_results():
    quiz = Quiz()
    quiz.open_buzzer()
    quiz.answer(ANYA, correct=True)

    quiz.host(SetScore(ANYA, 150), JumpToResults(), SetScore(VERA, -5))

    assert lines(quiz) == [
        ("correction", {ANYA: 50}),
        ("simple", {ANYA: 100}),
        ("correction", {VERA: -5}),
    ]


@pytest.mark.parametrize("jump", [EndRound(), JumpToFinal(), JumpToResults()])
def test_a_jump_keeps_the_verdicts_already_given(jump):
    quiz = Quiz(rounds=[board([question()] * 2), final("Art")])
    quiz.open_buzzer()
    quiz.answer(ANYA, correct=False)

    quiz.host(jump)

    assert log_of(quiz) == (
        Moment(kind="simple", **ASKED, points={ANYA: -100}, verdicts={ANYA: False}),
    )


def test_a_removed_player_is_gone_from_the_log():
    quiz = Quiz()
    quiz.open_buzzer()
    quiz.win_buzzer(ANYA)
    quiz.host(Judge(False))
    quiz.answer(BORYA, correct=True)
    quiz.host(Next())

    quiz.remove(ANYA)

    assert log_of(quiz) == (
        Moment(kind="simple", **ASKED, points={BORYA: 100}, verdicts={BORYA: True}),
    )


def test_a_modifier_is_logged_once_without_its_place_or_question():
    quiz = Quiz(
        modifiers=[
            Modifier(0, 0, 0, "robbery"),
            Modifier(0, 1, 0, "swap"),
            Modifier(0, 1, 1, "dud"),
        ]
    )
    quiz.host(OpenCell(0, 0), Next(), OpenCell(1, 0))
    quiz.player(ANYA, SwapWith(VERA))
    quiz.host(Next(), OpenCell(1, 1), Next())

    assert lines(quiz) == [
        ("robbery", {ANYA: 500, BORYA: -500}),
        ("swap", {ANYA: -500, VERA: 500}),
        ("dud", {ANYA: 0}),
    ]
    first = quiz.result.log[0]
    assert (first.theme, first.price, first.question, first.answer) == ("", 0, "", "")


def test_a_gift_is_logged_under_the_cats_theme_and_is_no_right_answer():
    quiz = Quiz(cells=[cat(told="no_question")])
    quiz.host(OpenCell(0, 0))
    quiz.player(ANYA, GiveCat(VERA))

    [line] = log_of(quiz)

    assert (line.theme, line.price, line.points, line.verdicts) == ("Cities", 500, {VERA: 500}, {})


def test_several_finals_are_played_wherever_they_stand():
    quiz = Quiz(
        rounds=[final("Art"), board([question()]), final("Birds"), final("Cars")],
        scores={ANYA: 100},
    )
    play_final(quiz, {ANYA: 100})
    quiz.host(Next(), OpenCell(0, 0))
    quiz.answer(VERA, correct=True)
    quiz.host(Next(), Next())
    play_final(quiz, {ANYA: 1, VERA: 100})
    quiz.host(Next())
    play_final(quiz, {ANYA: 2, VERA: 200})

    assert quiz.phase is p.Results
    assert [(line.kind, line.theme, line.points) for line in log_of(quiz)[1:]] == [
        ("final", "Art", {ANYA: 100}),
        ("simple", "Theme 0", {VERA: 100}),
        ("final", "Birds", {ANYA: 1, VERA: 100}),
        ("final", "Cars", {ANYA: 2, VERA: 200}),
    ]


def awarded(*log, seats=(ANYA, BORYA)):
    scores = {seat: sum(line.points.get(seat, 0) for line in log) for seat in seats}
    return awards(Result(scores, (), log))


def presses(seat, *reactions):
    return [Moment(kind="simple", reactions_ms={seat: ms}) for ms in reactions]


def gain(seat, points):
    return Moment(kind="simple", points={seat: points})


def test_the_fastest_finger_has_the_best_median_of_at_least_three_presses():
    log = (*presses(ANYA, 10, 400, 500), *presses(BORYA, 300, 9000, 200), *presses(VERA, 1, 2))

    assert awarded(*log, seats=(ANYA, BORYA, VERA)) == (Award("fastest", BORYA, 300),)


@pytest.mark.parametrize(("regained", "earned"), [(499, False), (500, True), (1500, True)])
def test_a_comeback_closes_at_least_half_of_the_widest_gap(regained, earned):
    expected = (Award("comeback", BORYA, 1000),) if earned else ()

    assert awarded(gain(ANYA, 1000), gain(BORYA, regained)) == expected


def edit(seat, points):
    return Moment(kind="correction", points={seat: points})


@pytest.mark.parametrize(
    "log",
    [
        (gain(ANYA, 1000), edit(BORYA, 1000)),
        (edit(ANYA, 1000), gain(BORYA, 1000)),
        (edit(BORYA, -1000), gain(BORYA, 1000)),
        (edit(ANYA, 50_000), edit(ANYA, -50_000), gain(BORYA, 30_000)),
        (gain(ANYA, 1000), edit(ANYA, -1000), gain(BORYA, 500)),
    ],
)
def test_the_hosts_corrections_neither_open_a_gap_nor_close_one(log):
    assert awarded(*log) == ()


def test_a_small_correction_leaves_a_real_comeback():
    log = (gain(ANYA, 1000), edit(BORYA, 100), gain(BORYA, 900))

    assert awarded(*log) == (Award("comeback", BORYA, 900),)


def test_a_lone_player_and_an_empty_evening_get_no_awards():
    assert awarded(*presses(ANYA, 100, 100, 100), seats=(ANYA,)) == awarded() == ()


def test_awards_stand_beside_the_podium():
    quiz = Quiz()
    for cell, seat in [((0, 0), BORYA), ((1, 0), ANYA), ((1, 1), BORYA)]:
        quiz.host(OpenCell(*cell))
        quiz.answer(seat, correct=True)
        quiz.host(Next())

    assert quiz.stage.awards == (Award("comeback", BORYA, 100),)


def test_leaders_fall_is_no_comeback_for_a_player_who_did_nothing():
    rise, fall = (
        Moment(kind="jackpot", points={ANYA: 2000}),
        Moment(kind="flip", points={ANYA: -4000}),
    )

    assert awards(Result({ANYA: -2000, BORYA: 0}, (), (rise, fall))) == ()
