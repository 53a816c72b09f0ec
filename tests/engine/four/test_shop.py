from itertools import product

import pytest

from games.engine.core import Refused
from games.engine.four import shop
from games.engine.four.shop import Outfit, Wardrobe


def price_list(slot):
    return ", ".join(f"{item.id.partition('-')[2]} {item.price}" for item in shop.items_for(slot))


def test_prices_are_the_rule_books():
    assert price_list("mine") == (
        "amber 0, rose 0, emerald 30, sky 30, orange 30, violet 40, fuchsia 40, "
        "cyan 50, lime 50, steel 60, gold 100, rainbow 100"
    )
    assert price_list("board") == (
        "classic 0, graphite 50, forest 50, crimson 60, midnight 70, sunset 120"
    )


def test_the_exact_price_is_enough_and_the_item_is_put_on():
    after = shop.buy(Wardrobe(coins=30), "theirs", "disc-sky")

    assert after == Wardrobe(0, frozenset({"disc-sky"}), Outfit(theirs="disc-sky"))


def test_a_colour_bought_for_one_side_serves_the_other():
    wardrobe = shop.buy(Wardrobe(coins=30), "mine", "disc-sky")
    wardrobe = shop.wear(wardrobe, "mine", "disc-amber")

    assert shop.wear(wardrobe, "theirs", "disc-sky").outfit == Outfit(theirs="disc-sky")


@pytest.mark.parametrize(("slot", "item"), [("mine", "disc-rose"), ("theirs", "disc-amber")])
def test_taking_the_other_sides_colour_swaps_the_two(slot, item):
    assert shop.wear(Wardrobe(), slot, item).outfit == Outfit("disc-rose", "disc-amber")


def test_the_two_sides_never_look_alike():
    outfit = Outfit()
    for item, slot, other_slot in product(shop.items_for("mine"), *[("mine", "theirs")] * 2):
        outfit = shop.try_on(shop.try_on(outfit, slot, item), other_slot, item)

        assert outfit.in_slot(other_slot) == item.id
        assert outfit.mine != outfit.theirs


@pytest.mark.parametrize(
    ("deal", "slot", "item", "code"),
    [
        (shop.buy, "mine", "disc-emerald", "too_few_coins"),
        (shop.buy, "mine", "disc-sky", "already_owned"),
        (shop.buy, "mine", "disc-rose", "already_owned"),
        (shop.buy, "mine", "disc-plaid", "no_such_item"),
        (shop.wear, "mine", "board-classic", "wrong_slot"),
        (shop.wear, "board", "disc-sky", "wrong_slot"),
        (shop.wear, "board", "board-forest", "not_owned"),
    ],
)
def test_a_refusal_names_its_reason(deal, slot, item, code):
    with pytest.raises(Refused, match=code):
        deal(Wardrobe(coins=29, bought=frozenset({"disc-sky"})), slot, item)
