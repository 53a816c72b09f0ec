"""The way to play in which all answer every question on their phones."""

import pytest

from games.engine.core import IGNORED, Context, Member
from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.clocks import GRACE_MS
from games.engine.quiz.game import GAME
from games.engine.quiz.script import Item
from games.engine.quiz.views.leaders import Rank, StandingsCard
from tests.engine.quiz.table import (
    ANSWER,
    ANYA,
    BORYA,
    TEXT,
    VERA,
    Quiz,
    auction,
    board,
    cat,
    final,
    question,
    refused,
    with_number,
    with_options,
    with_point,
)
from tests.engine.quiz.unhosted import Unhosted

CROWD = tuple(range(1, 13))
CLOSE = "It is Lima city"


def asked(cell=None, **setup):
    quiz = Quiz(**{"way": "everyone", "cells": [cell or question()], "speed_bonus": False, **setup})
    quiz.host(a.Next())
    return quiz


def groups(quiz):
    return [(one.reply, one.count, one.ruling) for one in quiz.controls.groups.groups]


@pytest.mark.parametrize(
    "cell", [question(), cat(cell_price=100), auction(100), question(kind="no_risk")]
)
def test_every_kind_of_question_is_for_all_and_a_miss_costs_nothing(cell):
    quiz = asked(cell)

    quiz.hand_in({ANYA: ANSWER, BORYA: "Quito", VERA: ""})
    quiz.host(a.Next())

    assert quiz.scores == {ANYA: 100, BORYA: 0, VERA: 0}


def test_a_cat_with_no_question_leaves_a_gap():
    quiz = Quiz(way="everyone", cells=[cat(told="no_question"), question(300)])

    assert (quiz.stage.rows[0].cells[0], quiz.status.price) == (None, 300)


def test_options_are_judged_with_no_action_of_the_host_and_the_tv_counts_them():
    quiz = asked(with_options(), players=CROWD)

    quiz.hand_in({seat: "B" if seat <= 8 else "A" for seat in CROWD})
    assert quiz.who_sees("B: Lima") <= {"host", *range(1, 9)}
    quiz.wait_for_deadline()

    bars = [(bar.label, bar.count, bar.percent, bar.right) for bar in quiz.stage.spread.bars]
    assert bars == [("A", 4, 50, False), ("B", 8, 100, True), ("C", 0, 0, False)]
    assert list(quiz.scores.values()) == [100] * 8 + [0] * 4


@pytest.mark.parametrize(
    ("replies", "winners", "closest"),
    [
        (["1540", "1 531", "1541"], [ANYA, BORYA], ""),
        (["1600", "1500", "1570"], [BORYA, VERA], "1500; 1570"),
        (["1533 год", "1535.", "1700"], [ANYA, BORYA], ""),
        (["1535 thousand", "1535 or 1600", "1700"], [VERA], "1700"),
        (["1600", "", "a lot"], [ANYA], "1600"),
    ],
)
def test_if_no_number_is_within_the_tolerance_the_closest_wins(replies, winners, closest):
    quiz = asked(with_number())

    quiz.hand_in(dict(zip(quiz.scores, replies, strict=True)))
    quiz.wait_for_deadline()

    assert [seat for seat, score in quiz.scores.items() if score] == winners
    assert (quiz.stage.spread.closest, "tv" in quiz.who_sees("a lot")) == (closest, False)


def test_one_wild_number_does_not_squeeze_the_line():
    quiz = asked(with_number(target="5", tolerance=0), players=CROWD[:6])

    quiz.hand_in(dict(zip(CROWD, ["2", "4", "5", "6", "7", "1000"], strict=False)))
    quiz.wait_for_deadline()

    line = quiz.stage.spread
    assert (line.lowest, line.highest, line.answer_at) == ("2", "7", 58)
    assert sorted(pile.at for pile in line.piles) == [10, 42, 58, 74, 90, 100]


def test_the_tv_shows_a_crowds_taps_on_the_picture_without_names():
    quiz = asked(with_point(), players=CROWD)

    quiz.hand_in({seat: "0.5,0.5" if seat <= 2 else "0.1,0.1" for seat in CROWD})
    quiz.wait_for_deadline()

    taps = [(spot.seat, spot.right) for spot in quiz.stage.spots if not spot.radius]
    assert taps == [(None, True)] * 2 + [(None, False)] * 10


def typed_by_a_crowd():
    quiz = asked(players=CROWD)
    texts = ["Quito"] * 3 + ["Lima", "lima!", "Lima", " LIMA", "Lima"] + [CLOSE] * 2 + ["Bottom"]
    quiz.hand_in(dict(zip(CROWD, texts, strict=False)))
    quiz.host(a.DontWait())
    return quiz


def test_typed_replies_wait_for_the_host_in_groups_the_largest_first():
    quiz = typed_by_a_crowd()
    quiz.wait(600_000)

    assert groups(quiz) == [
        ("Lima", 5, "right"),
        ("Quito", 3, "wrong"),
        (CLOSE, 2, "unsure"),
        ("Bottom", 1, "wrong"),
        ("", 1, "wrong"),
    ]
    assert "tv" not in quiz.who_sees("Quito")


def test_one_flip_turns_a_whole_group_and_a_hidden_reply_reaches_nobody():
    quiz = typed_by_a_crowd()

    quiz.host(a.Mark(10, correct=True), a.Hide(11), a.Next())

    assert list(quiz.scores.values()) == [0] * 3 + [100] * 7 + [0] * 2
    assert [bar.count for bar in quiz.stage.spread.bars] == [5, 3, 2]
    assert quiz.who_sees("Bottom") == set()


def test_what_is_left_unsure_does_not_count():
    quiz = typed_by_a_crowd()

    quiz.host(a.Next())

    assert quiz.scores[9] == 0


def test_the_clock_closes_the_question_and_takes_the_drafts():
    quiz = asked()
    quiz.player(ANYA, a.Draft(ANSWER))

    quiz.wait(20_000 + GRACE_MS - 1)
    assert quiz.phase is p.Writing
    quiz.wait(1)

    assert groups(quiz)[0] == (ANSWER, 1, "right")


def test_a_repeated_or_late_reply_changes_nothing():
    quiz = asked()
    quiz.hand_in({ANYA: "Quito"})
    with refused(IGNORED):
        quiz.hand_in({ANYA: ANSWER})

    for move in (a.DontWait(), a.Next()):
        quiz.host(move)
        with refused("not_now"):
            quiz.hand_in({BORYA: ANSWER})
        with refused(IGNORED):
            quiz.player(BORYA, a.Draft(ANSWER))

    assert set(quiz.scores.values()) == {0}


@pytest.mark.parametrize(
    ("arrival_ms", "lit_ms", "points"),
    [
        (0, None, 1000),
        (10_000, None, 750),
        (20_000, None, 500),
        (20_300, None, 500),
        (10_200, 10_000, 750),
        (10_350, 1, 750),
        (10_000, float("nan"), 750),
        (10_000, 19_000, 750),
    ],
)
def test_the_speed_bonus_falls_to_half_and_believes_a_phone_within_bounds(
    arrival_ms, lit_ms, points
):
    quiz = asked(question(1000), speed_bonus=True, round_trips={ANYA: 200})
    quiz.wait(arrival_ms)

    quiz.player(ANYA, a.HandIn(ANSWER, lit_ms=lit_ms))
    quiz.player(BORYA, a.Draft(ANSWER))
    quiz.host(a.DontWait(), a.Next())

    assert quiz.scores == {ANYA: points, BORYA: 500, VERA: 0}


def test_slides_go_on_by_themselves_and_the_clock_starts_with_the_last():
    quiz = asked(question(content=(Item("text", "First"), Item("text", TEXT))))
    assert quiz.view("tv")["timer"] is None

    quiz.wait_for_deadline()

    assert (quiz.stage.texts, quiz.view("tv")["timer"].until) == ((TEXT,), quiz.now + 20_000)


def test_going_back_a_slide_or_adding_time_changes_the_worth_of_no_reply():
    slides = (Item("text", "First"), Item("text", TEXT))
    quiz = asked(question(1000, content=slides), speed_bonus=True)
    quiz.wait_for_deadline()
    quiz.wait(10_000)
    quiz.hand_in({ANYA: ANSWER})
    quiz.wait(6000)

    quiz.host(a.ShowSlide(0), a.AddTime(60_000))
    quiz.hand_in({BORYA: ANSWER})
    quiz.wait(30_000)
    quiz.hand_in({VERA: ANSWER})
    quiz.host(a.Next())

    assert quiz.scores == {ANYA: 750, BORYA: 600, VERA: 500}


def test_one_key_leads_on_through_a_theme_and_then_to_the_top_five():
    quiz = asked(players=CROWD, cells=[question(100), question(200)])
    quiz.hand_in({12: ANSWER, 11: ANSWER})
    quiz.host(a.DontWait(), a.Next(), a.Next())
    assert quiz.stage.price == 200
    quiz.hand_in({12: ANSWER})

    quiz.host(a.DontWait(), a.Next(), a.Next())

    assert isinstance(quiz.stage, StandingsCard)
    rows = [(row.place, row.seat) for row in quiz.stage.standings.rows]
    assert rows == [(1, 12), (2, 11), (3, 1), (3, 2), (3, 3)]
    assert quiz.view(11)["rank"] == Rank(place=2, of=12, ahead=12, gap=200)
    assert quiz.view(5)["rank"] == Rank(place=3, of=12, ahead=11, gap=100)


def test_the_host_may_pick_out_of_order():
    quiz = asked(cells=[question(100), question(200)])

    quiz.host(a.DontWait(), a.Next(), a.ToBoard(), a.OpenCell(1, 1))

    assert quiz.stage.price == 400


def test_any_member_of_a_team_edits_and_hands_in_its_one_draft():
    quiz, member = asked(), Member(7, leads=False)
    quiz.player(ANYA, a.Draft("Li"))
    assert GAME.view(quiz.state, ANYA, member)["stage"].draft.text == "Li"

    step = GAME.reduce(quiz.state, a.HandIn(ANSWER), Context(ANYA, quiz.now, None, member=member))

    assert step.state.phase.slips[0].text == ANSWER


def test_a_crowds_hand_in_concerns_three_screens_and_outlives_an_undo():
    quiz = asked(players=CROWD)
    before = quiz.state
    quiz.host(a.AddTime())

    step = quiz.player(ANYA, a.HandIn(ANSWER))

    assert (step.concerns, step.undo_point) == ((ANYA, "host", "tv"), False)
    assert GAME.keep_drafts(before, quiz.state).phase.slips[0].handed_in


def crowds_final():
    scores = {seat: 100 * (seat - 1) for seat in CROWD}
    quiz = Quiz(way="everyone", players=CROWD, scores=scores, rounds=[final("Art", "Birds")])
    quiz.bet({seat: score // 2 for seat, score in scores.items() if score})
    quiz.hand_in({seat: "Quito" if seat % 2 else ANSWER for seat in CROWD})
    quiz.host(a.Next())
    return quiz


def test_all_play_the_final_from_a_bet_of_0_and_only_the_top_five_are_revealed():
    quiz = crowds_final()
    assert [row.seat for row in quiz.stage.rows] == [8, 9, 10, 11, 12]
    assert (quiz.scores[1], quiz.scores[6], quiz.scores[7], quiz.scores[8]) == (0, 750, 300, 700)

    for _ in range(5):
        quiz.host(a.Next())
        quiz.wait_for_deadline()

    assert [quiz.scores[seat] for seat in (8, 9, 12)] == [1050, 400, 1650]


def test_a_change_of_mind_in_the_reveal_reaches_every_equal_reply():
    quiz = crowds_final()
    quiz.host(a.Next(), a.Judge(True), a.Next())

    quiz.host(a.Judge(True))

    assert (quiz.scores[7], quiz.scores[9]) == (900, 1200)
    quiz.host(a.Next(), a.Judge(True), a.Next())
    quiz.wait_for_deadline()
    assert quiz.scores[11] == 1500


def test_with_no_host_a_group_is_voted_on_as_one_and_keeps_its_speed_bonus():
    quiz = Unhosted(way="everyone", players=CROWD, rounds=[board([question(1000)])])
    quiz.wait_for(p.Writing)
    quiz.hand_in({1: CLOSE})
    quiz.wait(10_000)
    quiz.hand_in({2: CLOSE, 3: ANSWER})
    quiz.wait_for_vote()

    quiz.vote({3: True})

    assert list(quiz.scores.values())[:4] == [1000, 750, 750, 0]
