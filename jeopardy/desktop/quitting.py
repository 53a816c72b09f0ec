"""The host's way to stop the server without finding its terminal."""

import signal
import threading

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from rooms.consumers import registry

# For the last page to reach the browser.
FAREWELL_SECONDS = 1

is_service = False


def is_offered() -> bool:
    """A service, a public site or a cluster is stopped by whatever started it."""
    return not (is_service or settings.HTTPS or settings.REDIS_URL)


@never_cache
def quit_page(request: HttpRequest) -> HttpResponse:
    if not is_offered():
        raise Http404
    if request.method != "POST":
        return render(request, "site/quit.html", {"in_play": bool(registry.watched())})
    threading.Timer(FAREWELL_SECONDS, signal.raise_signal, [signal.SIGINT]).start()
    return render(request, "site/quit_done.html")
