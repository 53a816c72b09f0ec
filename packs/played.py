"""Which questions guests have seen. One counts from the moment that it is opened in a room."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Exists, OuterRef

from packs.models import Pack, PlayedOrigin, Question


def mark(question_ids: Collection[int]) -> None:
    """A generated question may stand in several packs, and is played in all of them."""
    questions = Question.objects.filter(pk__in=question_ids)
    questions.update(played=True)
    if generated := list(questions.exclude(origin="").values_list("origin", flat=True)):
        marks = [PlayedOrigin(origin) for origin in generated]
        PlayedOrigin.objects.bulk_create(marks, ignore_conflicts=True)
        Question.objects.filter(origin__in=generated).update(played=True)


def recognise(pack: Pack) -> None:
    """Marks the generated questions of a new pack that were played in another."""
    questions = Question.objects.filter(theme__round__pack=pack).exclude(origin="")
    questions.filter(origin__in=PlayedOrigin.objects.all()).update(played=True)


@transaction.atomic
def forget(pack: Pack) -> None:
    questions = Question.objects.filter(theme__round__pack=pack)
    generated = questions.exclude(origin="").values("origin")
    PlayedOrigin.objects.filter(origin__in=generated).delete()
    Question.objects.filter(origin__in=generated).update(played=False)
    questions.update(played=False)


def origins() -> set[str]:
    return set(PlayedOrigin.objects.values_list("origin", flat=True))


def was_begun(theme: str) -> Exists:
    """Whether any question of the theme in this field has been played."""
    return Exists(Question.objects.filter(theme=OuterRef(theme), played=True))
