"""The import report. All but the notes is read from the pack as it is, so a mended line goes."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from msgspec import Struct

from packs import draft, models
from packs.rows_to_draft import to_draft
from packs.validation import check_stored, describe, editor_url, question_ids

# An import's own notes stop short of this, so a page shows them all.
LINES_SHOWN = 600


class Line(Struct, frozen=True):
    """`where` is blank for a line about the whole file."""

    where: str
    message: str
    url: str
    error: bool = False

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


class Group(Struct, frozen=True):
    """`key` is size, missing, external, unplayable, hand or left_out."""

    key: str
    title: str
    lines: tuple[Line, ...]

    @property
    def shown(self) -> tuple[Line, ...]:
        return self.lines[:LINES_SHOWN]

    @property
    def hidden(self) -> int:
        return len(self.lines) - len(self.shown)


class Count(Struct, frozen=True):
    kind: str
    label: str
    count: int


class Report(Struct, frozen=True, kw_only=True):
    """Counts and groups that would be empty are absent."""

    source_name: str
    source_format: str
    rounds: int
    themes: int
    questions: int
    question_kinds: tuple[Count, ...]
    media_kinds: tuple[Count, ...]
    playable: bool
    groups: tuple[Group, ...]

    @property
    def too_large(self) -> bool:
        return any(group.key == "size" for group in self.groups)

    @property
    def lines(self) -> list[Line]:
        return [line for group in self.groups for line in group.lines]


def report(row: models.Pack) -> Report:
    pack = to_draft(row)
    problems = check_stored(row, pack)
    ids = question_ids(row)
    lines: dict[str, list[Line]] = defaultdict(list)
    for problem in sorted(problems, key=lambda problem: not problem.error):
        url = editor_url(row, ids.get(problem.place) if problem.place else None)
        lines[problem.topic].append(Line(problem.where, problem.message, url, problem.error))
    places: dict[int | None, draft.Place] = {pk: place for place, pk in ids.items()}
    for note in row.notes.all():
        where = describe(pack, places[note.question_id]) if note.question_id in places else ""
        lines["left_out"].append(Line(where, note.message, editor_url(row, note.question_id)))

    titles = {
        "size": _("Too large to play"),
        "missing": _("Missing files"),
        "external": _("External links"),
        "unplayable": _("Files that cannot be played"),
        "hand": _("Questions that need a hand"),
        "left_out": _("Left out or changed"),
    }
    kinds = [question.kind for _place, question in draft.places(pack)]
    files = {item.file: item.kind for _place, item in draft.media_items(pack) if item.file}
    return Report(
        source_name=row.source_name,
        source_format=row.source_format,
        rounds=len(pack.rounds),
        themes=sum(len(pack_round.themes) for pack_round in pack.rounds),
        questions=len(kinds),
        question_kinds=_counts(kinds, models.Question.Kind),
        media_kinds=_counts(files.values(), models.Item.Kind),
        playable=not any(problem.error for problem in problems),
        groups=tuple(
            Group(key, title, tuple(lines[key])) for key, title in titles.items() if lines[key]
        ),
    )


def _counts(kinds: Iterable[str], choices: type[TextChoices]) -> tuple[Count, ...]:
    counts = Counter(kinds)
    return tuple(
        Count(kind.value, str(kind.label), counts[kind.value])
        for kind in choices
        if counts[kind.value]
    )
