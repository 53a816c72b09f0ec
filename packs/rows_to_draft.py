"""From rows to a draft, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import cast

from django.db.models import QuerySet

from packs import draft, models
from packs.draft_to_rows import OF_A_PACK, OF_A_QUESTION, OF_A_THEME, OF_AN_ITEM, copied
from packs.line_lists import split_lines
from packs.models.base import Described


def to_draft(pack: models.Pack) -> draft.Pack:
    """A file that is gone from the disk reads as missing media."""
    files = {file.pk: file.path for file in pack.files.all() if file.location.is_file()}

    items = defaultdict(list)
    for item in models.Item.objects.filter(question__theme__round__pack=pack):
        items[item.question_id].append(item)

    questions = defaultdict(list)
    for question in models.Question.objects.filter(theme__round__pack=pack):
        questions[question.theme_id].append(_question(question, items[question.pk], files))

    themes = defaultdict(list)
    for theme in models.Theme.objects.filter(round__pack=pack):
        themes[theme.round_id].append(_theme(theme, questions[theme.pk]))

    rounds = tuple(
        draft.Round(name=row.name, final=row.final, themes=tuple(themes[row.pk]), info=_info(row))
        for row in pack.rounds.all()
    )
    return draft.Pack(
        **copied(pack, OF_A_PACK),
        tags=split_lines(pack.tags),
        logo=_logo(pack, files),
        rounds=rounds,
        info=_info(pack),
    )


def lone_question(row: models.Question) -> draft.Round:
    """The question's round and theme with nothing else in them."""
    items = list(row.items.select_related("media"))
    media = (item.media for item in items if item.media)
    files = {file.pk: file.path for file in media if file.location.is_file()}
    theme, pack_round = row.theme, row.theme.round
    alone = _theme(theme, [_question(row, items, files)])
    return draft.Round(name=pack_round.name, final=pack_round.final, themes=(alone,))


def lone_themes(rows: Collection[models.Theme]) -> dict[int, draft.Theme]:
    """Themes of any packs, by id, without reading the rest of those packs."""
    questions = defaultdict(list)
    for row, question in lone_questions(models.Question.objects.filter(theme__in=rows)):
        questions[row.theme_id].append(question)
    return {row.pk: _theme(row, questions[row.pk]) for row in rows}


def lone_questions(
    rows: QuerySet[models.Question],
) -> list[tuple[models.Question, draft.Question]]:
    items, files = defaultdict(list), {}
    for item in models.Item.objects.filter(question__in=rows).select_related("media"):
        items[item.question_id].append(item)
        if item.media and item.media.location.is_file():
            files[item.media.pk] = item.media.path
    return [(row, _question(row, items[row.pk], files)) for row in rows]


def _theme(row: models.Theme, questions: list[draft.Question]) -> draft.Theme:
    return draft.Theme(**copied(row, OF_A_THEME), questions=tuple(questions), info=_info(row))


def _plain(text: str) -> str:
    """Browsers send the line breaks of a form as CRLF."""
    return text.replace("\r\n", "\n")


def _info(row: Described) -> draft.Info:
    return draft.Info(
        authors=split_lines(row.authors),
        sources=split_lines(row.sources),
        comment=_plain(row.comment),
        host_comment=_plain(row.host_comment),
    )


def _logo(pack: models.Pack, files: dict[int, str]) -> draft.Item | None:
    file = files.get(pack.logo_id or 0, "")
    url = pack.logo_url if not file and draft.is_web_url(pack.logo_url) else ""
    if not (file or url or pack.logo_name):
        return None
    return draft.Item(kind="image", file=file, url=url, name=pack.logo_name)


def _question(
    row: models.Question, items: list[models.Item], files: dict[int, str]
) -> draft.Question:
    parts = defaultdict(list)
    options = defaultdict(list)
    for item in items:
        if item.part == models.Item.Section.OPTION:
            options[item.label].append(item)
        else:
            parts[item.part].append(item)
    return draft.Question(
        **copied(row, OF_A_QUESTION),
        cat=_cat(row) if row.kind == models.Question.Kind.CAT else None,
        content=_content(parts[models.Item.Section.QUESTION], files),
        right=split_lines(row.right),
        wrong=split_lines(row.wrong),
        answer_content=_content(parts[models.Item.Section.ANSWER], files),
        options=tuple(
            draft.Option(label=label, content=_content(rows, files))
            for label, rows in options.items()
        ),
        info=_info(row),
    )


def _cat(row: models.Question) -> draft.Cat:
    minimum = max(row.price, 0) if row.cat_minimum is None else row.cat_minimum
    return draft.Cat(
        theme=row.cat_theme,
        minimum=minimum,
        maximum=row.cat_maximum or minimum,
        step=row.cat_step,
        may_keep=row.cat_may_keep,
        told=cast(draft.Told, row.cat_told),
    )


def _content(rows: Iterable[models.Item], files: dict[int, str]) -> tuple[draft.Item, ...]:
    return tuple(
        _item(row, files) for row in rows if row.kind not in draft.WORDS or row.text.strip()
    )


def _item(row: models.Item, files: dict[int, str]) -> draft.Item:
    file = files.get(row.media_id or 0, "")
    return draft.Item(
        kind=cast(draft.ItemKind, row.kind),
        text=_plain(row.text),
        file=file,
        url=row.url if not file and draft.is_web_url(row.url) else "",
        crop=draft.Crop(**row.crop) if row.crop else None,
        **copied(row, OF_AN_ITEM),
    )
