"""Whole games with no host, on the demo packs: with nobody moving, and with bots."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import msgspec
import pytest

from games.engine.core import Refused
from games.engine.quiz import actions as a
from games.engine.quiz.game import GAME
from games.engine.quiz.placing import Plan, place
from games.engine.quiz.settings import Settings
from games.quiz_setup.to_script import make_lineup
from packs import demo
from tests.engine.quiz.table import ANSWER, ANYA, BORYA, VERA, question, with_options
from tests.engine.quiz.unhosted import Unhosted, steps_with_bots

DEMOS = sorted(path.stem for path in demo.FOLDER.glob("*.json"))
LEVELS = {ANYA: "easy", BORYA: "medium", VERA: "hard"}
MOST_STEPS = 3000
MISCHIEF = [a.Appeal(), a.Vote(True), a.Vote(False), a.Choose("?"), a.HandIn("?"), a.Draft("?")]
CORRECTIONS = [a.Next(), a.Withdraw(), a.GiveTurn(BORYA), a.SetScore(BORYA, 700), a.AddTime()]


@cache
def script_of(slug):
    return make_lineup(demo.read_demo(slug), Settings(), lambda file: f"/m/{file}").options.script


def game_of(slug, seed, modifiers=5):
    script = place(script_of(slug), Plan(modifiers), Random(seed))
    return Unhosted(script=script, seed=seed)


def check(quiz):
    thin = GAME.thin(quiz.state)
    assert msgspec.json.decode(msgspec.json.encode(thin), type=GAME.state_type) == thin
    opener, tv = quiz.view("host"), quiz.view("tv")
    assert set(opener) - set(tv) == {"controls", "players", "tools", "settings"}
    assert all(opener[slot] == tv[slot] for slot in set(opener) & set(tv))
    assert quiz.result or GAME.deadline(quiz.state) is not None


def check_log(quiz):
    logged = Counter()
    for moment in quiz.result.log:
        logged.update(moment.points)
    assert {seat: logged[seat] for seat in quiz.result.scores} == quiz.result.scores


@pytest.mark.parametrize("levels", [{}, LEVELS], ids=["nobody moves", "bots"])
@pytest.mark.parametrize("slug", DEMOS)
def test_a_game_plays_itself_to_the_results(slug, levels):
    quiz = game_of(slug, seed=slug)

    for step, _ in enumerate(steps_with_bots(quiz, levels)):
        check(quiz)
        assert step < MOST_STEPS

    check_log(quiz)


@pytest.mark.parametrize("seed", range(8))
def test_it_does_so_whoever_comes_goes_or_meddles(seed):
    quiz, rng = game_of(DEMOS[seed % len(DEMOS)], seed), Random(seed)
    newcomers = iter(range(VERA + 1, MOST_STEPS))
    levels = dict.fromkeys(range(2, 200, 2), "hard")

    for step, _ in enumerate(steps_with_bots(quiz, levels)):
        seat, luck = rng.choice(quiz.state.seats), rng.random()
        with suppress(Refused):
            if luck < 0.02:
                quiz.join(next(newcomers))
                quiz.remove(seat)
            elif luck < 0.06:
                quiz.host(rng.choice(CORRECTIONS))
            elif seat not in levels and hasattr(quiz.state.phase, "buzzer") and luck < 0.5:
                quiz.press(seat)
            elif seat not in levels:
                quiz.player(seat, rng.choice(MISCHIEF))
        check(quiz)
        assert step < MOST_STEPS

    check_log(quiz)


def test_a_stronger_bot_scores_more():
    totals = Counter()
    for seed in range(10):
        quiz = game_of(DEMOS[0], seed, modifiers=0)
        for _ in steps_with_bots(quiz, LEVELS):
            pass
        totals.update(quiz.scores)

    assert totals[VERA] > totals[BORYA] > totals[ANYA]


@pytest.mark.parametrize("cell", [question(), with_options()])
@pytest.mark.parametrize(("knows", "points"), [(True, 100), (False, -100)])
def test_the_engine_words_a_bots_reply(cell, knows, points):
    quiz = Unhosted(cells=[cell])
    quiz.buzz(BORYA)

    quiz.player(BORYA, a.BotReply(knows))
    assert (ANSWER in quiz.status.reply) == knows
    quiz.wait_for_deadline()

    assert quiz.scores[BORYA] == points


def test_no_socket_can_send_a_bots_reply():
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(b'{"type": "guess", "knows": true}', type=GAME.action_type)


def test_the_opener_cannot_bring_back_a_question_whose_answer_is_out():
    quiz = game_of(DEMOS[0], seed=1, modifiers=0)
    for _ in steps_with_bots(quiz, {}):
        if len(quiz.state.played) == 2:
            break

    with pytest.raises(Refused, match="not_now"):
        quiz.host(a.RestoreCell(*msgspec.structs.astuple(quiz.state.played[0])))
    assert quiz.view("host")["tools"].restorable == ()
