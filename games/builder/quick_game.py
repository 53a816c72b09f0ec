"""A game in one click: the host's unplayed themes, by turns with generated ones."""

import threading
from typing import Any

from django import forms
from django.conf import settings
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import get_language, override
from django.utils.translation import gettext_lazy as _

from games.builder import generating, own_themes, saved_games
from games.models import AUDIENCES, SavedGame, Slot
from packs.models import Question

SIZES = {20: (1, 4), 45: (2, 5), 90: (3, 7)}
"""For so many minutes: the rounds before the final, and the themes in each."""
KEPT_GAMES = 10

# Two games that were dealt at once would not know of each other's questions.
_dealing = threading.Lock()


def _select() -> forms.Select:
    return forms.Select({"class": "field"})


class QuickGameForm(forms.Form):
    minutes = forms.TypedChoiceField(
        label=_("Length"),
        choices=[(20, _("20 minutes")), (45, _("45 minutes")), (90, _("90 minutes"))],
        coerce=int,
        initial=45,
        widget=_select(),
    )
    audience = forms.ChoiceField(
        label=_("Who plays"), choices=AUDIENCES, initial="grown_up", widget=_select()
    )
    language = forms.ChoiceField(
        label=_("Language of the questions"),
        choices=settings.LANGUAGES,
        initial=get_language,
        widget=_select(),
    )


def last_choices() -> dict[str, Any]:
    """So that the next game is for the same guests."""
    game = SavedGame.objects.filter(quick=True).first()
    if game is None:
        return {}
    minutes = next((length for length, size in SIZES.items() if size[0] == game.rounds), 45)
    return {"minutes": minutes, "audience": game.generated, "language": game.language}


def deal(minutes: int, audience: str, language: str) -> SavedGame:
    rounds, themes = SIZES[minutes]
    with override(language):
        name = _("Quick game, %(date)s") % {"date": date_format(timezone.localtime(), "j E, H:i")}
    game = SavedGame.objects.create(
        name=name,
        rounds=rounds,
        themes_per_round=themes,
        generated=audience,
        language=language,
        quick=True,
    )
    try:
        with _dealing:
            saved_games.fill(game, saved_games.share_of_packs(game), own_themes.fit_for(game))
            game.packs.set(game.slots.values_list("theme__round__pack", flat=True))
            generating.fill(game, dict.fromkeys(saved_games.vacant(game), ""))
    except BaseException:
        game.delete()
        raise
    _drop_old_games()
    return game


def _drop_old_games() -> None:
    """One whose generated theme the host has edited is theirs to keep."""
    generated = Question.objects.exclude(origin="").values("theme")
    edited = Slot.objects.filter(theme__in=generated, theme__round__pack__dealt_digest="")
    SavedGame.objects.filter(quick=True, pk__in=edited.values("game")).update(quick=False)
    older = SavedGame.objects.filter(quick=True).values_list("pk", flat=True)[KEPT_GAMES:]
    SavedGame.objects.filter(pk__in=list(older)).delete()
