"""Which questions guests have seen. One counts from the moment that it is opened in a room."""

from collections.abc import Collection

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet

from packs import draft
from packs.models import PlayedKey, Question
from packs.question_keys import is_amended, key_of
from packs.rows_to_draft import lone_questions

BATCH = 500
BLANK = key_of(draft.Question())
"""A cat with no question has this key, but is no copy of every empty cell."""

# The opening of a question waits for these, and the ORM takes a millisecond to build them.
REMEMBER = "INSERT INTO packs_playedkey (key) VALUES (%s) ON CONFLICT DO NOTHING"
MARK = "UPDATE packs_question SET played = TRUE, key = %s WHERE id = %s OR key = %s"


def mark(opened: Collection[tuple[int, str]]) -> None:
    """Takes each one's id and key. Its row may be gone by now, and its copies are played too."""
    with connection.cursor() as cursor:
        for pk, key in opened:
            if key != BLANK:
                cursor.execute(REMEMBER, [key])
            cursor.execute(MARK, [key, pk, None if key == BLANK else key])


def recognise(questions: QuerySet[Question]) -> None:
    """Marks those that were played in another pack."""
    questions.filter(played=False, key__in=PlayedKey.objects.all()).update(played=True)


def rekey(questions: QuerySet[Question]) -> None:
    """For those that were edited, or have no key yet. One that was rewritten is a new question."""
    ids = list(questions.values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH):
        _rekey(Question.objects.filter(pk__in=ids[start : start + BATCH]))


@transaction.atomic
def _rekey(questions: QuerySet[Question]) -> None:
    for row, question in lone_questions(questions):
        key = key_of(question)
        if row.played and not row.key:
            mark([(row.pk, key)])
        elif key != row.key and not (row.played and is_amended(key, row.key)):
            Question.objects.filter(pk=row.pk).update(key=key, played=False)
    recognise(questions)


@transaction.atomic
def forget(questions: QuerySet[Question]) -> None:
    """Their copies too."""
    seen = questions.filter(played=True)
    PlayedKey.objects.filter(key__in=seen.values("key")).delete()
    Question.objects.filter(key__in=seen.exclude(key=BLANK).values("key")).update(played=False)
    seen.update(played=False)
    rekey(questions)


def generated_keys() -> QuerySet[PlayedKey]:
    """Only an origin has a colon."""
    return PlayedKey.objects.filter(key__contains=":")


@transaction.atomic
def forget_generated() -> None:
    generated_keys().delete()
    Question.objects.filter(key__contains=":").update(played=False)


def keys() -> set[str]:
    return set(PlayedKey.objects.values_list("key", flat=True))


def was_begun(theme: str) -> Exists:
    """Whether any question of the theme in this field has been played."""
    return Exists(Question.objects.filter(theme=OuterRef(theme), played=True))
