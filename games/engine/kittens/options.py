from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    attack: Literal["plus_one", "flat", "stacking"] = "plus_one"
    favour: Literal["random", "chosen"] = "random"
    combos: bool = False
    defused: Literal["random", "chosen"] = "random"
    nope: Literal["until_draw", "timed"] = "until_draw"

    def __post_init__(self) -> None:
        if self.needs_timed_nope:
            force_setattr(self, "nope", "timed")

    @property
    def needs_timed_nope(self) -> bool:
        """A card that was chosen or asked for tells too much to be taken back."""
        return self.combos or self.favour == "chosen"
