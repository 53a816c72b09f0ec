"""A game in one click: the host's unplayed themes, by turns with generated ones."""

import re
from collections.abc import Iterator
from random import SystemRandom
from typing import Any

from django import forms
from django.conf import settings
from django.db.models import Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import get_language, override
from django.utils.translation import gettext_lazy as _

from games.builder import generating, saved_games
from games.builder.theme_picker import Candidate
from games.models import AUDIENCES, SavedGame, Slot
from packs import draft, library, played, validation
from packs.boards import FINAL
from packs.models import Theme
from packs.rows_to_draft import lone_themes

SIZES = {20: (1, 4), 45: (2, 5), 90: (3, 7)}
"""For so many minutes: the rounds before the final, and the themes in each."""
KEPT_GAMES = 10
YOUNGEST_BARRED_AGE = 12
QUESTIONS_IN_A_THEME = range(3, 7)
# So that a library of any size costs the same.
THEMES_READ = 60
LANGUAGE_CODE = re.compile(r"([a-z]{2})\b", re.IGNORECASE)
CYRILLIC, LATIN = re.compile("[а-яё]", re.IGNORECASE), re.compile("[a-z]", re.IGNORECASE)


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
        saved_games.fill(game, saved_games.share_of_packs(game), _own_themes(game))
        game.packs.set(game.slots.values_list("theme__round__pack", flat=True))
        generating.fill(game, dict.fromkeys(saved_games.vacant(game), ""))
    except BaseException:
        game.delete()
        raise
    older = SavedGame.objects.filter(quick=True).values_list("pk", flat=True)[KEPT_GAMES:]
    SavedGame.objects.filter(pk__in=list(older)).delete()
    return game


def _own_themes(game: SavedGame) -> list[Candidate]:
    """Not those that a saved game holds, which may be waiting for its evening."""
    packs = library.shelved().filter(demo="")
    ages = packs.values_list("pk", "restriction")
    barred = [pk for pk, age in ages if game.generated == "family" and not _suits_children(age)]
    held = Slot.objects.filter(game__trashed_at=None).values_list("theme", flat=True)
    left_out = {*held, *Theme.objects.filter(unchecked=True).values_list("pk", flat=True)}
    spare = [
        one
        for one in saved_games.candidates_in(packs.exclude(pk__in=barred))
        if not one.played and one.theme not in left_out
    ]
    # The editor gives a new pack the language of its page, whatever is then typed in it.
    in_language = Q(language="") | Q(language__istartswith=game.language)
    likely = set(packs.filter(in_language).values_list("pk", flat=True))
    SystemRandom().shuffle(spare)
    spare.sort(key=lambda one: one.pack not in likely)
    return list(_sound(spare[:THEMES_READ], game.language))


def _suits_children(age_limit: str) -> bool:
    age = re.search("[0-9]{1,3}", age_limit)
    return int(age[0]) < YOUNGEST_BARRED_AGE if age else not age_limit.strip()


def _sound(candidates: list[Candidate], language: str) -> Iterator[Candidate]:
    """Those in this language that play offline with nothing to mend, and repeat no other."""
    rows = Theme.objects.select_related("round__pack").in_bulk([one.theme for one in candidates])
    drafts = lone_themes(rows.values())
    held = Slot.objects.filter(game__trashed_at=None)
    seen = played.keys() | set(held.values_list("theme__questions__key", flat=True))
    for one in candidates:
        theme, stated = drafts[one.theme], rows[one.theme].round.pack.language
        keys = {draft.key_of(question) for question in theme.questions if not question.gap}
        is_fit = _is_ready(theme, final=one.round == FINAL) and _language(theme, stated) == language
        if is_fit and seen.isdisjoint(keys):
            seen |= keys
            yield one


def _is_ready(theme: draft.Theme, *, final: bool) -> bool:
    problems = validation.check(draft.Pack(rounds=(draft.Round(final=final, themes=(theme,)),)))
    fits = final or len(theme.questions) in QUESTIONS_IN_A_THEME
    return fits and not any(problem.error or problem.topic != "hand" for problem in problems)


def _language(theme: draft.Theme, stated: str) -> str:
    """The letters tell Russian from English. Of any other language we take the pack's word.

    Russian themes name many a band or film in English, so a few Russian words are enough.
    """
    code = found[1].lower() if (found := LANGUAGE_CODE.match(stated)) else "en"
    if code not in dict(settings.LANGUAGES):
        return code
    texts = (item.text for question in theme.questions for item in draft.items(question))
    answers = (answer for question in theme.questions for answer in question.right)
    words = " ".join([theme.name, *texts, *answers])
    russian = len(CYRILLIC.findall(words))
    if 10 * russian > len(LATIN.findall(words)):
        return "ru"
    return code if russian else "en"
