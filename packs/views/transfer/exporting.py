"""The export page and the downloads."""

import asyncio
import re
from collections.abc import AsyncIterator
from io import BytesIO
from pathlib import Path
from typing import IO, Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_safe

from packs import exporting, models, uploads
from packs.draft import Refused
from packs.formats import sheet
from packs.renditions import preparing
from packs.renditions.recipes import Recipe
from packs.rows_to_draft import to_draft
from packs.workers import pool
from packs.workers.whole_pack import study

BLOCK_BYTES = 256 * 1024
# File systems allow 255 bytes, and a character takes up to four.
LONGEST_NAME = 60
# Any truer type would have browsers rename a .siq to .zip.
CONTENT_TYPE = "application/octet-stream"


class Format(NamedTuple):
    extension: str
    label: str
    losses: list[str]


@require_safe
def export_page(request: HttpRequest, pk: int) -> HttpResponse:
    pack = get_object_or_404(models.Pack, pk=pk)
    return _page(request, pack, **preparing.card(request, _cuts(pack)))


@require_GET
def download(request: HttpRequest, pk: int, extension: str) -> HttpResponseBase:
    pack = get_object_or_404(models.Pack, pk=pk)
    if f".{extension}" not in exporting.FORMATS:
        raise Http404
    back = reverse("pack_export", args=[pk])
    if extension == "siq" and (page := preparing.waiting_page(request, _cuts(pack), back)):
        return page
    try:
        with uploads.disk_explained():
            path = uploads.new_folder() / f"pack.{extension}"
            try:
                pool.run(exporting.export, pack, path)
                size, file = path.stat().st_size, path.open("rb")
            finally:
                # The open file outlives its name, so even a dropped download leaves nothing.
                uploads.discard(path.parent.name)
    except Refused as refusal:
        return _page(request, pack, str(refusal), status=422)
    response = StreamingHttpResponse(_blocks(file, path), content_type=CONTENT_TYPE)
    response["Content-Length"] = size
    return _as_attachment(response, str(pack), extension)


@require_safe
def sheet_template(request: HttpRequest, extension: str) -> HttpResponseBase:
    writers = {"csv": sheet.write_csv, "xlsx": sheet.write_xlsx}
    if extension not in writers:
        raise Http404
    content = BytesIO()
    writers[extension](sheet.template(), content)
    response = HttpResponse(content.getvalue(), content_type=CONTENT_TYPE)
    return _as_attachment(response, _("My pack"), extension)


def _cuts(pack: models.Pack) -> list[Recipe]:
    return [recipe for recipe in preparing.recipes_of(pack) if recipe.partial]


def _page(
    request: HttpRequest, pack: models.Pack, refusal: str = "", status: int = 200, **more: Any
) -> HttpResponse:
    context = {"pack": pack, "formats": study(_formats, pack), "refusal": refusal, **more}
    return render(request, "packs/transfer/export.html", context, status=status)


def _formats(row: models.Pack) -> list[Format]:
    pack = to_draft(row)
    return [
        Format(extension.removeprefix("."), str(label), exporting.losses(pack, extension))
        for extension, label in exporting.FORMATS.items()
    ]


async def _blocks(file: IO[bytes], path: Path) -> AsyncIterator[bytes]:
    """Asynchronous, because Django reads a plain iterator into memory before sending any of it."""
    try:
        while block := await asyncio.to_thread(file.read, BLOCK_BYTES):
            yield block
    finally:
        # Freeing a large file takes the disk a while.
        await asyncio.to_thread(file.close)
        # Windows removes no file while it is open.
        uploads.discard(path.parent.name)


def _as_attachment(response: HttpResponseBase, title: str, extension: str) -> HttpResponseBase:
    name = _file_name(title, extension)
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response


def _file_name(title: str, extension: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in title)
    stem = re.sub(r'[\s"%*/:<>?\\|]+', " ", printable)[:LONGEST_NAME].strip(" .")
    return f"{stem or 'pack'}.{extension}"
