"""What static/js/upload.js talks to."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from packs import uploads
from packs.draft import Refused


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
        uploads.discard(upload_id)
        return JsonResponse({})
    try:
        offset = int(request.GET.get("offset", ""))
    except ValueError:
        offset = -1
    # Not `request.body`, which would keep the slice until the request is collected as garbage.
    uploads.write(upload_id, offset, request.read())
    return JsonResponse({})
