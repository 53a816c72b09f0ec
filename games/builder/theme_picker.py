"""Which theme goes where in a saved game. Pure: the same seed picks the same themes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from packs.boards import FINAL


class Place(NamedTuple):
    round: int
    position: int


class Candidate(Struct, frozen=True):
    """A theme on offer. `round` is the number of its round in its own pack."""

    theme: int
    pack: int
    round: int
    played: bool = False


def places(rounds: int, themes_per_round: int, final_themes: int) -> list[Place]:
    """In the order of play."""
    sizes = dict.fromkeys(range(1, rounds + 1), themes_per_round) | {FINAL: final_themes}
    return [Place(number, row + 1) for number, size in sizes.items() for row in range(size)]


def suits(one: Candidate, place: Place) -> bool:
    return (one.round == FINAL) == (place.round == FINAL)


def pick(
    on_offer: Sequence[Candidate],
    vacant: Iterable[Place],
    kept: Mapping[Place, Candidate],
    rng: Random,
) -> dict[Place, Candidate]:
    """Candidates for the vacant places, while they last. Those in `kept` stay where they are."""
    taken = {one.theme for one in kept.values()}
    spare = [one for one in on_offer if one.theme not in taken]
    rng.shuffle(spare)
    picked: dict[Place, Candidate] = {}
    for place in _within_reach(vacant, spare):
        one = _best([one for one in spare if suits(one, place)], place, {**kept, **picked})
        spare.remove(one)
        picked[place] = one
    return _early_first(picked)


def _within_reach(vacant: Iterable[Place], spare: Sequence[Candidate]) -> list[Place]:
    """A shortage shortens every round alike, so that none is left empty."""
    left = Counter(one.round == FINAL for one in spare)
    reached = []
    for place in sorted(vacant, key=lambda place: (place.position, place.round)):
        if left[place.round == FINAL]:
            left[place.round == FINAL] -= 1
            reached.append(place)
    return sorted(reached)


def _best(
    candidates: Sequence[Candidate], place: Place, placed: Mapping[Place, Candidate]
) -> Candidate:
    """It is the turn of the pack that has given least. Ties go by the order of `candidates`."""
    in_round = Counter(one.pack for at, one in placed.items() if at.round == place.round)
    in_game = Counter(one.pack for one in placed.values() if suits(one, place))

    def rank(one: Candidate) -> tuple[int, ...]:
        return in_round[one.pack], in_game[one.pack], one.played, abs(one.round - place.round)

    return min(candidates, key=rank)


def _early_first(picked: Mapping[Place, Candidate]) -> dict[Place, Candidate]:
    """Passing over played themes may have put a pack's late ones ahead of its early ones."""
    ordered: dict[Place, Candidate] = {}
    for pack in {one.pack for one in picked.values()}:
        own = sorted(place for place, one in picked.items() if one.pack == pack)
        candidates = sorted((picked[place] for place in own), key=lambda one: one.round)
        ordered.update(zip(own, candidates, strict=True))
    return ordered
