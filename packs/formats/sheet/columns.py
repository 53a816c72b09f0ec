"""A row per question under a header: our own layout, howardchung's and J! Archive's."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from packs.draft import Refused
from packs.formats.sheet import headers
from packs.formats.sheet.builder import Builder, RoundLabel, read_round
from packs.formats.sheet.cells import Row, excerpt, fold, heading, read_flag
from packs.formats.sheet.delimited import unescape
from packs.formats.sheet.question import read_question

CARRIED = ("round", "final", "theme", "air_date")
"""Left blank, these mean the same as above."""


def read_columns(rows: Iterator[Row], builder: Builder, sheet_name: str) -> None:
    """`sheet_name` stands in for a missing theme column, or else for a missing round column."""
    above = dict.fromkeys(CARRIED, "")
    for header in rows:
        if headers.is_header(header):
            break
        if found := heading(header):
            above[found[0]] = found[1]
        else:
            builder.preamble(header)
    columns = _columns(header, builder)
    if "theme" not in columns and not above["theme"]:
        above["theme"] = sheet_name
    elif "round" not in columns and not above["round"]:
        above["round"] = sheet_name
    archive = headers.is_archive(header)
    games: dict[str, None] = {}
    # A row that only names a theme or a round, until a question follows it.
    unused: Row | None = None
    for row in rows:
        if row.cells == header.cells or _is_ruler(row):
            continue
        if (found := heading(row)) and found[0] not in columns:
            above[found[0]] = found[1]
            continue
        values = defaultdict(str, {field: row.at(index) for field, index in columns.items()})
        if _is_another_header(row, values):
            header, columns = row, _columns(row, builder)
            continue
        if archive:
            values.update({field: unescape(value) for field, value in values.items()})
        if values["round"] and values["round"] != above["round"]:
            above["final"] = ""
        above |= {field: values[field] for field in CARRIED if values[field]}
        if not (values["question"] or values["answer"] or values["type"]):
            if len(row.filled()) > sum(bool(values[field]) for field in CARRIED):
                builder.leave_out(row)
                continue
            if unused and values["theme"] and unused.at(columns.get("theme", 0)):
                builder.leave_out(unused)
            unused = row
            continue
        unused = None
        question, faults = read_question(values)
        if stray := [cell for index, cell in enumerate(row.cells) if cell and not header.at(index)]:
            message = _("“%(text)s” is under no header and was left out. Check the row's cells.")
            faults.append(message % {"text": excerpt(" | ".join(stray))})
        if archive and values["round"] and not any(read_round(values["round"])[1:]):
            message = _("“%(text)s” is not a round's number, so it became a round of its own.")
            faults.append(message % {"text": excerpt(values["round"])})
        games.setdefault(above["air_date"])
        builder.add(
            row._replace(faults=(*row.faults, *faults)),
            _label(above, archive, later_game=above["air_date"] != next(iter(games))),
            above["theme"],
            values["price"],
            question,
            theme_comment=values["theme_comment"],
        )
    if unused:
        builder.leave_out(unused)
    if len(games) > 1:
        message = ngettext(
            "The file holds %(count)s game, by air date. Each has rounds of its own.",
            "The file holds %(count)s games, by air date. Each has rounds of its own.",
            len(games),
        )
        builder.note(message % {"count": len(games)})


def _columns(header: Row, builder: Builder) -> dict[str, int]:
    swapped = headers.ARCHIVE_FIELDS if headers.is_archive(header) else {}
    columns: dict[str, int] = {}
    # A one-letter name yields to a full one: beside "Answer", "A" is the first of the options.
    for index, name in sorted(enumerate(header.cells), key=lambda cell: len(cell[1]) == 1):
        field = swapped.get(fold(name)) or headers.field_of(name)
        if field in columns and field in ("question", "answer", "theme", "price") and name[1:]:
            message = _(
                "Row %(row)s: the columns “%(first)s” and “%(second)s” mean the same. "
                "Rename or remove one."
            )
            first, second = excerpt(header.at(columns[field])), excerpt(name)
            raise Refused(message % {"row": header.number, "first": first, "second": second})
        if field and field not in columns:
            columns[field] = index
        elif name:
            message = _("The column “%(name)s” is unknown or repeated, and was left out.")
            builder.note(message % {"name": excerpt(name)}, header.number)
    return columns


def _is_ruler(row: Row) -> bool:
    return all("---" in cell and not cell.strip("-:") for cell in row.filled())


def _is_another_header(row: Row, values: dict[str, str]) -> bool:
    """Tables pasted one under another may order their columns differently."""
    if not all(len(values[field]) < 20 for field in ("question", "answer", "price")):
        return False
    names = row.filled()
    return len(names) > 2 and all(map(headers.field_of, names)) and headers.is_header(row)


def _label(above: dict[str, str], archive: bool, later_game: bool) -> RoundLabel:
    label = read_round(above["round"])
    if archive and label.number == 3:
        label = RoundLabel(final=True)
    if above["final"] and (final := read_flag(above["final"])) is not None:
        label = label._replace(final=final)
    if later_game:
        numbered = _("Round %(number)s") % {"number": label.number or 1}
        name = label.name or (_("Final") if label.final else numbered)
        return label._replace(name=f"{name}, {above['air_date']}")
    return label
