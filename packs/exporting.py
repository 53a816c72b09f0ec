"""Writing a pack to a file, whole or not at all."""

from pathlib import Path
from typing import IO

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from packs import draft, durable, models, renditions
from packs.draft import Refused
from packs.formats import native, sheet, siq
from packs.rows_to_draft import to_draft

FORMATS = {
    ".siq": gettext_lazy("SIGame pack"),
    ".zip": gettext_lazy("Our archive, with media"),
    ".json": gettext_lazy("Our JSON, without media"),
    ".csv": gettext_lazy("CSV table"),
    ".xlsx": gettext_lazy("Excel workbook"),
}


def losses(pack: draft.Pack, extension: str) -> list[str]:
    """What the format cannot hold of this very pack."""
    match _known(extension):
        case ".siq":
            return siq.losses(pack) + renditions.sigame_losses(pack)
        case ".zip":
            return []
        case ".json":
            return native.json_losses(pack)
        case _:
            return list(sheet.losses(pack))


def export(row: models.Pack, path: Path | str) -> list[str]:
    """Writes the format that the extension names, and gives its losses. Raises Refused."""
    path = Path(path)
    extension = _known(path.suffix)
    pack = to_draft(row)
    try:
        with durable.replacing(path) as unfinished, unfinished.open("xb") as stream:
            _write(pack, extension, stream)
    except OSError as error:
        message = _("“%(name)s” could not be written: %(cause)s.")
        raise Refused(message % {"name": path.name, "cause": error.strerror or error}) from error
    return losses(pack, extension)


def _known(extension: str) -> str:
    if extension.lower() not in FORMATS:
        message = _("The file's name must end in one of these: %(extensions)s.")
        raise Refused(message % {"extensions": ", ".join(FORMATS)})
    return extension.lower()


def _write(pack: draft.Pack, extension: str, stream: IO[bytes]) -> None:
    match extension:
        case ".siq":
            siq.write(renditions.for_sigame(pack), stream, Path(settings.MEDIA_ROOT))
        case ".zip":
            native.write_zip(pack, stream, Path(settings.MEDIA_ROOT))
        case ".json":
            native.write_json(pack, stream)
        case ".csv":
            sheet.write_csv(pack, stream)
        case ".xlsx":
            sheet.write_xlsx(pack, stream)
