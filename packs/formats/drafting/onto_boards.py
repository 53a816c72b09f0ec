"""Gathers found questions into rounds and themes, and deals a long list onto playable boards."""

from collections.abc import Iterable, Iterator

from packs import boards, draft
from packs.formats.cells import name_key
from packs.formats.drafting.entries import Entry, OpenRound, OpenTheme
from packs.formats.drafting.rounds import RoundLabel, round_key

LONGEST_NAMELESS = 7


def gather(entries: Iterable[Entry], *, by_number: bool) -> list[OpenRound]:
    """Rounds keep the file's order, unless only numbers tell them apart."""
    rounds: dict[RoundLabel, OpenRound] = {}
    themes: dict[tuple[RoundLabel, str, int], OpenTheme] = {}
    for entry in entries:
        spot = entry.spot
        key = round_key(spot.round)
        number = spot.round.number or len(rounds) + 1
        pack_round = rounds.setdefault(key, OpenRound(spot.round, number))
        theme_key = (key, name_key(spot.theme), spot.column)
        theme = themes.setdefault(theme_key, OpenTheme(spot.theme, draft.Info()))
        if not theme.entries:
            pack_round.themes.append(theme)
        if theme.info == draft.Info():
            theme.info = spot.theme_info
        theme.entries.append(entry)
    found = list(rounds.values())
    if by_number or not any(each.label.name for each in found):
        found.sort(key=lambda each: (not each.label.number and each.label.final, each.number))
    return found


def deal(pack_round: OpenRound) -> Iterator[OpenRound]:
    themes, label = pack_round.themes, pack_round.label
    longest = [_longest(theme) for theme in themes]
    lengths = [len(theme.entries) for theme in themes]
    if not boards.excess(lengths) and all(map(int.__le__, lengths, longest)):
        yield pack_round
        return
    prices = [[entry.price or 0 for entry in theme.entries] for theme in themes]
    for number, pieces in enumerate(boards.lay_out(prices, final=label.final, longest=longest)):
        name = boards.numbered(label.title(pack_round.number), number) if any(label) else ""
        board = OpenRound(
            RoundLabel(name, final=label.final) if number else label, pack_round.number
        )
        for piece in pieces:
            whole = themes[piece.theme]
            part = OpenTheme(boards.numbered(whole.name, piece.number), whole.info)
            for index, price in piece.prices.items():
                entry = whole.entries[index]
                entry.price = None if entry.price is None else price
                part.entries.append(entry)
            board.themes.append(part)
        yield board


def _longest(theme: OpenTheme) -> int:
    """A list with neither a name nor prices was never meant as one theme."""
    is_flat = not theme.name and all(entry.price is None for entry in theme.entries)
    return LONGEST_NAMELESS if is_flat else boards.MOST_QUESTIONS
