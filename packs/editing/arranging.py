"""Moving and removing the parts of a pack."""

from django.db import transaction
from django.db.models import F

from packs.deleting import delete_unused_files
from packs.editing.nodes import Child, Node, files_of, pack_of, parent_of
from packs.editing.siblings import earlier, later, siblings
from packs.models import Question


@transaction.atomic
def move(node: Child, parent: Node, index: int) -> None:
    node.refresh_from_db()
    if parent == parent_of(node):
        _reorder(node, max(index, 0))
    else:
        _transfer(node, parent, max(index, 0))


def _reorder(node: Child, index: int) -> None:
    """Those between its two places pass their numbers along.

    Inside one theme the prices stay where they are, as they would on a paper board.
    """
    place = earlier(node).count()
    first = max(min(place, index) - 1, 0)
    before = list(siblings(node)[first : max(place, index) + 2])
    numbers = [sibling.position for sibling in before]
    if len(set(numbers)) < len(numbers):
        # The admin lets several have one number.
        first, before = 0, list(siblings(node))
        numbers = list(range(numbers[0], numbers[0] + len(before)))
    after = before.copy()
    after.insert(index - first, after.pop(place - first))

    changed = ["position"]
    if isinstance(node, Question):
        prices = [question.price for question in before if not question.gap]
        for question, price in zip((q for q in after if not q.gap), prices, strict=True):
            question.price = price
        changed.append("price")
    for sibling, position in zip(after, numbers, strict=True):
        sibling.position = position
    type(node)._default_manager.bulk_update(after, changed)


def _transfer(node: Child, parent: Node, index: int) -> None:
    setattr(node, node.parent_field, parent)
    if displaced := siblings(node)[index:].first():
        node.position = displaced.position + 1
        later(displaced).update(position=F("position") + 2)
        siblings(node).filter(pk=displaced.pk).update(position=node.position + 1)
    else:
        last = siblings(node).last()
        node.position = last.position + 1 if last else 1
    node.save(update_fields=["position", node.parent_field])


def remove(node: Child) -> None:
    pack, files = pack_of(node), files_of(node)
    node.delete()
    delete_unused_files(pack, among=files)
