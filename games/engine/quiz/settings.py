from typing import Annotated, Literal

from msgspec import Meta, Struct


class Settings(Struct, frozen=True):
    """The house rules. The bounds are checked wherever settings are decoded."""

    buzz_open_ms: Annotated[int, Meta(ge=1000, le=120_000)] = 8000
    buzz_mode: Literal["reaction", "arrival", "draw"] = "reaction"
    buzz_grace_ms: Annotated[int, Meta(ge=0, le=500)] = 150
    buzz_reopen_min_ms: Annotated[int, Meta(ge=500, le=60_000)] = 3000
    false_start_lock_ms: Annotated[int, Meta(ge=0, le=30_000)] = 2500
    penalty_on_wrong: bool = True
    allow_negative: bool = True
    final_requires_positive: bool = True
    auction_step: Annotated[int, Meta(ge=1, le=10_000)] = 100
    answer_reveal_ms: Annotated[int, Meta(ge=0, le=120_000)] = 10_000
    modifier_ms: Annotated[int, Meta(ge=0, le=120_000)] = 6000
    lowest_starts_round: bool = True

    # These pace a game with no host. The speed is in letters a second.
    reading_speed: Annotated[int, Meta(ge=5, le=200)] = 14
    clip_ms: Annotated[int, Meta(ge=1000, le=120_000)] = 12_000
    pick_ms: Annotated[int, Meta(ge=1000, le=120_000)] = 20_000
    type_ms: Annotated[int, Meta(ge=1000, le=120_000)] = 25_000
    vote_ms: Annotated[int, Meta(ge=1000, le=120_000)] = 12_000
