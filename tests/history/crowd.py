"""Years of evenings, written straight into the tables."""

from random import Random

import msgspec
from django.db import connection, transaction

from games.engine.core import Moment
from history import names
from history.models import Log, Record, Result
from tests.history.evenings import play_out

PEOPLE = 300
PLAYERS = 5
REGULAR = "Regular"


def long_log(players, rounds=3, questions=30):
    rng = Random(0)
    log = []
    for number in range(rounds * questions):
        stage = 1 + number // questions
        price = 100 * stage * rng.randint(1, 5)
        first, second = rng.sample(range(players), 2)
        right = rng.random() < 0.6
        moment = Moment(
            kind="auction" if number % 17 == 16 else "simple",
            round=f"Round {stage}",
            theme=f"Theme {number % 6 + 1}",
            price=price,
            question="Which river flows through more capitals than any other in the world?",
            answer="The Danube",
            points={first: price if right else -price},
            verdicts={first: right},
            reactions_ms={first: rng.randint(150, 500), second: rng.randint(500, 900)},
        )
        log.append(moment)
    return log


def play_all_at_once(title, players, questions, name="Pupil"):
    """Everyone answers, and each question is harder than the last. The last seat is never right."""
    log = []
    for number in range(questions):
        price = 100 * (1 + number % 5)
        right = range(min(players - 1, players * (questions - number) // questions))
        moment = Moment(
            kind="simple",
            theme=f"Theme {1 + number // 5}",
            price=price,
            points={seat: price - seat % 50 for seat in right},
            verdicts={seat: seat in right for seat in range(players)},
        )
        log.append(moment)
    play_out(title, log, {seat: f"{name} {seat}" for seat in range(players)})


@transaction.atomic
def fill(games, log):
    """Games "0", "1" and so on repeat one log. The regular plays in all, the others in turn."""
    play_out("0", log, dict(enumerate(_company(0))))
    pattern = list(
        Result.objects.values("seat", "score", "winner", "right", "wrong", "reactions_ms")
    )
    moments = msgspec.json.encode(log).decode()
    numbers = range(1, games)
    Record.objects.bulk_create(Record(id=number, game="quiz", title="Friday") for number in numbers)
    Log.objects.bulk_create((Log(match_id=number, moments=moments) for number in numbers), 100)
    Result.objects.bulk_create(_result(number, row) for number in numbers for row in pattern)
    if connection.vendor == "postgresql":
        # Autovacuum cannot see uncommitted rows, and a plan made for empty tables takes minutes.
        connection.cursor().execute("ANALYZE")


def _company(number):
    return [REGULAR, *(f"Guest {(number + seat) % PEOPLE}" for seat in range(1, PLAYERS))]


def _result(number, row):
    name = _company(number)[row["seat"]]
    key = names.key(name)
    return Result(match_id=number, game="quiz", name=name, spelling=key, person=key, **row)
