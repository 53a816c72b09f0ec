import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.quiz.typed import compare
from tests.shared import shared_file


def pairs(*cases):
    return pytest.mark.parametrize(("reply", "answer"), cases)


@pairs(
    ("  пУШКИН ", "Пушкин"),
    ("елка", "Ёлка"),
    ("за́мок", "замок"),
    ("мои\u0306", "мой"),
    ("creme brulee", "Crème brûlée"),
    ("Lodz", "Łódź"),
    ("STRASSE", "Straße"),
    ("своя игра", "«Своя игра»"),
    ("dont stop", "“Don’t stop!”"),
    ("Нью Йорк", "Нью-Йорк"),
    ("spiderman", "Spider-Man"),
    ("USA", "U.S.A."),
    ("ac dc", "AC/DC"),
    ("Па\u200bриж", "Париж"),
    ("H2O", "H₂O"),
)
def test_case_yo_accents_quotes_and_punctuation_are_ignored(reply, answer):
    assert compare(reply, [answer]) == "right"


@pairs(("мои", "мой"), ("заика", "зайка"), ("かき", "がき"))
def test_a_letter_of_its_own_is_not_an_accent(reply, answer):
    assert compare(reply, [answer]) != "right"


@pairs(
    ("Пушкин", "(Александр) Пушкин"),
    ("Александр Пушкин", "(Александр) Пушкин"),
    ("Александр Пушкин", "(Александр) (Сергеевич) Пушкин"),
    ("при Пуатье", "<Битве> при Пуатье"),
    ("<битве> при Пуатье!", "<Битве> при Пуатье"),
    ("день президента", "День [президента|Туркменбаши]"),
    ("день туркменбаши", "День [президента|Туркменбаши]"),
    ("коты", "кот(ы)"),
    ("Пушкин", "(Пушкин)"),
    ("end", "(a) " * 40 + "end"),
)
def test_parts_in_brackets_are_optional(reply, answer):
    assert compare(reply, [answer]) == "right"


@pairs(("Париж (Рим)", "Париж"), ("Александр", "(Александр) Пушкин"))
def test_brackets_give_no_second_try(reply, answer):
    assert compare(reply, [answer]) == "unsure"


@pairs(
    ("Достаевский", "Достоевский"),
    ("Missisipi", "Mississippi"),
    ("Pairs", "Paris"),
    ("Пушкин", "Александр Сергеевич Пушкин"),
    ("А. С. Пушкин", "Александр Пушкин"),
    ("это Пушкен", "Александр Пушкин"),
    ("По", "Эдгар Аллан По"),
    ("по-моему, это был Гагарин", "Гагарин"),
    ("I think it is Paris", "Paris"),
    ("не знаю, может Париж", "Париж"),
    ("Tom and Jerry", "Tom & Jerry"),
    ("Beatles", "The Beatles"),
    ("Париж 🎉", "Париж"),
    ("пингвин и страус", "Страус и пингвин"),
    ("Geirby", "Пушкин"),
    (",f,jxrf", "Бабочка"),
    ("{jrrtq", "Хоккей"),
    ("дщтвщт", "London"),
)
def test_a_typo_a_surname_a_phrase_another_order_or_layout_is_similar(reply, answer):
    assert compare(reply, [answer]) == "unsure"


@pairs(
    ("Лермонтов", "Пушкин"),
    ("Белый ягуар", "Белый медведь"),
    ("В Норвегии", "В Италии"),
    ("the", "Paris"),
    ("art", "Mozart"),
    ("B", "A"),
    ("...", "Баку"),
)
def test_another_answer_is_no_match(reply, answer):
    assert compare(reply, [answer]) == "wrong"


@pairs(
    ("1945", "1946"),
    ("в 1945 году", "в 1946 году"),
    ("−5", "5"),
    ("5", "-5"),
    ("минус 5", "5"),
    ("3.14", "314"),
    ("0.5", ".05"),
    ("5", ".5"),
    ("100", "1 000"),
    ("32", "3:2"),
    ("2:3", "3:2"),
    ("14", "1/4"),
    ("102", "10²"),
    ("Apollo 11", "Apollo 13"),
    ("Пётр I", "Пётр II"),
    ("Пётр 3", "Пётр II"),
    ("Пётр Первый", "Пётр II"),
    ("Louis XVI", "Louis XIV"),
    ("ХХ век", "XIX век"),
    ("First World War", "Second World War"),
    ("тридцать шесть", "тридцать семь"),
)
def test_another_number_is_no_match(reply, answer):
    assert compare(reply, [answer]) == "wrong"


@pairs(
    ("1000", "1 000"),
    ("1000", "1\u00a0000"),
    ("1,000", "1000"),
    ("1,234,567", "1 234 567"),
    ("3,14", "3.14"),
    (".5", "0,5"),
    ("-5", "−5"),
    ("- 5", "–5"),
    ("minus 40", "−40"),
    ("Ту 154", "Ту-154"),
    ("catch22", "Catch-22"),
    ("1941-1945", "1941 — 1945"),
    ("11/09/2001", "11.09.2001"),
    ("1 / 2", "½"),
    ("1945.", "1945"),
    ("петр ii", "Пётр Ⅱ"),
)
def test_the_same_number_in_other_type_matches(reply, answer):
    assert compare(reply, [answer]) == "right"


@pairs(
    ("Пётр 1", "Пётр I"),
    ("Пётр Первый", "Пётр I"),
    ("Пётр", "Пётр I"),
    ("ХХ век", "XX век"),
    ("восемь", "8"),
    ("thirty-seven", "37"),
    ("пять тысяч", "5000"),
    ("двести сорок", "240"),
    ("minus forty", "−40"),
    ("seven eleven", "7-Eleven"),
    ("1,500", "1500"),
    ("2.50", "2.5"),
    ("1945", "9 мая 1945"),
    ("25", "25%"),
    ("Chanel 5", "Chanel No. 5"),
)
def test_a_number_that_may_be_the_same_is_similar(reply, answer):
    assert compare(reply, [answer]) == "unsure"


@pairs(("C", "C++"), ("C++", "C"), ("C#", "C++"), ("C", "C#"), ("A+", "A-"), ("AB", "AB−"))
def test_a_sign_on_a_word_counts(reply, answer):
    assert compare(reply, [answer]) == "wrong"


@pairs(("3-2", "3+2"), ("x<5", "x>5"), ("5$", "5%"), ("1 4", "1/4"), ("a=b", "a≠b"))
def test_other_signs_never_match(reply, answer):
    assert compare(reply, [answer]) != "right"


@pairs(("c++!", "C++"), ("f#", "F♯"), ("25 %", "25%"))
def test_the_same_signs_match(reply, answer):
    assert compare(reply, [answer]) == "right"


@pairs(
    ("не красную", "красную"),
    ("красную", "не красную"),
    ("не в Париже", "в Париже"),
    ("без сахара", "сахара"),
    ("not guilty", "guilty"),
    ("it isn't the red one", "red"),
)
def test_a_negation_is_no_match(reply, answer):
    assert compare(reply, [answer]) == "wrong"


@pytest.mark.parametrize(
    ("reply", "answer", "hint"),
    [
        ("?", "?", "right"),
        ("!", "?", "wrong"),
        ("()", "()", "right"),
        ("[]", "()", "wrong"),
        (":(", ":)", "wrong"),
        ("🍕", "🍕", "right"),
        ("❤", "❤️", "right"),
        ("🍔", "🍕", "wrong"),
        ("пицца", "🍕", "unsure"),
        ("?", "(Пушкин)", "wrong"),
    ],
)
def test_an_answer_without_words_is_compared_as_it_stands(reply, answer, hint):
    assert compare(reply, [answer]) == hint


def test_the_best_of_the_accepted_answers_decides():
    answers = ["Ферзь", "Королева"]

    assert compare("королева", answers) == "right"
    assert compare("каролева", answers) == "unsure"
    assert compare("ладья", answers) == "wrong"


@pytest.mark.parametrize("answers", [[], [""], ["Париж"]])
@pytest.mark.parametrize("reply", ["", " \n", "\u200b"])
def test_a_blank_reply_is_no_match(reply, answers):
    assert compare(reply, answers) == "wrong"


@pytest.mark.parametrize("answers", [[], ["", " "]])
def test_without_an_answer_nothing_is_highlighted(answers):
    assert compare("Париж", answers) == "unsure"


TEXT = st.text() | st.text("ivxхaяй 0159.,-+#/()[]<>|²½!")


@settings(derandomize=True, deadline=None, database=None)
@given(TEXT, TEXT)
def test_any_text_gets_a_hint_and_matches_itself(reply, answer):
    assert compare(reply, [answer]) in {"right", "unsure", "wrong"}
    assert compare(f"{reply}a", [answer, f"{reply}a"]) == "right"


def test_no_known_wrong_answer_of_a_real_pack_matches():
    packs = json.loads(shared_file("siq/expected.json").read_text(encoding="utf-8"))
    hints = [
        compare(wrong, question["right"])
        for pack in packs.values()
        for pack_round in pack["rounds"]
        for theme in pack_round["themes"]
        for question in theme["questions"]
        for wrong in question.get("wrong", [])
        # One author lists the same answer as both right and wrong.
        if wrong not in question["right"]
    ]

    assert len(hints) > 900
    assert "right" not in hints
    assert hints.count("wrong") > 0.95 * len(hints)
