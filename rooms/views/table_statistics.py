from django.http import Http404, HttpRequest, HttpResponse


def page(request: HttpRequest, code: str) -> HttpResponse:
    raise Http404
