"""The two ways to become the host: the printed link, and a password."""

from typing import Any

from allauth.core import ratelimit
from django.conf import settings
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import login
from django.contrib.auth.views import LoginView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render, resolve_url
from django.utils.crypto import constant_time_compare
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from jeopardy import access


@require_safe
@never_cache
def with_key(request: HttpRequest, key: str) -> HttpResponse:
    if not constant_time_compare(key, access.host_key()):
        return render(request, "site/host_only.html", {"wrong_key": True}, status=403)
    host = access.host_user()
    # Signing in again would change the CSRF token under the host's other tabs.
    if request.user != host:
        login(request, host)
    target = request.GET.get("next", "")
    is_safe = url_has_allowed_host_and_scheme(target, allowed_hosts=request.get_host())
    return HttpResponseRedirect(target if is_safe else resolve_url(settings.LOGIN_REDIRECT_URL))


class PasswordForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        # Counted before the slow hash, or guesses sent together would all get through.
        if not ratelimit.consume(self.request, action="host_password"):
            raise ValidationError(_("Too many wrong passwords. Try again in a minute."))
        cleaned = super().clean()
        if self.get_user():
            ratelimit.clear(self.request, action="host_password")
        return cleaned


with_password = LoginView.as_view(
    template_name="site/sign_in.html",
    authentication_form=PasswordForm,
    initial={"username": access.HOST_USERNAME},
)
