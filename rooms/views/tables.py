"""The list of tables, opening one, and each game's rules."""

from typing import Any

from django import forms
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.catalog import TABLE_GAMES
from games.engine.core import Refused
from history import names
from history.accounts.current import account_of
from history.game_pages.hooks import hooks_of
from rooms.match.roster import tidy_name
from rooms.match.table import MAX_NAME_LENGTH, any_title
from rooms.screens.words import refusal
from rooms.storage.codes import CannotOpen
from rooms.tables import listing, returning


class TableForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=200)
    title = forms.CharField(label=_("The table's name"), max_length=200, required=False)
    private = forms.BooleanField(label=_("Private: only by its code or link"), required=False)

    def clean_name(self) -> str:
        try:
            return tidy_name(self.cleaned_data["name"])
        except Refused as refused:
            raise forms.ValidationError(refusal("", refused.code)) from None

    def clean_title(self) -> str:
        title = names.clean(self.cleaned_data["title"]) or any_title()
        if len(title) > MAX_NAME_LENGTH:
            message = _("That name is too long: the limit is %(name_length)d.")
            raise forms.ValidationError(message % {"name_length": MAX_NAME_LENGTH})
        return title


@require_safe
def tables(request: HttpRequest) -> HttpResponse:
    context = {"tables": listing.public_tables(), "may_open": _may_open(request)}
    is_poll = "HX-Request" in request.headers
    return render(request, f"rooms/tables/{'open' if is_poll else 'list'}.html", context)


def new_table(request: HttpRequest, game: str) -> HttpResponse:
    context = _about(game)
    if not _may_open(request):
        return render(request, "site/host_only.html", {"next": request.path}, status=403)
    rules, account = TABLE_GAMES[game], account_of(request)
    own = returning.tables_of(request, game) if rules.stand_in_level else []
    if own and own[0].match.underway:
        return redirect("join_room", own[0].code)
    data = request.POST if request.method == "POST" else None
    form = TableForm(data, initial={"title": any_title(), "name": account})
    level = request.POST.get("level", "") if "at_once" in request.POST else None
    if level is not None and not (rules.quick_start_level and level in rules.bots):
        form.add_error(None, refusal("", "bad_message"))
    if form.is_valid():
        try:
            code, token = listing.open_table(
                game,
                **form.cleaned_data,
                admin=request.user.is_staff,
                bots=level or "",
                account=account.pk if account else None,
            )
        except CannotOpen as error:
            form.add_error(None, str(error))
        else:
            return redirect(f"{reverse('join_room', args=[code])}#seat={token}")
    context |= {"form": form, "levels": list(rules.bots), "usual_bot": rules.quick_start_level}
    context |= {"has_rating": hooks_of(game).has_rating, "account": account}
    return render(request, "rooms/tables/new.html", context)


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    context = {**_about(game), "may_open": _may_open(request)}
    return render(request, "rooms/tables/rules.html", context)


@require_safe
@never_cache
def leaving(request: HttpRequest, code: str) -> HttpResponse:
    """What it costs to leave a rated game. The room cannot say, since it reads no ratings."""
    own = (table for table in returning.tables_of(request) if table.code == code)
    return render(request, "rooms/tables/leaving.html", {"table": next(own, None)})


def _about(game: str) -> dict[str, Any]:
    if game not in TABLE_GAMES:
        raise Http404
    return {"game": game}


def _may_open(request: HttpRequest) -> bool:
    return request.user.is_staff or not settings.HOST_OPENS_TABLES
