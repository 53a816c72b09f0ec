"""The table's options, and what they make of a streak of all-passes."""

from typing import Literal

from msgspec import Struct

Exit = Literal["6", "7", "7-8-9", "7-8-8"]
Prices = Literal["1-1-1", "1-2-2", "1-2-4"]

SIZES = (20, 10, 30, 50)
EXIT_LEVELS: dict[Exit, tuple[int, ...]] = {
    "6": (6, 6, 6, 6),
    "7": (6, 7, 7, 7),
    "7-8-9": (6, 7, 8, 9),
    "7-8-8": (6, 7, 8, 8),
}
TRICK_PRICES: dict[Prices, tuple[int, ...]] = {
    "1-1-1": (1, 1, 1),
    "1-2-2": (1, 2, 2),
    "1-2-4": (1, 2, 4),
}
PRESET_PRICES: dict[Exit, Prices] = {"6": "1-1-1", "7": "1-2-2", "7-8-9": "1-2-4", "7-8-8": "1-2-4"}
"""What the form puts in `prices` when an exit is chosen. Any pair is legal."""


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """A form posts `size` as a number (`data-number`), and `stalingrad` from a checkbox."""

    size: Literal[20, 10, 30, 50] = 20
    exit: Exit = "6"
    prices: Prices = "1-1-1"
    stalingrad: bool = False
    consolation: Literal["both", "whisters"] = "both"
    ten: Literal["whisted", "checked"] = "whisted"

    def exit_level(self, streak: int) -> int:
        return EXIT_LEVELS[self.exit][min(streak, 3)]

    def price(self, streak: int) -> int:
        return TRICK_PRICES[self.prices][min(streak, 2)]

    def bonus(self, streak: int) -> int:
        """What a seat with no trick in an all-pass is credited."""
        if self.prices != "1-1-1":
            return 1
        return {6: 1, 7: 2, 8: 4, 9: 4}[self.exit_level(streak)]
