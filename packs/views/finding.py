"""The page that finds packs in online catalogues."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe


@require_safe
def find_page(request: HttpRequest) -> HttpResponse:
    return render(request, "packs/find/page.html")
