import re
from typing import get_args

import pytest
from django.utils import translation

from games.engine.four import coach
from games.engine.four.position import parse
from games.words.four import coach as coach_words
from games.words.four import puzzles as puzzle_words

RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)
RULE_BOOK = [
    (
        "4455",
        3,
        "Brilliant: A fork: it threatens to win in columns 2 and 6, and only one can be blocked.",
        "Блестящий: Вилка: грозит победа в столбцах 2 и 6, а закрыть можно только один.",
    ),
    (
        "112233",
        4,
        "Best: Column 4 makes four in a row and wins the game.",
        "Лучший: Ход в столбец 4 собирает четыре в ряд и выигрывает партию.",
    ),
    (
        "112233",
        7,
        "Missed win: Column 4 would have won at once.",
        "Упущенная победа: Ход в столбец 4 выигрывал сразу.",
    ),
    (
        "11223",
        4,
        "Forced: Column 4 had to be blocked, or the opponent could win there.",
        "Вынужденный: Столбец 4 нужно было закрыть, иначе соперник выигрывал ходом туда.",
    ),
    (
        "11223",
        1,
        "Blunder: This leaves column 4 open, where the opponent can win at once.",
        "Зевок: Угроза не закрыта: соперник сразу выигрывает ходом в столбец 4.",
    ),
    (
        "4",
        3,
        "Best: Every move loses to best play, but column 4 holds out longer.",
        "Лучший: Позиция и так проиграна, но столбец 4 позволял держаться дольше.",
    ),
    (
        "4",
        1,
        "Good: Every move loses to best play, but column 4 holds out longer.",
        "Хороший: Позиция и так проиграна, но столбец 4 позволял держаться дольше.",
    ),
    (
        "",
        3,
        "Inaccuracy: This lets a win slip to a draw: column 4 was winning.",
        "Неточность: Вместо победы теперь ничья: выигрывал ход в столбец 4.",
    ),
]


def said(verdict, language):
    with translation.override(language):
        return f"{coach_words.BADGES[verdict.label].name}: {coach_words.sentence(verdict)}"


def test_rule_books_examples_read_right():
    for moves, column, english, russian in RULE_BOOK:
        verdict = coach.judge(parse(moves), column)

        assert (said(verdict, "en"), said(verdict, "ru")) == (english, russian)
    assert said(coach.judge(parse("445"), 4), "en").startswith(
        "Blunder: This lets the opponent make a fork by playing column 3 or 6; column "
    )


@pytest.mark.parametrize("reason", get_args(coach.Reason))
def test_every_reason_names_its_column_in_both_languages(reason):
    verdict = coach.Verdict(1, "yellow", 1, "best", reason, 2, (7,), 0, 0, 0)

    with translation.override("en"):
        english = coach_words.sentence(verdict)
    with translation.override("ru"):
        russian = coach_words.sentence(verdict)

    assert "7" in english
    assert re.findall(r"\d", english) == re.findall(r"\d", russian)
    assert not RUSSIAN.search(english)
    assert not re.search("[a-z]", russian)


def test_every_label_has_a_symbol_and_a_colour_of_its_own():
    badges = [coach_words.BADGES[label] for label in get_args(coach.Label)]

    assert len({badge.symbol for badge in badges}) == len(badges)
    assert len({badge.colour for badge in badges}) == len(badges)


@translation.override("en")
def test_one_move_puzzles_of_both_kinds_are_asked_alike():
    for level in ("medium", "hard"):
        assert re.search("Win.*block", str(puzzle_words.LEVELS[level].task))


@pytest.mark.parametrize(
    ("yellow_score", "played", "words"),
    [
        (1, 0, "Yellow wins in 21 moves with best play"),
        (18, 5, "Yellow wins in 1 move with best play"),
        (18, 6, "Yellow wins in 1 move with best play"),
        (18, 7, "Yellow has won"),
        (-2, 1, "Red wins in 20 moves with best play"),
        (-18, 7, "Red wins in 1 move with best play"),
        (-1, 42, "Red has won"),
        (0, 1, "A draw with best play"),
        (0, 42, "The game is drawn"),
    ],
)
def test_score_in_words_counts_the_winners_own_moves(yellow_score, played, words):
    with translation.override("en"):
        assert coach_words.outlook(yellow_score, played) == words
