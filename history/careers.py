"""One person across all evenings."""

from statistics import median

from msgspec import Struct

from history import standings
from history.models import Result


class Career(Struct, frozen=True):
    standing: standings.Standing
    other_names: list[str]
    right: int
    answers: int
    presses: int
    reaction_ms: int | None

    @property
    def right_percent(self) -> int | None:
        return round(100 * self.right / self.answers) if self.answers else None


def career_of(person: str) -> Career | None:
    found = standings.named(standings.totals().filter(person=person))
    if not found:
        return None
    results = Result.objects.filter(person=person).order_by("pk")
    rows = results.values("spelling", "name", "right", "wrong", "reactions_ms")
    spellings = {row["spelling"]: row["name"] for row in rows}
    reactions_ms = [reaction_ms for row in rows for reaction_ms in row["reactions_ms"]]
    return Career(
        standing=found[0],
        other_names=sorted(set(spellings.values()) - {found[0].name}),
        right=sum(row["right"] for row in rows),
        answers=sum(row["right"] + row["wrong"] for row in rows),
        presses=len(reactions_ms),
        reaction_ms=round(median(reactions_ms)) if reactions_ms else None,
    )
