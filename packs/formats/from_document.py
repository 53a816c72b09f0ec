"""From a document's lines and tables to packs."""

from collections.abc import Sequence
from io import BytesIO

from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.formats.blocks import Document, Line, Table
from packs.formats.drafting.builder import Builder
from packs.formats.drafting.entries import Spot
from packs.formats.drafting.rounds import RoundLabel
from packs.formats.prose import reader
from packs.formats.sheet import layouts
from packs.formats.source import Source
from packs.formats.table_kinds import sort_out


def read(
    document: Document,
    fallback_title: str,
    choices: Sequence[str] = (),
    open_round: RoundLabel | None = None,
) -> Source:
    blocks, found = sort_out(document)
    builder = Builder(document, open_round)
    tables = layouts.Tables(found, choices)
    is_workbook = sum(isinstance(block, Table) for block in document.blocks) > 1

    def read_table(table: Table, builder: Builder, under: Spot) -> None:
        builder.sheet = table.sheet if is_workbook else ""
        tables.read(table, builder, under)
        builder.sheet = ""

    has_prose = reader.read(blocks, builder, read_table)
    if not builder.entries and tables.kinds:
        raise layouts.Unclear(_("No questions were found."), tables.kinds)
    if not builder.entries:
        raise Refused(_nothing_found(blocks))
    names = {layout.name: None for layout in found.values()}
    names |= {_("questions and answers as text"): None} if has_prose else {}
    layout = ", ".join(filter(None, ["; ".join(names), document.kind]))

    first, *others = (
        Source(pack, notes, lambda key: BytesIO(document.files[key]), layout, needs_preview=True)
        for pack, notes in builder.finish(fallback_title)
    )
    return first._replace(others=tuple(others), tables=tables.kinds)


def _nothing_found(blocks: Sequence[Line | Table]) -> str:
    if not any(isinstance(block, Line) for block in blocks):
        return _("No questions were found.")
    return _(
        "No questions with answers were found. Write “Answer:” under each question, "
        "or each line as “price | question | answer”."
    )
