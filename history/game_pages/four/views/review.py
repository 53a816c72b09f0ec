"""A game's replay, and the coach's analysis as it arrives."""

import re
from dataclasses import dataclass
from typing import Any, get_args

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.four.coach import Review, Summary
from games.engine.four.position import Illegal, Side, parse
from games.engine.four.views import board
from games.words.four import WORDS, coach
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


@dataclass(frozen=True)
class Contestant:
    side: Side
    name: str
    summary: Summary | None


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
    participants, account = _participants(request.GET.get("game", ""), moves), account_of(request)
    own_sides = [
        side
        for side, participant in participants.items()
        if account and participant.account == account
    ]
    viewer: Side = "red" if own_sides == ["red"] else "yellow"
    steps = replay.steps(moves, state.review, viewer)
    return {
        "moves": moves,
        "analysis": state,
        "viewer": viewer,
        "steps": steps,
        "graph_line": replay.graph_line(steps),
        "badges": coach.BADGES,
        "contestants": [
            _contestant(side, participants.get(side), state.review) for side in get_args(Side)
        ],
    }


def _contestant(side: Side, participant: Participant | None, judged: Review | None) -> Contestant:
    return Contestant(side, _name(participant), judged.summary(side) if judged else None)


def _participants(game_id: str, moves: str) -> dict[str, Participant]:
    if not game_id:
        return {}
    participants = Participant.objects.filter(game=game_key(game_id), game__moves=moves)
    return {participant.side: participant for participant in participants.select_related("account")}


def _name(participant: Participant | None) -> str:
    if participant is None:
        return ""
    if participant.account:
        return participant.account.nickname
    if participant.level in WORDS.bot_levels:
        return str(WORDS.bot_levels[participant.level])
    # A guest may have let the browser fill in an address as their name.
    return "" if "@" in participant.name else participant.name
