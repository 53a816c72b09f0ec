"""Who stands where, and the game's result."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache

from games.engine.core import Result, Seat
from games.engine.quiz import log
from games.engine.quiz.phases import Results
from games.engine.quiz.state import Line, Player, State


def places(state: State) -> Mapping[Seat, int]:
    """From 1, the best first. Whoever the rules cannot part shares a place."""
    phase, players = state.phase, state.players
    champion = phase.champion if isinstance(phase, Results) else None
    if state.tiebreak or (isinstance(phase, Results) and len(phase.seats) < len(players)):
        players = tuple(map(state.player, state.contenders))
    lines = state.log if state.settings.ties == "right_answers" else ()
    return _places(players, lines, champion)


def leaders(state: State) -> tuple[Seat, ...]:
    """Nobody leads with nothing."""
    first = (seat for seat, place in places(state).items() if place == 1)
    return tuple(seat for seat in first if state.score(seat) > 0)


def result(state: State) -> Result | None:
    if not isinstance(state.phase, Results):
        return None
    seats = state.phase.seats
    scores = {seat: state.score(seat) for seat in seats}
    return Result(scores, leaders(state), log.moments(state, seats), places=places(state))


@lru_cache(maxsize=128)
def _places(
    players: tuple[Player, ...], lines: tuple[Line, ...], champion: Seat | None
) -> dict[Seat, int]:
    """Every phone of a room asks for the same one in turn."""
    gains = _gains(lines)
    prices = sorted({price for counts in gains.values() for price in counts}, reverse=True)
    merit = {}
    for player in players:
        counts = gains[player.seat]
        total = sum(price * count for price, count in counts.items())
        merit[player.seat] = (player.score, total, *(counts[price] for price in prices))
    if champion in merit and merit[champion] == max(merit.values()):
        merit[champion] += (1,)
    ranked = sorted(merit, key=merit.__getitem__, reverse=True)
    first_with: dict[tuple[int, ...], int] = {}
    return {seat: first_with.setdefault(merit[seat], at) for at, seat in enumerate(ranked, 1)}


def _gains(lines: tuple[Line, ...]) -> defaultdict[Seat, Counter[int]]:
    """How many right answers each player has at each price."""
    gains: defaultdict[Seat, Counter[int]] = defaultdict(Counter)
    for line in lines:
        points = dict(line.points)
        for seat, correct in line.verdicts:
            if correct and points.get(seat, 0) > 0:
                gains[seat][points[seat]] += 1
    return gains
