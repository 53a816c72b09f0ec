import json
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from games.engine.quiz.typed import compare, gist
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


@pairs(("заика", "зайка"), ("かき", "がき"))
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


@pairs(
    ("Nile", "the Nile"),
    ("What is a kangaroo?", "kangaroo"),
    ("кто такой Гагарин", "Гагарин"),
    ("Италия", "В Италии"),
    ("Tom and Jerry", "Tom & Jerry"),
    ("Ильф & Петров", "Ильф и Петров"),
    ("wolves", "a wolf"),
    ("Чёрное море", "С Чёрным морем"),
    ("Хогвартсе", "Хогвартс"),
    ("Пушкин", "У Пушкина"),
    ("Пётр I", "Петра I"),
    ("Анна Каренина", "Анну Каренину"),
    ("Франция", "Во Франции"),
    ("Луна", "На Луне"),
    ("молоко", "Из молока"),
    ("жуки", "Жук"),
    ("Vikings", "a Viking"),
    ("hemoglobin", "haemoglobin"),
    ("color", "colour"),
    ("витамин C", "Витамин С"),
)
def test_an_article_a_preposition_a_case_or_a_plural_is_right(reply, answer):
    assert compare(reply, [answer]) == "right"


@pairs(
    ("Burma", "Myanmar (or Burma)"),
    ("Abe Lincoln", "Abraham (or Abe) Lincoln"),
    ("cougar", "a puma / a cougar"),
    ("doctor", "a physician (doctor accepted)"),
    ("Venus", "(1 of) Mercury, Venus or Mars"),
    ("Moby Dick", "<i>Moby-Dick</i>"),
    ("AT&T", "AT&amp;T"),
    ("Ceylon", "Sri Lanka (formerly Ceylon)"),
    ("cougar", "a puma or a cougar"),
    ("John Kennedy", "(John F.) Kennedy"),
    ("гиппопотам", "Бегемот, или гиппопотам"),
    ("гиппопотам", "Бегемот (он же гиппопотам)"),
    ("гиппопотам", "Бегемот. Зачёт — гиппопотам"),
    ("бактриан", "Верблюд. Зачёт: дромадер, бактриан. Незачёт: лама."),
)
def test_what_the_answer_itself_offers_is_right(reply, answer):
    assert compare(reply, [answer]) == "right"


@pairs(
    ("toad", "a frog (not a toad)"),
    ("Алексей Толстой", "Толстой. Незачёт: Алексей Толстой"),
    ("по смыслу", "Он спал. Зачёт: по смыслу"),
)
def test_what_the_answer_itself_refuses_is_wrong(reply, answer):
    assert compare(reply, [answer]) == "wrong"


def test_the_packs_wrong_answers_outweigh_a_likeness_but_not_the_answer_itself():
    assert compare("десять рублей", ["10"], wrong=["Десять рублей"]) == "wrong"
    assert compare("Чехова", ["Книппер-Чехова"], wrong=["Чехова"]) == "wrong"
    assert compare("десять", ["10"], wrong=["Десять рублей"]) != "wrong"
    assert compare("10", ["10"], wrong=["10"]) == "right"


@pairs(
    ("Geirby", "Пушкин"),
    (",f,jxrf", "Бабочка"),
    ("{jrrtq", "Хоккей"),
    ("дщтвщт", "London"),
    ("Достаевский", "Достоевский"),
    ("Mississipi", "Mississippi"),
    ("Партугалия", "В Португалии"),
    ("Jupitor", "Jupiter"),
)
def test_another_layout_or_one_slip_in_a_long_word_is_right(reply, answer):
    assert compare(reply, [answer]) == "right"


@pairs(
    ("Austria", "Australia"),
    ("Ireland", "Iceland"),
    ("Ирак", "Иран"),
    ("Manet", "Monet"),
    ("Newtown", "Newton"),
    ("universe", "university"),
    ("Александра", "Александр"),
    ("полка", "полк"),
    ("new", "news"),
    ("John Adam", "John Adams"),
    ("пропин", "пропан"),
    ("vitamin deficiency", "vitamin A deficiency"),
    (",er", "жук"),
    ("cop", "сор"),
    *((name[:-1], name) for name in ("Adams", "Roberts", "Williams", "Jobs", "Hobbes", "Pavlova")),
    ("Mandel", "Mendel"),
    ("Афины", "Афина"),
    ("Сахара", "Сахар"),
    ("Анна Павлов", "Анна Павлова"),
    ("Каренин", "Каренина"),
    ("Ростов", "Ростова"),
    ("Терешков", "Терешкова"),
    ("грозная", "Грозный"),
    ("толстый", "Толстой"),
    ("40", "Сорока"),
    ("7", "Семью"),
    ("Орлов", "Орёл"),
    ("Шубарт", "Шуберт"),
)
def test_another_word_or_name_is_never_right(reply, answer):
    assert compare(reply, [answer]) != "right"
    assert compare(answer, [reply]) != "right"


@pairs(
    ("gate", "Gates"),
    ("are", "Ares"),
    ("1 February", "1/2"),
    ("день", "На дне"),
    ("Каренин", "Каренину"),
    ("Анна Каренин", "Про Анну Каренину"),
    ("франций", "Во Франции"),
    ("даль", "Дали"),
    ("вены", "Вена"),
    ("час", "Часы"),
)
def test_a_word_that_the_answer_only_looks_like_a_form_of_is_never_right(reply, answer):
    assert compare(reply, [answer]) != "right"


@pairs(
    ("Paris or Rome", "Paris"),
    ("Paris/Rome", "Paris"),
    ("Paris? Rome?", "Paris"),
    ("Дон, Волга, Обь", "Волга"),
    ("Волга или Дон", "Волга"),
    ("1944 1945", "1945"),
)
def test_a_list_of_guesses_is_wrong(reply, answer):
    assert compare(reply, [answer]) == "wrong"


@pairs(("Париж (Рим)", "Париж"), ("Александр", "(Александр) Пушкин"))
def test_brackets_give_no_second_try(reply, answer):
    assert compare(reply, [answer]) == "unsure"


@pairs(
    ("Missisipi", "Mississippi"),
    ("Pairs", "Paris"),
    ("Пушкин", "Александр Сергеевич Пушкин"),
    ("А. С. Пушкин", "Александр Пушкин"),
    ("это Пушкен", "Александр Пушкин"),
    ("По", "Эдгар Аллан По"),
    ("по-моему, это был Гагарин", "Гагарин"),
    ("I think it is Paris", "Paris"),
    ("не знаю, может Париж", "Париж"),
    ("USA", "the United States of America"),
    ("СПб", "Санкт-Петербург"),
    ("New York", "Нью-Йорк"),
    ("Moskva", "Москва"),
    ("Шекспир", "Shakespeare"),
    ("Teddy Roosevelt", "Theodore Roosevelt"),
    ("Пётр Великий", "Пётр I"),
    ("H2O", "water"),
    ("Paris, France", "Paris"),
    ("Франция", "Париж (Франция)"),
    ("Burma or Myanmar", "Myanmar (or Burma)"),
    ("Париж 🎉", "Париж"),
    ("пингвин и страус", "Страус и пингвин"),
)
def test_a_bigger_typo_a_part_more_words_initials_or_another_script_is_unsure(reply, answer):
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
    ("5 miles", "5 km"),
    ("100", "C"),
    ("1.5", "1,500"),
    ("June 4, 1776", "July 4, 1776"),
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
    ("ХХ век", "XX век"),
    ("восемь", "8"),
    ("thirty-seven", "37"),
    ("пять тысяч", "5000"),
    ("двести сорок", "240"),
    ("minus forty", "−40"),
    ("seven eleven", "7-Eleven"),
    ("1,500", "1500"),
    ("2.50", "2.5"),
    ("25", "25%"),
    ("nineteen eighty-four", "1984"),
    ("two hundred and six", "206"),
    ("1.5 million", "1,500,000"),
    ("three quarters", "0.75"),
    ("the sixties", "the 1960s"),
    ("1812", "В 1812 году"),
    ("5 km", "5 kilometres"),
    ("300 тысяч километров в секунду", "300 000 км/с"),
    ("4 July 1776", "July 4th, 1776"),
    ("09.05.1945", "9 мая 1945 г."),
    ("08.03", "8 марта"),
    ("9/11", "Sept. 11"),
    ("Chanel 5", "Chanel No. 5"),
    ("the Second World War", "World War II"),
    ("88", "88 keys"),
    ("a dozen", "12"),
    ("трое", "3"),
    ("три с половиной", "3,5"),
    ("nineteen oh five", "1905"),
)
def test_a_number_or_a_date_in_another_form_is_right(reply, answer):
    assert compare(reply, [answer]) == "right"


@pairs(
    ("Пётр", "Пётр I"),
    ("1945", "9 мая 1945"),
    ("05.09.1945", "9 мая 1945"),
    ("101", "101 Dalmatians"),
    ("2", "2 dozens"),
    ("10", "X"),
    ("03.08", "8 марта"),
    ("0.33", "1/3"),
    ("6/8", "3/4"),
    ("two", "a second"),
    ("12", "12 стульев"),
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
    assert compare("каралева", answers) == "unsure"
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


@pairs(
    ("What is the Nile?", "nile"),
    ("  Ёлка!", "елка"),
    ("Crème-brûlée", "creme  brulee"),
    ("U.S.A.", "usa"),
    ("Tom & Jerry", "tom and jerry"),
    ("1 000 000", "1,000,000"),
    (",f,jxrf", "бабочка"),
)
def test_replies_that_say_the_same_have_one_gist(reply, answer):
    assert gist(reply) == gist(answer)


@pairs(
    ("-5", "5"),
    ("3:2", "32"),
    ("1.5", "15"),
    ("C++", "C"),
    ("A minor", "minor"),
    ("not able", "notable"),
    ("to Paris", "from Paris"),
    ("Paris/Rome", "Paris Rome"),
    (";er", ",er"),
    (":)", ":("),
)
def test_replies_that_may_differ_have_two_gists(reply, answer):
    assert gist(reply) != gist(answer)


WORDS = ["the", "a", "nile", "Ёж", "в", "не", "or", "XIV", "two", "5", "км", "мая", "1,500", "half"]
PHRASES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join)
DRESSES = st.sampled_from(["{}!", "  {} ", "What is {}?", "«{}»", "({})", "{}.", "[{}]"])


@settings(derandomize=True, deadline=None, database=None)
@given(PHRASES, DRESSES, PHRASES | TEXT)
def test_replies_with_one_gist_get_one_ruling(reply, dress, other):
    dressed = dress.format(reply.upper())
    assume(gist(dressed) == gist(reply))

    for answer in (other, reply, dressed, f"{reply} {other}"):
        assert compare(dressed, [answer]) == compare(reply, [answer])


def test_the_wrong_answers_that_real_packs_list_are_judged_wrong():
    packs = json.loads(shared_file("siq/expected.json").read_text(encoding="utf-8"))
    rulings = [
        (wrong, compare(wrong, question["right"]))
        for pack in packs.values()
        for pack_round in pack["rounds"]
        for theme in pack_round["themes"]
        for question in theme["questions"]
        for wrong in question.get("wrong", [])
        # One author lists the same answer as both right and wrong.
        if wrong not in question["right"]
    ]

    assert len(rulings) > 900
    # A unit for "10": only the pack's own list can tell that it is wrong.
    assert {wrong for wrong, ruling in rulings if ruling == "right"} == {"Десять рублей"}
    assert [ruling for _, ruling in rulings].count("wrong") > 0.95 * len(rulings)


def shared_cases():
    lines = shared_file("answers.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]


def own_cases():
    lines = Path(__file__).with_name("typed_replies.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split(" ¦ ") for line in lines[1:]]
    return [
        (answer, reply, label)
        for answer, *columns in rows
        for label, replies in zip(("right", "wrong"), columns, strict=True)
        for reply in replies.split(" ; ")
    ]


@pytest.mark.parametrize("cases", [shared_cases, own_cases])
def test_of_hard_cases_no_wrong_reply_is_accepted_and_most_right_ones_are(cases):
    judged = [(reply, label, compare(reply, [answer])) for answer, reply, label in cases()]
    of_right = [ruling for _, label, ruling in judged if label == "right"]

    assert [reply for reply, *both in judged if both == ["wrong", "right"]] == []
    assert of_right.count("right") >= 0.7 * len(of_right)
    assert of_right.count("wrong") <= 0.12 * len(of_right)
