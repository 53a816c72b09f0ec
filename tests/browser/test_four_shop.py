import pytest
from playwright.sync_api import expect

from games.engine.four import shop
from games.words.four.rewards import ITEM_NAMES
from tests.browser.party import SMALL_PHONE
from tests.browser.tour.checks import PLAYING_PHONE, axe_faults, layout_faults
from tests.browser.tour.walk import SETTLE

SIDEWAYS = {"width": 640, "height": 360}
PASSWORD = "seven red herrings"
EARN = """
from history.accounts.models import Account
from history.entries import Contestant
from history.game_pages.four.finished_games import settle
winner = Contestant(account=Account.objects.get(nickname={nickname!r}).pk)
for number in range({wins}):
    key = f"{{winner.account}}-{{number}}"
    settle(key, "bot", "1212121", "yellow", winner, Contestant(level="easy"), True)
"""
EMERALD, AMBER, ROSE = "rgb(25, 195, 125)", "rgb(255, 194, 51)", "rgb(244, 80, 108)"
FOREST = "rgb(29, 112, 71)"
BACKGROUND = "e => [getComputedStyle(e).backgroundColor, getComputedStyle(e).backgroundImage]"
NO_BACKGROUND = ["rgba(0, 0, 0, 0)", "none"]


def winner(party, nickname, wins, **options):
    """Signs up, wins ten coins a game, and opens the shop."""
    page = party.device(SMALL_PHONE, **options)
    page.goto(f"{party.url}/account/sign-up?next=/four/shop")
    page.locator("[name=username]").fill(nickname)
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"{party.url}/four/shop")
    party.server.run("shell", "-c", EARN.format(nickname=nickname, wins=wins))
    page.reload()
    return page


def expect_colour(page, selector, colour):
    expect(page.locator(selector).first).to_have_css("background-color", colour)


def test_a_purchase_shows_on_the_buyers_board(party):
    page = winner(party, "Buyer", wins=9)

    page.locator("#disc-emerald").click()
    expect_colour(page, "#preview .four-disc.mine", EMERALD)
    expect(page.locator(".shop-purse")).to_contain_text("90")
    page.get_by_role("button", name="Buy for 30").press("Enter")
    expect(page.locator("#shop-news")).to_contain_text("Bought")
    expect(page.locator("#shop-action")).to_be_focused()
    page.locator("#slot-board").click()
    page.locator("#board-forest").click()
    page.get_by_role("button", name="Buy for 50").click()
    expect(page.locator(".shop-purse")).to_contain_text("10")

    page.locator("#shop-action").click()
    page.locator("#play-local").click()
    page.locator("[name=column][value='4']").click()
    expect_colour(page, ".four-cell.last .four-disc", EMERALD)
    expect_colour(page, ".four-face", FOREST)

    for path in ("shop", "leaders", "games"):
        page.goto(f"{party.url}/four/{path}")
        assert layout_faults(page, ["sideways", "smallTargets"]) + axe_faults(page) == []


def test_the_shop_works_with_no_script(party):
    page = winner(party, "Plain", wins=3, java_script_enabled=False)

    page.locator("#disc-rose").click()
    page.get_by_role("button", name="Swap colours").click()
    expect_colour(page, "#slot-mine .swatch-disc", ROSE)
    expect_colour(page, "#slot-theirs .swatch-disc", AMBER)
    page.locator("#disc-emerald").click()
    page.get_by_role("button", name="Buy for 30").click()

    expect(page.locator("#disc-emerald")).to_contain_text("In use")
    expect(page.locator(".shop-purse")).to_have_text("Coins 0")


def buy(page, slot, item):
    page.goto(f"{page.url.partition('?')[0]}?slot={slot}&item={item}")
    page.locator("button#shop-action").click()
    expect(page.locator("a#shop-action")).to_be_visible()


def test_two_accounts_see_their_own_skins_and_payouts_at_a_table(party):
    anna = winner(party, "Щедрая_Шахматистка_9", wins=3, locale="ru-RU")
    boris = winner(party, "Boris", wins=5)
    buy(anna, "mine", "disc-emerald")
    buy(boris, "board", "board-forest")
    anna.goto(f"{party.url}/tables/four/new")
    anna.locator("form.card > button").click()
    expect(anna.locator("#me .name")).to_be_visible()
    boris.goto(anna.url)
    boris.locator("#name-form button").click()
    expect(anna.locator("#chairs")).to_contain_text("Boris")
    for page in (anna, boris):
        page.locator("#ready").click()

    for number, column in enumerate("1212121"):
        (anna, boris)[number % 2].locator(f"#column-{column}.open").click()

    expect(anna.locator(".payout")).to_have_text("Рейтинг +12 +10 монет")
    expect(boris.locator(".payout")).to_have_text("Rating −12")
    expect_colour(anna, ".four-cell > .side-yellow", EMERALD)
    expect_colour(boris, ".four-cell > .side-yellow", AMBER)
    expect_colour(boris, ".four-cell > .side-red", ROSE)
    expect_colour(boris, ".four-face", FOREST)
    expect(anna.locator(".four-face")).not_to_have_css("background-color", FOREST)
    for page, size in ((boris, SMALL_PHONE), (anna, SMALL_PHONE), (anna, SIDEWAYS)):
        page.set_viewport_size(size)
        page.evaluate(SETTLE)
        assert layout_faults(page, list(PLAYING_PHONE)) == []


def test_the_longest_nickname_fits_a_small_phones_header_and_leaderboard(party):
    page = winner(party, "Щедрый_Шахматист_900", wins=1, locale="ru-RU")

    page.goto(f"{party.url}/four/leaders")

    logo, badge = (page.locator(part).bounding_box() for part in (".logo", ".account-badge"))
    assert badge["y"] < logo["y"] + logo["height"]
    assert page.locator(".own .ladder-name bdi").bounding_box()["width"] > 80


@pytest.mark.parametrize(
    ("slot", "wearer"),
    [("mine", ".four-disc.mine"), ("theirs", ".four-disc:not(.mine)"), ("board", ".four-face")],
)
def test_every_item_has_a_name_and_a_look_of_its_own(party, slot, wearer):
    page, looks = party.device(SMALL_PHONE), [NO_BACKGROUND]

    for item in shop.items_for(slot):
        page.goto(f"{party.url}/four/shop?slot={slot}&item={item.id}")
        expect(page.locator(f"#{item.id}")).to_contain_text(str(ITEM_NAMES[item.id]))
        look = page.locator(f"#preview {wearer}").first.evaluate(BACKGROUND)
        assert look not in looks, item.id
        looks.append(look)
