"""A game's replay, and the coach's analysis as it arrives."""

import re
from typing import Any, get_args

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.four.position import Illegal, Side, parse
from games.engine.four.views import board
from games.words.four import coach
from history.accounts.current import account_of
from history.game_pages.four import analysis, replay
from history.game_pages.four.finished_games import game_key
from history.game_pages.four.models import Participant

SEPARATORS = re.compile(r"[\s,;]")


class MovesForm(forms.Form):
    moves = forms.CharField(required=False)

    def clean_moves(self) -> str:
        moves = SEPARATORS.sub("", self.cleaned_data["moves"])
        if not moves:
            raise forms.ValidationError(_("Type at least one move."))
        try:
            return parse(moves).moves
        except Illegal as illegal:
            raise forms.ValidationError(coach.fault(illegal, moves)) from illegal


@require_safe
def ask(request: HttpRequest) -> HttpResponse:
    form = MovesForm(request.GET if "moves" in request.GET else None)
    if form.is_valid():
        return redirect("four_review", form.cleaned_data["moves"])
    return _asking(request, form)


@require_safe
def review(request: HttpRequest, moves: str) -> HttpResponse:
    form = MovesForm({"moves": moves})
    if not form.is_valid():
        return _asking(request, form)
    moves = form.cleaned_data["moves"]
    context = _report(request, moves, analysis.follow(moves))
    context["board"] = board(parse(moves), viewer=context["viewer"], falls=False)
    context["drawings"] = replay.drawings(moves, context["viewer"])
    return render(request, "four/review/page.html", context)


@require_http_methods(["GET", "POST"])
@never_cache
def progress(request: HttpRequest, moves: str) -> HttpResponse:
    """The page keeps asking until the analysis comes. A POST tries a failed one again."""
    form = MovesForm({"moves": moves})
    if not form.is_valid():
        return HttpResponseBadRequest(form.errors["moves"].as_text(), content_type="text/plain")
    moves = form.cleaned_data["moves"]
    if request.method == "POST":
        analysis.forget_failure(moves)
    state = analysis.follow(moves)
    if state.review is None:
        return render(request, "four/review/status.html", {"moves": moves, "analysis": state})
    return render(request, "four/review/arrival.html", _report(request, moves, state))


def _asking(request: HttpRequest, form: MovesForm) -> HttpResponse:
    status = 400 if form.errors else 200
    return render(request, "four/review/ask.html", {"form": form}, status=status)


def _report(request: HttpRequest, moves: str, state: analysis.Analysis) -> dict[str, Any]:
    game_id, account, judged = request.GET.get("game", ""), account_of(request), state.review
    rows = Participant.objects.filter(game=game_key(game_id), game__moves=moves)
    played = {one.side: one for one in rows.select_related("account")}
    own_sides = [side for side, one in played.items() if account and one.account == account]
    viewer: Side = "red" if own_sides == ["red"] else "yellow"
    steps = replay.steps(moves, judged, viewer)
    return {
        "moves": moves,
        "analysis": state,
        "viewer": viewer,
        "steps": steps,
        "graph_line": replay.graph_line(steps),
        "badges": coach.BADGES,
        "contestants": [
            {
                "side": side,
                "name": str(played.get(side, "")),
                "summary": judged and judged.summary(side),
            }
            for side in get_args(Side)
        ],
    }
