"""Text that is pasted into a round, and may name other rounds too."""

from collections.abc import Sequence

from django.db import transaction

from packs import draft, draft_to_rows, played
from packs.editing import adding
from packs.editing.blanks import is_blank
from packs.editing.bookkeeping import after_edit
from packs.editing.siblings import has_questions
from packs.formats.drafting.rounds import read_round, round_key
from packs.formats.pasted_text import read_rounds
from packs.models import Item, Pack, Question, Round, Theme
from packs.workers import pool

Reading = tuple[Sequence[draft.Round], list[draft.Note]]


def read(text: str, open_round: Round | None) -> Reading:
    """In a worker, since odd text can take seconds. Watching it puts it under the stall limit."""
    number, final = (
        (adding.round_number(open_round), open_round.final) if open_round else (1, False)
    )
    return pool.run(_read, text, number, final, on_progress=lambda share: None)


def _read(text: str, number: int, final: bool, progress: pool.Progress) -> Reading:
    return read_rounds(text, round_number=number, final=final)


@transaction.atomic
def add(open_round: Round, rounds: Sequence[draft.Round]) -> Theme:
    """Gives the first of the new themes."""
    pack = open_round.pack
    adding.check_room_for(pack, sum(1 for _place in draft.places(draft.Pack(rounds=(*rounds,)))))
    added = []
    for pasted in rounds:
        added += _add_themes(_round_for(pack, pasted) if pasted.name else open_round, pasted.themes)
    played.recognise(Question.objects.filter(theme__in=added))
    after_edit(pack)
    return added[0]


def _round_for(pack: Pack, pasted: draft.Round) -> Round:
    """The pack's round of that name, or else the one in that place, or else a new one."""
    label = read_round(pasted.name)
    alike = list(pack.rounds.filter(final=pasted.final))
    named = [
        row for row in alike if row.name and round_key(read_round(row.name)) == round_key(label)
    ]
    place = label.number or label.final
    in_place = [
        row for row in alike[place - 1 : place] if place and not read_round(row.name).number
    ]
    if found := named or in_place:
        return found[0]
    row = adding.add_round(pack, final=pasted.final)
    row.name = pasted.name
    row.save(update_fields=["name"])
    return row


def _add_themes(pack_round: Round, themes: Sequence[draft.Theme]) -> list[Theme]:
    """They take the place of those that nothing has been typed into."""
    no_info = {"comment": "", "host_comment": "", "authors": "", "sources": ""}
    pack_round.themes.filter(name="", **no_info).exclude(has_questions(~is_blank())).delete()
    last = pack_round.themes.last()
    added = []
    for position, theme in enumerate(themes, last.position + 1 if last else 1):
        row = draft_to_rows.theme_row(theme, pack_round, position)
        row.save()
        questions = Question.objects.bulk_create(
            draft_to_rows.question_row(question, row, place)
            for place, question in enumerate(theme.questions, 1)
        )
        Item.objects.bulk_create(
            item
            for question, question_row in zip(theme.questions, questions, strict=True)
            for item in draft_to_rows.item_rows(question, question_row, {})
        )
        added.append(row)
    return added
