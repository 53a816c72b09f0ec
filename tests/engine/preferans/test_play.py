from games.engine.core import Cue
from games.engine.preferans.actions import Declare, Play
from games.engine.preferans.game import GAME
from tests.engine.preferans.table import A, B, C, Table, bid, cards

HANDS = {
    A: cards("9♠ 10♠ J♠ Q♠ K♠ A♠ 8♣ K♣ 9♥ A♥"),
    B: cards("7♣ 9♣ 10♣ J♣ Q♣ A♣ 8♦ 9♦ 7♥ 10♥"),
    C: cards("7♠ 8♠ 10♦ J♦ Q♦ K♦ A♦ 8♥ J♥ Q♥"),
}
TALON = cards("7♦ K♥")


def contract(name, words="whist whist", declarer=A):
    table = Table().lay(HANDS, TALON).win_auction(name, declarer)
    return table.do(declarer, Declare(TALON, bid(name))).say(words)


def test_the_eldest_hand_leads_whoever_declares():
    assert contract("6♦", declarer=C).stage().turn == A


def test_suit_must_be_followed_but_the_trick_need_not_be_beaten():
    table = contract("6♥").play_cards("K♣")

    assert table.refuses(B, Play(*cards("7♥"))) == "follow_suit"
    assert table.own(B).playable == cards("7♣ 9♣ 10♣ J♣ Q♣ A♣")


def test_a_void_hand_must_trump_and_need_not_overtrump():
    table = contract("6♥").play_cards("A♠")

    assert table.refuses(B, Play(*cards("7♣"))) == "must_trump"
    assert table.play_cards("10♥ 7♠ 8♦").own(C).playable == cards("10♦ J♦ Q♦ K♦ A♦")
    assert table.play_cards("A♦").own(A).playable == cards("9♥ A♥")


def test_with_neither_suit_nor_trump_any_card_goes():
    assert contract("6♠").play_cards("A♠").own(B).playable == HANDS[B]


def test_the_lowest_trump_beats_an_ace_and_its_owner_leads_next():
    stage = contract("6♥").play_cards("A♠ 7♥ 8♠").stage()

    assert (stage.previous.winner, stage.turn) == (B, B)


def test_the_highest_trump_wins():
    assert contract("6♥").play_cards("8♣ A♣ 8♥ 7♠ 9♠ 7♥ 7♣ J♥ K♣").stage().previous.winner == C
    assert contract("6♥").play_cards("A♥ 7♥ Q♥").stage().previous.winner == A


def test_with_no_trump_only_the_suit_led_can_win():
    for table in (contract("6NT"), contract("misère", "catch")):
        assert table.play_cards("8♣ 7♣ Q♥").stage().previous.winner == A


def test_a_finished_trick_stays_in_view_through_the_next():
    table = contract("6NT").play_cards("8♣ 7♣ Q♥")

    assert table.cues == (Cue("card", C), Cue("trick", A), Cue("your_move", to=(A,)))
    stage = table.play_cards("A♠").stage()
    assert [one.card for one in stage.previous.plays] == list(cards("8♣ 7♣ Q♥"))
    assert [one.card for one in stage.trick.plays] == list(cards("A♠"))


def test_the_talon_sets_the_suits_of_the_first_two_tricks_of_an_all_pass_and_never_wins():
    table = Table().lay(HANDS, TALON).say("pass pass pass")

    assert table.own(A).playable == HANDS[A]
    assert table.play_cards("A♠").own(B).playable == cards("8♦ 9♦")
    assert table.play_cards("8♦ 10♦").stage().turn == C
    assert table.refuses(C, Play(*cards("7♠"))) == "follow_suit"
    assert table.play_cards("8♥ 9♥ 10♥").stage().previous.winner == B
    assert table.own(B).playable == table.own(B).cards


def test_a_second_tap_is_aimed_at_a_scene_that_has_passed():
    table = contract("6♥", "whist pass open").play_cards("K♣")
    scene, move = GAME.scene(table.state), Play(*cards("7♣"))

    assert GAME.scene(table.do(B, move).state) != scene
    assert not GAME.outlives_scene(move)
    assert table.refuses(B, move) == "card_not_held"
