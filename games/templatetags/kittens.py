"""How templates name the cards of Kittens."""

from collections.abc import Iterable

from django import template

from games.engine.kittens.cards import ACTION_CARDS, ORDER, Card
from games.words.kittens import CARD_NAMES, CARD_TEXTS

register = template.Library()


@register.filter
def card_name(card: Card) -> str:
    return str(CARD_NAMES[card])


@register.filter
def card_names(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


@register.filter
def card_text(card: Card) -> str:
    return str(CARD_TEXTS[card])


@register.simple_tag
def kittens_deck() -> list[tuple[Card, int | None]]:
    """The kitten first. How many kittens and Defuses there are depends on the players."""
    return [(card, ACTION_CARDS.get(card)) for card in (ORDER[-1], *ORDER[:-1])]
