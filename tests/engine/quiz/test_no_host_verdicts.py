"""With no host, a reply is judged by comparison, by a vote, or on appeal."""

import pytest

from games.engine.core import IGNORED
from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.script import Item
from games.engine.quiz.state import Ballot
from tests.engine.quiz.table import (
    ANSWER,
    ANYA,
    BORYA,
    GOSHA,
    VERA,
    final,
    question,
    refused,
    with_options,
)
from tests.engine.quiz.unhosted import Unhosted

CLOSE = "It is Lima city"


def test_a_match_is_shown_and_then_wins_the_price_and_the_turn():
    quiz = Unhosted()
    quiz.buzz(BORYA)
    quiz.player(BORYA, a.Choose(" lima "))
    assert (quiz.status.reply, quiz.scores[BORYA]) == ("lima", 0)

    quiz.wait_for_deadline()

    assert (quiz.scores[BORYA], quiz.turn, quiz.phase) == (100, BORYA, p.AnswerShown)


def test_no_match_reopens_the_buzzer_and_keeps_the_answer_from_everyone():
    quiz = Unhosted()

    quiz.reply(BORYA, "Quito")

    assert (quiz.scores[BORYA], quiz.phase, quiz.who_sees(ANSWER)) == (-100, p.Open, set())


def test_a_reply_that_the_author_rules_out_needs_no_vote():
    quiz = Unhosted(cells=[question(wrong=(CLOSE,))])

    quiz.reply(BORYA, CLOSE)

    assert quiz.phase is p.Open


@pytest.mark.parametrize(
    ("votes", "points"),
    [
        ({ANYA: True, VERA: True}, 100),
        ({ANYA: True}, 100),
        ({ANYA: True, VERA: False}, -100),
        ({}, -100),
    ],
)
def test_a_close_reply_counts_only_if_more_vote_for_it_than_against(votes, points):
    quiz = Unhosted()
    quiz.reply(BORYA, CLOSE)
    quiz.wait_for_vote()
    assert quiz.phone(ANYA).ballot.answer == quiz.stage.answer == ANSWER

    quiz.vote(votes)

    assert (quiz.scores[BORYA], quiz.phase) == (points, p.AnswerShown)
    assert not quiz.phone(BORYA).may_appeal


@pytest.mark.parametrize(
    ("accept", "scores"),
    [(False, {ANYA: 100, BORYA: -100, VERA: 0}), (True, {ANYA: 0, BORYA: 100, VERA: 0})],
)
def test_the_others_keep_their_chance_and_the_vote_then_puts_the_scores_right(accept, scores):
    quiz = Unhosted()
    quiz.reply(BORYA, CLOSE)
    assert (quiz.phase, quiz.who_sees("answer='Lima'")) == (p.Open, set())
    assert quiz.phone(BORYA).aside == "unsure"

    quiz.reply(ANYA, ANSWER)
    quiz.vote({ANYA: accept, VERA: accept})

    assert quiz.scores == scores


@pytest.mark.parametrize("reply", [CLOSE, "City of Kings"])
@pytest.mark.parametrize("players", [[ANYA], [ANYA, BORYA]])
@pytest.mark.parametrize(("accept", "points"), [(True, 100), (False, -100)])
def test_with_no_other_person_to_vote_the_player_rules(reply, players, accept, points):
    quiz = Unhosted(players=players)
    quiz.offline = {BORYA}
    quiz.reply(ANYA, reply)
    quiz.wait_for(p.AnswerShown)
    if not quiz.state.ballot:
        quiz.player(ANYA, a.Appeal())
    assert (quiz.phone(ANYA).ballot.alone, quiz.phone(ANYA).ballot.answer) == (True, ANSWER)

    quiz.vote({ANYA: accept})

    assert quiz.scores[ANYA] == points


def test_each_of_the_others_votes_once_in_secret_and_the_deciding_vote_ends_the_wait():
    quiz = Unhosted(vote_ms=9000, players=[ANYA, BORYA, VERA, GOSHA])
    quiz.reply(BORYA, CLOSE)
    quiz.wait_for_vote()
    quiz.wait(5000)
    seen = [quiz.view(role) for role in ("host", "tv", BORYA, VERA)]

    quiz.player(ANYA, a.Vote(False))

    assert [quiz.view(role) for role in ("host", "tv", BORYA, VERA)] == seen
    with refused(IGNORED):
        quiz.player(ANYA, a.Vote(False))
    with refused("not_now"):
        quiz.player(BORYA, a.Vote(True))
    assert quiz.left_ms == 4000
    quiz.player(VERA, a.Vote(False))
    assert quiz.left_ms == 0


def test_an_answer_that_is_only_a_picture_goes_to_the_vote():
    picture = Item("image", "/m/lima")
    quiz = Unhosted(cells=[question(answer="", answer_content=(picture,))])

    quiz.reply(BORYA, "Quito")
    quiz.wait_for_vote()

    assert quiz.phone(ANYA).ballot.media == (picture,)


def test_a_vote_ends_when_the_player_being_voted_on_leaves():
    quiz = Unhosted()
    quiz.reply(BORYA, CLOSE)
    quiz.wait_for_vote()

    quiz.remove(BORYA)

    assert (quiz.phase, quiz.state.ballot) == (p.AnswerShown, None)


@pytest.mark.parametrize(("accept", "points"), [(True, 100), (False, -100)])
def test_a_vote_that_format_1_saved_in_mid_question_ends_that_question(accept, points):
    quiz = Unhosted()
    quiz.buzz(BORYA)
    quiz.player(BORYA, a.Choose(CLOSE))
    quiz.state = quiz.state.with_pilot(ballot=Ballot(BORYA, CLOSE), voted_on=(BORYA,))

    quiz.vote({ANYA: accept})

    assert (quiz.scores[BORYA], quiz.phase) == (points, p.AnswerShown)


@pytest.mark.parametrize(("accept", "sign"), [(True, 1), (False, -1)])
def test_three_equal_replies_in_a_final_get_one_vote_and_one_verdict(accept, sign):
    players = [ANYA, BORYA, VERA, GOSHA]
    quiz = Unhosted(rounds=[final("A")], players=players, scores=dict.fromkeys(players, 100))
    quiz.bet({ANYA: 10, BORYA: 20, VERA: 30, GOSHA: 40})
    quiz.hand_in({ANYA: CLOSE, BORYA: CLOSE.upper(), VERA: f"{CLOSE}!", GOSHA: ANSWER})
    quiz.wait_for_vote()
    with refused(IGNORED):
        quiz.player(BORYA, a.Vote(True))

    quiz.vote({GOSHA: accept})

    assert quiz.state.ballot is None
    assert list(quiz.scores.values()) == [100 + sign * 10, 100 + sign * 20, 100 + sign * 30, 140]


def test_an_upheld_appeal_pays_takes_back_later_verdicts_and_gives_the_turn():
    quiz = Unhosted()
    quiz.reply(ANYA, "Quito")
    quiz.reply(BORYA, "City of Kings")
    quiz.reply(VERA, ANSWER)

    quiz.player(BORYA, a.Appeal())
    quiz.vote({ANYA: True})

    assert (quiz.scores, quiz.turn) == ({ANYA: -100, BORYA: 100, VERA: 0}, BORYA)
    quiz.wait_for(p.Picking)
    quiz.host(a.JumpToResults())
    (moment,) = quiz.result.log
    assert (moment.points, moment.verdicts) == (
        {ANYA: -100, BORYA: 100},
        {ANYA: False, BORYA: True},
    )


@pytest.mark.parametrize(
    ("votes", "points"),
    [
        ({}, -100),
        ({ANYA: None, VERA: None}, -100),
        ({ANYA: True, VERA: False}, -100),
        ({ANYA: True}, 100),
    ],
)
def test_an_appeal_is_heard_once_and_needs_more_votes_for_than_against(votes, points):
    quiz = Unhosted()
    quiz.reply(BORYA, "City of Kings")
    quiz.wait_for(p.AnswerShown)

    quiz.player(BORYA, a.Appeal())
    quiz.vote(votes)

    assert (quiz.scores[BORYA], quiz.phase) == (points, p.AnswerShown)
    with refused("not_now"):
        quiz.player(BORYA, a.Appeal())


@pytest.mark.parametrize(("cell", "reply"), [(question(), ""), (with_options(), "A")])
def test_silence_or_a_wrong_option_cannot_be_appealed(cell, reply):
    quiz = Unhosted(cells=[cell])
    quiz.reply(BORYA, reply)
    quiz.wait_for(p.AnswerShown)

    with refused("not_now"):
        quiz.player(BORYA, a.Appeal())


def test_the_final_is_revealed_voted_on_and_appealed_for_the_bets():
    quiz = Unhosted(rounds=[final("A")], scores={ANYA: 100, BORYA: 200, VERA: 300})
    quiz.bet({ANYA: 70, BORYA: 20, VERA: 30})
    quiz.hand_in({ANYA: "City of Kings", BORYA: CLOSE, VERA: ANSWER})
    while not quiz.state.ballot:
        quiz.wait_for_deadline()
    quiz.vote({ANYA: False, VERA: False})
    quiz.wait_for(p.AnswerShown)
    assert quiz.scores == {ANYA: 30, BORYA: 180, VERA: 330}

    quiz.player(ANYA, a.Appeal())
    quiz.vote({BORYA: True})
    quiz.wait_for(p.Results)

    assert quiz.result.scores == {ANYA: 170, BORYA: 180, VERA: 330}
    assert quiz.result.log[-1].verdicts == {ANYA: True, BORYA: False, VERA: True}
