"""A pack's media as the screens get it: converted, cut, cropped, and silent about its origin.

A stored file never changes. Each rendition of it is made once, by a worker, when first needed.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from msgspec.structs import replace

from packs import converting, draft, media, models, uploads
from packs.renditions import storage
from packs.renditions.recipes import Made, Recipe
from packs.workers import pool
from packs.workers.pool import Progress

PLAY_ON_MS = 30_000
CLIPS = ("audio", "video")


class Whole(NamedTuple):
    """`path` is under MEDIA_ROOT. `peaks` run from 0 to 100, and silent video has none."""

    path: str
    length_ms: int
    peaks: tuple[int, ...]


class _Unwanted(Exception):
    pass


def for_screens(pack: draft.Pack) -> draft.Pack:
    """Waits for what is not made yet, so a page goes through `packs.renditions.preparing` first."""
    make(screen_recipes(pack))
    return draft.map_items(draft.map_questions(pack, _playing_on), _rendered)


def for_sigame(pack: draft.Pack) -> draft.Pack:
    """Files stay as they came, but for those that are cut or cropped."""
    make(recipe for recipe in _recipes(pack) if recipe.partial)
    return draft.map_items(pack, lambda item: _cut_out(item) if Recipe.of(item).partial else item)


def sigame_losses(pack: draft.Pack) -> list[str]:
    """The cuts and crops that were tried and could not be made."""
    parts = (item for _place, item in draft.media_items(pack) if Recipe.of(item).partial)
    faults = dict.fromkeys(filter(None, map(storage.fault, parts)))
    return [_("%(fault)s The file is left out.") % {"fault": fault} for fault in faults]


def for_paper(pack: draft.Pack) -> draft.Pack:
    """Only pictures are printed."""
    make(recipe for recipe in _recipes(pack) if recipe.kind == "image")
    return draft.map_items(pack, lambda item: _rendered(item) if item.kind == "image" else item)


def whole_recipe(file: models.MediaFile) -> Recipe:
    kind: Any = file.items.values_list("kind", flat=True).first() or media.kind_of(file.path)
    return Recipe(file.path, kind)


def whole(file: models.MediaFile) -> Whole:
    """May wait for a worker. A file that cannot be read comes as it is, with no length."""
    recipe = whole_recipe(file)
    make([recipe])
    made = storage.find(recipe) or Made(recipe.kind)
    return Whole(storage.path(recipe, made), made.length_ms, made.peaks)


def screen_recipes(pack: draft.Pack) -> list[Recipe]:
    return _recipes(draft.map_questions(pack, _playing_on))


def row_recipes(items: QuerySet[models.Item]) -> list[Recipe]:
    """As `screen_recipes`, without reading a whole pack."""
    fields = ("kind", "start_ms", "end_ms", "play_on", "reveal")
    recipes: list[Recipe] = []
    for row in items.exclude(media=None).order_by("pk").values("media__path", "crop", *fields):
        crop = draft.Crop(**row["crop"]) if row["crop"] else None
        plain: dict[str, Any] = {name: value for name, value in row.items() if name in fields}
        item = draft.Item(file=row["media__path"], crop=crop, **plain)
        recipes += map(Recipe.of, (item, _longer(item)) if item.play_on else (item,))
    return list(dict.fromkeys(recipes))


def _recipes(pack: draft.Pack) -> list[Recipe]:
    items = (item for _place, item in draft.media_items(pack) if item.file)
    return list(dict.fromkeys(map(Recipe.of, items)))


def unmade(recipes: Iterable[Recipe]) -> list[Recipe]:
    return [one for one in recipes if _is_converted(one) and not storage.find(one)]


def make(
    recipes: Iterable[Recipe],
    progress: Progress | None = None,
    wanted: Callable[[Recipe], bool] = lambda recipe: True,
) -> None:
    """A file that cannot be converted gets a record of why. Raises Refused if the disk does.

    A recipe is dropped as soon as it is no longer `wanted`.
    """
    work = {recipe: _weight(recipe) for recipe in unmade(recipes)}
    done, total = 0, sum(work.values())

    def advance(recipe: Recipe, share: float) -> None:
        if not wanted(recipe):
            raise _Unwanted
        if progress:
            progress((done + share * work[recipe]) / total)

    for recipe, weight in work.items():
        with suppress(_Unwanted):
            _make(recipe, partial(advance, recipe))
        done += weight


def _make(recipe: Recipe, progress: Progress) -> None:
    waiting = partial(progress, 0)
    with uploads.disk_explained(), storage.turn(storage.lock(recipe), waiting):
        if not unmade([recipe]):
            return
        with uploads.scratch() as scratch:
            made = converted(Path(settings.MEDIA_ROOT, recipe.file), recipe, scratch, progress)
            # The host may have deleted the file meanwhile.
            if _is_converted(recipe):
                storage.keep(recipe, made, scratch)


def converted(source: Path, recipe: Recipe, folder: Path, progress: Progress) -> Made:
    lane = pool.VIDEO_LANE if recipe.kind == "video" else pool.QUICK_LANE
    try:
        return lane.run(converting.convert, source, recipe, folder, on_progress=progress)
    except pool.Stopped:
        return Made(recipe.kind, fault="too_heavy")


def _is_converted(recipe: Recipe) -> bool:
    """A web page plays as it is, and so does a whole drawing. An empty file hides nothing."""
    as_it_is = recipe.file.endswith(".html") or (recipe.file.endswith(".svg") and not recipe.crop)
    return not as_it_is and bool(storage.size(recipe.file))


def _weight(recipe: Recipe) -> int:
    """Only for the progress bar."""
    size = storage.size(recipe.file) or 0
    return 100_000 + (min(size, 2_000_000) if recipe.end_ms else size)


def _rendered(item: draft.Item) -> draft.Item:
    if item.kind in draft.WORDS or not item.file:
        return item
    recipe = Recipe.of(item)
    made = storage.find(recipe)
    item = replace(item, start_ms=0, end_ms=0, crop=None)
    if made is None and not (recipe.partial or _is_converted(recipe)):
        return item
    if made is None or made.fault:
        # A browser might yet play the original, but that has its tags, and more than the cut.
        return replace(item, file="")
    file = storage.path(recipe, made)
    return replace(item, file=file, kind=made.kind, length_ms=made.length_ms)


def _cut_out(item: draft.Item) -> draft.Item:
    """An archive keeps an item's name, which may be the song's, even if it has no file."""
    cut = _rendered(item)
    if not item.file:
        return cut
    return replace(cut, name=PurePosixPath(cut.file).name, length_ms=0, play_on=False)


def _playing_on(question: draft.Question) -> draft.Question:
    """The clip comes again, longer, before the answer. Those two alone have `play_on`."""
    clips = [item for item in question.content if item.kind in CLIPS and (item.file or item.url)]
    clip = next((item for item in reversed(clips) if item.play_on), None)
    if clip is None:
        return question
    longer = replace(_longer(clip), duration_ms=0, with_next=bool(question.answer_content))
    content = tuple(replace(item, play_on=item is clip) for item in question.content)
    return replace(question, content=content, answer_content=(longer, *question.answer_content))


def _longer(clip: draft.Item) -> draft.Item:
    return replace(clip, end_ms=clip.end_ms and clip.end_ms + PLAY_ON_MS)
