"""The next number. Levels follow the rule: a fixed step, a changing one, then hidden ones."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate, cycle, islice, product

from msgspec import Struct

from packs.generated.kind import Kind, Language, Puzzle, Words

PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47)
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": int.__add__,
    "−": int.__sub__,
    "×": int.__mul__,
    "÷": int.__floordiv__,
}


class Row(Struct, frozen=True):
    """The last of the terms is the answer."""

    terms: tuple[int, ...]
    rule: Words


def _apply(term: int, move: str) -> int:
    return OPERATIONS[move[0]](term, int(move[1:]))


def _moves(start: int, moves: Iterable[str], en: str, ru: str) -> Row:
    """A move is written as guests will read it: "+3", "×2"."""
    moves = list(moves)
    listed = ", ".join(moves)
    return _row(accumulate(moves, _apply, initial=start), f"{en}: {listed}", f"{ru}: {listed}")


def _steady(start: int, move: str) -> Row:
    terms = accumulate([move] * 5, _apply, initial=start)
    return _row(terms, f"Every time {move}", f"Каждый раз {move}")


def _in_turn(start: int, *moves: str) -> Row:
    taken = islice(cycle(moves), 2 * len(moves) + 2)
    return _moves(start, taken, "The steps alternate", "Действия чередуются")


def _steps(start: int, steps: Iterable[int], en: str, ru: str) -> Row:
    return _moves(start, (f"{step:+}".replace("-", "−") for step in steps), en, ru)


def _growing(start: int, step: int, growth: int) -> Row:
    steps = (step + growth * place for place in range(5))
    return _steps(start, steps, "The steps grow", "Шаг растёт")


def _multiplying(start: int, step: int, times: int) -> Row:
    steps = (step * times**place for place in range(5))
    en, ru = {2: ("double", "удваивается"), 3: ("triple", "утраивается")}[times]
    return _steps(start, steps, f"The steps {en}", f"Шаг {ru}")


def _zigzag(start: int, step: int) -> Row:
    steps = ((step + place) * (-1) ** place for place in range(7))
    return _steps(start, steps, "Up and down, ever further", "Вверх и вниз, всё дальше")


def _continued(first: Sequence[int], count: int, then: Callable[[list[int]], int]) -> list[int]:
    terms = list(first)
    while len(terms) < count:
        terms.append(then(terms))
    return terms


def _row(terms: Iterable[int], en: str, ru: str) -> Row:
    return Row(tuple(terms), {"en": f"{en}.", "ru": f"{ru}."})


def _sums(*first: int) -> Row:
    terms = _continued(first, len(first) + 5, lambda terms: sum(terms[-len(first) :]))
    en, ru = {2: ("two", "двух"), 3: ("three", "трёх")}[len(first)]
    return _row(terms, f"Each is the sum of the {en} before it", f"Каждое — сумма {ru} предыдущих")


def _products(*first: int) -> Row:
    terms = _continued(first, 6, lambda terms: terms[-1] * terms[-2])
    return _row(terms, "Multiply the last two", "Каждое — произведение двух предыдущих")


def _times_and(start: int, times: int, move: str) -> Row:
    terms = _continued([start], 6, lambda terms: _apply(terms[-1] * times, move))
    return _row(terms, f"Every time ×{times}, then {move}", f"Каждый раз ×{times}, потом {move}")


def _digit_sums(start: int) -> Row:
    terms = _continued([start], 7, lambda terms: terms[-1] + sum(map(int, str(terms[-1]))))
    return _row(terms, "Add to each number its own digits", "К числу прибавляем его же цифры")


def _woven(one: Row, other: Row) -> Row:
    ours, theirs = one.terms[:4], other.terms[:4]
    both = " / ".join(", ".join(map(str, terms)) for terms in (ours, theirs))
    terms = (term for pair in zip(ours, theirs, strict=True) for term in pair)
    return _row(terms, f"Two rows take turns: {both}", f"Два ряда через один: {both}")


def _powers(first: int, power: int) -> Row:
    en, ru = {2: ("squares", "Квадраты"), 3: ("cubes", "Кубы")}[power]
    terms = (base**power for base in range(first, first + 6))
    span = f"{first}–{first + 5}"
    return _row(terms, f"The {en} of {span}", f"{ru} чисел {span}")


def _primes(skipped: int) -> Row:
    return _row(PRIMES[skipped : skipped + 8], "Prime numbers", "Простые числа")


def _backwards(row: Row) -> Row:
    plain = ", ".join(map(str, row.terms))
    terms = (int(str(term)[::-1]) for term in row.terms)
    return _row(terms, f"Written backwards: {plain}", f"Числа записаны задом наперёд: {plain}")


def _levels() -> list[list[Row]]:
    return [
        [
            *(_steady(start, f"+{step}") for start, step in product(range(1, 6), (2, 3, 5, 10))),
            *(_steady(start, f"−{step}") for start, step in product(range(17, 22), (2, 3))),
        ],
        [
            *(_steady(start, f"+{step}") for start, step in product((2, 5, 13), (4, 6, 7, 9, 11))),
            *(_steady(start, f"−{step}") for start, step in product((50, 61, 73), (4, 6, 9))),
            *(_steady(start, "×2") for start in (2, 3, 4, 5, 6, 10)),
        ],
        [
            *(_growing(start, step, 1) for start, step in product((1, 2, 4, 10), (1, 2, 3))),
            *(
                _in_turn(start, f"+{up}", f"−{down}")
                for start, up, down in product((3, 8), (4, 5, 7), (1, 2))
            ),
            *(_steady(start, "÷2") for start in (96, 160, 224, 800)),
            *(_steady(start, "×3") for start in (1, 2)),
        ],
        [
            *(_growing(start, 2, growth) for start, growth in product((1, 3, 7), (2, 3, 4))),
            *(_sums(*first) for first in product((1, 2, 3), (3, 4, 5))),
            *(
                _woven(_steady(start, f"+{up}"), _steady(20 + start, f"−{up - 1}"))
                for start, up in product((1, 2, 5), (2, 3, 4))
            ),
            *(_powers(first, 2) for first in (1, 3, 5)),
        ],
        [
            *(_multiplying(start, step, 2) for start, step in product((2, 4, 7, 9), (1, 3))),
            *(
                _in_turn(start, "×2", move)
                for start, move in product((4, 5, 7), ("+1", "+3", "−1", "−3"))
            ),
            *(_growing(start, -step, -step) for start, step in product((70, 85, 100), (2, 3))),
            *(_primes(skipped) for skipped in (0, 1, 3, 4)),
        ],
        [
            *(_times_and(start, 2, move) for start, move in product((5, 6), ("+1", "+3", "−1"))),
            *(_zigzag(start, step) for start, step in product((12, 20), (2, 3, 5))),
            *(
                _woven(_steady(start, "×2"), _steady(start + 6, f"+{up}"))
                for start, up in product((2, 3, 5), (3, 7))
            ),
            *(
                _steps(start, (n * n for n in range(1, 7)), "Squares are added", "Шаги — квадраты")
                for start in (1, 2, 5, 10)
            ),
            *(_multiplying(start, 1, 3) for start in (1, 2, 4, 6)),
            *(_powers(first, 3) for first in (0, 1)),
        ],
        [
            *(_sums(*first) for first in product((1, 2), (1, 3), (2, 4))),
            *(_digit_sums(start) for start in (7, 11, 14, 19, 25, 32)),
            *(_steps(start, PRIMES[:7], "Primes are added", "Шаги — простые") for start in (1, 4)),
            *(_in_turn(start, f"+{up}", "×2", "−3") for start, up in product((2, 5), (1, 4))),
            *(
                _moves(
                    start, (f"×{n}" for n in range(1, 6)), "The factor grows", "Множитель растёт"
                )
                for start in (1, 2, 3)
            ),
            *(_products(*first) for first in ((2, 2), (1, 3), (3, 2))),
            *(_backwards(_powers(first, 2)) for first in (3, 4)),
            *(_backwards(_steady(start, "×2")) for start in (3, 4)),
        ],
    ]


@cache
def _rows() -> dict[str, Row]:
    return {_shown(row): row for level in _levels() for row in level}


@cache
def _ladder() -> list[list[str]]:
    return [[_shown(row) for row in level] for level in _levels()]


def _shown(row: Row) -> str:
    return ", ".join(map(str, row.terms[:-1]))


def _ask(shown: str, language: Language) -> Puzzle:
    row = _rows()[shown]
    instruction = {"en": "Which number comes next?", "ru": "Какое число следующее?"}[language]
    return Puzzle(
        text=f"{instruction}\n{shown}, …",
        form="number",
        right=(str(row.terms[-1]),),
        comment=row.rule[language],
    )


KINDS = (
    Kind(
        key="sequences",
        group="logic",
        name={"en": "Number sequences", "ru": "Числовые ряды"},
        titles={
            "en": ("Next number, please", "Your number's up", "Go figure", "Serial thrillers"),
            "ru": ("Кто следующий?", "Числа в очереди", "Из ряда вон", "Продолжение следует"),
        },
        subjects=lambda _language: _ladder(),
        ask=_ask,
    ),
)
