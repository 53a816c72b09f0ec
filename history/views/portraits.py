from django.http import HttpRequest, HttpResponse

from history.characters import Character


def portrait(request: HttpRequest, code: str) -> HttpResponse:
    return HttpResponse(Character(code).svg(), content_type="image/svg+xml")
