"""With no host, players move for themselves and every wait runs out."""

import pytest

from games.engine.core import Context, Member
from games.engine.quiz import actions as a
from games.engine.quiz import phases as p
from games.engine.quiz.game import GAME
from games.engine.quiz.script import Item, Modifier, Prices
from games.engine.quiz.views.phone import Following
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
)
from tests.engine.quiz.unhosted import Unhosted


def test_any_player_starts_the_game_but_cannot_hurry_it():
    quiz = Unhosted(lobby=True)
    assert GAME.deadline(quiz.state) is None

    quiz.player(VERA, a.Next())

    assert quiz.phase is p.RoundIntro
    with refused("host_only"):
        quiz.player(VERA, a.Next())


def test_only_the_player_with_the_turn_picks_and_is_offered_what_is_left():
    quiz = Unhosted()
    with refused("not_your_move"):
        quiz.player(BORYA, a.OpenCell(1, 0))

    quiz.pick(0, 0)
    quiz.wait_for(p.Picking)

    assert [[cell.price for cell in one.cells] for one in quiz.phone(ANYA).themes] == [[200, 400]]


def test_a_cell_is_drawn_for_a_player_who_does_not_pick():
    quiz = Unhosted(pick_ms=7000)
    timer = quiz.view("tv")["timer"]
    assert (timer.until - timer.since, quiz.view(ANYA)["timer"]) == (7000, timer)

    quiz.wait(7000)

    assert quiz.phase is p.Reading


def test_the_next_player_gets_the_whole_time_when_the_picker_leaves():
    quiz = Unhosted(pick_ms=7000)
    quiz.wait(6000)

    quiz.remove(ANYA)

    assert (quiz.turn, quiz.left_ms) == (BORYA, 7000)


def test_an_empty_table_waits_for_a_player():
    quiz = Unhosted(players=[ANYA], pick_ms=7000)
    quiz.remove(ANYA)
    assert GAME.deadline(quiz.state) is None

    quiz.join(BORYA)

    assert quiz.left_ms == 7000


@pytest.mark.parametrize(
    ("content", "ms"),
    [
        ((Item("text", "x" * 75),), 10_000),
        ((Item("text", "x" * 175),), 20_000),
        ((Item("image", "/m/a"),), 7500),
        ((Item("audio", "/m/a"),), 9000),
        ((Item("video", "/m/a", duration_ms=30_000),), 30_000),
        ((Item("text", "x" * 75), Item("audio", "/m/a", duration_ms=4000)), 14_000),
    ],
)
def test_the_buzzer_opens_after_the_time_to_take_the_question_in(content, ms):
    quiz = Unhosted(cells=[question(content=content)], reading_speed=10, clip_ms=9000)
    quiz.pick()

    quiz.wait(ms - 1)
    assert quiz.phase is p.Reading
    quiz.wait(1)

    assert quiz.phase is p.Open


def test_the_hosts_lines_are_shown_and_spoken_with_their_slide():
    content = (Item("say", "Look"), Item("image", "/m/a"), Item("text", TEXT), Item("say", "Well?"))
    quiz = Unhosted(cells=[question(content=content)])
    quiz.pick()
    assert quiz.stage.texts == quiz.view("tv")["speech"].texts == ("Look",)

    quiz.wait_for_deadline()

    assert quiz.stage.texts == quiz.view("tv")["speech"].texts == ("Well?", TEXT)


def test_a_press_ends_the_speech_and_a_miss_does_not_bring_it_back():
    quiz = Unhosted()
    quiz.pick()
    speech = quiz.view("tv")["speech"]
    quiz.wait_for(p.Open)
    assert quiz.view("tv")["speech"].line == speech.line

    quiz.reply(ANYA, "Quito")

    assert (quiz.phase, quiz.view("tv")["speech"]) == (p.Open, None)


@pytest.mark.parametrize(("cell", "draft"), [(question(), ANSWER), (with_number(), "1533")])
def test_a_draft_is_secret_and_counts_when_time_is_up(cell, draft):
    quiz = Unhosted(cells=[cell], type_ms=5000)
    quiz.buzz(BORYA)
    quiz.player(BORYA, a.Draft(draft))
    assert (quiz.who_sees(draft), quiz.left_ms) == ({BORYA}, 5000)

    quiz.wait_for(p.AnswerShown)

    assert quiz.scores[BORYA] == 100


def test_silence_is_a_miss():
    quiz = Unhosted()
    quiz.buzz(BORYA)

    quiz.wait_for(p.Open)

    assert quiz.scores[BORYA] == -100


def test_a_cat_that_nobody_handles_goes_to_another_at_its_lowest_price():
    quiz = Unhosted(cells=[cat(prices=Prices(200, 800, 200))])
    quiz.pick()

    quiz.wait_for(p.Alone)

    assert quiz.state.phase.seat != ANYA
    assert quiz.stage.price == 200


def test_a_silent_opener_bids_the_price_and_the_others_pass():
    quiz = Unhosted(cells=[auction(300)], scores={BORYA: 1000, VERA: 1000})
    quiz.pick()

    quiz.wait_for(p.Announced)

    assert (quiz.stage.seat, quiz.stage.gain) == (ANYA, 300)


def test_everyone_plays_a_final_that_nobody_has_reached():
    quiz = Unhosted(rounds=[final("A", "B")])
    assert quiz.phase is p.NoFinalists

    quiz.wait_for(p.Results)

    assert quiz.scores == {ANYA: -1, BORYA: -1, VERA: -1}


def test_scenes_that_would_wait_for_a_host_go_on():
    jackpot = Modifier(0, 0, 0, "jackpot")
    quiz = Unhosted(modifiers=[jackpot], modifier_ms=0, answer_reveal_ms=0)
    quiz.pick()
    assert quiz.left_ms == 6000

    quiz.wait_for(p.AnswerShown)

    assert quiz.left_ms == 10_000


def test_a_hint_buys_the_first_letter_for_its_owner_alone():
    quiz = Unhosted(modifiers=[Modifier(0, 0, 0, "hint")])
    quiz.pick()
    quiz.pick(1, 0)
    quiz.buzz(ANYA)
    with refused("no_hint"):
        quiz.player(BORYA, a.SpendHint(ANYA))

    quiz.player(ANYA, a.SpendHint(ANYA))

    assert quiz.who_sees("L•••") == {ANYA}
    assert quiz.view(ANYA)["me"].hints == 0


def test_the_opener_skips_a_reading_but_not_a_rivals_move():
    quiz = Unhosted()
    with refused("no_host"):
        quiz.host(a.Next())
    quiz.pick()

    quiz.host(a.Next())
    quiz.buzz(BORYA)

    for move in (a.Next(), a.Judge(False), a.ShowAnswer(), a.DontWait(), a.CallOn(ANYA)):
        with refused("no_host"):
            quiz.host(move)


def test_only_a_jump_to_the_results_can_be_undone():
    quiz = Unhosted(rounds=[board([question()]), board([question()])])

    assert not quiz.player(ANYA, a.OpenCell(0, 0)).undo_point
    assert not quiz.host(a.EndRound()).undo_point
    assert quiz.host(a.JumpToResults()).undo_point


def test_a_teammate_follows_the_pick_and_cannot_make_it():
    quiz, mate = Unhosted(), Member(7, leads=False)

    assert GAME.view(quiz.state, ANYA, mate)["stage"] == Following(quiz.phone(ANYA))
    with refused("captain_only"):
        GAME.reduce(quiz.state, a.OpenCell(0, 0), Context(ANYA, quiz.now, None, member=mate))


@pytest.mark.parametrize(
    ("move", "code"),
    [(a.Vote(True), "not_now"), (a.Appeal(), "not_now"), (a.OpenCell(0, 0), "host_only")],
)
def test_a_hosted_game_takes_none_of_these_moves(move, code):
    with refused(code):
        Quiz().player(ANYA, move)
