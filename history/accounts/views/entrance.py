"""Signing up, in and out with allauth's own views."""

from functools import wraps
from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse

from history.accounts import forms
from history.accounts.current import View, account_of, leading_on, next_url


def for_visitors(view: View) -> View:
    """Whoever is signed in stays who they are. So the host keeps the host's session."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not request.user.is_authenticated:
            return view(request)
        if account_of(request):
            return HttpResponseRedirect(next_url(request) or reverse("account_home"))
        return HttpResponseRedirect(leading_on("account_nickname", next_url(request)))

    return guarded


class OtherWays:
    request: HttpRequest

    @property
    def extra_context(self) -> dict[str, Any]:
        return {
            "next": next_url(self.request),
            "by_email": settings.EMAIL_LINKS,
            "by_google": settings.GOOGLE_SIGN_IN,
        }


class SignIn(OtherWays, allauth.LoginView):  # type: ignore[misc]
    form_class = forms.LoginForm
    template_name = "accounts/sign_in.html"


class SignUp(OtherWays, allauth.SignupView):  # type: ignore[misc]
    form_class = forms.SignupForm
    template_name = "accounts/sign_up.html"

    def form_valid(self, form: forms.SignupForm) -> Any:
        try:
            return super().form_valid(form)
        except IntegrityError:
            form.add_error("username", forms.TAKEN)
            return self.form_invalid(form)


sign_in = for_visitors(SignIn.as_view())
sign_up = for_visitors(SignUp.as_view())
sign_out = allauth.LogoutView.as_view(template_name="accounts/sign_out.html")
