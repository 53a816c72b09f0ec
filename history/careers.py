"""One person across all evenings."""

from statistics import median

from msgspec import Struct

from history import standings
from history.kinds import QUIZ, Kind
from history.models import Result


class Career(Struct, frozen=True):
    name: str
    quiz: standings.Standing | None
    tables: dict[Kind, standings.Standing]
    other_names: list[str]
    right: int
    answers: int
    presses: int
    reaction_ms: int | None

    @property
    def right_percent(self) -> int | None:
        return round(100 * self.right / self.answers) if self.answers else None


def career_of(person: str) -> Career | None:
    found = standings.by_kind(person)
    if not found:
        return None
    name = next(iter(found.values())).name
    results = Result.objects.filter(person=person).order_by("pk")
    rows = results.values("spelling", "name", "right", "wrong", "reactions_ms")
    spellings = {row["spelling"]: row["name"] for row in rows}
    reactions_ms = [reaction_ms for row in rows for reaction_ms in row["reactions_ms"]]
    return Career(
        name=name,
        quiz=found.get(Kind(QUIZ)),
        tables={kind: standing for kind, standing in found.items() if not kind.scored},
        other_names=sorted(set(spellings.values()) - {name}),
        right=sum(row["right"] for row in rows),
        answers=sum(row["right"] + row["wrong"] for row in rows),
        presses=len(reactions_ms),
        reaction_ms=round(median(reactions_ms)) if reactions_ms else None,
    )
