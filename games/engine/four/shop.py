"""What coins buy, and how it is worn."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.engine.core import Refused

Kind = Literal["disc", "board"]
Slot = Literal["mine", "theirs", "board"]

SLOTS: dict[Slot, Kind] = {"mine": "disc", "theirs": "disc", "board": "board"}

PRICES: dict[Kind, dict[str, int]] = {
    "disc": {
        "amber": 0,
        "rose": 0,
        "emerald": 30,
        "sky": 30,
        "orange": 30,
        "violet": 40,
        "fuchsia": 40,
        "cyan": 50,
        "lime": 50,
        "steel": 60,
        "gold": 100,
        "rainbow": 100,
    },
    "board": {
        "classic": 0,
        "graphite": 50,
        "forest": 50,
        "crimson": 60,
        "midnight": 70,
        "sunset": 120,
    },
}


class Item(Struct, frozen=True):
    id: str
    kind: Kind
    price: int


ITEMS = {
    f"{kind}-{name}": Item(f"{kind}-{name}", kind, price)
    for kind, prices in PRICES.items()
    for name, price in prices.items()
}


class Outfit(Struct, frozen=True):
    mine: str = "disc-amber"
    theirs: str = "disc-rose"
    board: str = "board-classic"

    def in_slot(self, slot: Slot) -> str:
        return {"mine": self.mine, "theirs": self.theirs, "board": self.board}[slot]


class Wardrobe(Struct, frozen=True):
    coins: int = 0
    bought: frozenset[str] = frozenset()
    outfit: Outfit = Outfit()

    def owns(self, item: Item) -> bool:
        return not item.price or item.id in self.bought


def items_for(slot: Slot) -> tuple[Item, ...]:
    return tuple(item for item in ITEMS.values() if item.kind == SLOTS[slot])


def find(slot: Slot, item_id: str) -> Item:
    if item_id not in ITEMS:
        raise Refused("no_such_item")
    if ITEMS[item_id].kind != SLOTS[slot]:
        raise Refused("wrong_slot")
    return ITEMS[item_id]


def swaps(outfit: Outfit, slot: Slot, item: Item) -> bool:
    """The two sides must differ, so taking the other side's colour hands it this one's."""
    return item.id in (outfit.mine, outfit.theirs) and item.id != outfit.in_slot(slot)


def try_on(outfit: Outfit, slot: Slot, item: Item) -> Outfit:
    if swaps(outfit, slot, item):
        return replace(outfit, mine=outfit.theirs, theirs=outfit.mine)
    return Outfit(*(item.id if each == slot else outfit.in_slot(each) for each in SLOTS))


def wear(wardrobe: Wardrobe, slot: Slot, item_id: str) -> Wardrobe:
    item = find(slot, item_id)
    if not wardrobe.owns(item):
        raise Refused("not_owned")
    return replace(wardrobe, outfit=try_on(wardrobe.outfit, slot, item))


def buy(wardrobe: Wardrobe, slot: Slot, item_id: str) -> Wardrobe:
    """What is bought is put on at once."""
    item = find(slot, item_id)
    if wardrobe.owns(item):
        raise Refused("already_owned")
    if wardrobe.coins < item.price:
        raise Refused("too_few_coins")
    paid = replace(wardrobe, coins=wardrobe.coins - item.price, bought=wardrobe.bought | {item.id})
    return wear(paid, slot, item_id)
