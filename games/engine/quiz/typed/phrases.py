"""A reply or an answer, read once and ready to be compared."""

from dataclasses import dataclass

from games.engine.quiz.typed import grammar, numerals, quantities
from games.engine.quiz.typed.spelling import BREAK, GROUPED, Words, is_number, is_russian, joined


@dataclass(frozen=True)
class Phrase:
    words: Words
    spelling: str
    preposition: str
    # The words after the preposition, with every number in digits.
    terms: Words
    keywords: Words
    numbers: Words
    negated: Words
    is_ordinal: bool | None
    quantity: quantities.Quantity | None
    date: quantities.Date | None
    # The words that the pack wrote with a capital, which may be names.
    names: frozenset[str]


def readings(essence: str, names: frozenset[str] = frozenset()) -> list[Phrase]:
    """One, or two if a comma may part either thousands or decimals: 3,142."""
    words = tuple(word for word in essence.split() if word != BREAK)
    grouped = [word for word in words if GROUPED.fullmatch(word)]
    if not grouped:
        return [_phrase(words, names)] if words else []
    is_round = all(word.endswith("0") for word in grouped)
    commas = ["."] if is_russian(essence) else [""] if is_round else ["", "."]
    return [_phrase(tuple(word.replace(",", new) for word in words), names) for new in commas]


def _phrase(words: Words, names: frozenset[str]) -> Phrase:
    preposition = grammar.preposition(words)
    rest = words[1:] if preposition else words
    terms = numerals.in_digits(grammar.spelled_out(rest))
    quantity = quantities.quantity(terms)
    if not quantity:
        terms = quantities.without_year_words(terms)
    return Phrase(
        words=words,
        spelling=joined(words),
        preposition=preposition,
        terms=terms,
        keywords=grammar.keywords(terms) or terms,
        numbers=tuple(filter(is_number, terms)),
        negated=grammar.negated(words),
        is_ordinal=numerals.ending_is_ordinal(rest),
        quantity=quantity,
        date=quantities.date(terms),
        names=names,
    )
