"""Each row is handed to a search over simple rules, and all that fit must agree with its answer."""

from fractions import Fraction
from itertools import pairwise, product
from operator import mul

from tests.generated.asking import puzzles

PRIMES = [n for n in range(2, 200) if all(n % factor for factor in range(2, n))]
RUNS = (PRIMES, [n**2 for n in range(20)], [n**3 for n in range(20)])


def steady(terms):
    """By one step or one factor."""
    if len(terms) >= 3:
        if len({b - a for a, b in pairwise(terms)}) == 1:
            yield 2 * terms[-1] - terms[-2]
        if all(terms) and len({Fraction(b, a) for a, b in pairwise(terms)}) == 1:
            yield Fraction(terms[-1] ** 2, terms[-2])


def recurring(terms):
    """Each from those before it. A rule must be borne out at least three times."""
    for order in (1, 2, 3):
        if len(terms) >= order + 3:
            for factors in product(range(-1, 4), repeat=order):
                made = [sum(map(mul, factors, terms[at:])) for at in range(len(terms) - order + 1)]
                extras = {term - guess for term, guess in zip(terms[order:], made, strict=False)}
                if len(extras) == 1 and (order == 1 or extras == {0}):
                    yield made[-1] + extras.pop()
    if len(terms) >= 5 and all(
        a * b == c for a, b, c in zip(terms, terms[1:], terms[2:], strict=False)
    ):
        yield terms[-1] * terms[-2]


def known(terms):
    for run in RUNS:
        for at in range(len(run) - len(terms)):
            if len(terms) >= 4 and run[at : at + len(terms)] == terms:
                yield run[at + len(terms)]


def in_turn(terms):
    """Two or three moves take turns, each an addition or a multiplication."""
    steps = list(pairwise(terms))
    for period in (2, 3):
        moves = []
        for phase in range(period):
            pairs = steps[phase::period]
            added = {b - a for a, b in pairs}
            times = {Fraction(b, a) for a, b in pairs} if all(terms) else set()
            fitting = [terms[-1] + min(added)] if len(added) == 1 else []
            fitting += [terms[-1] * min(times)] if len(times) == 1 else []
            moves.append(fitting if len(pairs) >= 2 else [])
        if all(moves):
            yield from moves[len(steps) % period]


def guesses(terms, depth=2):
    if len(terms) < 3:
        return
    for rule in (steady, recurring, known, in_turn):
        yield from rule(terms)
    if depth:
        steps = [b - a for a, b in pairwise(terms)]
        yield from (terms[-1] + step for step in guesses(steps, depth - 1))
        if all(a and b % a == 0 for a, b in pairwise(terms)):
            factors = [b // a for a, b in pairwise(terms)]
            yield from (terms[-1] * factor for factor in guesses(factors, 0))
    if any(guesses(terms[-1::-2][::-1], 0)):
        yield from guesses(terms[-2::-2][::-1], 0)


def by_digits(terms):
    plus_digits = [term + sum(map(int, str(term))) for term in terms]
    if plus_digits[:-1] == terms[1:]:
        yield plus_digits[-1]
    turned = [int(str(term)[::-1]) for term in terms]
    if turned != terms and all(term % 10 for term in terms):
        whole = (guess for guess in (*steady(turned), *known(turned)) if str(guess).isdigit())
        yield from (int(str(guess)[::-1]) for guess in whole)


def continuations(terms):
    return {*guesses(terms), *by_digits(terms)}


def test_every_simple_rule_that_fits_a_row_gives_its_answer():
    astray = {}
    for *_where, puzzle in puzzles("sequences", ["en"]):
        terms = [int(term) for term in puzzle.text.splitlines()[1].split(", ")[:-1]]
        if continuations(terms) != {int(puzzle.right[0])}:
            astray[puzzle.text] = puzzle.right, continuations(terms)

    assert not astray


def test_the_search_sees_when_two_rules_fit():
    assert continuations([1, 2, 4, 8, 16]) == {32, 23}
