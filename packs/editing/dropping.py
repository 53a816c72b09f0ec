"""Files that are dropped on a theme become one question each."""

import re

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from packs import boards
from packs.attaching import store_upload
from packs.draft import Refused
from packs.editing import adding, fragments
from packs.editing.blanks import is_blank
from packs.editing.nodes import pack_of
from packs.editing.siblings import has_questions
from packs.models import Item, Question, Round, Theme

PART = re.compile(r"(.+) \((\d{1,2})\)")


class RoundFull(Refused):
    """The files after this one would find no room either."""


def question_from_file(place: Theme | Round, upload_id: str, *, numbered: bool) -> Question:
    """In a round, it begins a theme. A full theme goes on in a new one below it."""
    attached = store_upload(pack_of(place), upload_id)
    try:
        with transaction.atomic():
            question = _vacancy(place if isinstance(place, Theme) else _unused_theme(place))
            fragments.add_file(question, attached, Item.Section.QUESTION, numbered=numbered)
    except Exception:
        attached.file.delete()
        raise
    return question


def _unused_theme(pack_round: Round) -> Theme:
    if unused := pack_round.themes.exclude(has_questions(~is_blank())).first():
        return unused
    _check_room_for_a_theme(pack_round)
    return adding.add_theme(pack_round)


def _vacancy(theme: Theme) -> Question:
    if blank := theme.questions.filter(is_blank()).first():
        return blank
    if theme.questions.count() < (1 if theme.round.final else boards.MOST_QUESTIONS):
        return adding.add_question(theme)
    first_price = theme.questions.filter(gap=False).values_list("price", flat=True).first()
    return adding.add_question(_sequel(theme), first_price)


def _sequel(theme: Theme) -> Theme:
    _check_room_for_a_theme(theme.round)
    themes = theme.round.themes
    themes.filter(position__gt=theme.position).update(position=F("position") + 1)
    part = PART.fullmatch(theme.name)
    name, number = (part[1], int(part[2])) if part else (theme.name, 1)
    return themes.create(
        name=name and f"{name} ({number + 1})", comment=theme.comment, position=theme.position + 1
    )


def _check_room_for_a_theme(pack_round: Round) -> None:
    if pack_round.themes.count() >= boards.MOST_THEMES:
        raise RoundFull(_("This round is full. Add another round for the rest."))
