"""Which questions guests have seen. One counts from the moment that it is opened in a room."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from packs.models import Pack, PlayedKey, Question


def mark(opened: Collection[tuple[int, str]]) -> None:
    """Takes each one's id and key. Its row may be gone by now, and its copies are played too."""
    PlayedKey.objects.bulk_create([PlayedKey(key) for _pk, key in opened], ignore_conflicts=True)
    for pk, key in opened:
        Question.objects.filter(Q(pk=pk) | Q(key=key)).update(played=True, key=key)


def recognise(pack: Pack) -> None:
    """Marks the questions of a new pack that were played in another."""
    questions = Question.objects.filter(theme__round__pack=pack)
    questions.filter(key__in=PlayedKey.objects.all()).update(played=True)


@transaction.atomic
def forget(pack: Pack) -> None:
    questions = Question.objects.filter(theme__round__pack=pack)
    its_keys = questions.exclude(key="").values("key")
    PlayedKey.objects.filter(key__in=its_keys).delete()
    Question.objects.filter(key__in=its_keys).update(played=False)
    questions.update(played=False)


def keys() -> set[str]:
    return set(PlayedKey.objects.values_list("key", flat=True))


def was_begun(theme: str) -> Exists:
    """Whether any question of the theme in this field has been played."""
    return Exists(Question.objects.filter(theme=OuterRef(theme), played=True))
