"""The levels of a pack, under the names that the editor's routes give them."""

from hashlib import sha256
from typing import Any

from django.db.models import Model, QuerySet
from django.shortcuts import get_object_or_404
from django.urls import reverse

from packs.models import Item, Pack, Question, Round, Theme

Child = Round | Theme | Question | Item
Node = Pack | Child

LEVELS: dict[str, tuple[type[Node], str]] = {
    "pack": (Pack, "pk"),
    "round": (Round, "pack"),
    "theme": (Theme, "round__pack"),
    "question": (Question, "theme__round__pack"),
    "item": (Item, "question__theme__round__pack"),
}


def find(level: str, pk: int) -> Any:
    """Whatever belongs to a pack in the trash is not found."""
    model, path_to_pack = LEVELS[level]
    rows: QuerySet[Any] = model._default_manager.all()
    return get_object_or_404(rows, pk=pk, **{f"{path_to_pack}__in": Pack.objects.all()})


def level_of(node: Node) -> str:
    return type(node).__name__.lower()


def parent_of(node: Child) -> Node:
    parent: Node = getattr(node, node.parent_field)
    return parent


def pack_of(node: Node) -> Pack:
    return node if isinstance(node, Pack) else pack_of(parent_of(node))


def files_of(node: Child) -> list[int]:
    """The ids of the files that it uses."""
    paths = {
        Item: "pk",
        Question: "question",
        Theme: "question__theme",
        Round: "question__theme__round",
    }
    items = Item.objects.filter(**{paths[type(node)]: node.pk}).exclude(media=None)
    return list(set(items.values_list("media", flat=True)))


def state_of(*rows: Model) -> str:
    """Changes with anything that is stored in the rows."""
    values = [[getattr(row, field.attname) for field in row._meta.concrete_fields] for row in rows]
    return sha256(repr(values).encode()).hexdigest()[:12]


def page_of(node: Node) -> str:
    if isinstance(node, Item):
        return page_of(node.question)
    return reverse(f"editor_{level_of(node)}", args=[node.pk])
