"""The part of a picture that is shown. A point answer is measured on that part."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict, astuple

from packs.draft import Crop
from packs.line_lists import join_lines, split_lines
from packs.models import Item, Question
from packs.validation import POINT

WHOLE = Crop()
LEAST_SHARE = 0.01

Stored = dict[str, float] | None


class CropField(forms.CharField):
    """Left, top, right and bottom in shares of the picture: "0,0,1,1" is all of it."""

    def prepare_value(self, value: Stored) -> str:
        return ",".join(f"{edge:g}" for edge in astuple(_read(value)))

    def clean(self, value: Any) -> Stored:
        share = forms.FloatField(min_value=0, max_value=1)
        edges = [share.clean(edge) for edge in super().clean(value).split(",")]
        if len(edges) != 4 or min(edges[2] - edges[0], edges[3] - edges[1]) < LEAST_SHARE:
            raise ValidationError(_("Nothing would be left of the picture."))
        crop = Crop(left=edges[0], top=edges[1], right=edges[2], bottom=edges[3])
        return None if crop == WHOLE else asdict(crop)


def describe(stored: Stored) -> str:
    if not stored:
        return str(_("Whole picture"))
    width, height = _size(_read(stored))
    return f"{width:.0%} × {height:.0%}"


def pointed_at(question: Question) -> Item | None:
    """The picture that players point at is the question's last."""
    return question.items.filter(part=Item.Section.QUESTION, kind=Item.Kind.IMAGE).last()


def keep_the_point(picture: Item, stored: Stored) -> None:
    """Keeps the right spot and its tolerance on the same detail, as the crop becomes `stored`."""
    question = picture.question
    if question.answer_kind != Question.AnswerKind.POINT or picture != pointed_at(question):
        return
    old, new = _read(picture.crop), _read(stored)
    question.right = join_lines(
        _moved(answer, old, new) if POINT.fullmatch(answer) else answer
        for answer in split_lines(question.right)
    )
    question.deviation = round(question.deviation * _size(old)[1] / _size(new)[1], 4)
    question.save(update_fields=["right", "deviation"])


def _moved(point: str, old: Crop, new: Crop) -> str:
    """A point is across, down, and perhaps the picture's width over its height."""
    across, down, *shape = map(float, point.split(","))
    (old_width, old_height), (width, height) = _size(old), _size(new)
    across = round((old.left + across * old_width - new.left) / width, 4)
    down = round((old.top + down * old_height - new.top) / height, 4)
    if not (0 <= across <= 1 and 0 <= down <= 1):
        raise ValidationError(_("The right spot would be cut off. Move the frame or the spot."))
    shape = [round(ratio * width / old_width * old_height / height, 4) for ratio in shape]
    return ",".join(f"{abs(number):g}" for number in (across, down, *shape))


def _read(stored: Stored) -> Crop:
    return Crop(**stored or {})


def _size(crop: Crop) -> tuple[float, float]:
    return crop.right - crop.left, crop.bottom - crop.top
