import pytest

from games.engine.quiz.actions import (
    AddTime,
    CallOn,
    Configure,
    DontWait,
    EndRound,
    GiveTurn,
    Judge,
    Next,
    OpenCell,
    Operate,
    RestoreCell,
    SetScore,
    Withdraw,
)
from games.engine.quiz.game import GAME
from games.engine.quiz.script import Cat, Item, Modifier, Option, Prices
from games.engine.quiz.settings import Settings
from games.engine.quiz.views.playback import Playback
from tests.engine.quiz.table import ANYA, BORYA, GOSHA, MAP, VERA, Quiz, board, question, refused

TUNE = Item("audio", "/m/tune")


def playing(content=(TUNE,), kind="simple", **settings):
    cell = question(content=content, kind=kind, answer_content=(Item("video", "/m/film"),))
    quiz = Quiz(cells=[cell], **settings)
    quiz.host(OpenCell(0, 0))
    quiz.wait(1000)
    return quiz


def test_a_clip_starts_with_its_question_on_the_tv_and_the_hosts_screen():
    quiz = playing()

    assert quiz.playback == quiz.view("host")["playback"] == Playback(0, 0, quiz.now - 1000)
    assert quiz.who_sees(TUNE.value) == {"host", "tv"}


@pytest.mark.parametrize("mode", ["reaction", "arrival", "draw"])
def test_a_press_stops_the_clip_and_a_miss_resumes_it_from_the_same_place(mode):
    quiz = playing(buzz_mode=mode)
    quiz.host(Next())
    quiz.wait(500)

    quiz.press(BORYA)
    assert quiz.playback == Playback(0, 1500, None)
    quiz.wait(20_000)
    assert quiz.playback == Playback(0, 1500, None)
    quiz.host(Judge(False))
    assert quiz.playback == Playback(0, 1500, quiz.now)
    quiz.wait(700)
    quiz.host(CallOn(VERA))
    assert quiz.playback == Playback(0, 2200, None)


@pytest.mark.parametrize("paused", [False, True])
def test_nothing_else_touches_the_clip(paused):
    quiz = playing()
    if paused:
        quiz.host(Operate("pause"))
    before = quiz.playback

    quiz.press(ANYA)
    quiz.join(GOSHA)
    quiz.remove(VERA)
    quiz.wait(300)
    quiz.host(SetScore(ANYA, 5), GiveTurn(BORYA), Configure(Settings(auction_step=5)))
    quiz.host(Next(), AddTime())
    quiz.resume()
    quiz.wait(300)

    assert quiz.playback == before


def test_the_host_pauses_plays_on_and_replays():
    quiz = playing()

    quiz.host(Operate("pause"))
    quiz.wait(5000)
    quiz.host(Operate("pause"))
    assert quiz.playback == Playback(0, 1000, None)
    quiz.host(Operate("play"))
    quiz.wait(200)
    quiz.host(Operate("play"))
    assert quiz.playback == Playback(0, 1200, quiz.now)
    quiz.host(Operate("replay"))
    assert quiz.playback == Playback(1, 0, quiz.now)


def test_a_miss_does_not_overrule_the_hosts_pause():
    quiz = playing()

    quiz.host(Operate("pause"), CallOn(ANYA), Judge(False))

    assert quiz.playback == Playback(0, 1000, None)


def test_a_stopped_clip_holds_its_slides_timer():
    quiz = playing((Item("audio", "/m/tune", duration_ms=3000), MAP))

    quiz.host(CallOn(ANYA))
    quiz.wait(60_000)
    quiz.host(Judge(False))
    quiz.wait(1999)
    assert quiz.stage.slide == 0
    quiz.wait(1)
    assert (quiz.stage.media, quiz.playback) == ((MAP,), None)


def test_the_answers_clip_starts_from_its_beginning():
    quiz = playing()

    quiz.host(Operate("replay"), CallOn(ANYA), Judge(True))

    assert quiz.stage.media[0].value == "/m/film"
    assert quiz.playback == Playback(0, 0, quiz.now, of_answer=True)


def test_the_reveal_of_written_replies_stops_the_clip():
    quiz = playing(kind="for_all")

    quiz.host(DontWait())

    assert quiz.playback == Playback(0, 1000, None)


def test_a_withdrawn_question_falls_silent_and_starts_afresh_if_restored():
    quiz = playing()

    quiz.host(Withdraw())
    assert quiz.playback is None
    quiz.host(RestoreCell(0, 0), OpenCell(0, 0))
    assert quiz.playback == Playback(0, 0, quiz.now)


def test_the_buttons_need_a_clip_and_the_host():
    with refused("not_now"):
        playing((MAP,)).host(Operate("play"))
    with refused("host_only"):
        playing().player(ANYA, Operate("pause"))


def test_preloading_covers_the_round_with_its_modifier_cells_but_no_cats_or_answers():
    def pictured(name, **fields):
        return question(content=(Item("image", name), Item("text", "Who?")), **fields)

    row = [
        pictured("/m/under-modifier"),
        pictured("/m/plain", answer_content=(Item("image", "/m/answer"),)),
        pictured("/m/cat", kind="cat", cat=Cat("Pets", Prices(100, 100))),
        pictured("/m/plain", options=(Option("A", (Item("image", "/m/option"),)),)),
    ]
    rounds = [board(row), board([pictured("/m/later")])]
    quiz = Quiz(rounds=rounds, modifiers=[Modifier(0, 0, 0, "dud")])

    assert GAME.preload(quiz.state) == ("/m/option", "/m/plain", "/m/under-modifier")
    quiz.host(EndRound())
    assert GAME.preload(quiz.state) == ("/m/later",)
