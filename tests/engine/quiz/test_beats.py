"""With no host, the game waits for the screens' voices and media, within bounds."""

import pytest

from games.engine.core import Heard, Resumed
from games.engine.quiz.actions import HandIn
from games.engine.quiz.game import GAME
from games.engine.quiz.phases import AnswerShown, Open, Reading, Writing
from games.engine.quiz.script import Item
from tests.engine.quiz.table import ANSWER, ANYA, BORYA, MAP, VERA, question
from tests.engine.quiz.unhosted import Unhosted

SIXTY_LETTERS = Item("text", "Which city, founded in 1535, is the capital of Peru nowadays")
GUESS_MS = (25 + 60) * 1000 // 14


def asking(*content, way="classic"):
    quiz = Unhosted(cells=[question(content=content)], way=way)
    if quiz.state.settings.in_order:
        quiz.wait_for_deadline()
    else:
        quiz.pick()
    return quiz


def hear(quiz, after_ms=0, **report):
    quiz.now += after_ms
    return quiz.send(None, Heard(GAME.beat(quiz.state), **report))


def clip(length_ms):
    return Item("audio", "/m/song", length_ms=length_ms)


@pytest.mark.parametrize("spoken_ms", [3000, 11_000])
def test_the_buzzer_opens_a_breath_after_a_quick_or_a_slow_voice(spoken_ms):
    quiz = asking(SIXTY_LETTERS)
    hear(quiz, sound="playing")
    assert quiz.left_ms > spoken_ms

    hear(quiz, spoken_ms, sound="ended")

    assert quiz.left_ms == 400
    quiz.wait_for_deadline()
    assert quiz.phase is Open


@pytest.mark.parametrize(
    ("content", "report", "wait_ms"),
    [
        (SIXTY_LETTERS, {"sound": "silent"}, GUESS_MS),
        (SIXTY_LETTERS, {"sound": "playing"}, 13_000),
        (SIXTY_LETTERS, {"sound": "ended"}, 1500),
        (SIXTY_LETTERS, {"loading": True}, GUESS_MS),
        (clip(45_000), {"sound": "playing"}, 53_000),
        (clip(5000), {"sound": "ended"}, 5000),
        (clip(0), {"sound": "playing"}, 128_000),
        (clip(0), {"sound": "lagging"}, 20_000),
        (clip(180_000), {"sound": "playing"}, 12_000),
        (clip(180_000), {"sound": "ended"}, 12_000),
        (MAP, {"sound": "ended"}, 3571),
        (MAP, {"loading": True}, 8000 + 3571),
    ],
)
def test_a_screen_that_says_one_thing_at_once_and_no_more_is_believed_so_far(
    content, report, wait_ms
):
    quiz = asking(content)
    views = [quiz.view(role) for role in ("host", "tv", ANYA)]

    hear(quiz, **report)

    assert quiz.left_ms == wait_ms
    assert [quiz.view(role) for role in ("host", "tv", ANYA)] == views


def test_a_voice_that_is_muted_in_mid_question_leaves_the_guess():
    quiz = asking(SIXTY_LETTERS)
    hear(quiz, sound="playing")

    hear(quiz, 1000, sound="silent")

    assert quiz.left_ms == GUESS_MS - 1000


def test_a_late_report_of_one_slide_does_not_count_for_the_next():
    quiz = asking(Item("text", "Listen."), SIXTY_LETTERS)
    first = GAME.beat(quiz.state)
    quiz.wait_for_deadline()

    quiz.send(None, Heard(first, sound="ended"))

    assert (quiz.phase, quiz.left_ms) == (Reading, GUESS_MS)


def test_after_a_pause_the_voice_has_its_whole_time_again():
    quiz = asking(SIXTY_LETTERS)
    hear(quiz, sound="playing")
    quiz.now += 10_000

    quiz.send(None, Resumed())
    assert quiz.left_ms == 1500
    hear(quiz, sound="playing")

    assert quiz.left_ms == 13_000


def test_in_sport_each_phrase_follows_the_voice_and_only_the_last_waits_for_the_clip():
    quiz = asking(Item("text", "Listen well, who sings?", with_next=True), clip(0), way="sport")
    assert not quiz.view("tv")["speech"].with_clip
    hear(quiz, sound="playing")
    hear(quiz, 2000, sound="ended")
    assert quiz.left_ms == 0
    quiz.wait_for_deadline()

    speech = quiz.view("tv")["speech"]
    assert (speech.texts, speech.with_clip) == (("who sings?",), True)
    hear(quiz, sound="playing")
    assert quiz.left_ms > 60_000


def test_a_picture_that_comes_late_stays_long_enough_to_be_seen():
    quiz = asking(MAP)
    hear(quiz, loading=True)

    hear(quiz, 6000)

    assert quiz.left_ms == 3571


def test_a_slow_phone_loses_neither_time_nor_speed_bonus():
    quiz = asking(MAP, way="everyone")
    assert quiz.phase is Writing
    whole_ms = quiz.left_ms
    hear(quiz, loading=True)
    quiz.now += 3000
    quiz.player(ANYA, HandIn(ANSWER))

    hear(quiz, 3000)

    assert quiz.left_ms == whole_ms
    quiz.now += 4000
    quiz.player(BORYA, HandIn(ANSWER))
    quiz.wait_for(AnswerShown)
    assert quiz.scores == {ANYA: 100, BORYA: 90, VERA: 0}
