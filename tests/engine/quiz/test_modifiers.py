from itertools import pairwise
from random import Random

import pytest

from games.engine.quiz import phases as p
from games.engine.quiz.actions import (
    Configure,
    Next,
    OpenCell,
    RestoreCell,
    SetScore,
    ShowAnswer,
    SpendHint,
    SwapWith,
)
from games.engine.quiz.game import GAME
from games.engine.quiz.placing import KINDS, Plan, place
from games.engine.quiz.script import Item, Modifier, Script
from games.engine.quiz.settings import Settings
from games.engine.quiz.views.cards import SurpriseCard
from games.engine.quiz.views.prompts import Partner
from tests.engine.quiz.table import (
    ANSWER,
    ANYA,
    BORYA,
    GOSHA,
    TEXT,
    VERA,
    Quiz,
    auction,
    board,
    cat,
    final,
    question,
    refused,
)

WIDE = board([question()] * 5, [question()] * 5)


def opened(kind, scores=(300, 1000, 700), **setup):
    by_seat = dict(enumerate(scores, ANYA))
    quiz = Quiz(players=by_seat, scores=by_seat, modifiers=[Modifier(0, 0, 0, kind)], **setup)
    quiz.host(OpenCell(0, 0))
    return quiz


def placed(rounds, plan, seed=0):
    return place(Script(rounds=tuple(rounds)), plan, Random(seed)).modifiers


def hints(quiz):
    return [row.hints for row in quiz.view("host")["players"].rows]


@pytest.mark.parametrize(("per_round", "count"), [(0, 0), (1, 1), (5, 5), (9, 5)])
def test_each_round_gets_its_number_of_modifiers_up_to_five(per_round, count):
    modifiers = placed([WIDE, WIDE], Plan(per_round))

    assert [modifier.round for modifier in modifiers] == [0] * count + [1] * count
    assert len({(one.round, one.theme, one.index) for one in modifiers}) == 2 * count


def test_modifiers_lie_on_ordinary_cells_only_and_never_in_a_final():
    special = [question(kind=kind) for kind in ("no_risk", "for_all", "stake_all")]
    mixed = board([cat(), None, question(), auction()], [*special, question()])

    modifiers = placed([final("Art"), mixed, final("Art", "Birds")], Plan(5))

    assert sorted((one.round, one.theme, one.index) for one in modifiers) == [(1, 0, 2), (1, 1, 3)]


@pytest.mark.parametrize("allowed", [KINDS, ("dud", "swap", "dud", "flip")])
@pytest.mark.parametrize("seed", range(3))
def test_kinds_do_not_repeat_until_all_allowed_ones_have_appeared(allowed, seed):
    kinds = [modifier.kind for modifier in placed([WIDE] * 4, Plan(5, allowed), seed)]

    for start, end in pairwise(range(0, 21, len(set(allowed)))):
        assert set(kinds[start:end]) == set(allowed)


def test_with_no_kind_allowed_nothing_is_placed():
    assert placed([WIDE], Plan(5, ())) == ()


def test_the_places_depend_on_the_seed_alone():
    assert placed([WIDE], Plan(3), 1) == placed([WIDE], Plan(3), 1) != placed([WIDE], Plan(3), 2)


@pytest.mark.parametrize("kind", KINDS)
def test_matches_that_differ_only_in_their_modifiers_look_the_same_until_one_is_opened(kind):
    pictured = [question(content=(Item("image", f"/m/{number}"),)) for number in range(4)]
    rounds = [board(pictured[:2], pictured[2:]), WIDE]
    layouts = [[Modifier(0, 1, 0, kind)], [Modifier(0, 1, 1, "dud"), Modifier(1, 0, 0, kind)], []]
    matches = [Quiz(rounds=rounds, modifiers=layout, lobby=True) for layout in layouts]

    def seen(quiz):
        views = [quiz.view(role) for role in ("host", "tv", ANYA, BORYA, VERA)]
        return views, GAME.preload(quiz.state), GAME.scene(quiz.state), GAME.deadline(quiz.state)

    for move in (Next(), Next(), OpenCell(0, 0), Next(), ShowAnswer(), Next(), OpenCell(1, 0)):
        assert seen(matches[0]) == seen(matches[1]) == seen(matches[2])
        cues = [quiz.host(move).cues for quiz in matches]
        assert cues[0] == cues[1] == cues[2] or move == OpenCell(1, 0)

    assert matches[0].stage.kind == kind
    assert seen(matches[0]) != seen(matches[1]) == seen(matches[2])


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        ("flip", (300, 1000, 700), (-300, 1000, 700)),
        ("flip", (-300, 1000), (300, 1000)),
        ("jackpot", (300, 1000), (2300, 1000)),
        ("dud", (300, 1000), (300, 1000)),
        ("robbery", (300, 700, 1000), (800, 700, 500)),
        ("robbery", (5000, 200, 200), (5500, -300, 200)),
        ("robbery", (0, -400, -100), (500, -400, -600)),
        ("double", (300, 1000), (600, 1000)),
        ("double", (-300, 1000), (-600, 1000)),
        ("generosity", (300, 1000, -700), (-200, 1500, -200)),
        ("hint", (300, 1000), (300, 1000)),
        ("robbery", (300,), (300,)),
        ("generosity", (300,), (300,)),
        ("swap", (300,), (300,)),
        ("jackpot", (300,), (2300,)),
    ],
)
def test_a_modifier_changes_scores_asks_nothing_and_leaves_the_turn(kind, before, after):
    quiz = opened(kind, before)

    assert tuple(quiz.scores.values()) == after
    assert (quiz.stage.kind, quiz.stage.seat, quiz.controls.key) == (kind, ANYA, None)
    assert quiz.who_sees(TEXT) == {"host"}
    quiz.host(Next())
    assert (quiz.phase, quiz.turn) == (p.Picking, ANYA)
    assert quiz.stage.rows[0].cells[0].played


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        ("flip", (300, 0), (0, 0)),
        ("robbery", (0, 200), (200, 0)),
        ("robbery", (100, 0), (100, 0)),
        ("generosity", (300, 0), (0, 300)),
        ("double", (-300, 0), (-300, 0)),
    ],
)
def test_without_negative_scores_a_modifier_stops_at_zero(kind, before, after):
    assert tuple(opened(kind, before, allow_negative=False).scores.values()) == after


def test_the_stage_shows_every_shift_and_a_phone_its_own():
    quiz = opened("robbery")

    assert quiz.stage.shifts == (p.Shift(ANYA, 300, 800), p.Shift(BORYA, 1000, 500))
    assert quiz.phone(BORYA) == SurpriseCard("robbery", ANYA, (p.Shift(BORYA, 1000, 500),))
    assert quiz.phone(VERA).shifts == ()


def test_the_scene_stays_for_its_time():
    quiz = opened("dud")

    quiz.wait(5999)
    assert quiz.phase is p.Surprise
    quiz.wait(1)
    assert quiz.phase is p.Picking


def test_with_no_time_set_the_scene_waits_for_the_host():
    assert GAME.deadline(opened("dud", modifier_ms=0).state) is None


def test_a_modifier_on_the_last_cell_ends_the_round():
    quiz = opened("jackpot", rounds=[board([question()])])

    assert quiz.controls.next == "to_results"
    quiz.wait_for_deadline()
    assert quiz.result.winners == (ANYA,)


def test_hint_tokens_add_up_outlast_the_round_and_are_spent_by_the_host():
    modifiers = [Modifier(0, 0, 0, "hint"), Modifier(0, 0, 1, "hint")]
    quiz = Quiz(rounds=[board([question()] * 2), WIDE], modifiers=modifiers, turn=BORYA)
    quiz.host(OpenCell(0, 0), Next(), OpenCell(0, 1), Next())
    assert (quiz.state.round_index, hints(quiz)) == (1, [0, 2, 0])

    with refused("host_only"):
        quiz.player(BORYA, SpendHint(BORYA))
    assert quiz.host(SpendHint(BORYA)).undo_point
    assert quiz.view(BORYA)["me"].hints == 1
    quiz.host(SpendHint(BORYA))
    for seat in (BORYA, ANYA, GOSHA):
        with refused("no_hint"):
            quiz.host(SpendHint(seat))


def test_a_swap_waits_for_the_choice_and_only_then_starts_its_timer():
    quiz = opened("swap")
    quiz.wait(60_000)
    assert quiz.stage == SurpriseCard("swap", ANYA, ())
    assert quiz.phone(ANYA).partners == (Partner(BORYA, 1000), Partner(VERA, 700))
    assert quiz.asked == [ANYA]

    quiz.player(ANYA, SwapWith(VERA))

    assert (quiz.scores, quiz.turn) == ({ANYA: 700, BORYA: 1000, VERA: 300}, ANYA)
    assert GAME.deadline(quiz.state) == quiz.now + 6000
    with refused("not_now"):
        quiz.player(ANYA, SwapWith(BORYA))


@pytest.mark.parametrize(
    ("by", "other", "code"),
    [
        (BORYA, VERA, "not_your_move"),
        (ANYA, ANYA, "swap_with_another"),
        (ANYA, GOSHA, "swap_with_another"),
    ],
)
def test_only_the_opener_swaps_and_only_with_another_player(by, other, code):
    with refused(code):
        opened("swap").player(by, SwapWith(other))


def test_a_swap_takes_the_scores_and_settings_as_they_are_at_the_choice():
    quiz = opened("swap")
    quiz.host(SetScore(VERA, 50), Configure(Settings(modifier_ms=1000)))

    quiz.player(ANYA, SwapWith(VERA))

    assert quiz.scores == {ANYA: 50, BORYA: 1000, VERA: 300}
    assert GAME.deadline(quiz.state) == quiz.now + 1000


@pytest.mark.parametrize("kind", KINDS)
def test_when_the_opener_leaves_the_board_returns(kind):
    quiz = opened(kind)
    scores = quiz.scores

    quiz.remove(ANYA)

    assert (quiz.phase, quiz.turn) == (p.Picking, BORYA)
    assert quiz.scores == {BORYA: scores[BORYA], VERA: scores[VERA]}


def test_a_victim_who_leaves_is_gone_from_the_scene_and_the_loot_stays():
    quiz = opened("robbery")

    quiz.remove(BORYA)

    assert quiz.stage.shifts == (p.Shift(ANYA, 300, 800),)


def test_a_swap_goes_on_while_a_partner_is_left_and_then_does_nothing():
    quiz = opened("swap")

    quiz.remove(BORYA)
    assert quiz.phone(ANYA).partners == (Partner(VERA, 700),)
    quiz.remove(VERA)
    assert (quiz.stage, quiz.scores) == (SurpriseCard("swap", ANYA, ()), {ANYA: 300})
    assert GAME.deadline(quiz.state) == quiz.now + 6000


def test_a_restored_cell_holds_the_question_that_was_there():
    quiz = opened("jackpot")

    quiz.host(Next(), RestoreCell(0, 0), OpenCell(0, 0))

    assert (quiz.stage.texts, quiz.controls.key.answer) == ((TEXT,), ANSWER)
    assert quiz.scores[ANYA] == 2300


def test_a_cell_is_not_restored_while_its_swap_is_still_being_played():
    quiz = opened("swap")

    assert quiz.view("host")["tools"].restorable == ()
    with refused("not_now"):
        quiz.host(RestoreCell(0, 0))
