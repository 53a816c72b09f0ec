"""Asking for a sign-in link, and following it."""

import logging

from allauth.account.utils import perform_login
from allauth.core import ratelimit
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from history.accounts import sign_in_links, users
from history.accounts.adapter import refusal
from history.accounts.current import leading_on, next_url
from history.accounts.forms import EmailForm
from history.accounts.views.entrance import for_visitors

logger = logging.getLogger(__name__)


@never_cache
@for_visitors
def ask(request: HttpRequest) -> HttpResponse:
    _need_mail()
    form = EmailForm(request.POST if request.method == "POST" else None)
    status = _send(request, form) if form.is_valid() else 200
    if form.is_valid():
        return HttpResponseRedirect(leading_on("account_link_sent", next_url(request)))
    context = {"form": form, "next": next_url(request)}
    return render(request, "accounts/email.html", context, status=status)


@for_visitors
def sent(request: HttpRequest) -> HttpResponse:
    _need_mail()
    return render(request, "accounts/sent.html", {"next": next_url(request)})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def follow(request: HttpRequest) -> HttpResponse:
    """Mail scanners fetch every link, so only the button spends it."""
    _need_mail()
    key = request.GET.get("key", "")
    if users.is_host(request.user):
        return refusal(request, _("This browser is the host’s. Open the link in another one."))
    if request.method != "POST" and sign_in_links.is_good(key):
        return render(request, "accounts/link.html")
    if request.method == "POST" and (spent := sign_in_links.spend(key)):
        user, wanted = spent
        response: HttpResponse = perform_login(request, user, redirect_url=wanted)
        return response
    return render(request, "accounts/spent.html", status=410)


def _send(request: HttpRequest, form: EmailForm) -> int:
    """Returns the page's status, and adds any failure to the form."""
    email = form.cleaned_data["email"]
    if not ratelimit.consume(request, action="request_login_code", key=email):
        form.add_error(None, _("Too many letters. Use one that has come, or try again later."))
        return 429
    try:
        sign_in_links.send(email, next_url(request))
    except ValueError:
        form.add_error("email", _("A letter cannot be sent to this address."))
    except OSError as error:
        # The error's text may hold the address.
        cause = getattr(error, "smtp_code", None) or error.strerror or ""
        logger.error("EMAIL_URL: a letter was not sent: %s %s", type(error).__name__, cause)
        message = _("The letter could not be sent. Check the address, or try again later.")
        form.add_error(None, message)
        return 503
    return 200


def _need_mail() -> None:
    if not settings.EMAIL_LINKS:
        raise Http404
