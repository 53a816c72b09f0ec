"""Cells that wait for a question. They are no fault: a game leaves them out."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse

from packs.models import Item, Question

UNTYPED = ("right", "wrong", "cat_theme", "comment", "host_comment", "authors", "sources")


def is_blank() -> Q:
    """Selects the questions that nothing has been put into."""
    fragments = Item.objects.filter(question=OuterRef("pk"))
    filled = fragments.exclude(text="", media=None, url="", name="", label="")
    return Q(gap=False, kind="simple", **dict.fromkeys(UNTYPED, "")) & ~Q(Exists(filled))


def written_questions() -> QuerySet[Question]:
    return Question.objects.filter(gap=False).exclude(is_blank())


def blank_pages(questions: QuerySet[Question]) -> set[str]:
    """The editor's addresses of the blank ones, as a problem's link has them."""
    blanks = questions.filter(is_blank()).values_list("pk", flat=True)
    return {reverse("editor_question", args=[pk]) for pk in blanks}
