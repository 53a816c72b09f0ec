"""Everyone's pools and whists, in the order of the whist total."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from django.db.models import Count, Max, Q, Sum
from msgspec import Struct

from history import merging, names
from history.accounts import nicknames
from history.game_pages.preferans.models import Participant
from history.models import Merge

TOP = 20

Row = Mapping[str, Any]


class Person(NamedTuple):
    kind: Literal["account", "telegram", "guest"]
    key: int | str


class Standing(Struct):
    """Equal totals share a `place`. Someone with no pool yet has none."""

    person: Person
    name: str
    finished: int = 0
    abandoned: int = 0
    thirds: int = 0
    place: int | None = None

    @property
    def whists(self) -> Fraction:
        return Fraction(self.thirds, 3)

    @property
    def percent_finished(self) -> int | None:
        """Only none is 0 and only all is 100, however many pools there are."""
        pools = self.finished + self.abandoned
        if not pools:
            return None
        nearest = (200 * self.finished + pools) // (2 * pools)
        return max(min(self.finished, 1), min(nearest, 99 if self.abandoned else 100))


class Ranking:
    """Names are joined as it is read, so it follows the host's merges and their undoing."""

    def __init__(self) -> None:
        self._merged = merging.people_by_spelling()
        self._merged_names = dict(Merge.objects.order_by("pk").values_list("into", "into_name"))
        rows: dict[Person, list[Row]] = defaultdict(list)
        for row in _totals():
            rows[self._person(row["account"], row["telegram"], row["spelling"])].append(row)
        standings = [self._standing(person, own) for person, own in rows.items()]
        self._standings = {one.person: one for one in _placed(standings)}

    @property
    def top(self) -> list[Standing]:
        return list(self._standings.values())[:TOP]

    def of(self, name: str, account: int | None = None, telegram: int | None = None) -> Standing:
        person = self._person(account, telegram, names.key(name))
        return self._standings.get(person) or Standing(person, name)

    def called(self, name: str) -> list[Standing]:
        """An account, a guest and people from Telegram may all go by one name."""
        spelling, nickname = names.key(name), nicknames.key(name)
        guest = self._person(None, None, spelling)
        return [
            one
            for person, one in self._standings.items()
            if person == guest
            or (person.kind == "account" and nicknames.key(one.name) == nickname)
            or (person.kind == "telegram" and names.key(one.name) == spelling)
        ]

    def _person(self, account: int | None, telegram: int | None, spelling: str) -> Person:
        if account is not None:
            return Person("account", account)
        if telegram is not None:
            return Person("telegram", telegram)
        return Person("guest", self._merged.get(spelling, spelling))

    def _standing(self, person: Person, rows: Sequence[Row]) -> Standing:
        finished = sum(row["finished_pools"] for row in rows)
        abandoned = sum(row["pools"] for row in rows) - finished
        thirds = sum(row["total"] for row in rows)
        return Standing(person, self._name(person, rows), finished, abandoned, thirds)

    def _name(self, person: Person, rows: Sequence[Row]) -> str:
        if person.kind != "guest":
            return str(rows[-1]["account__nickname"] or rows[-1]["name"])
        own = [str(row["name"]) for row in rows if row["spelling"] == person.key]
        return own[-1] if own else self._merged_names.get(str(person.key), str(rows[-1]["name"]))


def _totals() -> Sequence[Row]:
    """A row for each name that a person has played under, the latest last."""
    groups = Participant.objects.values(
        "account", "account__nickname", "telegram", "spelling", "name"
    )
    totals = groups.annotate(
        pools=Count("pk"),
        finished_pools=Count("pk", filter=Q(finished=True)),
        total=Sum("thirds"),
        latest=Max("pk"),
    )
    return list(totals.order_by("latest"))


def _placed(standings: list[Standing]) -> list[Standing]:
    ranked = sorted(standings, key=lambda one: (-one.thirds, -one.finished, one.name))
    places: dict[int, int] = {}
    for place, one in enumerate(ranked, start=1):
        one.place = places.setdefault(one.thirds, place)
    return ranked
