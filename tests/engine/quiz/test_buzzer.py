import pytest
from msgspec.structs import replace

from games.engine.core import Cue, Tick
from games.engine.quiz.actions import Configure, Judge, Next, OpenCell, Press, ShowAnswer
from games.engine.quiz.game import GAME
from games.engine.quiz.phases import AnswerShown
from games.engine.quiz.views.phone import YourAnswer
from games.engine.quiz.views.status import Finger
from tests.engine.quiz.table import ANYA, BORYA, GOSHA, VERA, Quiz, refused

HOUR_MS = 3_600_000


def lit(**setup):
    quiz = Quiz(**setup)
    quiz.open_buzzer()
    return quiz


def reactions(quiz):
    quiz.wait_for_deadline()
    return {finger.seat: finger.ms for finger in quiz.status.order}


@pytest.mark.parametrize(("slowest_ms", "lead_ms"), [(0, 130), (200, 330), (270, 400), (2000, 400)])
def test_opening_is_the_slowest_round_trip_and_130_ms_ahead(slowest_ms, lead_ms):
    quiz = Quiz(round_trips={ANYA: 0, BORYA: slowest_ms})

    quiz.host(OpenCell(0, 0), Next())

    assert quiz.status.opens_at == quiz.phone(ANYA).opens_at == quiz.now + lead_ms
    assert quiz.open_ms == 8000


def test_slowest_round_trip_is_among_phones_that_may_press():
    quiz = lit(round_trips={ANYA: 400, BORYA: 100, GOSHA: 450})
    quiz.join(GOSHA)

    quiz.answer(ANYA, correct=False)

    assert quiz.status.opens_at == quiz.now + 230


def test_fastest_finger_beats_the_fastest_network():
    quiz = lit(round_trips={ANYA: 10, BORYA: 300})

    quiz.wait(300 + 5)
    quiz.press(ANYA, lit_ms=300)
    quiz.wait(220 + 150 - 305)
    quiz.press(BORYA, lit_ms=220)

    assert reactions(quiz) == {BORYA: 220, ANYA: 300}
    assert quiz.answering == BORYA


@pytest.mark.parametrize("error_ms", [HOUR_MS, -HOUR_MS, -300])
def test_phone_clock_that_is_off_changes_nothing_once_the_phone_has_lit(error_ms):
    quiz = lit(round_trips={BORYA: 300})
    quiz.wait(370)

    quiz.press(BORYA, lit_ms=220, at=quiz.now - 150 + error_ms)

    assert reactions(quiz) == {BORYA: 220}


def test_phone_that_has_not_lit_reports_the_time_on_the_synced_clock():
    quiz = lit(round_trips={BORYA: 300})
    opens_at = quiz.now
    quiz.wait(330)

    quiz.press(BORYA, at=opens_at + 180)

    assert reactions(quiz) == {BORYA: 180}


@pytest.mark.parametrize(("round_trip_ms", "counts_ms"), [(0, 850), (100, 750), (900, 500)])
def test_claim_is_bounded_by_the_arrival_and_the_round_trip(round_trip_ms, counts_ms):
    quiz = lit(round_trips={ANYA: round_trip_ms, BORYA: 300})
    quiz.wait(1000)

    quiz.press(ANYA, lit_ms=1)

    assert reactions(quiz) == {ANYA: counts_ms}


@pytest.mark.parametrize("field", ["lit_ms", "at"])
@pytest.mark.parametrize("value", [None, -1, float("nan"), float("inf"), float("-inf"), 1e300])
def test_nonsense_falls_back_to_the_arrival_time(field, value):
    quiz = lit()
    quiz.wait(400)

    quiz.press(ANYA, **{field: value})

    assert reactions(quiz) == {ANYA: 400}


@pytest.mark.parametrize("error_ms", [HOUR_MS, -HOUR_MS])
def test_synced_clock_an_hour_off_is_neither_a_win_nor_a_false_start(error_ms):
    quiz = lit()
    quiz.wait(400)

    quiz.press(ANYA, at=quiz.now + error_ms)

    assert reactions(quiz) == {ANYA: 400}


@pytest.mark.parametrize("arrival_ms", [-10, 0, 2000])
def test_press_made_before_the_opening_is_a_false_start_whenever_it_arrives(arrival_ms):
    quiz = Quiz()
    quiz.host(OpenCell(0, 0), Next())
    opens_at = quiz.status.opens_at
    quiz.wait(opens_at + arrival_ms - quiz.now)

    step = quiz.press(ANYA, at=opens_at - 20)

    assert step.cues == (Cue("false_start", ANYA),)
    assert GAME.deadline(quiz.state) == opens_at + 8000


@pytest.mark.parametrize(("slowest_ms", "window_ms"), [(20, 150), (320, 320), (2000, 500)])
def test_presses_are_collected_for_the_grace_or_the_slowest_round_trip(slowest_ms, window_ms):
    quiz = lit(round_trips={VERA: slowest_ms})
    first_at = quiz.now

    quiz.press(ANYA)
    quiz.wait(100)
    quiz.press(BORYA)

    assert GAME.deadline(quiz.state) == first_at + window_ms


def test_press_at_the_last_moment_gets_its_whole_window():
    quiz = lit()
    quiz.wait(7990)
    quiz.press(ANYA)

    quiz.wait(100)
    quiz.press(BORYA, lit_ms=7980)

    assert reactions(quiz) == {BORYA: 7980, ANYA: 7990}


def test_late_timer_does_not_lengthen_the_window():
    quiz = lit(round_trips={BORYA: 100})
    quiz.wait(300)
    quiz.press(ANYA)

    quiz.now += 151
    with refused("ignored"):
        quiz.press(BORYA, lit_ms=250)

    assert reactions(quiz) == {ANYA: 300}


def test_late_timer_does_not_lengthen_the_open_time():
    quiz = lit()

    quiz.now += 8001
    with refused("ignored"):
        quiz.press(BORYA)
    quiz.send(None, Tick())

    assert quiz.phase is AnswerShown


def test_tie_goes_to_the_earlier_arrival():
    quiz = lit()
    quiz.wait(210)

    quiz.press(VERA, lit_ms=200)
    quiz.press(ANYA, lit_ms=200)
    quiz.wait_for_deadline()

    assert quiz.answering == VERA


def test_race_closer_than_a_millisecond_still_goes_to_the_faster_finger():
    quiz = lit()
    quiz.wait(210)

    quiz.press(VERA, lit_ms=200.3)
    quiz.press(ANYA, lit_ms=199.8)
    quiz.wait_for_deadline()

    assert quiz.answering == ANYA


def test_only_a_players_first_press_counts():
    quiz = lit()
    opens_at = quiz.now
    quiz.wait(200)
    quiz.press(ANYA, lit_ms=190)

    for claim in ({"lit_ms": 100}, {"at": opens_at - 10}):
        with refused("ignored"):
            quiz.press(ANYA, **claim)

    assert reactions(quiz) == {ANYA: 190}


def test_winner_is_told_the_others_name_them_and_the_screens_show_margins():
    quiz = lit()
    quiz.wait(260)

    quiz.press(ANYA, lit_ms=250)
    quiz.press(BORYA, lit_ms=213)
    quiz.wait_for_deadline()

    assert quiz.phone(BORYA) == YourAnswer(gain=100, loss=100, reaction_ms=213)
    assert (quiz.phone(ANYA).answering, quiz.phone(ANYA).margin_ms) == (BORYA, 37)
    assert (quiz.phone(VERA).answering, quiz.phone(VERA).margin_ms) == (BORYA, None)
    assert quiz.status.order == (Finger(BORYA, 213, 0), Finger(ANYA, 250, 37))
    assert quiz.view("host")["status"] == quiz.status


@pytest.mark.parametrize(("behind_ms", "shown_ms"), [(0, 0), (19, 0), (20, 20)])
def test_a_margin_too_small_to_trust_is_given_to_no_screen(behind_ms, shown_ms):
    quiz = lit()
    quiz.wait(260)

    quiz.press(BORYA, lit_ms=213)
    quiz.press(ANYA, lit_ms=213 + behind_ms)
    quiz.wait_for_deadline()

    assert quiz.phone(ANYA).margin_ms == shown_ms
    assert [finger.margin_ms for finger in quiz.status.order] == [0, shown_ms]
    assert quiz.view("tv")["spotlight"].race == quiz.status.order


@pytest.mark.parametrize("mode", ["reaction", "draw"])
def test_twenty_presses_at_once_give_one_answerer_and_after_a_miss_the_rest_press_again(mode):
    left = set(range(1, 21))
    quiz = lit(players=sorted(left), buzz_mode=mode)

    while left:
        quiz.wait_for_light()
        for seat in left:
            quiz.player(seat, Press(quiz.phone(seat).opening, lit_ms=0))
        assert set(reactions(quiz)) == left
        told = [seat for seat in quiz.scores if isinstance(quiz.phone(seat), YourAnswer)]
        assert told == [quiz.answering]
        left.remove(quiz.answering)
        quiz.host(Judge(correct=False))

    assert set(quiz.scores.values()) == {-100}


def test_press_meant_for_an_earlier_opening_does_nothing():
    quiz = lit()
    stale = Press(quiz.phone(BORYA).opening, lit_ms=0)

    quiz.answer(ANYA, correct=False)
    quiz.wait_for_light()
    with refused("ignored"):
        quiz.player(BORYA, stale)

    quiz.host(ShowAnswer(), Next(), OpenCell(1, 0))
    with refused("ignored"):
        quiz.player(BORYA, stale)


def test_resumed_buzzer_lights_anew_for_the_time_that_was_left():
    quiz = lit()
    stale = Press(quiz.phone(BORYA).opening, lit_ms=0)
    quiz.wait(6500)

    quiz.resume()

    assert (quiz.status.opens_at, quiz.open_ms) == (quiz.now + 130, 1500)
    quiz.wait_for_light()
    with refused("ignored"):
        quiz.player(BORYA, stale)
    quiz.win_buzzer(BORYA, after_ms=200)
    assert quiz.status.order == (Finger(BORYA, 200, 0),)


def test_presses_collected_before_a_pause_still_count():
    quiz = lit()
    quiz.wait(300)
    quiz.press(BORYA)

    quiz.resume()

    assert reactions(quiz) == {BORYA: 300}


def test_in_arrival_mode_the_first_to_arrive_wins_at_once():
    quiz = lit(buzz_mode="arrival")
    quiz.wait(300)

    quiz.press(VERA, lit_ms=290)

    assert quiz.answering == VERA
    with refused("ignored"):
        quiz.press(ANYA, lit_ms=200)


def test_switch_to_arrival_mode_keeps_the_presses_already_collected():
    quiz = lit()
    quiz.press(ANYA)
    quiz.host(Configure(replace(quiz.state.settings, buzz_mode="arrival")))

    quiz.wait(50)
    quiz.press(BORYA)
    quiz.wait(100)

    assert quiz.answering == ANYA


def test_draw_is_among_all_presses_in_the_window():
    winners = set()
    for seed in range(20):
        quiz = lit(buzz_mode="draw", seed=seed)
        quiz.press(ANYA)
        quiz.wait(140)
        quiz.press(VERA)
        quiz.wait_for_deadline()
        assert quiz.status.drawn
        winners.add(quiz.answering)

    assert winners == {ANYA, VERA}
