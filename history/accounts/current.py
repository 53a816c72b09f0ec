"""Whose account a request comes from."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from history.accounts.models import Account

View = Callable[..., HttpResponse]


def account_of(request: HttpRequest) -> Account | None:
    if not request.user.is_authenticated:
        return None
    return getattr(request.user, "account", None)


def account_required(view: View) -> View:
    """Sends a visitor to sign in, or to choose a nickname, and then back."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if account_of(request):
            return view(request, *args, **kwargs)
        page = "account_nickname" if request.user.is_authenticated else "account_login"
        # A form's or a fragment's address is no page to come back to.
        came_from = _within_site(request, request.headers.get("Referer", ""))
        if "HX-Request" in request.headers:
            return HttpResponseClientRedirect(leading_on(page, came_from))
        back = request.get_full_path() if request.method == "GET" else came_from
        return HttpResponseRedirect(leading_on(page, back))

    return guarded


def next_url(request: HttpRequest) -> str:
    return _within_site(request, request.POST.get("next") or request.GET.get("next", ""))


def leading_on(page: str, then: str) -> str:
    return reverse(page, query={"next": then} if then else None)


def _within_site(request: HttpRequest, url: str) -> str:
    is_ours = url_has_allowed_host_and_scheme(url, allowed_hosts=request.get_host())
    return url if is_ours and url.isprintable() else ""
