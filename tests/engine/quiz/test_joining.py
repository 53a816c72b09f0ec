from games.engine.quiz.actions import CallOn, GiveCat, Judge, Next, OpenCell, Raise
from games.engine.quiz.phases import AnswerShown, Picking
from tests.engine.quiz.table import ANYA, BORYA, GOSHA, VERA, Quiz, auction, cat, refused


def test_first_to_join_picks_first():
    quiz = Quiz(players=[], lobby=True)

    quiz.join(ANYA)
    quiz.join(BORYA)
    quiz.host(Next(), Next())

    assert quiz.turn == ANYA
    assert quiz.scores == {ANYA: 0, BORYA: 0}


def test_one_player_is_enough_to_start():
    assert Quiz(players=[ANYA]).phase is Picking


def test_empty_room_does_not_start():
    quiz = Quiz(players=[], lobby=True)

    assert quiz.controls.next is None
    with refused("no_players"):
        quiz.host(Next())


def test_guest_who_joins_during_a_question_plays_from_the_next():
    quiz = Quiz(players=[ANYA])
    quiz.open_buzzer()

    quiz.join(GOSHA)

    assert quiz.phone(GOSHA).aside == "from_next_question"
    with refused("ignored"):
        quiz.press(GOSHA)
    with refused("out_of_this_question"):
        quiz.host(CallOn(GOSHA))

    quiz.answer(ANYA, correct=False)
    assert quiz.phase is AnswerShown

    quiz.host(Next())
    quiz.open_buzzer(1, 0)
    quiz.win_buzzer(GOSHA)
    quiz.host(Judge(correct=True))
    assert quiz.scores == {ANYA: -100, GOSHA: 200}


def test_guest_who_joins_during_a_cat_cannot_be_given_it():
    quiz = Quiz(cells=[cat()])
    quiz.host(OpenCell(0, 0))

    quiz.join(GOSHA)

    assert quiz.phone(ANYA).receivers == (BORYA, VERA)
    with refused("out_of_this_question"):
        quiz.player(ANYA, GiveCat(GOSHA))


def test_guest_who_joins_during_an_auction_does_not_bid():
    quiz = Quiz(cells=[auction(300)], scores={BORYA: 900})
    quiz.host(OpenCell(0, 0))

    quiz.join(GOSHA)
    quiz.player(ANYA, Raise(300))

    assert [bidder.seat for bidder in quiz.stage.bidders] == [ANYA, BORYA, VERA]


def test_only_the_host_leads_and_only_the_seated_play():
    quiz = Quiz()

    for role in (ANYA, "tv"):
        with refused("host_only"):
            quiz.send(role, OpenCell(0, 0))
    quiz.open_buzzer()
    for role in (GOSHA, "tv"):
        with refused("no_such_player"):
            quiz.press(role)
