"""From a finished upload to a logo or a tune that the host can give to a room."""

from functools import partial
from pathlib import Path
from typing import Literal

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from packs import media, renditions, uploads
from packs.draft import Refused
from packs.renditions.recipes import UPLOADED, Recipe, explain
from packs.views.transfer.uploading import job_as_json, refusals_as_json
from packs.workers import jobs
from packs.workers.pool import Progress
from rooms.storage import evenings

Kind = Literal["image", "audio"]

# A sound in the box of an upload is refused if it has been cut short.
RECIPES = {
    "image": Recipe("", "image", box=(1280, 1080)),
    "audio": Recipe("", "audio", box=UPLOADED),
}


@require_POST
@refusals_as_json
def take(request: HttpRequest, upload_id: str, kind: Kind) -> HttpResponse:
    """The first request starts the conversion. Each gives its `progress`, and the last a `file`."""
    key = f"convert:{upload_id}"
    if jobs.find(key) is None:
        jobs.direct(key, partial(_keep, uploads.finished(upload_id, "media"), kind))
    return job_as_json(key)


def _keep(upload: uploads.Upload, kind: Kind, progress: Progress) -> dict[str, str]:
    try:
        with uploads.disk_explained():
            result = _converted(upload, kind, progress)
            evenings.sweep()
            file = evenings.move_in(result, media.identify_file(result, kind)[0])
    finally:
        uploads.discard(upload.id)
    return {"file": file, "name": upload.name}


def _converted(upload: uploads.Upload, kind: Kind, progress: Progress) -> Path:
    """Of a video, music takes only the sound."""
    extension, found = media.identify_file(upload.path, kind)
    if (found == "image") != (kind == "image"):
        raise _wrong_kind(upload, kind)
    if extension == "svg":
        return upload.path
    made = renditions.converted(upload.path, RECIPES[kind], upload.path.parent, progress)
    if made.fault == "damaged" and extension == media.UNKNOWN:
        raise _wrong_kind(upload, kind)
    if made.fault:
        raise Refused(explain(made, upload.name))
    return upload.path.with_name(made.name or upload.path.name)


def _wrong_kind(upload: uploads.Upload, kind: Kind) -> Refused:
    if kind == "image":
        text = _("“%(name)s” is not a picture. Choose a photo, or a PNG, JPEG or SVG file.")
    else:
        text = _("“%(name)s” is not music. Choose an MP3, M4A, WAV or other sound file.")
    return Refused(text % {"name": upload.name})
