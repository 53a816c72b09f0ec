"""From a draft to rows that are not saved yet."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import asdict

from packs import draft, models
from packs.line_lists import join_lines
from packs.question_keys import key_of

# One container can be sound in one question and video in another, so the kind is part of the key.
FileKey = tuple[str, draft.ItemKind]
Files = Mapping[FileKey, tuple[models.MediaFile, draft.ItemKind]]

# The fields that a row and its draft hold alike.
OF_A_PACK = ("title", "language", "date", "publisher", "contact", "difficulty", "restriction")
OF_A_THEME = ("name", "unchecked")
OF_A_QUESTION = (
    *("price", "gap", "kind", "other_kind"),
    *("answer_kind", "deviation", "answer_ms", "origin"),
)
OF_AN_ITEM = (
    *("name", "duration_ms", "with_next", "background"),
    *("start_ms", "end_ms", "play_on", "reveal"),
)


def copied(source: object, fields: Iterable[str]) -> dict[str, Any]:
    return {field: getattr(source, field) for field in fields}


def pack_row(pack: draft.Pack) -> models.Pack:
    logo = pack.logo or draft.Item()
    return models.Pack(
        **copied(pack, OF_A_PACK),
        tags=join_lines(pack.tags),
        logo_url=logo.url if draft.is_web_url(logo.url) else "",
        logo_name=logo.name,
        **_info(pack.info),
    )


def round_row(pack_round: draft.Round, pack: models.Pack, position: int) -> models.Round:
    return models.Round(
        pack=pack,
        position=position,
        name=pack_round.name,
        final=pack_round.final,
        **_info(pack_round.info),
    )


def theme_row(theme: draft.Theme, pack_round: models.Round, position: int) -> models.Theme:
    return models.Theme(
        round=pack_round, position=position, **copied(theme, OF_A_THEME), **_info(theme.info)
    )


def question_row(question: draft.Question, theme: models.Theme, position: int) -> models.Question:
    row = models.Question(
        theme=theme,
        position=position,
        **copied(question, OF_A_QUESTION),
        key=key_of(question),
        right=join_lines(question.right),
        wrong=join_lines(question.wrong),
        **_info(question.info),
    )
    if cat := question.cat:
        row.cat_theme = cat.theme
        row.cat_minimum = cat.minimum
        row.cat_maximum = None if cat.maximum in (0, cat.minimum) else cat.maximum
        row.cat_step = cat.step
        row.cat_may_keep = cat.may_keep
        row.cat_told = cat.told
    return row


def item_rows(
    question: draft.Question, row: models.Question, files: Files
) -> Iterator[models.Item]:
    parts = [
        (models.Item.Section.QUESTION, "", question.content),
        (models.Item.Section.ANSWER, "", question.answer_content),
    ]
    for option in question.options:
        # An option exists only through its items, so an empty one keeps a blank item.
        parts.append((models.Item.Section.OPTION, option.label, option.content or (draft.Item(),)))
    fragments = ((part, label, item) for part, label, content in parts for item in content)
    for position, (part, label, item) in enumerate(fragments, 1):
        media, kind = files.get((item.file, item.kind), (None, item.kind))
        yield models.Item(
            question=row,
            position=position,
            part=part,
            label=label,
            kind=kind,
            text=item.text,
            media=media,
            url=item.url if draft.is_web_url(item.url) else "",
            crop=asdict(item.crop) if item.crop else None,
            **copied(item, OF_AN_ITEM),
        )


def note_rows(
    notes: list[draft.Note], pack: models.Pack, questions: list[models.Question]
) -> Iterator[models.ImportNote]:
    """`questions` are the pack's new rows, whose positions still count from 1 without holes."""
    by_place: dict[draft.Place | None, models.Question] = {
        (row.theme.round.position - 1, row.theme.position - 1, row.position - 1): row
        for row in questions
    }
    for note in notes:
        yield models.ImportNote(pack=pack, question=by_place.get(note.place), message=note.message)


def _info(info: draft.Info) -> dict[str, str]:
    return {
        "authors": join_lines(info.authors),
        "sources": join_lines(info.sources),
        "comment": info.comment,
        "host_comment": info.host_comment,
    }
