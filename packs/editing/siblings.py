"""A part of a pack among its like. There may be thousands, so none of this reads them all."""

from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from packs.editing.nodes import Child, parent_of
from packs.models import Item, Question


def siblings(node: Child) -> QuerySet[Any]:
    """The node is one of them."""
    if isinstance(node, Item):
        return node.question.items.filter(part=node.part, label=node.label)
    return type(node)._default_manager.filter(**{node.parent_field: parent_of(node)})


def earlier(node: Child) -> QuerySet[Any]:
    """The nearest first."""
    up_to = siblings(node).filter(position__lte=node.position)
    return up_to.exclude(position=node.position, pk__gte=node.pk).reverse()


def later(node: Child) -> QuerySet[Any]:
    from_here = siblings(node).filter(position__gte=node.position)
    return from_here.exclude(position=node.position, pk__lte=node.pk)


def previous_on_board(question: Question) -> Question | None:
    found: Question | None = earlier(question).first()
    if not found and (theme := earlier(question.theme).filter(has_questions()).first()):
        found = theme.questions.last()
    return found


def next_on_board(question: Question) -> Question | None:
    found: Question | None = later(question).first()
    if not found and (theme := later(question.theme).filter(has_questions()).first()):
        found = theme.questions.first()
    return found


def has_questions(*conditions: Any, **fields: Any) -> Exists:
    """Selects themes."""
    return Exists(Question.objects.filter(*conditions, theme=OuterRef("pk"), **fields))
