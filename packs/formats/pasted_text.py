"""Text pasted into a round in the editor."""

from django.utils.translation import gettext as _

from packs import draft
from packs.formats.drafting.rounds import RoundLabel


def read_rounds(
    text: str, *, round_number: int = 1, final: bool = False
) -> tuple[tuple[draft.Round, ...], list[draft.Note]]:
    """A round with no name is the open one. Text that cannot be read gives a note and no rounds."""
    # The readers are slow to import, and a start has no use for them.
    from packs.formats import from_document
    from packs.formats.documents import plain_text

    open_round = RoundLabel(final=True) if final else RoundLabel(number=round_number)
    try:
        source = from_document.read(plain_text.read(text), "", open_round=open_round)
    except draft.Refused as refusal:
        return (), [draft.Note(message=str(refusal))]
    notes = list(source.notes)
    if any(item.file for _place, item in draft.media_items(source.pack)):
        notes.append(draft.Note(message=_("Pictures cannot be pasted as text. Import the file.")))
    return source.pack.rounds, notes
