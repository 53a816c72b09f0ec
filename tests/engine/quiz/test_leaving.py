import pytest

from games.engine.quiz import phases as p
from games.engine.quiz.actions import AllIn, GiveCat, Judge, Next, OpenCell, Pass, Raise
from tests.engine.quiz.moments import MOMENTS, reach
from tests.engine.quiz.moves import offered
from tests.engine.quiz.table import ANSWER, ANYA, BORYA, GOSHA, VERA, Quiz, final, refused

in_every_phase = pytest.mark.parametrize("moment", MOMENTS)


def lead_to_the_results(quiz):
    """With nothing but what the host's screen offers."""
    for _ in range(100):
        if quiz.result:
            return quiz.result
        quiz.send(*offered(quiz.state)[0])
    pytest.fail(f"stuck in {quiz.phase.__name__}")


@in_every_phase
def test_host_finishes_the_game_when_every_phone_has_vanished(moment):
    assert set(lead_to_the_results(reach(moment)).scores) == {ANYA, BORYA, VERA}


@pytest.mark.parametrize("moment", [p.CatOffered, p.CatPricing, p.Bidding, p.Striking, p.Betting])
def test_host_is_offered_the_same_choice_as_the_awaited_player(moment):
    quiz = reach(moment)

    assert quiz.controls.prompts[0] == quiz.phone(ANYA)


@in_every_phase
@pytest.mark.parametrize("gone", [[ANYA], [BORYA], [ANYA, BORYA], [VERA, ANYA]])
def test_host_has_a_way_on_after_a_removal(moment, gone):
    quiz = reach(moment)

    for seat in gone:
        quiz.remove(seat)

    assert set(lead_to_the_results(quiz).scores) == {ANYA, BORYA, VERA} - set(gone)


@in_every_phase
def test_game_goes_on_with_a_newcomer_after_everyone_is_removed(moment):
    quiz = reach(moment)

    quiz.join(GOSHA)
    for seat in (ANYA, BORYA, VERA):
        quiz.remove(seat)

    assert quiz.turn == GOSHA
    assert set(lead_to_the_results(quiz).scores) <= {GOSHA}


def test_emptied_room_waits_and_the_next_to_join_gets_the_turn():
    quiz = Quiz(players=[ANYA])

    quiz.remove(ANYA)
    with refused("no_players"):
        quiz.host(OpenCell(0, 0))
    quiz.join(BORYA)

    assert quiz.turn == BORYA


@pytest.mark.parametrize(("seat", "heir"), [(BORYA, VERA), (VERA, ANYA)])
def test_turn_passes_round_the_table(seat, heir):
    quiz = Quiz(turn=seat)

    quiz.remove(seat)

    assert quiz.turn == heir


@pytest.mark.parametrize("then", [[], [Next()]])
def test_removed_players_false_start_leaves_the_screens(then):
    quiz = reach(p.Reading)
    quiz.press(BORYA)
    for move in then:
        quiz.host(move)

    quiz.remove(BORYA)

    assert quiz.status.locks == ()


def test_removed_players_press_does_not_win():
    quiz = reach(p.Open)
    quiz.wait_for_light()
    quiz.press(ANYA)
    quiz.wait(50)
    quiz.press(BORYA)

    quiz.remove(ANYA)
    quiz.wait_for_deadline()

    assert quiz.answering == BORYA


def test_buzzer_reopens_when_the_answerer_is_removed():
    quiz = reach(p.Open)
    quiz.win_buzzer(ANYA, after_ms=2000)

    quiz.remove(ANYA)

    assert quiz.open_ms == 6000


def test_question_ends_when_the_last_who_could_press_is_removed():
    quiz = reach(p.Open)
    quiz.answer(ANYA, correct=False)
    quiz.answer(BORYA, correct=False)

    quiz.remove(VERA)

    assert quiz.stage.answer == ANSWER


def test_next_player_gives_a_removed_openers_cat():
    quiz = reach(p.CatOffered)

    quiz.remove(ANYA)

    assert quiz.phone(BORYA).receivers == (VERA,)


def test_unseen_cat_is_given_again_when_its_receiver_is_removed():
    quiz = reach(p.CatOffered)
    quiz.player(ANYA, GiveCat(BORYA))

    quiz.remove(BORYA)

    assert quiz.phone(ANYA).receivers == (VERA,)


def test_auction_moves_on_from_a_removed_bidder():
    quiz = reach(p.Bidding)
    quiz.player(ANYA, Raise(500))

    quiz.remove(BORYA)

    assert (quiz.asked, quiz.phone(VERA).lowest) == ([VERA], 600)


@pytest.mark.parametrize("bids", [[Raise(900)], [AllIn(), Pass()]])
def test_auction_starts_again_at_its_price_without_a_removed_leader(bids):
    quiz = reach(p.Bidding)
    quiz.player(ANYA, Raise(300))
    for seat, bid in zip((BORYA, VERA), bids, strict=False):
        quiz.player(seat, bid)

    quiz.remove(BORYA)

    assert (quiz.asked, quiz.phone(ANYA).lowest) == ([ANYA], 300)


def test_final_does_not_wait_for_a_removed_player():
    quiz = reach(p.Betting)
    quiz.bet({BORYA: 10, VERA: 20})

    quiz.remove(ANYA)
    assert quiz.phase is p.Writing
    quiz.hand_in({VERA: "Lima"})
    quiz.remove(BORYA)
    quiz.host(Next(), Judge(correct=True))

    assert quiz.scores == {VERA: 3020}


@pytest.mark.parametrize("themes", [["Art", "Birds", "Cars"], ["Art"]])
def test_removing_the_only_finalist_leaves_the_choice_to_the_host(themes):
    quiz = Quiz(rounds=[final(*themes)], scores={ANYA: 100})

    quiz.remove(ANYA)

    assert quiz.controls.next == "let_everyone_play"
    quiz.host(Next())
    assert quiz.asked[0] == BORYA
