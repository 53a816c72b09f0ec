import pytest

from games.engine.quiz.actions import AllIn, Judge, Next, OpenCell, Pass, Raise, SetScore
from games.engine.quiz.phases import AnswerShown
from games.engine.quiz.views.cards import SoloCard
from tests.engine.quiz.table import ANYA, BORYA, TEXT, VERA, Quiz, auction, refused


def opened(anya=1000, borya=1000, vera=1000, **setup):
    quiz = Quiz(cells=[auction(300)], scores={ANYA: anya, BORYA: borya, VERA: vera}, **setup)
    quiz.host(OpenCell(0, 0))
    return quiz


def won(seat, bid):
    return SoloCard("auction", "Theme 0", seat, gain=bid, loss=bid)


def test_theme_and_price_are_known_and_the_question_is_not():
    quiz = opened()

    assert (quiz.stage.theme, quiz.stage.price) == ("Theme 0", 300)
    assert quiz.who_sees(TEXT) <= {"host"}


def test_opener_bids_first_and_cannot_pass():
    quiz = opened(turn=BORYA)

    with refused("not_your_move"):
        quiz.player(ANYA, Raise(300))
    with refused("opener_must_bid"):
        quiz.player(BORYA, Pass())


def test_opener_bids_from_the_price_up_to_their_score():
    quiz = opened()

    assert (quiz.phone(ANYA).lowest, quiz.phone(ANYA).highest) == (300, 1000)
    with refused("bid_too_low"):
        quiz.player(ANYA, Raise(299))
    with refused("bid_above_score"):
        quiz.player(ANYA, Raise(1001))


@pytest.mark.parametrize("score", [-200, 0, 299])
def test_opener_bids_the_price_even_if_they_cannot_afford_it(score):
    quiz = opened(anya=score, borya=0, vera=0)

    with refused("bid_above_score"):
        quiz.player(ANYA, Raise(301))
    with refused("bid_too_low"):
        quiz.player(ANYA, AllIn())
    quiz.player(ANYA, Raise(300))

    assert quiz.stage == won(ANYA, 300)


def test_bidding_goes_round_the_table_from_the_opener():
    quiz = opened(turn=BORYA)

    for seat, amount in [(BORYA, 300), (VERA, 400), (ANYA, 500), (BORYA, 600)]:
        assert quiz.asked == [seat]
        quiz.player(seat, Raise(amount))


def test_raise_is_at_least_the_step_and_within_the_score():
    quiz = opened()
    quiz.player(ANYA, Raise(350))

    with refused("bid_too_low"):
        quiz.player(BORYA, Raise(449))
    with refused("bid_above_score"):
        quiz.player(BORYA, Raise(1001))
    quiz.player(BORYA, Raise(450))

    assert quiz.phone(VERA).lowest == 550


def test_all_in_is_legal_whenever_the_score_exceeds_the_bid():
    quiz = opened(anya=0, borya=301, vera=0)
    quiz.player(ANYA, Raise(300))

    assert (quiz.phone(BORYA).lowest, quiz.phone(BORYA).all_in) == (None, 301)
    quiz.player(BORYA, AllIn())

    assert quiz.stage == won(BORYA, 301)


@pytest.mark.parametrize("all_in", [AllIn(), Raise(500)])
def test_all_in_is_beaten_only_by_a_higher_all_in(all_in):
    quiz = opened(anya=500, borya=2000, vera=500)
    quiz.player(ANYA, all_in)

    with refused("only_all_in"):
        quiz.player(BORYA, Raise(1900))
    quiz.player(BORYA, AllIn())

    assert quiz.stage == won(BORYA, 2000)


def test_pass_is_for_good():
    quiz = opened()
    quiz.player(ANYA, Raise(300))
    quiz.player(BORYA, Pass())
    quiz.player(VERA, Raise(400))

    quiz.player(ANYA, Raise(500))

    assert quiz.asked == [VERA]
    assert [bidder.standing for bidder in quiz.stage.bidders] == ["leads", "passed", "asked"]


def test_whoever_cannot_outbid_is_not_asked():
    quiz = opened(borya=400)

    quiz.player(ANYA, Raise(400))

    assert quiz.asked == [VERA]
    assert quiz.stage.bidders[1].standing == "out"


def test_bidder_whose_score_is_cut_below_the_bid_is_no_longer_asked():
    quiz = opened()
    quiz.player(ANYA, Raise(400))

    quiz.host(SetScore(BORYA, 100))

    assert quiz.asked == [VERA]


@pytest.mark.parametrize(("correct", "score", "turn"), [(True, 1600, BORYA), (False, 400, ANYA)])
def test_winner_answers_alone_for_the_bid_and_takes_the_turn_if_right(correct, score, turn):
    quiz = opened()
    quiz.player(ANYA, Raise(300))
    quiz.player(BORYA, Raise(600))
    quiz.player(VERA, Pass())
    quiz.player(ANYA, Pass())

    quiz.host(Next(), Judge(correct))

    assert quiz.scores == {ANYA: 1000, BORYA: score, VERA: 1000}
    assert (quiz.turn, quiz.phase) == (turn, AnswerShown)
