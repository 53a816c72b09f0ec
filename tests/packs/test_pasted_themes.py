import pytest

from packs.formats.pasted_text import read_rounds
from tests.packs.reading import read


def read_themes(text, **open_round):
    rounds, notes = read_rounds(text, **open_round)
    return tuple(theme for pack_round in rounds for theme in pack_round.themes), notes


def listed(themes):
    return [
        (theme.name, question.price, question.content[0].text, *question.right)
        for theme in themes
        for question in theme.questions
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Theme: Seas\n100 | Saltiest? | Dead\n200 | Reddest? | Red",
        "\ufeff  тема 1 :Seas \r\n\r\n100|Saltiest?|Dead\r\n$200 |Reddest?| Red | \r\n",
        "Theme: Seas\n100\tSaltiest?\tDead\n200\tReddest?\tRed\t\t",
        "Theme:\tSeas\n100\t|\tSaltiest?\t|\tDead\n200\t| Reddest?\t| Red",
        "Theme: Seas\n\t100\tSaltiest?\tDead\n\t200\tReddest?\tRed",
        "Seas\nSaltiest? | Dead\n | Reddest? | Red",
        "Seas\t100\tSaltiest?\tDead\n\t200\tReddest?\tRed",
        "Theme: Seas\n| Price | Question | Answer |\n|---|---|---|\n"
        "| 100 | Saltiest? | Dead |\n| 200 | Reddest? | Red |",
        "Theme: Seas\n100. | Saltiest? | Dead\n200 очков | Reddest? | Red",
        "Theme: Seas\n1. 100 | Saltiest? | Dead\n2. 200 | Reddest? | Red",
        "Theme: Seas\n1) $100 | Saltiest? | Dead |\n2) $200 | Reddest? | Red |",
        "Theme: Seas\n- 100 | Saltiest? | Dead\n- 200 | Reddest? | Red",
        "Theme: Seas\n1. Saltiest? | Dead\n2. Reddest? | Red",
    ],
)
def test_ways_to_type_one_theme(text):
    themes, notes = read_themes(text)

    assert listed(themes) == [("Seas", 100, "Saltiest?", "Dead"), ("Seas", 200, "Reddest?", "Red")]
    assert notes == []


def test_the_fourth_part_holds_other_accepted_answers():
    themes, _notes = read_themes('100 | "Hamlet" is by? | Shakespeare | The Bard; William')

    assert listed(themes) == [
        ("Theme 1", 100, '"Hamlet" is by?', "Shakespeare", "The Bard", "William")
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Which film sank? | Titanic | Titanic (1997)",
        "1. Which film sank? | Titanic | Titanic (1997)",
        "| Question | Answer | Other accepted answers |\n|---|---|---|\n"
        "| Which film sank? | Titanic | Titanic (1997) |",
    ],
)
def test_other_accepted_answers_need_no_price_before_them(text):
    themes, notes = read_themes(f"Theme: Films\n{text}")

    assert listed(themes) == [("Films", 100, "Which film sank?", "Titanic", "Titanic (1997)")]
    assert notes == []


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("Films | It sank | Titanic", "“Films” is not a price"),
        ("Who am I? | Did I sink? | Yes", "“Who am I?” is not a price"),
        ("Which one? | A | 20", "“20” was taken for another accepted answer"),
        ("Who wrote Hamlet? | Shakespeare | Easy", "“Easy” was taken for"),
        ("Guess the film! | 🦁👑 | The Lion King", "“The Lion King” was taken for"),
    ],
)
def test_three_parts_that_may_mean_something_else_are_named(line, fault):
    _themes, [note] = read_themes(f"Theme: Films\n{line}")

    assert fault in note.message


def test_a_list_numbered_all_with_ones_is_one_theme():
    themes, notes = read_themes("1. Where in 1812? | Borodino\n1. And in 1815? | Waterloo")

    assert listed(themes) == [
        ("Theme 1", 100, "Where in 1812?", "Borodino"),
        ("Theme 1", 200, "And in 1815?", "Waterloo"),
    ]
    assert notes == []


def test_a_number_may_answer_a_line_with_no_price_and_a_bar_at_its_end():
    themes, _notes = read_themes("What is 2+2? | 4 | four |\nWhat is 2+3? | 5 | five |")

    assert [row[2:4] for row in listed(themes)] == [("What is 2+2?", "4"), ("What is 2+3?", "5")]


def test_a_missing_price_follows_the_position_and_the_round():
    themes, _notes = read_themes("One? | 1\nTwo? | 2", round_number=3)

    assert listed(themes) == [("Theme 1", 300, "One?", "1"), ("Theme 1", 600, "Two?", "2")]


def test_copied_cells_keep_their_line_breaks_and_bars():
    themes, _notes = read_themes('100\t"Roses are red,\nviolets are?"\tBlue\n200\tIs |x| < 0?\tNo')

    assert listed(themes) == [
        ("Theme 1", 100, "Roses are red,\nviolets are?", "Blue"),
        ("Theme 1", 200, "Is |x| < 0?", "No"),
    ]


def test_each_faulty_line_is_named():
    text = (
        "Theme: A\n100 | One?\nstray words\nlots | Two? | 2\nTheme: B\nTheme: C\n1 | 3? | 3 | | x"
    )

    themes, notes = read_themes(text)

    assert [theme.name for theme in themes] == ["A", "C"]
    assert [(note.message, note.place) for note in notes] == [
        ("Row 2: There is no answer.", (0, 0, 0)),
        ("Row 3: “stray words” is not a question, and was left out.", None),
        ("Row 4: “lots” is not a price, so the question is priced by its place.", (0, 0, 1)),
        ("Row 5: “Theme: B” is not a question, and was left out.", None),
        ("Row 7: There are too many parts, so “x” was left out.", (0, 1, 0)),
    ]


def test_text_with_no_questions_gives_a_note_instead_of_a_refusal():
    themes, notes = read_themes(" \n")

    assert (themes, [note.message for note in notes]) == ((), ["No questions were found."])


def test_the_import_page_takes_a_title_and_rounds_too():
    text = "Friday\n\nTheme: A\n100 | One? | 1\nFinal\nTheme: B\nLast? | 2"

    pack, notes, *_more = read(text)

    assert (pack.title, notes) == ("Friday", [])
    assert [(each.final, listed(each.themes)) for each in pack.rounds] == [
        (False, [("A", 100, "One?", "1")]),
        (True, [("B", 0, "Last?", "2")]),
    ]


def test_labels_and_letters_inside_a_part_stay_there():
    text = "100 | Pick: a) 1 b) 2 c) 3 | 2\n200 | Knock? Answer: who? | Me\n300 | Who? | He"

    themes, notes = read_themes(text)

    assert [row[2] for row in listed(themes)] == [
        "Pick: a) 1 b) 2 c) 3",
        "Knock? Answer: who?",
        "Who?",
    ]
    assert notes == []


def test_commas_in_a_question_make_no_header():
    themes, notes = read_themes("100 | Of k, q, a, z, which is a vowel? | A")

    assert (listed(themes), notes) == (
        [("Theme 1", 100, "Of k, q, a, z, which is a vowel?", "A")],
        [],
    )
