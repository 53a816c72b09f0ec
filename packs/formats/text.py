"""Themes pasted into the editor."""

from packs import draft
from packs.formats.sheet.builder import Builder
from packs.formats.sheet.layouts import read_delimited


def read_themes(
    text: str, *, round_number: int = 1
) -> tuple[tuple[draft.Theme, ...], list[draft.Note]]:
    """Text that cannot be read gives no themes and a note. A place is (0, theme, question)."""
    builder = Builder(only_round=round_number)
    try:
        read_delimited(text, builder, surely_themes=True)
        pack, notes = builder.finish("")
    except draft.Refused as refusal:
        return (), [draft.Note(message=str(refusal))]
    return pack.rounds[0].themes, notes
