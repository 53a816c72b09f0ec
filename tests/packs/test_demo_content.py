import re
from collections import Counter
from importlib.resources import files

import msgspec
import pytest

from packs.draft import Pack

MODEL_CREDIT = {"ru": "языковая модель", "en": "language model"}


def source(language):
    return (files("packs") / "demo" / f"{language}.json").read_bytes()


def questions(*rounds):
    return [question for each in rounds for theme in each.themes for question in theme.questions]


def words(text):
    return " {} ".format(" ".join(re.findall(r"\w+", text.casefold().replace("ё", "е"))))


@pytest.fixture(params=["ru", "en"])
def language(request):
    return request.param


@pytest.fixture
def pack(language):
    return msgspec.json.decode(source(language), type=Pack)


def test_the_file_holds_no_unknown_fields_or_defaults(language, pack):
    assert msgspec.json.decode(source(language)) == msgspec.json.decode(msgspec.json.encode(pack))


def test_the_pack_names_its_language_and_says_that_a_model_wrote_it(language, pack):
    assert pack.language == language
    assert MODEL_CREDIT[language] in pack.info.authors[0].lower()
    assert MODEL_CREDIT[language] in pack.info.comment


def test_three_boards_of_five_by_five_lead_to_a_final_of_five_themes(pack):
    prices = [
        [[question.price for question in theme.questions] for theme in each.themes]
        for each in pack.rounds
    ]

    assert [each.final for each in pack.rounds] == [False, False, False, True]
    assert prices == [
        [[100, 200, 300, 400, 500]] * 5,
        [[200, 400, 600, 800, 1000]] * 5,
        [[300, 600, 900, 1200, 1500]] * 5,
        [[0]] * 5,
    ]


def test_every_board_has_its_special_questions(pack):
    kinds = [Counter(question.kind for question in questions(each)) for each in pack.rounds]

    assert kinds == [
        {"simple": 22, "cat": 2, "auction": 1},
        {"simple": 21, "cat": 2, "auction": 1, "no_risk": 1},
        {"simple": 20, "cat": 2, "auction": 2, "no_risk": 1},
        {"simple": 5},
    ]


def test_the_cats_start_plain_and_show_every_variant(pack):
    cats = [question.cat for question in questions(*pack.rounds) if question.kind == "cat"]

    assert [(cat.told, cat.may_keep, cat.minimum, cat.maximum, cat.step) for cat in cats] == [
        ("before", False, 300, 300, 0),
        ("after", False, 400, 400, 0),
        ("before", True, 600, 600, 0),
        ("before", False, 200, 1000, 200),
        ("no_question", False, 600, 600, 0),
        ("after", False, 300, 1500, 0),
    ]


def test_only_the_no_question_cat_lacks_a_text_or_an_answer(pack):
    empty = [each for each in questions(*pack.rounds) if not (each.content and each.right)]

    assert [question.cat.told for question in empty] == ["no_question"]


def test_no_answer_is_given_away_by_its_question_or_theme(pack):
    given_away = [
        answer
        for each in pack.rounds
        for theme in each.themes
        for question in theme.questions
        for answer in question.right
        for text in (theme.name, theme.info.comment, question.content[0].text)
        if words(answer) in words(text)
    ]

    assert given_away == []


def test_no_answer_comes_twice(pack):
    shown = Counter(question.right[0] for question in questions(*pack.rounds) if question.right)

    assert [answer for answer, count in shown.items() if count > 1] == []
