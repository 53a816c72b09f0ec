"""Generated themes for a whole game: varied in kind, with a cat and an auction in each round."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from packs import draft
from packs.boards import FINAL
from packs.generated.catalogue import all_kinds, kinds_for
from packs.generated.kind import Kind, Language
from packs.generated.themes import (
    FINAL_RUNG,
    RUNGS,
    Audience,
    Made,
    make_theme,
    pick_subjects,
    split_origin,
)
from packs.prices import repriced

SPECIALS: tuple[draft.QuestionKind, ...] = ("cat", "auction")


class Wish(Struct, frozen=True):
    """A theme for this round, counted from 1, or for the FINAL. With no `kind`, of any."""

    round: int
    kind: str = ""


class Order(Struct, frozen=True, kw_only=True):
    """The game has the `present` origins and the `specials` already, each in a numbered round.

    What is `reserved` for other games is taken when all else has run out, and then the `played`.
    """

    wishes: Sequence[Wish]
    language: Language
    audience: Audience
    seed: str
    present: Collection[tuple[int, str]] = ()
    specials: Collection[tuple[int, str]] = ()
    reserved: Collection[str] = ()
    played: Collection[str] = ()


def compose(order: Order) -> list[Made]:
    """A theme for each wish."""
    composer = _Composer(order)
    made = [composer.theme(wish) for wish in order.wishes]
    for number in sorted({wish.round for wish in order.wishes} - {FINAL}):
        rows = [row for row, wish in enumerate(order.wishes) if wish.round == number]
        composer.rng.shuffle(rows)
        lacking = (special for special in SPECIALS if (number, special) not in order.specials)
        for row, special in zip(rows, lacking, strict=False):
            made[row] = _with_special(made[row], special, composer.rng)
    return made


class _Composer:
    def __init__(self, order: Order) -> None:
        self.order, self.rng = order, Random(order.seed)
        present = [(number, *split_origin(origin)) for number, origin in order.present]
        self.subjects = {subject for _number, _key, subject in present}
        kinds = {(number, key) for number, key, _subject in present if key in all_kinds()}
        self.placed = [(number, all_kinds()[key]) for number, key in kinds]
        self.avoided = [{*order.played, *order.reserved}, set(order.played), set()]

    def theme(self, wish: Wish) -> Made:
        kind, subjects = next(self._possible(wish))
        self.subjects.update(subjects)
        self.placed.append((wish.round, kind))
        made = make_theme(kind, self.order.language, subjects, self.rng)
        return replace(made, theme=repriced(made.theme, wish.round))

    def _possible(self, wish: Wish) -> Iterator[tuple[Kind, list[str]]]:
        language, audience = self.order.language, self.order.audience
        levels = (FINAL_RUNG[audience],) if wish.round == FINAL else RUNGS[audience]
        kinds = [all_kinds()[wish.kind]] if wish.kind else self._freshest_first(wish.round)
        for played in self.avoided:
            for kind in kinds:
                subjects = pick_subjects(
                    kind, language, levels, self.rng, played=played, taken=self.subjects
                )
                if subjects:
                    yield kind, subjects
        raise draft.Refused(_("This game has every question of that kind already."))

    def _freshest_first(self, number: int) -> list[Kind]:
        """A kind that the game has not had, from a group that the round has least of."""
        in_game = Counter(kind.key for _at, kind in self.placed)
        in_round = Counter(kind.group for at, kind in self.placed if at == number)
        kinds = kinds_for(number)
        self.rng.shuffle(kinds)
        return sorted(kinds, key=lambda kind: (in_game[kind.key], in_round[kind.group]))


def _with_special(made: Made, special: draft.QuestionKind, rng: Random) -> Made:
    """Never on the cheapest question, which is there for everyone to warm up on."""
    questions = list(made.theme.questions)
    index = rng.randrange(1, len(questions))
    questions[index] = replace(questions[index], kind=special)
    return replace(made, theme=replace(made.theme, questions=tuple(questions)))
