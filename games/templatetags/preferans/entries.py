"""How templates word the results of Preferans."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from django import template
from django.utils.formats import number_format
from django.utils.html import avoid_wrapping, format_html
from django.utils.safestring import SafeString
from django.utils.translation import ngettext

from games.engine.core import Seat
from games.engine.preferans.bids import DUTIES, TRICKS, level_of
from games.engine.preferans.ledger import ScoredDeal
from games.engine.preferans.scoring import tricks_short
from games.engine.preferans.settlement import two_decimals
from games.templatetags.preferans.cards import bid_sign
from games.words import preferans as words

register = template.Library()

POOL_CREDITS = ("made", "clean_misere", "no_tricks")


@register.filter
def balance(whists: Fraction | Decimal | str) -> str:
    """With its sign and two decimals."""
    exact = Fraction(whists)
    sign = "+" if exact > 0 else "−" if exact < 0 else ""
    return sign + number_format(two_decimals(abs(exact)), 2, use_l10n=True)


@register.filter
def trick_count(count: int | str) -> str:
    return avoid_wrapping(ngettext("%(n)s trick", "%(n)s tricks", int(count)) % {"n": count})


@register.filter
def offer_label(label: str, margin: int | str) -> str:
    return str(words.OFFERS[label]).format(margin=margin, short=words.SHORT_BY[int(margin)])


@register.filter
def ending_title(ending: str | None) -> str:
    return str(words.ENDINGS[ending])


@register.simple_tag
def outcome_sentence(who: str, details: Sequence[Any]) -> SafeString:
    """`details` are those of the cue `scored`."""
    outcome, contract, tricks, short = details
    return format_html(
        str(words.OUTCOMES[outcome]),
        who=who,
        contract=bid_sign(contract),
        tricks=trick_count(tricks),
        short=words.SHORT_BY[int(short)],
    )


@register.filter
def outcome_details(deal: ScoredDeal, seats: Sequence[Seat]) -> tuple[str, int, int, int]:
    if deal.declarer is None or deal.contract is None:
        return deal.outcome, 0, 0, 0
    tricks = deal.tricks[seats.index(deal.declarer)] if deal.tricks else 0
    return deal.outcome, deal.contract, tricks, tricks_short(deal.contract, tricks)


@register.filter
def tricks_by_seat(deal: ScoredDeal, seats: Sequence[Seat]) -> list[tuple[Seat, int]]:
    return list(zip(seats, deal.tricks, strict=True)) if deal.tricks else []


@register.simple_tag
def entry_sentence(
    who: str, other: str, reason: str, amount: int | str, rate: int | str, count: int | str
) -> SafeString:
    amount, rate, count = abs(int(amount)), int(rate), int(count)
    sentence = str(words.ENTRIES[reason])
    if reason in POOL_CREDITS and amount < rate:
        sentence += f" {words.POOL_OVERFLOWS if amount else words.POOL_IS_FULL}"
    return format_html(
        sentence,
        who=who,
        other=other,
        amount=format_html("<b>{}</b>", amount),
        rate=format_html("<b>{}</b>", rate),
        product=format_html(avoid_wrapping("× {} = <b>{}</b>"), rate, amount),
        tricks=trick_count(count),
        points=ngettext("%(n)s pool point", "%(n)s pool points", count) % {"n": count},
    )


@register.simple_tag
def defence_of(deal: ScoredDeal, seats: Sequence[Seat]) -> dict[str, Any] | None:
    """The figures that the whisters' entries follow from, if they played."""
    whisters = [seat for seat, said in zip(seats, deal.stances, strict=True) if said == "whist"]
    if not (whisters and deal.tricks) or deal.declarer is None or deal.contract is None:
        return None
    return {
        "duty": DUTIES[level_of(deal.contract)],
        "taken": TRICKS - deal.tricks[seats.index(deal.declarer)],
        "lone": whisters[0] if len(whisters) == 1 else None,
    }


@register.filter
def exact(value: Fraction) -> str:
    """A whole number of thirds, such as −56⅔."""
    whole, thirds = divmod(int(abs(value) * 3), 3)
    digits = str(whole) if whole or not thirds else ""
    return ("−" if value < 0 else "") + digits + ("", "⅓", "⅔")[thirds]
