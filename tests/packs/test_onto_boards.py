"""A long list becomes boards that can be played."""

import pytest

from packs import validation
from tests.packs.reading import boards, listed, read


def test_forty_questions_become_two_boards_of_themes_of_five():
    pack = read("".join(f"Question {n}?\t{n}\n" for n in range(40))).pack

    assert boards(pack) == [
        ("Round 1", [f"Theme {n}" for n in (1, 2, 3, 4)]),
        ("Round 2", [f"Theme {n}" for n in (5, 6, 7, 8)]),
    ]
    assert [(row[1], row[3]) for row in listed(pack)] == [
        (100 * (n % 5 + 1), str(n)) for n in range(40)
    ]


@pytest.mark.parametrize(("themes", "length"), [(1, 8), (1, 333), (3, 40), (40, 5), (50, 1)])
@pytest.mark.parametrize("price", ["", "{}0"])
def test_any_list_is_playable_and_whole(themes, length, price):
    rows = [
        f"T{theme},{price.format(place + 1)},Who?,{theme}-{place}"
        for theme in range(themes)
        for place in range(length)
    ]

    pack = read("\n".join(["theme,price,question,answer", *rows])).pack

    assert validation.check(pack) == []
    assert sorted(row[3] for row in listed(pack)) == sorted(row.split(",")[3] for row in rows)


def test_a_note_follows_its_question_to_another_board():
    source = read("q,a\n" + "Who?,Me\n" * 39 + "Last?,")

    assert [note.place for note in source.notes] == [(1, 3, 4)]


def test_rounds_that_a_file_only_numbers_get_names():
    pack = read("round,theme,q,a\n1,A,Who?,Me\n2,B,Who?,Me\nfinal,C,Who?,Me").pack

    assert boards(pack) == [("Round 1", ["A"]), ("Round 2", ["B"]), ("Final", ["C"])]
