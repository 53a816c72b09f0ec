"""Crediting the pool, which never exceeds its size, with aid (помощь)."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from games.engine.core import Seat
from games.engine.preferans.ledger import Entry, Ledger, entry
from games.engine.preferans.sheet import sheet_of

WHISTS_FOR_AID = 10
WHISTS_FOR_SURPLUS = 5


def with_aid(ledger: Ledger, earned: Iterable[Entry]) -> Iterator[Entry]:
    """No deal both credits a seat and adds to its mountain, so the sheet's mountains serve."""
    sides = sheet_of(ledger).sides
    room = {side.seat: ledger.size - side.pool.total for side in sides}
    mountains = {side.seat: side.mountain.total for side in sides}
    for one in earned:
        if one.column == "pool":
            yield from _credit(one, ledger.others(one.seat), room, mountains[one.seat])
        else:
            yield one


def _credit(
    credit: Entry, opponents: tuple[Seat, Seat], room: dict[Seat, int], mountain: int
) -> Iterator[Entry]:
    giver, left = credit.seat, credit.amount
    for seat in (giver, *opponents):
        points = min(left, room[seat])
        room[seat] -= points
        left -= points
        if seat == giver:
            yield replace(credit, amount=points)
        elif points:
            yield entry("aid", seat, 1, points, giver)
            yield entry("aid_whists", giver, WHISTS_FOR_AID, points, seat)
    if written_off := min(left, mountain):
        yield entry("write_off", giver, -1, written_off)
    if surplus := left - written_off:
        for seat in opponents:
            yield entry("surplus", giver, WHISTS_FOR_SURPLUS, surplus, seat)
