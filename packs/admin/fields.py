"""Uploads in a form, and the preview of what was uploaded."""

from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from packs import attaching, draft, media, models, unclaimed_media, uploads
from packs.limits import check_file_size
from packs.renditions import storage
from packs.renditions.recipes import Made, Recipe


def upload_hint() -> str:
    limit = min(settings.MAX_MEDIA_BYTES, settings.MAX_BODY_BYTES)
    return _("Up to %(size)s in one save.") % {"size": filesizeformat(limit)}


def convert_uploads(request: HttpRequest) -> None:
    """Swaps each uploaded file for what it converts to, or marks it for `check_upload`."""
    for field in list(request.FILES):
        upload: Any = request.FILES[field]
        # Django refuses an empty file itself. A web page is one only if its fragment says so.
        as_page = request.POST.get(f"{field.removesuffix('upload')}kind") == "html"
        if hasattr(upload, "refusal") or not upload.size or as_page:
            continue
        try:
            content = _converted(upload)
        except draft.Refused as refusal:
            upload.refusal = str(refusal)
        else:
            upload.close()
            request.FILES[field] = SimpleUploadedFile(upload.name, content)


def _converted(chosen: Any) -> bytes:
    upload = uploads.begin(chosen.name, chosen.size, "media")
    try:
        uploads.write(upload.id, 0, chosen.read())
        return upload.path.with_name(
            attaching.convert(upload).name or upload.path.name
        ).read_bytes()
    finally:
        uploads.discard(upload.id)


def check_upload(upload: Any, claimed: draft.ItemKind) -> draft.ItemKind:
    """Gives the kind that the content turns out to be."""
    if hasattr(upload, "refusal"):
        raise ValidationError(upload.refusal)
    try:
        check_file_size(upload.name, upload.size)
    except draft.Refused as refusal:
        raise ValidationError(str(refusal)) from refusal
    extension, kind = media.identify(upload.read(media.HEAD_BYTES), claimed)
    upload.seek(0)
    if extension == media.UNKNOWN:
        raise ValidationError(_("This file is not a picture, a sound or a video."))
    return kind


def save_upload(upload: Any, kind: draft.ItemKind, pack: models.Pack) -> models.MediaFile:
    path = media.save(upload, upload.name, kind).path
    transaction.on_commit(lambda: unclaimed_media.forget([path]))
    return pack.files.create(path=path)


def preview(kind: Any, file: models.MediaFile | None, name: str) -> str:
    url = ""
    if file is not None and file.location.is_file():
        recipe = Recipe(file.path, kind)
        made = storage.find(recipe) or Made(kind)
        url = settings.MEDIA_URL + storage.path(recipe, made)
    return render_to_string("admin/packs/preview.html", {"kind": kind, "url": url, "name": name})
