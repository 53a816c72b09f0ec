"""Places in a table. Equals share one, and the places that they cover are skipped."""

from collections.abc import Hashable, Iterable


def shared(marks: Iterable[Hashable]) -> list[int]:
    """Takes what each was ranked by, best first."""
    first: dict[Hashable, int] = {}
    return [first.setdefault(mark, place) for place, mark in enumerate(marks, 1)]
