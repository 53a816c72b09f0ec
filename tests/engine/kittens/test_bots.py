from random import Random

from games.engine.kittens.actions import Draw, Give, Hide, Nope, Play
from games.engine.kittens.bots import BOTS
from games.engine.kittens.views import view
from tests.engine.kittens.table import A, B, Table


def smart(table, seat):
    return BOTS["smart"](view(table.state, seat), Random(0))


def test_smart_dodges_a_kitten_that_it_has_seen():
    table = Table("future skip defuse", "", pile="kitten skip skip skip")
    table.play(A, "future")

    assert smart(table, A).action == Play(("skip",))


def test_smart_draws_a_card_that_it_knows_is_safe():
    table = Table("future skip", "", pile="skip kitten")
    table.play(A, "future")

    assert smart(table, A).action == Draw()


def test_smart_nopes_an_attack_that_would_kill_it():
    table = Table("attack", "nope", pile="kitten")
    table.play(A, "attack")

    assert smart(table, B).action == Nope(1)


def test_smart_hides_the_kitten_under_its_own_draws():
    table = Table("defuse", "", pile="kitten skip skip", owed=2, defused="chosen")
    table.draw(A)

    assert smart(table, A).action == Hide(1)


def test_smart_keeps_its_defuse_when_asked_for_a_favour():
    table = Table("favour", "defuse shuffle", favour="chosen")
    table.play(A, "favour", B)
    table.wait()

    assert smart(table, B).action == Give("shuffle")


def test_a_bot_leaves_people_time_for_a_nope():
    table = Table("skip", "")
    table.play(A, "skip")

    assert smart(table, B).after_ms > 2500
