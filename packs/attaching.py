"""From a finished upload to a media file of a pack. Only what it was converted to is kept."""

from pathlib import Path
from typing import NamedTuple

import msgspec
from django.db import DatabaseError
from django.utils.translation import gettext as _
from msgspec.structs import replace

from packs import media, models, renditions, unclaimed_media, uploads
from packs.draft import ItemKind, Refused
from packs.renditions import storage
from packs.renditions.recipes import UPLOADED, Made, Recipe, explain
from packs.workers.pool import Progress

# The content decides. A name only tells a page from plain text, and sound from video where the
# first bytes do not.
SOUND_NAMES = ".ac3 .aif .aiff .amr .ape .au .caf .dts .m4a .mka .mp3 .mpc .tta .weba .wma .wv"
KIND_BY_NAME: dict[str, ItemKind] = {".htm": "html", ".html": "html"}
KIND_BY_NAME |= dict.fromkeys(SOUND_NAMES.split(), "audio")


class Attached(NamedTuple):
    """`title` is "Artist — Title" from a clip's tags, or as much of it as they have."""

    file: models.MediaFile
    kind: ItemKind
    name: str
    title: str = ""


def store_upload(pack: models.Pack, upload_id: str) -> Attached:
    """Uses the upload up, or raises Refused. Unless `convert` has run, it may wait long."""
    try:
        upload = uploads.finished(upload_id, "media")
        made = convert(upload)
        result = upload.path.with_name(made.name or upload.path.name)
        with uploads.disk_explained():
            path = media.move_in(result, media.identify_file(result, made.kind)[0])
    finally:
        uploads.discard(upload_id)
    try:
        # A clip is its own rendition. A picture is kept larger than the screens get it.
        if made.kind != "image":
            with uploads.disk_explained():
                storage.keep(Recipe(path, made.kind), replace(made, name=""), result.parent)
        file = pack.files.create(path=path)
    except (DatabaseError, Refused) as error:
        media.remove(path)
        raise Refused(_("The file could not be saved: %(cause)s.") % {"cause": error}) from error
    unclaimed_media.forget([path])
    return Attached(file, made.kind, upload.name, made.title)


def convert(upload: uploads.Upload, progress: Progress = lambda share: None) -> Made:
    """Leaves the result beside the upload, and does the work once. Raises Refused."""
    lock, record = upload.path.with_name("lock"), upload.path.with_name("made.json")
    with uploads.disk_explained(), storage.turn(lock, lambda: progress(0)):
        if not record.exists():
            record.write_bytes(msgspec.json.encode(_converted(upload, progress)))
        return msgspec.json.decode(record.read_bytes(), type=Made)


def _converted(upload: uploads.Upload, progress: Progress) -> Made:
    claimed = KIND_BY_NAME.get(Path(upload.name).suffix.lower(), "video")
    extension, kind = media.identify_file(upload.path, claimed)
    if extension in ("html", "svg"):
        return Made(kind)
    recipe = Recipe("", kind, box=UPLOADED)
    made = renditions.converted(upload.path, recipe, upload.path.parent, progress)
    if made.fault == "damaged" and extension == media.UNKNOWN:
        raise Refused(_("This file is not a picture, a sound or a video."))
    if made.fault:
        raise Refused(explain(made, upload.name))
    return made
