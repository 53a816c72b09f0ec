"""What static/js/upload.js and preparing.js talk to."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from packs import attaching, uploads
from packs.draft import Refused
from packs.renditions import preparing
from packs.workers import jobs
from packs.workers.pool import Progress

# An answer that waits this long for the end spares a small file the next poll.
POLL_SECONDS = 0.3


class AnnouncementForm(forms.Form):
    name = forms.CharField(required=False)
    size = forms.IntegerField(min_value=0, max_value=2**53)
    purpose = forms.ChoiceField(choices=[("media", "media"), ("pack", "pack")])


def refusals_as_json(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Refused as refusal:
            return JsonResponse({"error": str(refusal)}, status=400)

    return answer


@require_POST
@refusals_as_json
def begin(request: HttpRequest) -> HttpResponse:
    form = AnnouncementForm(request.POST)
    if not form.is_valid():
        raise Refused(_("The file did not arrive whole. Send it again."))
    upload = uploads.begin(**form.cleaned_data)
    return JsonResponse(
        {
            "id": upload.id,
            "url": reverse("upload", args=[upload.id]),
            "slice_bytes": uploads.slice_bytes(),
        }
    )


@require_http_methods(["PUT", "DELETE"])
@refusals_as_json
def receive(request: HttpRequest, upload_id: str) -> HttpResponse:
    if request.method == "DELETE":
        for step in ("convert", "read", "save"):
            jobs.cancel(f"{step}:{upload_id}")
        uploads.discard(upload_id)
        return JsonResponse({})
    try:
        offset = int(request.GET.get("offset", ""))
    except ValueError:
        offset = -1
    # Not `request.body`, which would keep the slice until the request is collected as garbage.
    uploads.write(upload_id, offset, request.read())
    return JsonResponse({})


@require_POST
@refusals_as_json
def convert(request: HttpRequest, upload_id: str) -> HttpResponse:
    """The first request starts the conversion. Each gives its `progress`, until there is none."""
    key = f"convert:{upload_id}"
    if jobs.find(key) is None:
        upload = uploads.finished(upload_id, "media")
        jobs.direct(key, partial(_convert, upload), partial(uploads.discard, upload_id))
    return job_as_json(key)


def _convert(upload: uploads.Upload, progress: Progress) -> None:
    attaching.convert(upload, progress)


@require_http_methods(["POST", "DELETE"])
@refusals_as_json
def prepare(request: HttpRequest, job_id: str) -> HttpResponse:
    if request.method == "DELETE":
        jobs.cancel(preparing.key(job_id))
        return JsonResponse({})
    return job_as_json(preparing.key(job_id))


def job_as_json(key: str) -> JsonResponse:
    job = jobs.wait(key, POLL_SECONDS)
    if job is None:
        raise Refused(_("Something went wrong on the server. Try again."))
    if job.refusal:
        raise Refused(job.refusal)
    return JsonResponse((job.result or {}) if job.ended else {"progress": job.progress})
