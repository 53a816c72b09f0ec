"""Adding rounds, themes and questions, each ready to type into."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from packs.boards import MOST_QUESTIONS, PRICE_STEP, USUAL_QUESTIONS
from packs.limits import check_question_count
from packs.models import Item, Pack, Question, Round, Theme


@transaction.atomic
def new_pack() -> Pack:
    pack = Pack.objects.create(language=get_language())
    add_round(pack, final=False)
    return pack


@transaction.atomic
def add_round(pack: Pack, *, final: bool) -> Round:
    """An ordinary round goes before a closing final."""
    last = pack.rounds.last()
    number = pack.rounds.filter(final=False).count() + 1
    name = _("Final") if final else _("Round %(number)s") % {"number": number}
    pack_round = pack.rounds.create(name=name, final=final)
    if last and last.final and not final:
        last.position, pack_round.position = pack_round.position, last.position
        Round.objects.bulk_update([last, pack_round], ["position"])
    add_theme(pack_round)
    return pack_round


@transaction.atomic
def add_theme(pack_round: Round) -> Theme:
    """It gets the prices of the theme above."""
    above = pack_round.themes.last()
    prices: Sequence[int | None] = list(_prices(above)[:MOST_QUESTIONS]) if above else ()
    prices = [0] if pack_round.final else prices or [None] * USUAL_QUESTIONS
    check_room_for(pack_round.pack, len(prices))
    theme = pack_round.themes.create()
    for price in prices:
        _add_cell(theme, price)
    return theme


@transaction.atomic
def add_question(theme: Theme, price: int | None = None) -> Question:
    check_room_for(theme.round.pack, 1)
    return _add_cell(theme, price)


def _add_cell(theme: Theme, price: int | None) -> Question:
    question = theme.questions.create(price=_next_price(theme) if price is None else price)
    question.items.create(part=Item.Section.QUESTION)
    return question


def make_room_for_text(question: Question) -> None:
    """Copies, imports and the admin store no blank fragment, and only a fragment has a field."""
    asked = question.items.filter(part=Item.Section.QUESTION)
    if not asked.exists():
        with transaction.atomic():
            asked.get_or_create(question=question, part=Item.Section.QUESTION)


def round_number(pack_round: Round) -> int:
    so_far = pack_round.pack.rounds.filter(final=False, position__lte=pack_round.position)
    return max(so_far.count(), 1)


def _prices(theme: Theme) -> "QuerySet[Question, int]":
    return theme.questions.filter(gap=False).values_list("price", flat=True)


def _next_price(theme: Theme) -> int:
    if theme.round.final:
        return 0
    prices = [0, *reversed(_prices(theme).reverse()[:2])]
    step = prices[-1] - prices[-2] if len(prices) > 1 else 0
    return prices[-1] + (step if step > 0 else PRICE_STEP * round_number(theme.round))


def check_room_for(pack: Pack, more: int) -> None:
    check_question_count(Question.objects.filter(theme__round__pack=pack).count() + more)
