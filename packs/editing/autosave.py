"""Saving one field at a time. A save names the value that it replaces, so none is lost unseen."""

from copy import copy
from functools import cache
from hashlib import sha256
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from packs.editing import crops, cuts
from packs.editing.nodes import Node, level_of
from packs.fields import SecondsField
from packs.models import Item, Question

LARGEST_TYPED = 9_999_999
INFO = ("comment", "host_comment", "authors", "sources")
EDITABLE = {
    "pack": (
        *("title", "language", "date", "publisher", "contact", "difficulty", "restriction", "tags"),
        *INFO,
    ),
    "round": ("name", "final", *INFO),
    "theme": ("name", *INFO),
    "question": (
        *("price", "gap", "kind", "other_kind", "right", "wrong", "answer_kind", "deviation"),
        *("answer_ms", "cat_theme", "cat_minimum", "cat_maximum", "cat_step", "cat_may_keep"),
        *("cat_told", *INFO),
    ),
    "item": (
        *("text", "url", "duration_ms", "with_next", "background"),
        *("cut", "play_on", "crop", "reveal"),
    ),
}
CUT = ("start_ms", "end_ms")
CAT_PRICES = ("price", "cat_minimum", "cat_maximum")
SECONDS_LABELS = {"answer_ms": _("Seconds to answer"), "duration_ms": _("Seconds")}
# These are set by dragging, and mean nothing for another file.
DRAGGED = {"cut": cuts.CutField(label=_("Cut")), "crop": crops.CropField(label=_("Crop"))}


class Conflict(Exception):
    """The field has been changed elsewhere since the editor last saw it."""


def stamp(node: Node, name: str) -> str:
    value = _stored(node, name)
    if isinstance(node, Item) and name in DRAGGED:
        value = (value, node.media_id)
    return sha256(repr(value).encode()).hexdigest()[:16]


def shown_value(node: Node, name: str) -> Any:
    return form_field(type(node), name).prepare_value(_stored(node, name))


def in_words(node: Node, name: str) -> str | None:
    """For a value that nobody types, and so nobody could read."""
    describe: Any = {"cut": cuts.describe, "crop": crops.describe}.get(name)
    return describe(_stored(node, name)) if describe else None


@cache
def form_field(model: type[Node], name: str) -> forms.Field:
    if name in DRAGGED:
        return DRAGGED[name]
    if name in SECONDS_LABELS:
        return SecondsField(label=SECONDS_LABELS[name])
    field: forms.Field = forms.fields_for_model(model, [name])[name]
    return field


def save_field(node: Node, name: str, typed: str, seen: str) -> None:
    """Raises ValidationError or Conflict. Either way `node` is left as it is stored."""
    if name not in EDITABLE[level_of(node)]:
        raise ValidationError(_("This field cannot be edited."))
    value = form_field(type(node), name).clean(typed.replace("\r\n", "\n"))
    number = isinstance(value, int | float) and name not in SECONDS_LABELS
    if number and abs(value) > LARGEST_TYPED:
        raise ValidationError(_("That number is too large."))
    if isinstance(node, Item) and name == "cut":
        cuts.check_fits(node, value)
    else:
        node._meta.get_field(name).run_validators(value)  # type: ignore[union-attr]
    with transaction.atomic():
        node.refresh_from_db()
        if stamp(node, name) != seen and _stored(node, name) != value:
            raise Conflict
        if isinstance(node, Question) and name in CAT_PRICES:
            changed = copy(node)
            setattr(changed, name, value)
            changed.check_cat_prices()
        if isinstance(node, Item) and name == "crop":
            crops.keep_the_point(node, value)
        columns = dict(zip(CUT, value, strict=True)) if name == "cut" else {name: value}
        for column, content in columns.items():
            setattr(node, column, content)
        node.save(update_fields=list(columns))
        node.refresh_from_db(fields=list(columns))


def _stored(node: Node, name: str) -> Any:
    return tuple(getattr(node, end) for end in CUT) if name == "cut" else getattr(node, name)
