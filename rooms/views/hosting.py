"""The host's pages. The site's access rules keep guests out of everything under /host."""

from contextlib import suppress
from typing import Any

from asgiref.sync import async_to_sync, sync_to_async
from django import forms
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.middleware import HtmxDetails

from games.builder import quick_game
from games.builder.quick_game import QuickGameForm, last_choices
from games.engine.catalog import GAMES
from games.quiz_setup import dictionaries, listing
from games.quiz_setup.forms import LineupForm
from games.quiz_setup.sources import game_key
from packs.draft import Refused
from packs.renditions import preparing
from packs.searching import asked_for
from rooms.consumers import registry, remote_control
from rooms.match.match import Match
from rooms.match.quiz import QuizMatch
from rooms.models import Room
from rooms.quiz.opening import open_room, play_again
from rooms.storage import store
from rooms.storage.codes import CannotOpen
from rooms.views import saved_rooms, trash
from rooms.views.guests import page_of

# One row on a laptop, so that a new game stays within reach.
UNFINISHED_SHOWN = 3


class DoorForm(forms.Form):
    confirm_returns = forms.BooleanField(
        label=_("Ask me before a returning name gets its seat back"), initial=True, required=False
    )


def choose_game(request: HttpRequest) -> HttpResponse:
    """With `?again=<code>` the game goes into that room instead of a new one."""
    again = request.GET.get("again")
    earlier = _saved_match(again) if again else None
    data = request.POST.copy() if request.method == "POST" else None
    quick = QuickGameForm(data if data and "quick" in data else None, initial=last_choices())
    refusal = _deal_quick_game(data, quick, earlier) if data and quick.is_bound else ""
    asked = game_key(request.GET["game"]) if "game" in request.GET else request.GET.get("pack")
    quiz = earlier.state if isinstance(earlier, QuizMatch) else None
    logo = earlier.logo if earlier else ""
    form = LineupForm(data, initial={"pack": asked}, earlier=quiz, earlier_logo=logo)
    door = DoorForm(data)
    if earlier:
        door.initial = {"confirm_returns": earlier.roster.confirm_returns}
    if refusal:
        form.add_error(None, refusal)
    if data and form.is_valid() and door.is_valid():
        if page := _waiting_for_media(request, form, data):
            return page
        # Converting may have found a question that cannot be played.
        form.full_clean()
    if form.is_valid() and door.is_valid():
        try:
            code = _open(request, form, door.cleaned_data["confirm_returns"], again)
        except (CannotOpen, Refused) as error:
            form.add_error(None, str(error))
        else:
            return redirect("host_room", code=code)
    rooms = {} if again else _saved_rooms(request)
    context = {"form": form, "door": door, "again": again, "earlier": earlier, **rooms}
    context |= {"quick": quick, "listing": listing.first_page(asked_for(request), form.chosen)}
    # A host who has already chosen a new game must see that choice, and what is wrong with it.
    context["form_first"] = form.is_bound or bool(asked)
    return render(request, "rooms/host.html", context)


@require_safe
def packs(request: HttpRequest) -> HttpResponse:
    """The list on the host's page: what a search finds, or with `skip` a further page of it."""
    skip, chosen = request.GET.get("skip", ""), request.GET.get("pack", "")
    if skip.isdecimal():
        page = listing.later_page(asked_for(request), int(skip[:9]), chosen)
    else:
        page = listing.first_page(asked_for(request), chosen, keep=False)
    return render(request, "games/listing.html", {"listing": page})


@require_safe
def host_screen(request: HttpRequest, code: str) -> HttpResponse:
    room = get_object_or_404(Room.objects.only("game", "title"), code=code, game__in=GAMES)
    dictionaries.start_loading()
    context = {"code": code, "title": room.title, "game": room.game}
    return render(request, page_of(room.game, "host"), context)


@require_POST
async def close(request: HttpRequest, code: str) -> HttpResponse:
    await remote_control.close(code)
    if not HtmxDetails(request):
        return redirect("host")
    context = {"trash_count": await store.call(trash.count), "out_of_band": True}
    return HttpResponse(render_to_string("rooms/trash_link.html", context))


@require_POST
async def close_deserted_tables(request: HttpRequest) -> HttpResponse:
    for code in await sync_to_async(saved_rooms.deserted_tables)():
        await remote_control.close(code)
    return redirect("host")


def _deal_quick_game(posted: QueryDict, quick: QuickGameForm, earlier: Match | None) -> str:
    """Gives a refusal, or makes `posted` ask for the new game: waiting for media repeats it."""
    if not quick.is_valid() or LineupForm(posted.dict() | {"pack": ""}).errors.keys() - {"pack"}:
        return str(_("Check the choices and settings, then try again."))
    if earlier and earlier.underway and "abandon" not in posted:
        return str(_("The game in this room is not over. Tick the box to end it."))
    try:
        game = quick_game.deal(**quick.cleaned_data)
    except Refused as refusal:
        return str(refusal)
    posted["pack"] = game_key(game.pk)
    del posted["quick"]
    return ""


def _saved_match(code: str) -> Match:
    with suppress(store.Unreadable):
        if code.isdecimal() and (match := store.load(code)):
            return match
    raise Http404


def _waiting_for_media(
    request: HttpRequest, form: LineupForm, posted: QueryDict
) -> HttpResponse | None:
    if form.source is None:
        return None
    chosen = request.GET.copy()
    chosen.pop("game", None)
    chosen["pack"] = form.cleaned_data["pack"]
    recipes = preparing.recipes_of_themes(form.source.theme_ids)
    back = f"{request.path}?{chosen.urlencode()}"
    return preparing.waiting_page(request, recipes, back, fields=list(posted.lists()))


def _open(request: HttpRequest, form: LineupForm, confirm_returns: bool, again: str | None) -> str:
    if not again:
        return open_room(form.lineup, confirm_returns=confirm_returns)
    earlier_id, abandon = request.POST.get("earlier", ""), "abandon" in request.POST
    if not earlier_id.isalnum():
        raise Http404
    play_again(again, earlier_id, form.lineup, confirm_returns=confirm_returns, abandon=abandon)
    async_to_sync(_stop)(again)
    return again


async def _stop(code: str) -> None:
    """Running rooms may be touched only from the event loop."""
    registry.stop(code)


def _saved_rooms(request: HttpRequest) -> dict[str, Any]:
    unfinished, others = saved_rooms.saved_rooms()
    shown = None if request.GET.get("unfinished") == "all" else UNFINISHED_SHOWN
    return {
        "unfinished": unfinished[:shown],
        "unfinished_count": len(unfinished),
        "others": others,
        "deserted_tables": len(saved_rooms.deserted_tables()),
        "trash_count": trash.count(),
        "kept_days": settings.IDLE_ROOM_DAYS,
    }
