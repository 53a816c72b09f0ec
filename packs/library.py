"""The host's shelf of packs: searching it, copies, and the trash."""

from datetime import timedelta

from django.db.models import Case, Exists, Model, OuterRef, Q, QuerySet, When
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from msgspec.structs import replace

from packs import draft
from packs.deleting import delete_pack
from packs.editing.blanks import written_questions
from packs.importing import store
from packs.models import Item, Pack, Question, Round, Theme
from packs.rows_to_draft import lone_themes, to_draft
from packs.searching import containing, search_words
from packs.workers import pool

TRASH_DAYS = 30


def shelved() -> QuerySet[Pack]:
    """The newest first."""
    return Pack.objects.filter(dealt_digest="").order_by("-created_at", "-pk")


def for_playing(words: str = "") -> QuerySet[Pack]:
    """The host's own packs, newest first; then the demos, the host's language first.

    The first is chosen until the host picks another, so packs with no questions come last.
    Of the packs that `words` find, those with the nearest title lead.
    """
    titled = When(containing(" ".join(search_words(words)), "title"), then=Length("title"))
    nearest = [Case(titled).asc(nulls_last=True)] if words.strip() else []
    empty = ~Exists(written_questions().filter(theme__round__pack=OuterRef("pk")))
    is_demo = ~Q(demo="")
    foreign_demo = is_demo & ~Q(language=get_language())
    first, *last = (
        Case(When(condition, then=1), default=0) for condition in (empty, is_demo, foreign_demo)
    )
    return search(words, in_questions=False).order_by(first, *nearest, *last, "-created_at", "-pk")


def search(words: str, *, in_questions: bool = True) -> QuerySet[Pack]:
    """Each word is somewhere in the pack: its details, a theme, a question or an answer."""
    packs = shelved()
    for word in search_words(words):
        themes = Theme.objects.filter(containing(word, "name"))
        found = containing(word, "title", "authors", "tags")
        found |= Q(pk__in=themes.values("round__pack"))
        if in_questions:
            answers = Question.objects.filter(containing(word, "right"))
            texts = Item.objects.filter(containing(word, "text"))
            found |= Q(pk__in=answers.values("theme__round__pack"))
            found |= Q(pk__in=texts.values("question__theme__round__pack"))
        packs = packs.filter(found)
    return packs


def duplicate(pack: Pack) -> Pack:
    return Pack.objects.get(pk=pool.run(_copy, pack.pk))


def _copy(pk: int) -> int:
    row = Pack.objects.get(pk=pk)
    return store(replace(to_draft(row), title=_("%(title)s (copy)") % {"title": row})).pk


def trashed() -> QuerySet[Pack]:
    packs = Pack.including_partial.filter(whole=True, trashed_at__isnull=False)
    return packs.order_by("-trashed_at")


def throw_away(pack: Pack) -> None:
    Pack.objects.filter(pk=pack.pk).update(trashed_at=timezone.now())
    for old in trashed().filter(trashed_at__lt=timezone.now() - timedelta(days=TRASH_DAYS)):
        delete_pack(old)


def keep_in_trash(part: Model) -> None:
    """A copy of a round or theme that is about to be deleted, as a pack. A blank leaves none."""
    if not isinstance(part, Round | Theme):
        return
    themes = list(part.themes.all()) if isinstance(part, Round) else [part]
    drafts = lone_themes(themes).values()
    if not any(one.content or one.right for theme in drafts for one in theme.questions):
        return
    row = themes[0].round
    title = " · ".join(filter(None, [str(row.pack), part.name]))
    pack_round = draft.Round(name=row.name, final=row.final, themes=tuple(drafts))
    throw_away(store(draft.Pack(title=title, language=row.pack.language, rounds=(pack_round,))))


def restore(pack: Pack) -> None:
    trashed().filter(pk=pack.pk).update(trashed_at=None)
