"""Two spellings of a name as one person, and as two again."""

from django.db import transaction
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

from history import names, standings
from history.models import Merge, Record, Result


class CannotMerge(Exception):
    """The message tells the host why."""


def people_by_spelling() -> dict[str, str]:
    """The person behind each merged spelling."""
    steps = dict(Merge.objects.values_list("spelling", "into"))
    people = {}
    for spelling, person in steps.items():
        # Only an unmerged spelling is ever merged or merged into, so there are no loops.
        while person in steps:
            person = steps[person]
        people[spelling] = person
    return people


def person_called(name: str) -> str:
    spelling = names.key(name)
    return people_by_spelling().get(spelling, spelling)


@transaction.atomic
def merge(name: str, into_name: str) -> None:
    person, into = person_called(name), person_called(into_name)
    shown = standings.shown_names(Result.objects.filter(person__in=[person, into]))
    if person not in shown or into not in shown:
        raise CannotMerge(_("Choose two names from the lists."))
    if person == into:
        raise CannotMerge(_("That is one person already. Choose two different names."))
    if shared := Record.objects.filter(results__person=person).filter(results__person=into).first():
        reason = _(
            "%(name)s and %(other)s played in the same game on %(date)s, so they count as two "
            "people. If that game was only a trial, delete it first."
        )
        date = date_format(localtime(shared.finished_at))
        raise CannotMerge(reason % {"name": shown[person], "other": shown[into], "date": date})
    Merge.objects.create(spelling=person, into=into, name=shown[person], into_name=shown[into])
    Result.objects.filter(person=person).update(person=into)


@transaction.atomic
def separate(merge_id: int) -> None:
    """Spellings that were merged into the freed one leave with it."""
    undone = Merge.objects.filter(pk=merge_id).first()
    if undone is None:
        return
    together = people_by_spelling()[undone.spelling]
    undone.delete()
    freed = undone.spelling
    followers = [spelling for spelling, person in people_by_spelling().items() if person == freed]
    Result.objects.filter(person=together, spelling__in=[freed, *followers]).update(person=freed)
