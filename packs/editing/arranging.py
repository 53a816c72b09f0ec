"""Moving and removing the parts of a pack."""

from typing import Any

from django.db import transaction

from packs.deleting import delete_unused_files
from packs.editing.nodes import Child, Node, pack_of, parent_of
from packs.models import Item, Question


@transaction.atomic
def move(node: Child, parent: Node, index: int) -> None:
    """Inside one theme the prices stay where they are, as they would on a paper board."""
    same_parent = parent == parent_of(node)
    setattr(node, node.parent_field, parent)
    before = _siblings(node)
    after = [sibling for sibling in before if sibling != node]
    after.insert(max(index, 0), node)

    changed = ["position", node.parent_field]
    if isinstance(node, Question) and same_parent:
        prices = [question.price for question in before if not question.gap]
        for question, price in zip((q for q in after if not q.gap), prices, strict=True):
            question.price = price
        changed.append("price")
    # Fragments of other parts share the numbering, so those keep the numbers that they hold.
    numbers = [s.position for s in before] if isinstance(node, Item) else range(1, len(after) + 1)
    for sibling, position in zip(after, numbers, strict=True):
        sibling.position = position
    type(node)._default_manager.bulk_update(after, changed)


def remove(node: Child) -> None:
    pack = pack_of(node)
    node.delete()
    delete_unused_files(pack)


def _siblings(node: Child) -> list[Any]:
    if isinstance(node, Item):
        return list(node.question.items.filter(part=node.part, label=node.label))
    return list(type(node)._default_manager.filter(**{node.parent_field: parent_of(node)}))
