"""What a sheet cannot hold of a given pack."""

from collections import Counter

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from packs import draft
from packs.formats.drafting.rounds import read_round
from packs.formats.sheet.question import write_question
from packs.formats.sheet.writing import has_row, round_names, theme_names

LONGEST_CELL = 32_767


def losses(pack: draft.Pack) -> list[str]:
    counts: Counter[str] = Counter()
    for pack_round, name in zip(pack.rounds, round_names(pack), strict=True):
        counts["renamed"] += read_round(name).name != pack_round.name.strip()
        counts["credits"] += pack_round.info != draft.Info()
        counts["empty"] += not pack_round.themes
        for theme, theme_name in zip(pack_round.themes, theme_names(pack_round), strict=True):
            counts["renamed"] += theme_name != theme.name.strip()
            counts["credits"] += replace(theme.info, comment="") != draft.Info()
            counts["empty"] += all(question.gap for question in theme.questions)
            counts["gaps"] += sum(question.gap for question in theme.questions)
    for _place, question in draft.places(pack):
        counts.update(_question_losses(question))
    lines = [_sentence(kind, count) % {"count": count} for kind, count in counts.items() if count]
    if replace(pack, title="", language="", rounds=()) != draft.Pack():
        lines.append(_("The pack's details, such as its authors, tags and logo, are left out."))
    return lines


def _question_losses(question: draft.Question) -> dict[str, int]:
    values = write_question(question, russian=False)
    items = list(draft.items(question))
    texts = [item for item in question.content if item.kind in draft.WORDS]
    chosen = any(option.label == values["answer"] for option in question.options)
    return {
        "media": sum(item.kind not in draft.WORDS for item in items),
        "wordless": not has_row(values),
        "joined": len(texts) > 1 or any(item.kind == "say" for item in texts),
        "answer_text": bool(question.right)
        and any(item.kind in draft.WORDS for item in question.answer_content),
        "timing": bool(question.answer_ms) or any(item.duration_ms for item in items),
        "plain": question.kind == "other"
        or question.answer_kind != ("select" if chosen else "text"),
        "long": any(len(value) > LONGEST_CELL for value in values.values()),
    }


def _sentence(kind: str, count: int) -> str:
    return {
        "media": ngettext(
            "%(count)s picture, sound or video is left out.",
            "%(count)s pictures, sounds or videos are left out.",
            count,
        ),
        "wordless": ngettext(
            "%(count)s question with no text and no written answer is left out.",
            "%(count)s questions with no text and no written answer are left out.",
            count,
        ),
        "joined": ngettext(
            "In %(count)s question, fragments and the host's lines become one text.",
            "In %(count)s questions, fragments and the host's lines become one text.",
            count,
        ),
        "answer_text": ngettext(
            "%(count)s question loses the text shown with its answer.",
            "%(count)s questions lose the text shown with their answers.",
            count,
        ),
        "timing": ngettext(
            "%(count)s question loses its own timing.",
            "%(count)s questions lose their own timing.",
            count,
        ),
        "plain": ngettext(
            "%(count)s question loses its special type or form of answer.",
            "%(count)s questions lose their special type or form of answer.",
            count,
        ),
        "long": ngettext(
            "%(count)s question has a text too long for Excel, which cuts it short.",
            "%(count)s questions have a text too long for Excel, which cuts it short.",
            count,
        ),
        "renamed": ngettext(
            "%(count)s round or theme is renamed, since each needs a name of its own.",
            "%(count)s rounds or themes are renamed, since each needs a name of its own.",
            count,
        ),
        "credits": ngettext(
            "%(count)s round or theme loses its authors, sources or notes.",
            "%(count)s rounds or themes lose their authors, sources or notes.",
            count,
        ),
        "empty": ngettext(
            "%(count)s empty round or theme is left out.",
            "%(count)s empty rounds or themes are left out.",
            count,
        ),
        "gaps": ngettext(
            "%(count)s empty cell of the board is left out.",
            "%(count)s empty cells of the board are left out.",
            count,
        ),
    }[kind]
