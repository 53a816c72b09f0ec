"""The shop. Choosing an item only tries it on; a second press buys or wears it."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails
from msgspec import Struct

from games.engine.core import Refused
from games.engine.four import shop, views
from games.engine.four.position import parse
from games.engine.four.shop import Item, Slot, Wardrobe
from games.words.four.rewards import ITEM_NAMES, REFUSALS, SLOT_NAMES
from history.accounts.current import account_of
from history.game_pages.four import players

SAMPLE_GAME = parse("4435523346567214")


class Offer(Struct, frozen=True):
    item: Item
    name: str
    owned: bool
    worn: bool
    swaps: bool
    coins_short: int


class Tab(Struct, frozen=True):
    slot: Slot
    name: str
    worn: str


@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    try:
        slot = _slot(request.GET)
        if item_id := request.GET.get("item", ""):
            shop.find(slot, item_id)
    except Refused as refusal:
        return _page(request, "mine", "", refusal=refusal.code, status=404)
    return _page(request, slot, item_id)


@require_POST
def buy(request: HttpRequest) -> HttpResponse:
    return _deal(request, shop.buy, _("Bought, and already on your board."))


@require_POST
def wear(request: HttpRequest) -> HttpResponse:
    return _deal(request, shop.wear, _("It is on your board now."))


def _deal(request: HttpRequest, deal: players.Deal, news: str) -> HttpResponse:
    try:
        slot = _slot(request.POST)
        item = shop.find(slot, request.POST.get("item", ""))
    except Refused as refusal:
        return _page(request, "mine", "", refusal=refusal.code, status=400)
    account = account_of(request)
    if account is None:
        return _page(request, slot, item.id, refusal="no_account", status=403)
    try:
        players.apply(account, deal, slot, item.id)
    except Refused as refusal:
        return _page(request, slot, item.id, refusal=refusal.code, status=409)
    if HtmxDetails(request):
        return _page(request, slot, item.id, news=news)
    return redirect(_address(slot, item.id))


def _slot(asked: QueryDict) -> Slot:
    for slot in shop.SLOTS:
        if slot == asked.get("slot", "mine"):
            return slot
    raise Refused("wrong_slot")


def _address(slot: Slot, item_id: str) -> str:
    return reverse("four_shop", query={"slot": slot, "item": item_id})


def _page(
    request: HttpRequest,
    slot: Slot,
    item_id: str,
    *,
    refusal: str = "",
    news: str = "",
    status: int = 200,
) -> HttpResponse:
    account = account_of(request)
    wardrobe = players.wardrobe_of(players.player_of(account))
    outfit = wardrobe.outfit
    offers = {item.id: _offer(wardrobe, slot, item) for item in shop.items_for(slot)}
    chosen = offers[item_id or outfit.in_slot(slot)]
    context = {
        "is_guest": account is None,
        "coins": wardrobe.coins,
        "tabs": [Tab(each, str(SLOT_NAMES[each]), outfit.in_slot(each)) for each in shop.SLOTS],
        "slot": slot,
        "offers": offers.values(),
        "chosen": chosen,
        "here": _address(slot, chosen.item.id),
        "tried": shop.try_on(outfit, slot, chosen.item),
        "board": views.board(SAMPLE_GAME),
        "refusal": REFUSALS.get(refusal),
        "news": news,
    }
    # htmx shows nothing of an answer with an error's status.
    status = 200 if HtmxDetails(request) else status
    return render(request, "four/rewards/shop.html", context, status=status)


def _offer(wardrobe: Wardrobe, slot: Slot, item: Item) -> Offer:
    owned = wardrobe.owns(item)
    return Offer(
        item,
        name=str(ITEM_NAMES[item.id]),
        owned=owned,
        worn=wardrobe.outfit.in_slot(slot) == item.id,
        swaps=shop.swaps(wardrobe.outfit, slot, item),
        coins_short=0 if owned else max(item.price - wardrobe.coins, 0),
    )
