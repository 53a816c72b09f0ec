"""allauth's two Google views, imported on first use: they bring requests and jwt with them."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.module_loading import import_string
from django.views.decorators.http import require_GET, require_POST

from history.accounts.current import View
from history.accounts.views.entrance import for_visitors


def _from_allauth(name: str) -> View:
    def view(request: HttpRequest) -> HttpResponse:
        if not settings.GOOGLE_SIGN_IN:
            raise Http404
        theirs: View = import_string(f"allauth.socialaccount.providers.google.views.{name}")
        return theirs(request)

    return for_visitors(view)


leave = require_POST(_from_allauth("oauth2_login"))
come_back = require_GET(_from_allauth("oauth2_callback"))
