import re

import pytest

from history.game_pages.four.models import Purchase
from tests.four.earning import browser_of, player

pytestmark = pytest.mark.django_db

GOLD = {"slot": "mine", "item": "disc-gold"}
HTMX = {"HX-Request": "true"}


def outfit_on(page, element):
    found = re.search(rf"{element}[^>]*>", page.text)
    return re.findall(r'data-\w+="\w+-(\w+)"', found[0])


def worn(page):
    return outfit_on(page, 'name="four-skin"')


def test_a_guest_may_try_things_on_and_is_asked_to_sign_in():
    page = browser_of().get("/four/shop", GOLD)

    assert outfit_on(page, 'id="preview"') == ["gold", "rose", "classic"]
    assert "?next=%2Ffour%2Fshop%3Fslot%3Dmine%26item%3Ddisc-gold" in page.text
    assert "/four/shop/buy" not in page.text


def test_a_guest_cannot_buy():
    answer = browser_of().post("/four/shop/buy", GOLD)

    assert answer.status_code == 403
    assert "Sign in to buy" in answer.text


def test_trying_on_changes_only_the_preview():
    page = browser_of(player("Anya", coins=99)).get("/four/shop", GOLD)

    assert worn(page) == ["amber", "rose", "classic"]
    assert "You need 1 more coin." in page.text


def test_a_purchase_with_no_script_dresses_the_buyers_pages_and_nobody_elses():
    anya = player("Anya", coins=130)
    browser = browser_of(anya)

    page = browser.post("/four/shop/buy", GOLD, follow=True)

    anya.refresh_from_db()
    assert (anya.coins, page.redirect_chain) == (30, [("/four/shop?slot=mine&item=disc-gold", 302)])
    assert worn(browser.get("/four/leaders")) == ["gold", "rose", "classic"]
    assert worn(browser_of(player("Borya")).get("/four/leaders")) == ["amber", "rose", "classic"]
    assert worn(browser_of().get("/four/leaders")) == ["amber", "rose", "classic"]


def test_a_second_press_takes_no_more_coins_and_htmx_is_told_so():
    anya = player("Anya", coins=300)
    browser = browser_of(anya)

    first, second = (browser.post("/four/shop/buy", GOLD, headers=HTMX) for _ in range(2))

    anya.refresh_from_db()
    assert "Bought, and already on your board." in first.text
    assert "You already have this" in second.text
    assert (second.status_code, anya.coins, Purchase.objects.count()) == (200, 200, 1)


def test_the_other_sides_colour_is_offered_as_a_swap():
    browser, rose = browser_of(player("Anya")), {"slot": "mine", "item": "disc-rose"}

    assert "Swap colours" in browser.get("/four/shop", rose).text
    assert worn(browser.post("/four/shop/wear", rose, follow=True)) == ["rose", "amber", "classic"]


@pytest.mark.parametrize(
    ("action", "order", "status", "words"),
    [
        ("buy", GOLD, 409, "not have enough coins"),
        ("wear", GOLD, 409, "Buy this before"),
        ("buy", {"slot": "board", "item": "disc-sky"}, 400, "does not go there"),
        ("buy", {"slot": "coins", "item": "disc-sky"}, 400, "does not go there"),
        ("buy", {"item": "<b>\0"}, 400, "no such item"),
        ("wear", {}, 400, "no such item"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(action, order, status, words):
    anya = player("Anya", coins=99)

    answer = browser_of(anya).post(f"/four/shop/{action}", order)

    anya.refresh_from_db()
    assert answer.status_code == status
    assert words in answer.text
    assert (anya.coins, anya.mine, Purchase.objects.count()) == (99, "disc-amber", 0)


def test_a_link_to_an_unknown_item_shows_the_shop_with_a_word_of_it():
    page = browser_of().get("/four/shop", {"item": "disc-plaid"})

    assert page.status_code == 404
    assert "no such item" in page.text
    assert "Rainbow" in page.text
