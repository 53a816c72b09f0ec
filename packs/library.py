"""The host's shelf of packs: searching it, copies, and the trash."""

from datetime import timedelta

from django.db.models import Func, IntegerField, Model, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from packs import draft
from packs.deleting import delete_pack
from packs.editing.blanks import is_blank
from packs.importing import store
from packs.models import Item, Pack, Question, Round, Theme
from packs.rows_to_draft import lone_themes, to_draft
from packs.searching import containing
from packs.workers import pool

TRASH_DAYS = 30


def counted(packs: QuerySet[Pack]) -> QuerySet[Pack]:
    """Adds `questions`, without the gaps and the blank cells."""
    real = Question.objects.filter(theme__round__pack=OuterRef("pk"), gap=False).exclude(is_blank())
    count = real.order_by().values(count=Func("pk", function="COUNT", output_field=IntegerField()))
    return packs.annotate(questions=Subquery(count))


def search(words: str) -> QuerySet[Pack]:
    """Each word is somewhere in the pack: its details, a theme, a question or an answer."""
    packs = Pack.objects.order_by("-created_at", "-pk")
    for word in words.split()[:8]:
        themes = Theme.objects.filter(containing(word, "name"))
        answers = Question.objects.filter(containing(word, "right"))
        texts = Item.objects.filter(containing(word, "text"))
        packs = packs.filter(
            containing(word, "title", "authors", "tags")
            | Q(pk__in=themes.values("round__pack"))
            | Q(pk__in=answers.values("theme__round__pack"))
            | Q(pk__in=texts.values("question__theme__round__pack"))
        )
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
