"""What static/js/preparing.js talks to."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_http_methods

from packs.renditions import preparing
from packs.views.transfer.uploading import job_as_json, refusals_as_json
from packs.workers import jobs


@require_http_methods(["POST", "DELETE"])
@refusals_as_json
def job(request: HttpRequest, job_id: str) -> HttpResponse:
    if request.method == "DELETE":
        jobs.cancel(preparing.key(job_id))
        return JsonResponse({})
    return job_as_json(preparing.key(job_id))
