import pytest

from tests.engine.kittens.table import A, B, C, Table, refused

FIVE = "skip attack shuffle future nope"


def test_two_of_a_kind_take_a_random_card_and_do_nothing_else():
    table = Table("attack attack", "defuse", combos=True, favour="chosen")

    table.play(A, "attack attack", B)
    table.wait()

    assert (table.hand(A), table.hand(B), table.turn) == ("defuse", "", (A, 1))


@pytest.mark.parametrize(("wanted", "got"), [("defuse", "defuse"), ("attack", "")])
def test_three_of_a_kind_take_the_named_card_if_it_is_there(wanted, got):
    table = Table("nope nope nope", "defuse skip skip", combos=True)

    table.play(A, "nope nope nope", B, wanted)
    table.wait()

    assert table.hand(A) == got


def test_five_different_take_a_card_that_was_already_discarded():
    table = Table(f"defuse {FIVE}", "", pile="kitten skip", owed=2, combos=True)
    table.draw(A)

    with refused("not_in_discards"):
        table.play(A, FIVE, wanted="skip")
    table.play(A, FIVE, wanted="defuse")
    table.wait()

    assert (table.hand(A), table.state.discards) == ("defuse", tuple(FIVE.split()))


def test_one_nope_cancels_a_whole_combo():
    table = Table("skip skip", "defuse", "nope", combos=True)

    table.play(A, "skip skip", B)
    table.nope(C)
    table.wait()

    assert (table.hand(A), table.hand(B)) == ("", "defuse")


@pytest.mark.parametrize(
    ("cards", "target", "wanted", "code"),
    [
        ("skip attack", B, None, "not_a_combo"),
        ("skip skip skip skip", B, None, "not_a_combo"),
        ("skip skip attack shuffle nope", None, "skip", "not_a_combo"),
        ("attack attack", B, None, "card_not_held"),
        ("skip skip", None, None, "choose_a_player"),
        ("skip skip", B, "defuse", "names_no_card"),
        ("skip skip skip", B, None, "name_a_card"),
        ("skip skip skip", B, "kitten", "name_a_card"),
        (FIVE, B, "skip", "takes_no_target"),
    ],
)
def test_a_wrong_combo_is_refused_with_its_reason(cards, target, wanted, code):
    table = Table(f"skip skip skip {FIVE}", "defuse", combos=True)

    with refused(code):
        table.play(A, cards, target, wanted)
