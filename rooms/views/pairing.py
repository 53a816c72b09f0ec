"""Hosting from a phone. Of these pages, the site's access rules open only `accept` to guests."""

from django.contrib.auth import login
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.engine.catalog import GAMES
from rooms import invites
from rooms.access import keys, pairing
from rooms.models import Pairing, Room


@require_POST
@never_cache
def offer(request: HttpRequest, code: str) -> HttpResponse:
    """The link signs the host in, so it names the tunnel only when the host asks for that."""
    get_object_or_404(Room.objects.only("pk"), code=code)
    assert isinstance(request.user, User)
    offered, token = pairing.offer(request.user, code)
    invite = invites.current()
    by_tunnel = request.POST.get("way") == "tunnel" and bool(invite.public_url)
    base_url = invite.public_url if by_tunnel else invite.local_url
    context = {
        "code": code,
        "pairing": offered,
        "link": base_url + reverse("pair", args=[token]),
        "invite": invite,
        "by_tunnel": by_tunnel,
    }
    return render(request, "rooms/pairing/offer.html", context)


@require_http_methods(["GET", "DELETE"])
@never_cache
def progress(request: HttpRequest, code: str, pk: str) -> HttpResponse:
    offers = Pairing.objects.filter(code=code, pk=pk)
    if request.method == "DELETE":
        offers.filter(used=False).delete()
    offered = offers.first()
    if offered and pairing.is_open(offered):
        return JsonResponse({"state": "waiting"})
    if offers.filter(used=True).exists():
        tv = f"{reverse('laptop_tv', args=[code])}?key={keys.tv_key(code)}"
        return JsonResponse({"state": "paired", "tv": tv})
    return JsonResponse({"state": "expired"})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def accept(request: HttpRequest, token: str) -> HttpResponse:
    """Cameras and messengers fetch a link to preview it, so only the button spends the code."""
    offered = pairing.find(token)
    if offered and request.method == "POST" and pairing.spend(offered):
        # Signing in again would change the CSRF token under the host's other tabs.
        if request.user != offered.user:
            login(request, offered.user)
        return redirect("host_room", code=offered.code)
    if offered and pairing.is_open(offered):
        return render(request, "rooms/pairing/accept.html", {"code": offered.code})
    if offered and request.user.is_staff:
        return redirect("host_room", code=offered.code)
    return render(request, "rooms/pairing/spent.html", status=410)


@require_safe
def laptop_tv(request: HttpRequest, code: str) -> HttpResponse:
    """The host's own TV, with a way back to the host's screen."""
    room = get_object_or_404(Room.objects.only("game"), code=code, game__in=GAMES)
    context = {"code": code, "tv_page": f"play/{room.game}/pages/tv.html"}
    return render(request, "rooms/pairing/tv.html", context)
