import re
from typing import get_args

import pytest
from django.utils import translation
from django.utils.html import strip_tags

from games.engine.core import Dealt
from games.engine.preferans import actions as a
from games.engine.preferans import codes
from games.engine.preferans.bids import SIX_SPADES
from games.engine.preferans.cards import ACE, CLUBS, DIAMONDS, HEARTS, SEVEN, SPADES
from games.templatetags.preferans.cards import hand_rows
from games.templatetags.preferans.entries import entry_sentence
from tests.engine.preferans.table import card_of
from tests.rooms.preferans_scenes import SEATS, Pool, drawn, scenes
from tests.rooms.table_log import log_line

FACE = re.compile(r'data-suit="(\d)"[^>]*aria-label="[^"]*"[^>]*>(\w+)<')
SUIT_LINE = re.compile(r'<span data-suit="(\d)">.*?</span></span>((?: <\w+>\w+</\w+>)+)')
SIGN = re.compile(r'<b><span class="pf-bid">(\w+)<span class="pf-suit" data-suit="(\d)"')
RANKS = ("7", "8", "9", "10", "J", "Q", "K", "A")


def cards_in(html):
    # The calls of the auction look like cards, and close the last trick's dialog.
    html = re.sub(r'<p class="note">\s*Bidding.*?</p>', "", html, flags=re.DOTALL)
    shown = [*FACE.findall(html), *((suit, rank) for rank, suit in SIGN.findall(html))]
    for suit, ranks in SUIT_LINE.findall(html):
        shown += [(suit, rank) for rank in strip_tags(ranks).split()]
    return {card_of(int(suit), RANKS.index(rank)) for suit, rank in shown}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_scene_is_drawn_for_every_role_with_names_as_text(language):
    for name, pool in scenes().items():
        for role in ("tv",) if name == "late" else (*SEATS, "tv"):
            html = "".join(drawn(pool, role, language).values())

            assert "&lt;b&gt;Boris" in html, name
            assert not re.search(r"<b>Boris|None|\{\w+\}|%\(", html), name


@pytest.mark.parametrize(
    "name", ["first_call", "discarding", "catching", "closed_play", "all_pass", "stalingrad"]
)
def test_a_closed_deal_shows_a_seat_its_own_cards_and_the_public_ones(name):
    pool = scenes()[name]
    table = pool.table
    tricks = [trick for trick in (table.trick, table.previous) if trick]
    public = {*table.talon, *(play.card for trick in tricks for play in trick.plays)}

    assert cards_in("".join(drawn(pool, "tv", "en").values())) == public
    for seat in SEATS:
        own = {*pool.hand(seat).cards, *pool.hand(seat).discard}
        assert cards_in("".join(drawn(pool, seat, "en").values())) == own | public


def test_open_play_shows_a_spectator_the_defence_and_not_the_declarer():
    pool = scenes()["open_play"]
    shown = cards_in(drawn(pool, "tv", "en")["stage"]) - set(pool.table.talon)

    for seat in SEATS:
        held = set(pool.hand(seat).cards) - set(pool.table.talon)
        assert held & shown == (set() if seat == pool.table.declarer else held)


def words_in(scene, slot, role="tv", language="en"):
    return " ".join(strip_tags(drawn(scenes()[scene], role, language)[slot]).split())


def test_a_result_gives_the_duty_that_the_whists_follow_from():
    pool = Pool().declare(SIX_SPADES).then(a.Pass(), a.Whist(), a.ChoosePlay(open=True))
    html = drawn(pool.claim(7).accept(), "tv", "en")["stage"]

    assert "The defence owes 4 and takes 3." in html
    assert "Константин Петрович whists for both." in html
    assert "for both" not in words_in("played_out", "stage")
    assert "The defence owes" not in words_in("caught", "stage")
    assert "Аня: 6♥ без пяти (1 взятка)" in words_in("played_out", "stage", language="ru")


def test_a_passer_in_open_play_is_told_who_plays_their_cards():
    assert "Константин Петрович plays your cards" in words_in("open_play", "hand", SEATS[1])
    assert "plays your cards" not in words_in("closed_play", "hand", SEATS[1])


def test_the_table_s_options_stay_in_sight():
    assert words_in("stalingrad", "conventions") == (
        "All-pass: exit 6, prices 1-1-1. Consolation to both. A ten is whisted. Stalingrad."
    )
    assert words_in("checked_ten", "conventions").endswith("A ten is checked.")


def test_only_legal_cards_can_be_played():
    pool = scenes()["closed_play"]
    html = drawn(pool, pool.table.mover, "en")["hand"]

    offered = sorted(map(int, re.findall(r'"card": (\d+)', html)))
    assert offered == sorted(pool.hand(pool.table.mover).playable)


def test_a_hand_alternates_its_colours_even_with_a_suit_missing():
    spade, club, diamond, heart = (card_of(suit, ACE) for suit in (SPADES, CLUBS, DIAMONDS, HEARTS))
    low = card_of(SPADES, SEVEN)

    assert hand_rows([low, spade, club, diamond, heart])[1] == [spade, low, diamond, club, heart]
    assert hand_rows([spade, diamond, heart])[1] == [diamond, spade, heart]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_whatever_can_happen_in_a_pool_has_words_in_the_log(language):
    disputed = Pool().by(None, Dealt()).declare(SIX_SPADES).then(a.Whist(), a.Whist())
    disputed.claim(6).by(disputed.table.declarer, a.Withdraw())
    disputed.claim(7).by(disputed.table.claim.waiting[0], a.Reject())
    pools = [*scenes().values(), disputed]
    logged = {cue.name: cue for pool in pools for cue in pool.cues if cue.tone}

    with translation.override(language):
        assert [name for name, cue in logged.items() if not log_line("preferans", cue)] == []
    assert set(logged) == set(get_args(codes.Line))


def test_the_log_reads_as_plain_text():
    with translation.override("en"):
        lines = [log_line("preferans", cue) for cue in scenes()["half_whisted"].cues if cue.tone]

    assert "Ann declares 6♥" in lines
    assert lines[-3:] == [
        "Ann makes 6♥ against a half-whist",
        "Ann gets 2 in the pool for the contract.",
        "Ann writes whists against the declarer for half the duty: 2 tricks × 2 = 4.",
    ]


def test_a_credit_that_overflows_says_how_much_of_it_fits():
    with translation.override("ru"):
        sentence = strip_tags(entry_sentence("Аня", "", "clean_misere", 2, 10, 1))

    assert sentence == "Аня получает 10 в пулю за мизер. Помещается только 2."
