"""/style: the game's own parts, drawn by its own templates with made-up contents."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engine.core import Part
from games.engine.quiz.awards import Award
from games.engine.quiz.headlines import Headline
from games.engine.quiz.phases import Change, Shift
from games.engine.quiz.script import Prices
from games.engine.quiz.views import cards, leaders, phone, status
from games.engine.quiz.views.spotlight import Spotlight
from games.words.quiz import MODIFIER_NAMES
from rooms.screens.fragments import draw
from rooms.screens.room_context import RoomContext

TIMER_MS = 8000


@require_safe
def style(request: HttpRequest) -> HttpResponse:
    names = [_("Fox"), _("Owl"), _("Hedgehog")]
    room = RoomContext(code="1234", game="quiz", names=dict(enumerate(names)))
    scores = tuple(status.Score(seat, 2400 - 900 * seat, seat == 0, False, 0) for seat in range(3))
    tokens = (settings.ASSETS_DIR / "static/css/tokens.css").read_text()
    context = {
        "palette": re.findall(r"--([\w-]+): (#\w+);", tokens),
        "names": [*names, request.GET.get("name", "")[:40]],
        "scenes": [(title, draw(card, room, "tv")) for title, card in _scenes()],
        "timer": draw(status.OpenStatus(0, TIMER_MS, (), 0), room, "tv"),
        "scores": draw(status.Scores(scores, lobby=False), room, "tv"),
        "buzzer": draw(phone.Button(0, None, None), room, "phone"),
        "sounds": _sounds(),
        "phones": [
            (_("You answer!"), draw(phone.YourAnswer(500, 500, 212), room, "phone")),
            (_("Someone else answers"), draw(phone.Button(0, None, None, 1, 34), room, "phone")),
        ],
        "faces": {
            "wait": _("Wait"),
            "go": _("Press!"),
            "pressed": _("Pressed"),
            "locked": _("False start"),
            "offline": _("Offline"),
        },
    }
    return render(request, "site/style/page.html", context)


def _sounds() -> dict[str, str]:
    return {
        "open": _("The buzzer is open"),
        "press": _("Pressed"),
        "false_start": _("False start"),
        "right": _("Right"),
        "wrong": _("Wrong"),
        "time_up": _("Time's up!"),
        "cat": _("Cat in the bag"),
        "auction": _("Auction"),
        "daily_double": _("Daily Double"),
        "your_move": _("Your move"),
        "bid": _("A bid"),
        "all_in": _("All-in!"),
        "surprise": _("A surprise"),
        "round": _("Round"),
        "final": _("Final"),
        "new_leader": _("A new leader"),
        "streak": _("A streak"),
        "joined": _("A guest joins"),
        "drum_roll": _("Drum roll"),
        "victory": _("Victory"),
        "ceremony": _("Podium"),
        "deal": _("A table game starts"),
        "table_win": _("A table game is won"),
        "place": _("A piece is placed"),
        "cover": _("A piece is covered"),
        "shuffle": _("Cards are shuffled"),
        "card": _("A card is played"),
        "defuse": _("A kitten is defused"),
        "explosion": _("An explosion"),
        "nope": _("A card is cancelled"),
    }


def _scenes() -> list[tuple[str, Part]]:
    theme = _("Birds")
    themes = (theme, _("Rivers"), _("Cartoons"), _("Breakfast"))
    bidders = (
        cards.Bidder(0, "leads", 700, all_in=False),
        cards.Bidder(1, "asked", None, all_in=False),
        cards.Bidder(2, "passed", None, all_in=False),
    )
    slips = (
        cards.RevealRow(2, _("Fox"), 300, Change(2, correct=False, points=-300)),
        cards.RevealRow(1, _("Owl"), 900, Change(1, correct=True, points=900)),
        cards.RevealRow(0, None, None, None),
    )
    standings = tuple(leaders.Standing(n + 1, n, 2400 - 900 * n, winner=n == 0) for n in range(3))
    awards = (Award("fastest", 1, 212),)
    race = (status.Finger(0, 212, 0), status.Finger(1, 219, 0), status.Finger(2, 246, 34))
    lead = (Headline("new_leader", 0),)
    surprises = [
        (str(name), cards.SurpriseCard(kind, 0, ()))  # type: ignore[arg-type]
        for kind, name in MODIFIER_NAMES.items()
        if kind != "jackpot"
    ]
    return [
        (_("Round"), cards.RoundCard("", 1, False, themes, "")),
        (_("Photo finish!"), Spotlight(0, "answers", race=race)),
        (_("Right!"), Spotlight(0, "right", 500, headlines=lead)),
        (_("Wrong"), Spotlight(1, "wrong", -500)),
        (_("Cat in the bag"), cards.CatCard(theme, Prices(500, 500))),
        (_("Auction"), cards.AuctionCard(theme, 400, bidders)),
        (_("Jackpot"), cards.SurpriseCard("jackpot", 0, (Shift(0, 400, 2400),))),
        *surprises,
        (_("Final"), cards.RevealCard(theme, (_("Who hoots at night?"),), slips)),
        (_("Podium"), leaders.ResultsCard(_("Quiz night"), (), standings, (0,), awards)),
    ]
