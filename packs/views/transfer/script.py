"""The host's script: the whole pack on paper."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.http import require_safe

from packs import models, renditions
from packs.renditions import preparing
from packs.rows_to_draft import to_draft
from packs.workers.whole_pack import study


@require_safe
def host_script(request: HttpRequest, pk: int) -> HttpResponse:
    pack = get_object_or_404(models.Pack, pk=pk)
    pictures = (recipe for recipe in preparing.recipes_of(pack) if recipe.kind == "image")
    if page := preparing.waiting_page(request, pictures, reverse("pack_export", args=[pk])):
        return page
    return render(
        request, "packs/transfer/script.html", {"row": pack, "script": study(_script, pack)}
    )


def _script(pack: models.Pack) -> str:
    shown = renditions.for_paper(to_draft(pack))
    context = {"pack": shown, "title": str(pack), "media_url": settings.MEDIA_URL}
    return render_to_string("packs/transfer/script/pack.html", context)
