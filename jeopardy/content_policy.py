"""The content security policy of our pages."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from rooms.telegram import MiniAppPage

# Packs link to pictures, clips and pages elsewhere.
PACK_SOURCES = "'self' http: https: data:"
PAGE_POLICY = "; ".join(
    [
        "default-src 'self'",
        "script-src 'self'",
        "style-src 'self'",
        f"img-src {PACK_SOURCES}",
        f"media-src {PACK_SOURCES}",
        f"frame-src {PACK_SOURCES}",
        "object-src 'none'",
        "base-uri 'none'",
        "frame-ancestors 'self'",
    ]
)
TELEGRAM_CLIENTS = " ".join(
    f"https://{name}.telegram.org" for name in ("web", "weba", "webk", "webz")
)
MINI_APP_POLICY = PAGE_POLICY.replace(
    "frame-ancestors 'self'", f"frame-ancestors {TELEGRAM_CLIENTS}"
)
GOOGLE = "https://accounts.google.com"

# A policy has no way to write an IPv6 address.
POLICY_HOST = re.compile(r"[a-zA-Z0-9.-]+(:[0-9]+)?")


class ContentPolicyMiddleware(MiddlewareMixin):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        host = request.headers.get("Host", "")
        # Safari before 15.4 does not count sockets as 'self'.
        sockets = f" ws://{host} wss://{host}" if POLICY_HOST.fullmatch(host) else ""
        # Browsers hold the redirect after a form to form-action too.
        offers_google = settings.GOOGLE_SIGN_IN and request.path_info.startswith("/account/")
        forms = f" {GOOGLE}" if offers_google else ""
        sources = MINI_APP_POLICY if isinstance(response, MiniAppPage) else PAGE_POLICY
        policy = f"{sources}; form-action 'self'{forms}; connect-src 'self'{sockets}"
        if response.has_header("Content-Security-Policy") and "X-Frame-Options" in response:
            # An upload has a policy of its own, and a question must still be able to frame it.
            response["Content-Security-Policy"] += "; frame-ancestors 'self'"
        response.setdefault("Content-Security-Policy", policy)
        return response
