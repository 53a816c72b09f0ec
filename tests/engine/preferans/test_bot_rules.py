"""The bots' rules, by example. A hand is its four suits, as in "AK7 - QT 98" for ♠ ♣ ♦ ♥."""

from random import Random

import pytest
from msgspec.structs import replace

from games.engine.preferans.actions import HalfWhist, Pass, Whist
from games.engine.preferans.bots import (
    cardplay,
    declaring,
    defending,
    discards,
    estimates,
    layouts,
    tricks,
)
from games.engine.preferans.bots.cardplay import Position
from games.engine.preferans.bots.layouts import Knowledge
from games.engine.preferans.bots.levels import AMATEUR, MASTER, NOVICE, PRO
from games.engine.preferans.bots.masks import SUIT_MASKS, TRUMP_MASKS, WHOLE_DECK, singles
from games.engine.preferans.bots.tricks import Terms, Trick
from games.engine.preferans.cards import HEARTS, NO_TRUMP, SPADES, STRAINS

SIX_HEARTS = Terms(declarer=0, level=6, trumps=SUIT_MASKS[HEARTS])
MISERE = Terms(declarer=0)
ALL_PASS = Terms()
ANY_SIX = dict.fromkeys(STRAINS, 6)


def hand(text):
    return sum(
        1 << 8 * suit + "789TJQKA".index(rank)
        for suit, ranks in enumerate(text.split())
        for rank in ranks.strip("-")
    )


def card(name):
    return hand("- " * "♠♣♦♥".index(name[1]) + name[0])


def by_rules(terms, seat, played, held):
    cards = tuple(map(card, played.split()))
    trick = Trick((seat - len(cards)) % 3, cards)
    return tricks.by_rules(terms, trick, hand(held), WHOLE_DECK ^ hand(held) ^ sum(cards))


@pytest.mark.parametrize(
    ("seat", "played", "held", "expected"),
    [
        pytest.param(0, "", "A 987 - A7", "A♥", id="the declarer draws trumps"),
        pytest.param(0, "", "A 987 - K7", "A♠", id="but only with the top one"),
        pytest.param(1, "", "A 987 - A7", "A♠", id="a defender cashes a winner"),
        pytest.param(1, "", "K7 Q98 - JT97", "8♣", id="low from the longest side suit"),
        pytest.param(2, "9♠", "A7 - - -", "7♠", id="low under the partner"),
        pytest.param(1, "9♠", "A7 - - -", "7♠", id="low before the partner"),
        pytest.param(2, "9♠ K♠", "A7 - - -", "7♠", id="last, the partner's trick stands"),
        pytest.param(2, "9♠ 8♠", "AJ7 - - -", "J♠", id="last wins cheaply"),
        pytest.param(0, "9♠ 8♥", "- A - KT7", "T♥", id="last overtrumps cheaply"),
        pytest.param(0, "9♠", "AK7 - - -", "K♠", id="the declarer plays a sure winner"),
        pytest.param(0, "9♠", "KQ7 - - -", "7♠", id="or else low"),
        pytest.param(1, "9♠", "- A K8 -", "8♦", id="a void throws a low card"),
    ],
)
def test_taking_tricks(seat, played, held, expected):
    assert by_rules(SIX_HEARTS, seat, played, held) == card(expected)


@pytest.mark.parametrize(
    ("terms", "seat", "played", "held", "expected"),
    [
        pytest.param(ALL_PASS, 0, "", "T987 8 Q -", "8♣", id="most higher cards out"),
        pytest.param(ALL_PASS, 1, "Q♠", "KJ7 - - -", "J♠", id="the highest that loses"),
        pytest.param(ALL_PASS, 1, "7♠", "KJ8 - - -", "8♠", id="with none, the lowest"),
        pytest.param(ALL_PASS, 2, "7♠ 8♠", "KJ9 - - -", "K♠", id="or the highest if last"),
        pytest.param(ALL_PASS, 1, "7♠", "- A987 K -", "K♦", id="the most dangerous is shed"),
        pytest.param(MISERE, 1, "", "A7 K - -", "7♠", id="a catcher leads low"),
        pytest.param(MISERE, 2, "Q♠", "J7 - - -", "7♠", id="and follows low"),
        pytest.param(MISERE, 1, "T♠", "A97 - - -", "9♠", id="stays under the declarer"),
        pytest.param(MISERE, 2, "8♠ 9♠", "A7 - - -", "A♠", id="sheds when the declarer is safe"),
        pytest.param(MISERE, 1, "T♠", "- 7 A8 Q", "A♦", id="and when void"),
    ],
)
def test_avoiding_tricks(terms, seat, played, held, expected):
    assert by_rules(terms, seat, played, held) == card(expected)


def test_the_talon_sets_the_suit_and_a_card_of_another_never_wins():
    trick = Trick(0, (card("A♥"), card("7♠"), card("K♥")), set_suits=(SUIT_MASKS[SPADES],))

    assert trick.winning(0) == (1, card("7♠"))


@pytest.mark.parametrize("terms", [ALL_PASS, SIX_HEARTS, Terms(1, 6), Terms(2, 7, 0xFF)])
def test_the_fast_play_outs_follow_the_same_rules(terms):
    for layout in estimates.deals((0, 0, 0), 40, Random(1)):
        hands, won, trick = list(layout), [0, 0, 0], Trick(0)
        while any(hands):
            held = hands[trick.turn]
            played = tricks.by_rules(terms, trick, held, sum(hands) - held)
            hands[trick.turn] ^= played
            trick = trick.after(played)
            if len(trick.cards) == 3:
                trick = Trick(trick.winning(terms.trumps)[0])
                won[trick.leader] += 1

        assert tricks.play_out(terms, Trick(0), layout, (0, 0, 0)) == won


@pytest.mark.parametrize(
    ("terms", "taken", "worths"),
    [
        (SIX_HEARTS, (6, 3, 1), [11, 4, 4]),
        (SIX_HEARTS, (5, 2, 3), [5, 10, 10]),
        (MISERE, (0, 5, 5), [10, -10, -10]),
        (MISERE, (2, 4, 4), [-4, 4, 4]),
        (ALL_PASS, (0, 4, 6), [1, -4, -6]),
    ],
)
def test_the_worth_of_an_outcome(terms, taken, worths):
    assert [terms.worth(seat, taken) for seat in range(3)] == worths


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        pytest.param("AK J98 T7 JT987", "- - T7 -", id="the short suit"),
        pytest.param("K7 Q87 J9 JT987", "- - J9 -", id="guards stay"),
        pytest.param("K AK JT98 JT987", "K - 8 -", id="a bare king goes"),
        pytest.param("AK AK K7 QJT987", "- - K7 -", id="honours go before runs and trumps"),
    ],
)
def test_the_discard_for_hearts(held, expected):
    assert discards.for_contract(hand(held), SUIT_MASKS[HEARTS]) == hand(expected)


def test_a_misere_discards_the_riskiest_card_twice():
    assert list(discards.risks(hand("KT7 - - -")).values()) == [0, 1, 2]
    assert discards.for_misere(hand("A987 Q J97 KT87")) == hand("A Q - -")


def test_a_misere_allows_one_risky_card_and_a_novice_two():
    def bidders(held):
        levels = (NOVICE, AMATEUR, PRO, MASTER)
        return [declaring.bids_misere(level, 1, hand(held), Random(1)) for level in levels]

    assert bidders("J987 987 87 7") == [True, True, True, True]
    assert bidders("J987 J987 K A") == [True, False, False, False]
    assert bidders("987 987 AK A7") == [False] * 4


@pytest.mark.parametrize(("successes", "expected"), [(24, False), (25, True)])
def test_a_bid_needs_62_percent_of_the_samples(successes, expected):
    trials = [False] * (40 - successes) + [True] * successes

    assert declaring.often(trials, 40, declaring.BID_PERCENT) is expected


def test_the_ceiling_is_what_the_hand_makes():
    eight_tricks = hand("AKQJT9 AK 7 7")

    assert declaring.bids(MASTER, 0, eight_tricks, 1, dict.fromkeys(STRAINS, 8))
    assert not declaring.bids(MASTER, 0, eight_tricks, 1, dict.fromkeys(STRAINS, 10))
    assert not declaring.bids(MASTER, 0, hand("J98 T97 Q8 J7"), 1, ANY_SIX)


def test_a_noisy_ceiling_holds_through_an_auction_and_moves_between_deals():
    ceilings = set()
    for deal in range(12):
        calls = [
            declaring.bids(NOVICE, 0, hand("AKQJ AK 87 87"), deal, dict.fromkeys(STRAINS, level))
            for level in range(6, 11)
        ]
        assert calls == sorted(calls, reverse=True)
        ceilings.add(sum(calls))

    assert len(ceilings) > 2


def test_only_a_careful_bot_raises_a_safe_contract_or_gives_up_a_lost_one():
    strong, weak = hand("AKQJT987 A 87 7"), hand("987 987 987 987")
    exact_amateur = replace(AMATEUR, noise=0)

    assert declaring.contract(MASTER, 1, strong, {SPADES: 6, HEARTS: 6}, Random(1)) == (9, SPADES)
    assert declaring.contract(exact_amateur, 1, strong, ANY_SIX, Random(1)) == (6, SPADES)
    assert declaring.contract(MASTER, 1, weak, ANY_SIX, Random(1)) is None
    assert declaring.contract(AMATEUR, 1, weak, {NO_TRUMP: 7}, Random(1)) == (7, NO_TRUMP)


def test_a_whist_gains_its_tricks_less_the_mountain_risked():
    known = (hand("AK - - AKQJT987"), hand("Q987 JT987 7 -"), 0)
    terms = Terms(0, 7, TRUMP_MASKS[HEARTS])
    solid = (known[0] | hand("- AK - -"), *known[1:])

    assert defending.gain(MASTER, terms, 1, solid, False, Random(1)) == pytest.approx(-8 * 20 / 3)
    assert defending.gain(MASTER, terms, 1, solid, True, Random(1)) == pytest.approx(-4 * 20 / 3)


@pytest.mark.parametrize(
    ("level", "gain", "may_half_whist", "expected"),
    [
        (6, 0.1, False, Whist()),
        (6, -0.1, False, Pass()),
        (6, 3.9, True, HalfWhist()),
        (7, 4.1, True, Whist()),
        (10, -5, False, Whist()),
    ],
)
def test_the_answer_to_a_contract(level, gain, may_half_whist, expected):
    assert defending.answer(level, gain, may_half_whist) == expected


def test_the_first_defender_catches_with_four_low_cards_and_the_second_always():
    assert defending.catches(hand("987 9 AKQ AKQ"), first=True)
    assert not defending.catches(hand("987 T AKQ AKQ"), first=True)
    assert defending.catches(hand("AKQJ AK AK AK"), first=False)


def test_layouts_respect_sizes_and_what_is_barred_and_cover_all_that_fit():
    own, talon = hand("AK - - -"), card("7♦")
    unseen = hand("7 87 87 7")
    barred = (0, SUIT_MASKS[SPADES], SUIT_MASKS[HEARTS] | talon)

    sampled = layouts.sample(Knowledge((own, 0, 0), (2, 2, 2), barred, unseen), 900, Random(1))

    pairs = {one | other for one in singles(unseen) for other in singles(unseen) if one != other}
    assert set(sampled) == {
        (own, second, third)
        for second in pairs
        for third in pairs
        if not (second & third or second & barred[1] or third & barred[2])
    }
    assert sampled.total() == 900


def ending(own, second, third, won=(5, 2, 1)):
    """The declarer of 6NT is to lead, against open hands. All other cards have been played."""
    seen = (hand(own), hand(second), hand(third))
    known = Knowledge(seen, tuple(cards.bit_count() for cards in seen), (0, 0, 0), 0)
    return Position(Terms(0, 6), Trick(0), won, known, WHOLE_DECK ^ sum(seen))


def test_only_a_bot_that_remembers_knows_that_its_queen_is_high():
    position = ending("Q 87 - -", "J AK - -", "- - 987 -", won=(5, 1, 1))
    legal = position.known.seen[0]

    assert cardplay.choose(PRO, position, legal, Random(1)) == card("Q♠")
    assert cardplay.choose(replace(AMATEUR, whims=0), position, legal, Random(1)) == card("7♣")


def test_a_novice_plays_four_cards_in_ten_at_random():
    position, rng = ending("A 87 - -", "J AK - -", "- - 987 -", won=(5, 1, 1)), Random(1)

    cards = [cardplay.choose(NOVICE, position, position.known.seen[0], rng) for _ in range(900)]

    assert cards.count(card("A♠")) == pytest.approx(900 * (0.6 + 0.4 / 3), abs=40)


def test_the_master_sets_up_a_suit_before_spending_its_entry():
    position = ending("KQ A - -", "A KQ - -", "- - 987 -", won=(4, 2, 1))
    legal = position.known.seen[0]

    assert cardplay.choose(PRO, position, legal, Random(1)) == card("A♣")
    assert cardplay.choose(MASTER, position, legal, Random(1)) == card("Q♠")


def test_cards_with_nothing_live_between_them_are_tried_once():
    position = ending("AQ97 - - -", "T 987 - -", "- - T987 -")

    assert cardplay.distinct(position, position.known.seen[0]) == [card("7♠"), card("Q♠")]


def test_a_claim_is_accepted_when_it_is_no_worse_than_playing_on():
    position = ending("A 7 - -", "7 A - -", "- - 87 -")

    def accepted(seat):
        return [n for n in (5, 6, 7) if cardplay.accepts(MASTER, position, seat, n, Random(1))]

    assert (accepted(0), accepted(1)) == ([6, 7], [5, 6])
