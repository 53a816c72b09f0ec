"""The settlement of a paper sheet, with each figure that explains it."""

from decimal import Decimal
from fractions import Fraction

from msgspec import Struct

from games.engine.preferans.settlement import Standing, rounded, settle
from history.game_pages.preferans.forms import PLAYERS, SheetForm, opponents


class Line(Struct, frozen=True, kw_only=True):
    name: str
    pool: int
    mountain: int
    full_mountain: int
    for_mountain: Fraction
    written: list[int]
    against: list[int]
    result: Decimal


class Working(Struct, frozen=True):
    size: int
    rate: int
    mean: Fraction
    lines: list[Line]

    @property
    def is_overfilled(self) -> bool:
        return any(line.pool > self.size for line in self.lines)


def work_out(form: SheetForm) -> Working:
    sheet = form.cleaned_data
    standings = [
        Standing(
            pool=sheet[f"{player}_pool"],
            mountain=sheet[f"{player}_mountain"],
            whists=tuple(sheet.get(f"{player}_{other}", 0) for other in PLAYERS),
        )
        for player in PLAYERS
    ]
    settled = settle(standings, sheet["size"], sheet["rate"])
    results = rounded([steps.result for steps in settled])
    lines = [
        Line(
            name=form.name_of(player),
            pool=standing.pool,
            mountain=standing.mountain,
            full_mountain=steps.m,
            for_mountain=steps.from_mountain,
            written=[sheet[f"{player}_{other}"] for other in opponents(player)],
            against=[sheet[f"{other}_{player}"] for other in opponents(player)],
            result=result,
        )
        for player, standing, steps, result in zip(
            PLAYERS, standings, settled, results, strict=True
        )
    ]
    return Working(sheet["size"], sheet["rate"], settled[0].mean, lines)
