from collections import Counter
from random import Random

import pytest

from games.builder.theme_picker import Candidate, Place, pick, places
from packs import draft
from packs.boards import FINAL
from packs.prices import repriced
from tests.packs.sample_packs import question

SEEDS = range(25)


def on_offer(packs, rounds=(1, 2, 3, FINAL), themes=4, played=()):
    cells = [(pack, number) for pack in range(packs) for number in rounds for _ in range(themes)]
    return [Candidate(pk, pack, number, pk in played) for pk, (pack, number) in enumerate(cells)]


def test_the_seed_decides_the_deal():
    first, again, other = (
        pick(on_offer(2), places(2, 4, 3), {}, Random(seed)) for seed in (1, 1, 2)
    )

    assert first == again != other
    assert len({candidate.theme for candidate in first.values()}) == 11


def test_packs_share_each_round_and_the_whole_game_evenly():
    for seed in SEEDS:
        dealt = pick(on_offer(3), places(3, 2, 0), {}, Random(seed))

        assert Counter(candidate.pack for candidate in dealt.values()) == {0: 2, 1: 2, 2: 2}
        assert len({(place.round, candidate.pack) for place, candidate in dealt.items()}) == 6


def test_a_small_pack_gives_what_it_has_and_the_others_make_up_the_rest():
    dealt = pick([*on_offer(1), Candidate(99, pack=1, round=1)], places(1, 5, 0), {}, Random(0))

    assert Counter(candidate.pack for candidate in dealt.values()) == {0: 4, 1: 1}


def test_each_round_comes_from_the_same_round_of_the_packs():
    for seed in SEEDS:
        dealt = pick(on_offer(2), places(3, 4, 2), {}, Random(seed))

        assert all(candidate.round == place.round for place, candidate in dealt.items())


def test_unplayed_themes_are_preferred_and_the_earlier_still_come_first():
    candidates = on_offer(1, rounds=(1, 2), themes=2, played={0, 1})
    for seed in SEEDS:
        one_round = pick(candidates, places(1, 2, 0), {}, Random(seed))
        two_rounds = pick(candidates, places(2, 2, 0), {}, Random(seed))

        assert {candidate.theme for candidate in one_round.values()} == {2, 3}
        assert all(candidate.round == place.round for place, candidate in two_rounds.items())


def test_a_shortage_shortens_the_rounds_alike():
    dealt = pick(on_offer(1, rounds=(1,), themes=5), places(2, 4, 1), {}, Random(0))

    assert Counter(place.round for place in dealt) == {1: 3, 2: 2}


def test_a_vacancy_goes_to_the_pack_that_is_behind():
    candidates = on_offer(2)
    for seed in SEEDS:
        [candidate] = pick(
            candidates, [Place(1, 2)], {Place(1, 1): candidates[0]}, Random(seed)
        ).values()

        assert (candidate.pack, candidate.round) == (1, 1)


@pytest.mark.parametrize(
    ("price", "before", "after"),
    [
        (100, (100, 100, 0), (200, 200, 0)),
        (10, (5, 25, 10), (100, 500, 200)),
        (300, (100, 700, 100), (67, 469, 67)),
        (100, (100, 500, 900), (200, 1000, 0)),
        (100, (0, 0, 0), (0, 0, 0)),
        (0, (50, 50, 0), (50, 50, 0)),
    ],
)
def test_a_cats_price_scales_with_its_cell(price, before, after):
    cat = draft.Cat(minimum=before[0], maximum=before[1], step=before[2])
    theme = draft.Theme(questions=(question(price=price, kind="cat", cat=cat),))

    [cell] = repriced(theme, 2).questions

    assert (cell.price, (cell.cat.minimum, cell.cat.maximum, cell.cat.step)) == (200, after)
