import sys

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path
from django.utils.http import escape_leading_slashes
from django.views import defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from jeopardy import outages


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "site/home.html")


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Our addresses end without a slash, but people type one."""
    bare_path = request.path_info.rstrip("/")
    if request.resolver_match is None and bare_path and is_valid_path(bare_path):
        target = escape_leading_slashes(escape_uri_path(bare_path))
        query = request.GET.urlencode()
        return HttpResponseRedirect(f"{target}?{query}" if query else target, preserve_request=True)
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """A failure outside any view, such as a session's, may be the database's too."""
    return outages.trouble_page(request, sys.exception()) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django blames the request when a session cannot be updated."""
    return outages.trouble_page(request, exception) or defaults.bad_request(request, exception)
