"""Which of the host's own themes a quick game may take."""

import re
from collections.abc import Iterator
from random import SystemRandom

from django.conf import settings
from django.conf.locale import LANG_INFO
from django.db.models import Q

from games.builder import saved_games
from games.builder.theme_picker import Candidate
from games.models import SavedGame, Slot
from packs import draft, library, played, validation
from packs.boards import FINAL
from packs.models import Question, Theme
from packs.question_keys import key_of
from packs.rows_to_draft import lone_themes

YOUNGEST_BARRED_AGE = 12
QUESTIONS_IN_A_THEME = range(3, 7)
# So that a library of any size costs the same.
THEMES_READ = 60
LANGUAGE_CODE = re.compile(r"([a-z]{2})\b", re.IGNORECASE)
CYRILLIC, LATIN = re.compile("[а-яё]", re.IGNORECASE), re.compile("[a-z]", re.IGNORECASE)
LANGUAGE_NAMES = {
    str(name).lower(): code[:2]
    for code, about in LANG_INFO.items()
    for field, name in about.items()
    if field in ("name", "name_local")
}


def fit_for(game: SavedGame) -> list[Candidate]:
    """Not those that a saved game holds, which may be waiting for its evening.

    Nor generated ones, which may have been made for another audience.
    """
    packs = library.shelved().filter(demo="")
    ages = packs.values_list("pk", "restriction")
    barred = [pk for pk, age in ages if game.generated == "family" and not _suits_children(age)]
    held = Slot.objects.filter(game__trashed_at=None).values_list("theme", flat=True)
    unchecked = Theme.objects.filter(unchecked=True).values_list("pk", flat=True)
    generated = Question.objects.exclude(origin="").values_list("theme", flat=True)
    left_out = {*held, *unchecked, *generated}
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
    ages = [int(age) for age in re.findall("[0-9]{1,3}", age_limit)]
    return max(ages) < YOUNGEST_BARRED_AGE if ages else not age_limit.strip()


def _sound(candidates: list[Candidate], language: str) -> Iterator[Candidate]:
    """Those in this language that play offline with nothing to mend, and repeat no other."""
    rows = Theme.objects.select_related("round__pack").in_bulk([one.theme for one in candidates])
    drafts = lone_themes(rows.values())
    held = Slot.objects.filter(game__trashed_at=None)
    seen = played.keys() | set(held.values_list("theme__questions__key", flat=True))
    for one in candidates:
        theme, stated = drafts[one.theme], rows[one.theme].round.pack.language
        keys = {key_of(question) for question in theme.questions if not question.gap}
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
    found = LANGUAGE_CODE.match(stated)
    code = found[1].lower() if found else LANGUAGE_NAMES.get(stated.strip().lower(), "en")
    if code not in dict(settings.LANGUAGES):
        return code
    texts = (item.text for question in theme.questions for item in draft.items(question))
    answers = (answer for question in theme.questions for answer in question.right)
    words = " ".join([theme.name, *texts, *answers])
    russian = len(CYRILLIC.findall(words))
    if 10 * russian > len(LATIN.findall(words)):
        return "ru"
    return code if russian else "en"
