from typing import Annotated, Literal

from msgspec import Meta, Struct


class Settings(Struct, frozen=True):
    """The house rules, Classic by default. Bounds are checked wherever settings are decoded."""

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

    in_order: bool = False
    everyone_answers: bool = False
    speed_bonus: bool = True
    open_while_reading: bool = False
    specials: Literal["as_written", "ordinary", "daily_doubles"] = "as_written"
    final: Literal["strike", "draw", "none"] = "strike"
    zero_bets: bool = False
    ties: Literal["shared", "sudden_death", "right_answers"] = "shared"
    currency: Literal["", "$", "€", "£", "₽"] = ""
    themes_in_columns: bool = False
    results_as_sheet: bool = False
    # A saved game is priced when its room opens, so the engine never reads this one.
    own_prices: bool = False

    # With 0 there is no clock.
    answer_clock_ms: Annotated[int, Meta(ge=0, le=120_000)] = 0
    write_clock_ms: Annotated[int, Meta(ge=0, le=600_000)] = 0
    bet_clock_ms: Annotated[int, Meta(ge=0, le=600_000)] = 0

    # These pace a game with no host. The speed is in letters a second.
    reading_speed: Annotated[int, Meta(ge=5, le=200)] = 14
    clip_ms: Annotated[int, Meta(ge=1000, le=120_000)] = 12_000
    pick_ms: Annotated[int, Meta(ge=1000, le=120_000)] = 20_000
    type_ms: Annotated[int, Meta(ge=1000, le=120_000)] = 25_000
    vote_ms: Annotated[int, Meta(ge=1000, le=120_000)] = 12_000


WAYS = {
    "classic": Settings(),
    "everyone": Settings(
        in_order=True,
        everyone_answers=True,
        penalty_on_wrong=False,
        specials="ordinary",
        final="draw",
        final_requires_positive=False,
        zero_bets=True,
        write_clock_ms=20_000,
        bet_clock_ms=30_000,
    ),
    "american": Settings(
        false_start_lock_ms=250,
        specials="daily_doubles",
        final="draw",
        zero_bets=True,
        ties="sudden_death",
        currency="$",
        themes_in_columns=True,
        own_prices=True,
        answer_clock_ms=5000,
        write_clock_ms=30_000,
    ),
    "sport": Settings(
        in_order=True,
        open_while_reading=True,
        specials="ordinary",
        final="none",
        ties="right_answers",
        results_as_sheet=True,
        own_prices=True,
    ),
}

# These decide what kind of question a cell holds, and cannot change while one is in play.
SHAPING = ("everyone_answers", "open_while_reading", "specials")
