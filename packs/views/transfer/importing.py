"""The import page, the job behind it, and the report that it ends on."""

import re
from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from packs import formats, models, uploads
from packs.draft import Refused
from packs.formats.sheet.layouts import Unclear
from packs.importing import import_all
from packs.renditions import preparing
from packs.report import report
from packs.views.transfer.previewing import ask_for_columns, preview
from packs.views.transfer.uploading import refusals_as_json
from packs.workers import jobs
from packs.workers.pool import Progress
from packs.workers.whole_pack import study

Outcome = dict[str, str]


@require_safe
def import_page(request: HttpRequest) -> HttpResponse:
    return render(request, "packs/transfer/import.html", {"limit": settings.MAX_ARCHIVE_BYTES})


@require_http_methods(["GET", "POST"])
@refusals_as_json
def import_job(request: HttpRequest, upload_id: str) -> HttpResponse:
    """POST starts and GET asks. Both give `progress` until there is a `preview` or a `url`.

    A POST after a preview reads the file again by its `columns`, and saves it if `confirmed`.
    """
    reading, saving = jobs.find(f"read:{upload_id}"), jobs.find(f"save:{upload_id}")
    job = saving or reading
    if request.method == "POST" and (job is None or "preview" in (job.result or {})):
        confirmed = bool(request.POST.get("confirmed"))
        if not confirmed:
            jobs.forget(f"read:{upload_id}")
        job = jobs.start(
            f"{'save' if confirmed else 'read'}:{upload_id}",
            _bring_in,
            uploads.finished(upload_id, "pack"),
            request.POST.getlist("columns"),
            confirmed,
            on_failure=partial(uploads.discard, upload_id),
        )
    if job is None:
        raise Refused(_("The uploaded file is no longer on the server. Send it again."))
    if not job.ended:
        return JsonResponse({"progress": job.progress})
    if job.refusal:
        raise Refused(job.refusal)
    return JsonResponse(job.result)


def _bring_in(
    upload: uploads.Upload, columns: list[str], confirmed: bool, progress: Progress
) -> Outcome:
    if not confirmed:
        try:
            with formats.read(upload.path, upload.name, columns) as source:
                if source.needs_preview:
                    return {"preview": preview(source)}
        except Unclear as unclear:
            return {"preview": ask_for_columns(upload.name, unclear)}
    first, *others = import_all(upload.path, upload.name, columns=columns, progress=progress)
    uploads.discard(upload.id)
    url = reverse("pack_report", args=[first.pk])
    return {"url": f"{url}?last={others[-1].pk}" if others else url}


@require_safe
def report_page(request: HttpRequest, pk: int) -> HttpResponse:
    pack = get_object_or_404(models.Pack, pk=pk)
    others = models.Pack.objects.none()
    if re.fullmatch(r"[0-9]{1,18}", last := request.GET.get("last", "")):
        others = models.Pack.objects.filter(pk__gt=pk, pk__lte=last, source_name=pack.source_name)
    waiting = preparing.card(request, preparing.recipes_of(pack))
    context = {"pack": pack, "report": study(report, pack), "others": others.order_by("pk")}
    return render(request, "packs/transfer/report.html", context | waiting)
