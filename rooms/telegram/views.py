"""The Mini App's pages, which use no cookie, and the host's invitation to a group."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from rooms import telegram
from rooms.clock import calendar_ms
from rooms.invites import public_url
from rooms.models import Room, TelegramChat
from rooms.screens.words import language_of
from rooms.telegram import bindings, init_data, outbox

GROUPS = TelegramChat.objects.filter(number__lt=0, reachable=True).order_by("title")


class InvitationForm(forms.Form):
    group = forms.ModelChoiceField(
        GROUPS,
        label=gettext_lazy("Group"),
        empty_label=None,
        widget=forms.Select({"class": "field"}),
    )


@require_safe
def entrance(request: HttpRequest) -> HttpResponse:
    _check_on()
    return _page(request, "telegram/entrance.html", {})


@require_safe
def farewell(request: HttpRequest) -> HttpResponse:
    _check_on()
    return _page(request, "telegram/left.html", {})


@require_safe
@never_cache
def table(request: HttpRequest, key: str) -> HttpResponse:
    _check_on()
    bound = bindings.by_key(key)
    if bound is None:
        return _page(request, "telegram/closed.html", {}, status=404)
    context = {"code": bound.binding.code, "game": bound.match.game_key}
    return _page(request, "telegram/table.html", context)


@require_POST
@csrf_exempt
def sign_in(request: HttpRequest) -> HttpResponse:
    """It neither reads nor sets a cookie, so there is no request to forge."""
    _check_on()
    try:
        launch = init_data.verify(
            request.POST.get("init_data", ""),
            settings.TELEGRAM_BOT_TOKEN,
            now_s=calendar_ms() // 1000,
            lifetime_s=settings.TELEGRAM_SIGN_IN_HOURS * 3600,
        )
    except init_data.Stale:
        return _refusal(
            _("This window has been open too long. Close it and press Play again."), 403
        )
    except init_data.Invalid:
        return _refusal(_("Open this page in Telegram, with the bot's Play button."), 403)
    language = language_of(launch.user.language_code, translation.get_language())
    key = launch.start_param or request.POST.get("table", "")
    bound = bindings.by_key(key) if key else bindings.of_user(launch.user.id)
    with translation.override(language):
        if bound is None and key:
            return _refusal(_("This table has closed. Send /newgame for another."), 404)
        if bound is None:
            return _refusal(_("There is no table yet. Send /newgame to open one."), 404)
    page = f"{reverse('telegram_table', args=[bound.binding.key])}?language={language}"
    return JsonResponse({"page": page, "token": launch.user.visiting(bound.binding.key).key})


def invite(request: HttpRequest, code: str) -> HttpResponse:
    _check_on()
    room = get_object_or_404(Room.objects.only("title"), code=code)
    form = InvitationForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        _post_invitation(form.cleaned_data["group"], code, room.title)
        return redirect(f"{request.path}?sent")
    has_groups = GROUPS.exists()
    context = {"code": code, "form": form, "has_groups": has_groups, "sent": "sent" in request.GET}
    return render(request, "telegram/invite.html", context)


def _post_invitation(group: TelegramChat, code: str, title: str) -> None:
    link = public_url.clean(settings.PUBLIC_URL) + reverse("join_room", args=[code])
    with translation.override(group.language):
        text = _("Come and play the quiz “%(title)s”! Room %(code)s: %(link)s")
        button = {"text": _("Play"), "url": link}
        outbox.add(group, text % {"title": title, "code": code, "link": link}, buttons=[button])


def _check_on() -> None:
    if not telegram.is_on():
        raise Http404


def _page(
    request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """Drawn without the request, so that no template can ask for a session or a CSRF cookie."""
    language = language_of(request.GET.get("language"), translation.get_language())
    with translation.override(language):
        page = render_to_string(template, {**context, "in_telegram": True})
    return telegram.MiniAppPage(page, status=status, headers={"Content-Language": language})


def _refusal(text: str, status: int) -> JsonResponse:
    return JsonResponse({"text": text}, status=status)
