"""Characters as images."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from history import characters

YEAR_SECONDS = 365 * 24 * 60 * 60


@require_safe
@cache_control(public=True, max_age=YEAR_SECONDS, immutable=True)
def portrait(request: HttpRequest, code: str) -> HttpResponse:
    character = characters.from_code(code)
    if character is None:
        raise Http404
    return HttpResponse(character.svg(), content_type="image/svg+xml")
