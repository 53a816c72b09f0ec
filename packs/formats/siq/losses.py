"""What a .siq cannot hold of a pack."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from packs import draft
from packs.formats.siq.kinds import KINDS
from packs.formats.siq.question import GAP_PRICE, LEAST_POINT_DEVIATION
from packs.formats.siq.writing import NOT_IN_XML, seconds

# The optional limits of SIGame's reader, past which it cuts without a word.
LONGEST_ANSWER = 350
LONGEST_TEXT = 1500
MOST_IN_A_LIST = 30


def losses(pack: draft.Pack) -> list[str]:
    themes = [theme for pack_round in pack.rounds for theme in pack_round.themes]
    counts = Counter(
        loss for theme in themes for cell in theme.questions for loss in _cell_losses(cell)
    )
    lines = [
        ngettext("%(loss)s (%(count)s question)", "%(loss)s (%(count)s questions)", count)
        % {"loss": loss, "count": count}
        for loss, count in counts.items()
    ]
    if any(map(NOT_IN_XML.search, _strings(msgspec.to_builtins(pack)))):
        lines.append(_("Control characters, which XML forbids, become spaces."))
    if any(theme.unchecked for theme in themes):
        lines.append(_("Themes from a chatbot lose their mark as unchecked."))
    if (pack.difficulty or 0) < 0:
        lines.append(_("A difficulty below zero is left out."))
    sizes = [len(one.themes) for one in pack.rounds] + [len(one.questions) for one in themes]
    if max(sizes, default=0) > MOST_IN_A_LIST:
        lines.append(_("SIGame may drop what is past 30 themes a round or 30 questions a theme."))
    return lines


def _cell_losses(question: draft.Question) -> Iterator[str]:
    items = list(draft.items(question))
    if question.gap:
        if items or question.right:
            yield _("What an empty cell still holds is left out.")
        return
    if question.price == GAP_PRICE:
        yield _("The price −1, which means an empty cell in SIGame, becomes 0.")
    if question.kind == "other" and question.other_kind.strip().lower() in KINDS:
        yield _("A type with no name of its own is written as “custom”.")
    durations = [question.answer_ms, *(item.duration_ms for item in items)]
    if any(seconds(duration_ms) * 1000 != duration_ms for duration_ms in durations):
        yield _("Times are rounded to whole seconds.")
    if question.answer_kind == "point" and question.deviation < LEAST_POINT_DEVIATION:
        yield _("A point's tolerance is raised to 0.02.")
    if any(item.kind == "say" and item.background for item in items):
        yield _("The host's line cannot be in the background.")
    if any(item.reveal for item in items):
        yield _("SIGame shows a picture whole at once, with no gradual reveal.")
    if any(item.play_on for item in items):
        yield _("In SIGame a clip does not play on when the answer is shown.")
    media = [item for item in items if item.kind not in draft.WORDS]
    if any(not (item.file or item.url) for item in media):
        yield _("Missing files are missing from the export too.")
    if any(item.text for item in media):
        yield _("Text typed into a media fragment is left out.")
    answers = (*question.right, *question.wrong, question.info.comment)
    if max(map(len, answers)) > LONGEST_ANSWER or any(
        len(item.text) > LONGEST_TEXT for item in items
    ):
        yield _("SIGame may cut answers and comments at 350 characters, and text at 1500.")


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _strings(part)
