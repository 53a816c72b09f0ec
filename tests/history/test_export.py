import csv
from datetime import UTC, datetime

import pytest
from asgiref.sync import async_to_sync
from django.utils import translation

from history.exporting import RECORDS_PER_BATCH
from history.merging import merge
from history.models import Record
from tests.history.evenings import play, play_out

pytestmark = pytest.mark.django_db


@async_to_sync
async def chunks_of(response):
    return [chunk async for chunk in response.streaming_content]


def download(client, language="en"):
    return chunks_of(client.get("/history/results.csv", headers={"Accept-Language": language}))


def table(content, delimiter=","):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=delimiter))


@pytest.mark.parametrize(("language", "delimiter"), [("en", ","), ("ru", ";")])
def test_results_come_a_row_per_player_in_local_time(client, settings, language, delimiter):
    settings.TIME_ZONE = "Europe/Moscow"
    play_out("Friday")
    Record.objects.update(finished_at=datetime(2024, 3, 8, 18, 30, tzinfo=UTC))
    with translation.override(language):
        quiz = translation.gettext("Quiz")

    game = ["2024-03-08 21:30", "Friday"]
    assert table(b"".join(download(client, language)), delimiter)[1:] == [
        [*game, "Аня", "Аня", "1000", "1", "1", "1", "", "0", quiz, "", "1"],
        [*game, "Боря", "Боря", "-100", "0", "0", "1", "", "0", quiz, "", "2"],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+7", "-Аня-", "@anya"])
def test_what_looks_like_a_formula_stays_text(client, name):
    play(name, **{name: -5})

    assert table(b"".join(download(client)))[1][1:5] == [f"'{name}"] * 3 + ["-5"]


def test_a_merged_name_is_exported_beside_the_name_kept(client):
    play("Friday", Аня=100)
    play("Saturday", Анюта=100)
    merge("Анюта", "Аня")

    assert table(b"".join(download(client)))[1][1:4] == ["Saturday", "Аня", "Анюта"]


def test_a_long_history_is_sent_in_batches_newest_first(client):
    numbers = range(RECORDS_PER_BATCH + 1)
    for number in numbers:
        play(f"Game {number:03}", Аня=number)

    chunks = download(client)

    assert [chunk.count(b"\n") for chunk in chunks] == [1, RECORDS_PER_BATCH, 1]
    assert [int(row[4]) for row in table(b"".join(chunks))[1:]] == list(reversed(numbers))


def test_the_log_has_a_row_per_player_in_each_question(host):
    play_out("Friday")

    rows = table(host.get("/history/games/Friday/log.csv").content)

    assert [",".join(row) for row in rows[:4]] == [
        "No.,Round,Theme,Price,Kind,Question,Answer,"
        "Player,Answered right,Points,Score,Reaction, ms,Team,Bot,Answered right, %",
        "1,Warm-up,Rivers,200,,Longest in Europe?,Volga,Боря,0,-200,-200,250,,0,50",
        "1,Warm-up,Rivers,200,,Longest in Europe?,Volga,Аня,1,200,200,400,,0,50",
        "2,Warm-up,Rivers,300,,Deepest?,Congo,,,,,,,,",
    ]


def test_the_questions_come_a_row_each_with_their_share_of_right_answers(host):
    play_out("Friday")

    rows = table(host.get("/history/games/Friday/questions.csv").content)

    assert [",".join(row) for row in rows[:3]] == [
        "No.,Round,Theme,Price,Kind,Question,Answer,Right answers,Answers,Answered right, %",
        "1,Warm-up,Rivers,200,,Longest in Europe?,Volga,1,2,50",
        "2,Warm-up,Rivers,300,,Deepest?,Congo,0,0,",
    ]
    assert "3" not in [row[0] for row in rows]
