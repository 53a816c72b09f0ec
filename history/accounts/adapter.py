"""Where allauth's behaviour is ours to decide."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from history.accounts import users
from history.accounts.current import account_of, leading_on


def refusal(request: HttpRequest, reason: str, status: int = 403) -> HttpResponse:
    return render(request, "accounts/refusal.html", {"reason": reason}, status=status)


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": _("Wrong nickname or password."),
        "too_many_login_attempts": _("Too many wrong passwords. Try again in a minute."),
        "enter_current_password": _("This is not your current password."),
    }

    def new_user(self, request: HttpRequest) -> User:
        return users.new_guest()

    def pre_login(self, request: HttpRequest, user: User, **kwargs: Any) -> HttpResponse | None:
        """Every way in passes here: the password, the link and Google."""
        if users.is_host(user):
            return refusal(request, gettext("A host signs in with the host’s link or password."))
        if not user.is_active:
            return refusal(request, gettext("The host has switched this account off."))
        return None

    def post_login(self, request: HttpRequest, user: User, **kwargs: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **kwargs)
        if account_of(request):
            return response
        return HttpResponseRedirect(leading_on("account_nickname", response["Location"]))

    def get_login_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_home")

    get_signup_redirect_url = get_password_change_redirect_url = get_login_redirect_url

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """allauth's messages would wait unseen, and turn up later in the editor or the admin."""

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        """allauth counts apart for each Host header, and we answer under any home name."""
        return credentials["username"]
