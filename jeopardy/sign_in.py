"""The two ways to become the host: the printed link, and a password."""

from typing import Any

from django.conf import settings
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth import login
from django.contrib.auth.views import LoginView
from django.core.cache import cache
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
        tries = f"wrong-passwords:{self.request.META.get('REMOTE_ADDR')}"
        # Counted before the slow hash, or guesses sent together would all get through.
        if _count(tries) > settings.MAX_WRONG_PASSWORDS_A_MINUTE:
            raise ValidationError(_("Too many wrong passwords. Try again in a minute."))
        cleaned = super().clean()
        if self.get_user():
            cache.delete(tries)
        return cleaned


def _count(key: str) -> int:
    cache.add(key, 0, timeout=60)
    try:
        count = cache.incr(key)
    except ValueError:
        return _count(key)
    # If the key ran out just now, Redis has made it again with no time limit.
    if count == 1:
        cache.touch(key, timeout=60)
    return count


with_password = LoginView.as_view(
    template_name="site/sign_in.html",
    authentication_form=PasswordForm,
    initial={"username": access.HOST_USERNAME},
)
