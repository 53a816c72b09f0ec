"""What the pages that take pasted questions share."""

from collections.abc import Callable, Sequence
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _

from packs import draft
from packs.editing.pasting import Reading
from packs.formats.cells import excerpt
from packs.models import Theme


def take(
    request: HttpRequest,
    read: Callable[[str], Reading],
    add: Callable[[Sequence[draft.Round]], Theme],
) -> Theme | dict[str, Any]:
    """The first new theme, or else the context of packs/editor/pasted.html.

    Lines that could not be read are shown first, and left out only if the host agrees.
    """
    if request.method != "POST":
        return {}
    text = request.POST.get("text", "")
    try:
        rounds, notes = read(text)
        faults = [_with_its_question(note, rounds) for note in notes]
        if rounds and (not faults or "anyway" in request.POST):
            return add(rounds)
    except draft.Refused as refusal:
        rounds, faults = (), [str(refusal)]
    faults = faults or [_("There are no questions in this text.")]
    return {"text": text, "faults": faults, "readable": rounds}


def _with_its_question(note: draft.Note, rounds: Sequence[draft.Round]) -> str:
    """A text field shows no row numbers."""
    if note.place is None:
        return note.message
    board, row, column = note.place
    text = "".join(item.text for item in rounds[board].themes[row].questions[column].content)
    return f"{note.message} ({excerpt(text)})" if text else note.message
