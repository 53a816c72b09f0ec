from datetime import UTC, datetime

import pytest
from django.db import IntegrityError, transaction

from history.models import Record, Result
from history.recording import MAX_SCORE, Entry, record, withdraw

pytestmark = pytest.mark.django_db

ANYA_WINS = [Entry(1, "Боря", -200, winner=False), Entry(0, "Аня", 900, winner=True)]


def results():
    return list(Result.objects.values_list("match_id", "name", "score", "winner"))


def test_a_game_is_recorded_with_its_results_best_first():
    record("one", "quiz", "Friday", ANYA_WINS)

    assert list(Record.objects.values_list("game", "title")) == [("quiz", "Friday")]
    assert results() == [("one", "Аня", 900, True), ("one", "Боря", -200, False)]


def test_recording_again_rewrites_the_results_and_keeps_the_finishing_time():
    first_finish = datetime(2020, 1, 3, tzinfo=UTC)
    record("one", "quiz", "Friday", ANYA_WINS)
    Record.objects.update(finished_at=first_finish)

    record("one", "quiz", "Saturday", [Entry(1, "Боря", 1000, winner=True)])

    assert list(Record.objects.values_list("title", "finished_at")) == [("Saturday", first_finish)]
    assert results() == [("one", "Боря", 1000, True)]


def test_withdrawing_removes_that_game_alone_and_may_be_repeated():
    record("one", "quiz", "Friday", ANYA_WINS)
    record("two", "quiz", "Saturday", [Entry(2, "Вера", 100, winner=True)])

    withdraw("one")
    withdraw("one")

    assert Record.objects.get().id == "two"
    assert results() == [("two", "Вера", 100, True)]


def test_a_record_is_rolled_back_with_the_callers_transaction():
    with transaction.atomic():
        record("one", "quiz", "Friday", ANYA_WINS)
        transaction.set_rollback(True)

    assert Record.objects.count() == 0


def test_a_failed_rewrite_leaves_the_old_record_and_the_callers_transaction_usable():
    record("one", "quiz", "Friday", ANYA_WINS)

    with transaction.atomic():
        with pytest.raises(IntegrityError):
            record("one", "quiz", "Friday", [Entry(0, "Аня", 1, winner=None)])
        assert results() == [("one", "Аня", 900, True), ("one", "Боря", -200, False)]


def test_a_score_too_large_for_the_database_is_capped():
    record("one", "quiz", "Friday", [Entry(0, "Аня", 10**30, winner=True)])

    assert Result.objects.get().score == MAX_SCORE
