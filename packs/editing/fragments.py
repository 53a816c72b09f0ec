"""The fragments of a question: its text and media, its answer's, and its options."""

from string import ascii_uppercase

from django.db import transaction
from django.utils.translation import gettext as _

from packs.attaching import Attached, store_upload
from packs.deleting import delete_unused_files
from packs.draft import Refused
from packs.editing.blanks import is_blank
from packs.editing.file_names import offered_answers
from packs.editing.nodes import files_of
from packs.line_lists import join_lines, split_lines
from packs.models import Item, Question


def attach(question: Question, upload_id: str, part: str, label: str = "") -> Item:
    return add_file(question, store_upload(question.theme.round.pack, upload_id), part, label)


@transaction.atomic
def add_file(
    question: Question, attached: Attached, part: str, label: str = "", *, numbered: bool = False
) -> Item:
    """The file is shown together with the text before it. It offers a blank question its answer."""
    if part == Item.Section.QUESTION:
        song = attached.kind in (Item.Kind.AUDIO, Item.Kind.VIDEO)
        answers = offered_answers(attached.title, attached.name, song=song, numbered=numbered)
        blank = Question.objects.filter(is_blank(), pk=question.pk)
        blank.filter(answer_kind=Question.AnswerKind.TEXT).update(right=join_lines(answers))
    before = question.items.filter(part=part, label=label).last()
    if before and before.kind == Item.Kind.TEXT:
        question.items.filter(pk=before.pk).update(with_next=True)
    return question.items.create(
        part=part, label=label, kind=attached.kind, media=attached.file, name=attached.name
    )


def replace_file(item: Item, upload_id: str) -> None:
    """A cut or a crop was made for the old file, and goes with it."""
    pack = item.question.theme.round.pack
    attached = store_upload(pack, upload_id)
    row, old = Item.objects.filter(pk=item.pk), files_of(item)
    file = {"media": attached.file, "kind": attached.kind, "name": attached.name, "url": ""}
    with transaction.atomic():
        row.exclude(kind=attached.kind).update(play_on=False, reveal="")
        row.update(start_ms=0, end_ms=0, crop=None, **file)
    delete_unused_files(pack, among=[*old, attached.file.pk])


def option_labels(question: Question) -> list[str]:
    labels = question.items.filter(part=Item.Section.OPTION).values_list("label", flat=True)
    return list(dict.fromkeys(labels))


@transaction.atomic
def add_option(question: Question) -> Item:
    taken = option_labels(question)
    if len(taken) >= len(ascii_uppercase):
        raise Refused(_("There are no more letters for options."))
    label = next(label for label in ascii_uppercase if label not in taken)
    return question.items.create(part=Item.Section.OPTION, label=label)


@transaction.atomic
def remove_option(question: Question, label: str) -> None:
    """The later options move up a letter, and the right answer follows its option."""
    options = question.items.filter(part=Item.Section.OPTION)
    labels, files = option_labels(question), files_of(question)
    options.filter(label=label).delete()
    renamed = dict(zip((other for other in labels if other != label), labels, strict=False))
    items = list(options)
    for item in items:
        item.label = renamed[item.label]
    Item.objects.bulk_update(items, ["label"])
    right = split_lines(question.right)
    if right and right[0] in labels:
        question.right = join_lines((renamed[right[0]], *right[1:])) if right[0] in renamed else ""
        question.save(update_fields=["right"])
    delete_unused_files(question.theme.round.pack, among=files)
