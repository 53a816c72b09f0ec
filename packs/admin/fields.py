"""Form fields for durations and uploads, and the preview of what was uploaded."""

from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.template.defaultfilters import filesizeformat
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from packs import draft, media, models
from packs.limits import check_media_size

LONGEST_SECONDS = 24 * 60 * 60


class SecondsField(forms.FloatField):
    """Shows seconds and gives milliseconds. Blank is 0."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, min_value=0, max_value=LONGEST_SECONDS, **kwargs)

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, int):
            return value
        return f"{value / 1000:.3f}".rstrip("0").removesuffix(".") if value else ""

    def clean(self, value: Any) -> int:
        return round((super().clean(value) or 0) * 1000)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(initial / 1000 if initial else None, data)


def upload_hint() -> str:
    limit = min(settings.MAX_MEDIA_BYTES, settings.MAX_BODY_BYTES)
    return _("Up to %(size)s in one save.") % {"size": filesizeformat(limit)}


def check_upload(upload: Any, claimed: draft.ItemKind) -> draft.ItemKind:
    """Gives the kind that the content turns out to be."""
    try:
        check_media_size(upload.name, upload.size)
    except draft.Refused as refusal:
        raise ValidationError(str(refusal)) from refusal
    extension, kind = media.identify(upload.read(media.HEAD_BYTES), claimed)
    upload.seek(0)
    if extension == media.UNKNOWN:
        raise ValidationError(_("This file is not a picture, a sound or a video."))
    return kind


def save_upload(upload: Any, kind: draft.ItemKind, pack: models.Pack) -> models.MediaFile:
    return pack.files.create(path=media.save(upload, upload.name, kind).path)


def preview(kind: str, file: models.MediaFile | None, name: str) -> str:
    present = file is not None and file.location.is_file()
    url = f"{settings.MEDIA_URL}{file}" if present else ""
    return render_to_string("admin/packs/preview.html", {"kind": kind, "url": url, "name": name})
