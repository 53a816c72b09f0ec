import pytest

from tests.engine.kittens.table import A, B, C, Table, refused


def test_a_draw_takes_the_top_card_and_passes_the_turn():
    table = Table("", "", "")

    table.draw(A)

    assert (table.hand(A), table.turn) == ("skip", (B, 1))
    assert table.told(A) == [("drew",), ("got", "skip")]
    assert table.told(B) == [("drew",), ("your_move",)]


def test_a_skip_ends_one_owed_turn_without_a_draw():
    table = Table("skip skip", "", owed=2)

    table.play(A, "skip")
    assert table.turn == (A, 1)
    table.play(A, "skip")

    assert (table.turn, table.hand(A), table.state.discards) == ((B, 1), "", ("skip", "skip"))


@pytest.mark.parametrize(
    ("attack", "chain"), [("plus_one", [2, 3, 4]), ("flat", [2, 2, 2]), ("stacking", [2, 4, 6])]
)
def test_a_chain_of_attacks(attack, chain):
    table = Table("attack", "attack", "attack", attack=attack)

    for attacker, victim, owed in zip((A, B, C), (B, C, A), chain, strict=True):
        table.play(attacker, "attack")
        assert table.turn == (victim, owed)


@pytest.mark.parametrize(("attack", "owed"), [("plus_one", 2), ("flat", 2), ("stacking", 3)])
def test_a_victim_of_two_draws_once_and_then_attacks(attack, owed):
    table = Table("attack", "attack", "", attack=attack)

    table.play(A, "attack")
    table.draw(B)
    table.play(B, "attack")

    assert table.turn == (C, owed)


def test_a_stack_of_attacks_ends_once_it_is_paid():
    table = Table("attack", "", "attack", attack="stacking")

    table.play(A, "attack")
    table.draw(B)
    table.draw(B)
    table.play(C, "attack")

    assert table.turn == (A, 2)


def test_a_reverse_ends_one_turn_and_play_goes_the_other_way():
    table = Table("reverse", "", "", owed=2)

    table.play(A, "reverse")
    assert table.turn == (A, 1)
    table.draw(A)

    assert (table.turn, table.stage.forward) == ((C, 1), False)


def test_between_two_a_reverse_is_a_skip():
    table = Table("reverse", "")

    table.play(A, "reverse")

    assert table.turn == (B, 1)


@pytest.mark.parametrize(
    ("seat", "cards", "target", "wanted", "code"),
    [
        (B, "skip", None, None, "not_your_turn"),
        (99, "skip", None, None, "not_playing"),
        ("host", "skip", None, None, "not_playing"),
        (A, "attack", None, None, "card_not_held"),
        (A, "", None, None, "card_not_held"),
        (A, "defuse", None, None, "defuse_plays_itself"),
        (A, "nope", None, None, "nope_needs_a_play"),
        (A, "skip skip", B, None, "combos_are_off"),
        (A, "skip", B, None, "takes_no_target"),
        (A, "favour", None, None, "choose_a_player"),
        (A, "favour", A, None, "choose_a_player"),
        (A, "favour", 99, None, "choose_a_player"),
        (A, "favour", C, None, "target_has_no_cards"),
        (A, "favour", B, "defuse", "names_no_card"),
    ],
)
def test_an_illegal_play_is_refused_with_its_reason(seat, cards, target, wanted, code):
    table = Table("defuse nope skip skip favour", "skip", "")

    with refused(code):
        table.play(seat, cards, target, wanted)
