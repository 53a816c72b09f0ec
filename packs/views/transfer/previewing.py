"""What a sheet or a text would become, shown before anything is saved."""

from collections.abc import Iterator

from django.template.loader import render_to_string
from msgspec.structs import replace

from packs import draft
from packs.formats import Source
from packs.validation import describe

THEMES_SHOWN = 60
CELLS_SHOWN = 12


def preview(source: Source) -> str:
    pack = source.pack
    sources = (source, *source.others)
    rounds = list(_first_rounds(pack))
    shown = sum(1 for _place in draft.places(replace(pack, rounds=tuple(rounds))))
    questions = sum(1 for one in sources for _place in draft.places(one.pack))
    context = {
        "title": pack.title,
        "layout": source.format,
        "rounds": rounds,
        "questions": questions,
        "not_shown": questions - shown,
        "notes": [
            (describe(one.pack, note.place) if note.place else "", note.message)
            for one in sources
            for note in one.notes
        ],
    }
    return render_to_string("packs/transfer/preview.html", context)


def _first_rounds(pack: draft.Pack) -> Iterator[draft.Round]:
    room = THEMES_SHOWN
    for pack_round in pack.rounds:
        if room <= 0:
            return
        themes = pack_round.themes[:room]
        room -= len(themes)
        short = (replace(theme, questions=theme.questions[:CELLS_SHOWN]) for theme in themes)
        yield replace(pack_round, themes=tuple(short))
