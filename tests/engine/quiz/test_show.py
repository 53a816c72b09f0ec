"""What the TV makes of a game: its spotlight, its call-outs, its mood and its tables."""

import pytest

from games.engine.quiz import actions as a
from games.engine.quiz.headlines import Headline
from games.engine.quiz.script import Item
from games.engine.quiz.views.spotlight import Spotlight, Verdict
from tests.engine.quiz.table import (
    ANSWER,
    ANYA,
    BORYA,
    VERA,
    Quiz,
    auction,
    board,
    cat,
    final,
    question,
)
from tests.engine.quiz.unhosted import Unhosted

FIVE = [question(100 * price) for price in range(1, 6)]


def spotlight(quiz):
    return quiz.view("tv")["spotlight"]


def mood(quiz):
    return quiz.view("tv")["mood"]


def judged(quiz, index, seat, correct=True):
    """Returns the names of the verdict's cues."""
    if quiz.state.played:
        quiz.host(a.ToBoard())
    quiz.host(a.OpenCell(0, index), a.CallOn(seat))
    return [cue.name for cue in quiz.host(a.Judge(correct)).cues]


def test_the_spotlight_goes_from_who_answers_to_how_it_went_and_then_out():
    quiz = Quiz()
    quiz.open_buzzer()
    assert spotlight(quiz) is None

    quiz.win_buzzer(BORYA)
    assert spotlight(quiz) == Spotlight(BORYA, "answers")
    quiz.host(a.Judge(correct=False))
    assert spotlight(quiz) == Spotlight(BORYA, "wrong", -100)
    assert mood(quiz).lit_at == quiz.phone(ANYA).opens_at
    quiz.answer(ANYA, correct=True)
    assert spotlight(quiz) == Spotlight(ANYA, "right", 100)
    quiz.host(a.Next())
    assert spotlight(quiz) is None


@pytest.mark.parametrize(
    ("mode", "margin_ms", "race"),
    [("reaction", 100, [0, 100]), ("reaction", 101, []), ("draw", 10, [])],
)
def test_only_a_close_race_is_a_photo_finish(mode, margin_ms, race):
    quiz = Quiz(buzz_mode=mode, buzz_grace_ms=300)
    quiz.open_buzzer()
    quiz.press(ANYA)
    quiz.wait(margin_ms)
    quiz.press(VERA)
    quiz.wait_for_deadline()

    assert [finger.margin_ms for finger in spotlight(quiz).race] == race


def test_a_new_leader_is_called_out_but_not_the_first_to_score():
    quiz = Quiz(cells=FIVE)

    assert "new_leader" not in judged(quiz, 0, ANYA)
    assert "new_leader" in judged(quiz, 1, BORYA)
    assert spotlight(quiz).headlines == (Headline("new_leader", BORYA),)
    assert "new_leader" not in judged(quiz, 2, BORYA)


def test_a_miss_may_hand_the_lead_over_and_drawing_level_is_no_lead():
    quiz = Quiz(cells=FIVE, scores={ANYA: 300, BORYA: 200})

    assert "new_leader" not in judged(quiz, 0, BORYA)
    judged(quiz, 1, ANYA, correct=False)

    assert spotlight(quiz).headlines == (Headline("new_leader", BORYA),)


def test_three_questions_in_a_row_are_a_streak_until_another_player_takes_one():
    quiz = Quiz(cells=FIVE, scores={ANYA: 9000})
    judged(quiz, 0, ANYA)
    assert "streak" not in judged(quiz, 1, ANYA)
    quiz.host(a.SetScore(VERA, 5))

    assert "streak" in judged(quiz, 2, ANYA)
    assert spotlight(quiz).headlines == (Headline("streak", ANYA, 3),)
    judged(quiz, 3, BORYA)
    assert "streak" not in judged(quiz, 4, ANYA)


@pytest.mark.parametrize(("players", "shown"), [(2, 2), (8, 8), (40, 8), (300, 8)])
def test_when_everyone_answers_those_who_knew_come_first(players, shown):
    quiz = Quiz(way="everyone", players=range(players))
    quiz.host(a.Next())
    quiz.hand_in({seat: ANSWER if seat % 2 else "Quito" for seat in range(players)})
    assert spotlight(quiz) is None

    quiz.host(a.Next())

    verdicts = spotlight(quiz)
    assert (verdicts.right, verdicts.of, len(verdicts.shown)) == (players // 2, players, shown)
    assert verdicts.shown[0] == Verdict(1, correct=True, points=100)


def test_a_final_is_dark_and_its_tune_ends_with_the_clock_and_its_last_reveal_gets_a_drum_roll():
    quiz = Quiz(rounds=[board([question()]), final("Peru")], way="american")
    quiz.host(a.SetScore(ANYA, 900), a.SetScore(BORYA, 500))
    assert [cue.name for cue in quiz.host(a.JumpToFinal()).cues][-2:] == ["round", "final"]
    quiz.host(a.Next())
    quiz.bet({ANYA: 100, BORYA: 500})
    assert (mood(quiz).ground, mood(quiz).loop) == ("final", "final")
    assert mood(quiz).until == quiz.now + 30_000
    quiz.hand_in({ANYA: "Quito", BORYA: ANSWER})
    assert (mood(quiz).loop, spotlight(quiz)) == (None, None)

    assert "drum_roll" not in [cue.name for cue in quiz.host(a.Next()).cues]
    assert spotlight(quiz) == Spotlight(BORYA, "reveals", to_come=1, reply=ANSWER)
    quiz.host(a.Judge(correct=True))
    assert spotlight(quiz).headlines == (Headline("new_leader", BORYA),)
    assert "drum_roll" in [cue.name for cue in quiz.host(a.Next()).cues]
    quiz.host(a.Judge(correct=False), a.Next(), a.Next())
    assert (mood(quiz).ground, mood(quiz).loop) == ("podium", "podium")


@pytest.mark.parametrize(
    ("cell", "way", "kind"),
    [
        (cat(), "classic", "cat"),
        (auction(), "classic", "auction"),
        (cat(), "american", "daily_double"),
    ],
)
def test_each_special_cell_has_its_own_ground_and_sting(cell, way, kind):
    quiz = Quiz(cells=[cell], way=way, scores={ANYA: 900, BORYA: 900})
    assert (mood(quiz).ground, mood(quiz).cell) == ("", None)

    step = quiz.host(a.OpenCell(0, 0))

    assert kind in [cue.name for cue in step.cues]
    assert mood(quiz).ground == kind


@pytest.mark.parametrize(("kind", "loop"), [("text", "thinking"), ("audio", None)])
def test_music_waits_for_the_reading_and_leaves_a_question_with_a_clip_alone(kind, loop):
    quiz = Quiz(cells=[question(content=(Item(kind, "/m/tune"),))])
    quiz.host(a.OpenCell(0, 0))
    assert mood(quiz).loop is None

    quiz.host(a.Next())

    assert mood(quiz).loop == loop


def test_the_table_between_rounds_knows_where_everyone_stood_a_round_ago():
    quiz = Quiz(rounds=[board(FIVE[:2]), board([question(500)]), board([question()])])
    judged(quiz, 0, ANYA)
    judged(quiz, 1, BORYA)
    quiz.host(a.Next())
    moves = [(row.seat, row.was_row, row.climb) for row in quiz.stage.standings.rows]
    assert moves == [(BORYA, 1, 0), (ANYA, 0, 0), (VERA, 2, 0)]

    quiz.host(a.Next())
    judged(quiz, 0, VERA)
    quiz.host(a.Next())

    moves = [(row.seat, row.was_row, row.climb) for row in quiz.stage.standings.rows]
    assert moves == [(VERA, 2, 2), (BORYA, 0, -1), (ANYA, 1, -1)]


def test_a_waiting_phone_has_its_place_its_gap_and_the_board():
    quiz = Quiz(scores={ANYA: 500, BORYA: 200}, turn=ANYA)

    leader, second = quiz.view(ANYA)["rank"], quiz.view(BORYA)["rank"]

    assert (leader.place, leader.lead) == (1, 300)
    assert (second.place, second.ahead, second.gap) == (2, ANYA, 300)
    assert quiz.phone(BORYA).board == quiz.stage


def test_a_correction_makes_no_new_leader():
    quiz = Quiz(cells=FIVE, scores={ANYA: 300})
    judged(quiz, 0, BORYA)

    quiz.host(a.SetScore(BORYA, 350))

    assert spotlight(quiz).headlines == ()


def test_a_tie_that_the_rules_had_already_parted_moves_no_row():
    rounds = [board(FIVE[:1] * 2 + FIVE[1:2]), board([question()]), board([question()])]
    quiz = Quiz(rounds=rounds, ties="right_answers")
    for index, seat in enumerate((ANYA, ANYA, BORYA)):
        judged(quiz, index, seat)
    quiz.host(a.Next(), a.Next(), a.OpenCell(0, 0), a.ShowAnswer(), a.Next())

    moves = [(row.seat, row.was_row, row.climb) for row in quiz.stage.standings.rows]

    assert moves == [(BORYA, 0, 0), (ANYA, 1, 0), (VERA, 2, 0)]


@pytest.mark.parametrize(("accept", "act"), [(True, "right"), (False, "wrong")])
def test_after_a_vote_the_spotlight_is_on_whoever_appealed(accept, act):
    quiz = Unhosted()
    quiz.host(a.SetScore(BORYA, 150))
    quiz.reply(BORYA, "City of Kings")
    quiz.reply(VERA, ANSWER)
    assert spotlight(quiz).headlines == (Headline("new_leader", VERA),)

    quiz.player(BORYA, a.Appeal())
    quiz.vote({ANYA: accept})

    assert spotlight(quiz) == Spotlight(BORYA, act)
