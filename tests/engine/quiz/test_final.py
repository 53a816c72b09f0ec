import msgspec
import pytest

from games.engine.quiz.actions import (
    Action,
    Bet,
    DontWait,
    Draft,
    HandIn,
    Judge,
    JumpToResults,
    Next,
    Strike,
)
from games.engine.quiz.phases import Betting, Change, NoFinalists, Revealing, Writing
from games.engine.quiz.script import Round, Theme
from games.engine.quiz.views.cards import BetsCard, RevealRow, Spot
from tests.engine.quiz.table import (
    ANSWER,
    ANYA,
    BORYA,
    GOSHA,
    TEXT,
    VERA,
    Quiz,
    final,
    refused,
    with_point,
)

SCORES = {ANYA: 900, BORYA: 500, VERA: 700}


def begun(*themes, scores=SCORES, **fields):
    return Quiz(rounds=[final(*themes or ["Art"], **fields)], scores=scores)


def writing(**fields):
    quiz = begun(**fields)
    quiz.bet({ANYA: 811, BORYA: 433, VERA: 655})
    return quiz


def test_players_above_zero_take_part():
    quiz = begun(scores={ANYA: 0, BORYA: 1, VERA: -100})

    assert quiz.asked == [BORYA]
    assert quiz.phone(ANYA).aside == "not_in_final"
    with refused("out_of_this_question"):
        quiz.player(ANYA, Bet(1))


def test_with_nobody_above_zero_the_host_may_let_everyone_play():
    quiz = begun(scores={BORYA: -100})
    assert (quiz.phase, quiz.controls.next) == (NoFinalists, "let_everyone_play")

    quiz.host(Next())

    assert quiz.asked == [ANYA, BORYA, VERA]


def test_with_nobody_above_zero_the_host_may_go_to_the_results():
    quiz = begun(scores={})

    quiz.host(JumpToResults())

    assert quiz.result.winners == ()


def test_guest_who_joins_during_the_final_watches_it():
    quiz = begun()

    quiz.join(GOSHA)

    assert quiz.asked == [ANYA, BORYA, VERA]
    assert quiz.phone(GOSHA).aside == "not_in_final"


def test_themes_are_struck_in_turn_from_the_lowest_score_up_until_one_is_left():
    quiz = begun("Art", "Birds", "Cars", "Dogs", "Eels")

    for seat, theme in [(BORYA, 4), (VERA, 0), (ANYA, 1), (BORYA, 3)]:
        assert quiz.asked == [seat]
        quiz.player(seat, Strike(theme))

    assert quiz.stage == BetsCard("Cars", final=True)


def test_strike_out_of_turn_or_of_a_theme_that_is_gone_is_refused():
    quiz = begun("Art", "Birds", "Cars")
    quiz.player(BORYA, Strike(0))

    with refused("not_your_move"):
        quiz.player(BORYA, Strike(1))
    for theme in (0, 3, -1):
        with refused("theme_is_gone"):
            quiz.player(VERA, Strike(theme))


def test_bets_are_made_knowing_only_the_theme():
    quiz = begun()

    assert quiz.phone(ANYA).theme == "Art"
    assert quiz.who_sees(TEXT) <= {"host"}


@pytest.mark.parametrize(("score", "highest"), [(500, 500), (0, 1), (-300, 1)])
def test_bet_is_from_one_to_the_score_and_exactly_one_at_zero_or_below(score, highest):
    quiz = Quiz(rounds=[final("Art")], scores={ANYA: score}, final_requires_positive=False)

    assert quiz.phone(ANYA).highest == highest
    for amount in (-1, 0, highest + 1):
        with refused("bet_out_of_range"):
            quiz.player(ANYA, Bet(amount))
    quiz.player(ANYA, Bet(highest))
    assert quiz.asked == [BORYA, VERA]


def test_question_appears_with_the_last_bet_and_a_bet_is_made_once():
    quiz = begun()
    quiz.bet({ANYA: 1, BORYA: 1})
    with refused("ignored"):
        quiz.player(ANYA, Bet(2))
    assert quiz.phase is Betting

    quiz.bet({VERA: 1})

    assert quiz.stage.texts == quiz.phone(ANYA).question.texts == (TEXT,)


@pytest.mark.parametrize("move", [Draft, HandIn])
def test_answer_has_up_to_200_characters(move):
    def over_the_socket(text):
        return msgspec.json.decode(msgspec.json.encode(move(text)), type=Action)

    assert over_the_socket("я" * 200) == move("я" * 200)
    with pytest.raises(msgspec.ValidationError):
        over_the_socket("я" * 201)


def test_draft_is_saved_for_its_writer_alone():
    quiz = writing()

    quiz.player(ANYA, Draft("Cus"))
    quiz.hand_in({BORYA: "Quito"})

    assert quiz.phone(ANYA).draft.text == "Cus"
    assert quiz.who_sees("Cus") == {ANYA}


def test_answer_that_is_handed_in_stands():
    quiz = writing()
    quiz.hand_in({BORYA: "Quito"})

    for move in (Draft("Qui"), HandIn("Lima")):
        with refused("ignored"):
            quiz.player(BORYA, move)
    quiz.host(DontWait(), Next())

    assert quiz.controls.verdict.reply == "Quito"


def test_reveal_gives_the_answer_then_the_verdict_with_the_bet():
    quiz = writing()
    quiz.hand_in({ANYA: "Cusco", BORYA: "Quito", VERA: "Bogota"})
    assert quiz.who_sees("Quito") <= {BORYA}
    with refused("ignored"):
        quiz.host(Judge(correct=True))

    quiz.host(Next())
    assert quiz.stage.rows[0] == RevealRow(BORYA, "Quito", None, None)
    assert quiz.who_sees(433) <= {BORYA}
    with refused("ignored"):
        quiz.host(Next())

    quiz.host(Judge(correct=False))
    assert quiz.stage.rows == (
        RevealRow(BORYA, "Quito", 433, Change(BORYA, False, -433, "Quito")),
        RevealRow(VERA, None, None, None),
        RevealRow(ANYA, None, None, None),
    )


def test_reveal_goes_lowest_score_first_and_the_right_answer_closes_the_final():
    quiz = writing()
    quiz.hand_in({ANYA: "Cusco", BORYA: "Quito", VERA: "Bogota"})

    for seat, correct in [(BORYA, True), (VERA, True), (ANYA, False)]:
        quiz.host(Next())
        assert quiz.controls.verdict.seat == seat
        quiz.host(Judge(correct))
    assert quiz.who_sees(ANSWER) == {"host"}

    quiz.host(Next())
    assert quiz.stage.answer == ANSWER
    quiz.host(Next())
    assert quiz.result.scores == {ANYA: 89, BORYA: 933, VERA: 1355}
    assert quiz.result.winners == (VERA,)


def test_a_final_on_a_picture_ends_with_the_taps_beside_the_right_spot():
    quiz = Quiz(
        rounds=[Round("Final", (Theme("Maps", (with_point(),)),), final=True)], scores=SCORES
    )
    quiz.bet(dict.fromkeys(SCORES, 1))
    quiz.hand_in({ANYA: "0.5,0.5", BORYA: "0.1,0.1", VERA: "0.9,0.9"})

    for _seat in SCORES:
        quiz.host(Next())
        quiz.host(Judge(correct=False))
    quiz.host(Next())

    assert quiz.stage.spots[0] == Spot(0.5, 0.5, radius=0.1)
    assert {spot.seat for spot in quiz.stage.spots[1:]} == set(SCORES)


def test_dont_wait_strikes_one_theme_for_an_absent_player():
    quiz = begun("Art", "Birds", "Cars")

    quiz.host(DontWait())

    assert sum(theme.struck for theme in quiz.stage.themes) == 1
    assert quiz.asked == [VERA]


def test_dont_wait_makes_missing_bets_the_minimum_and_takes_drafts_as_answers():
    quiz = begun()
    quiz.bet({VERA: 655})

    quiz.host(DontWait())
    assert quiz.phase is Writing
    quiz.player(BORYA, Draft("Lim"))
    quiz.host(DontWait())
    assert quiz.phase is Revealing

    quiz.host(*[Next(), Judge(correct=False)] * 3)
    assert [(row.text, row.bet) for row in quiz.stage.rows] == [("Lim", 1), ("", 655), ("", 1)]


@pytest.mark.parametrize(
    ("reply", "hint"),
    [
        ("tchaikovsky!", "right"),
        ("чайковский", "right"),
        ("Chaikofski", "unsure"),
        ("Mozart", "wrong"),
        ("", "wrong"),
    ],
)
def test_hint_compares_with_the_answer_and_its_variants_and_the_host_decides(reply, hint):
    quiz = writing(answer="Tchaikovsky", accepted=("Чайковский",))
    quiz.hand_in({BORYA: reply})

    quiz.host(DontWait(), Next())
    assert quiz.controls.verdict.hint == hint

    quiz.host(Judge(correct=True))
    assert quiz.scores[BORYA] == 933


def test_equal_replies_in_a_hosted_final_get_one_verdict():
    quiz = Quiz(scores={ANYA: 100, BORYA: 200, VERA: 300}, rounds=[final("Art")])
    quiz.bet({ANYA: 10, BORYA: 20, VERA: 30})
    quiz.hand_in({ANYA: "City of Kings", BORYA: "city of kings!", VERA: "Quito"})
    quiz.host(Next(), Judge(True), Next())
    assert (quiz.controls.verdict.same_as, quiz.controls.verdict.hint) == (ANYA, "right")

    quiz.host(Judge(False))

    assert quiz.scores == {ANYA: 90, BORYA: 180, VERA: 300}
