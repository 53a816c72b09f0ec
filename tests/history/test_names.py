import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from history.names import clean, key

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("raw", "name"),
    [
        ("  Аня  ", "Аня"),
        ("Анна \t\n\u00a0Мария", "Анна Мария"),
        ("Андреи\u0306", "Андрей"),
        ("Андреи\u200b\u0306", "Андрей"),
        ("А\u200bн\u200dя\u00ad\ufeff", "Аня"),
        ("\u202eАня\u202c\u2066", "Аня"),
        ("Ан\x00я\x1b\ud800", "Аня"),
        ("Аня \u3164 \u2800 Б", "Аня Б"),
        ("Аня\ufe0f\U000e0061", "Аня"),
        ("Аня🔥\u200d", "Аня🔥"),
        ("Z" + "\u0336" * 30 + "x", "Z\u0336\u0336x"),
        ("Z" + "\u0336\u200b" * 30, "Z\u0336\u0336"),
        ("\u0301Аня \u0301", "Аня"),
    ],
)
def test_a_name_is_trimmed_normalised_and_left_with_what_can_be_seen(raw, name):
    assert clean(raw) == name


@pytest.mark.parametrize(
    "raw", ["", "   ", "\u200b\u200d", "\u3164\uffa0\u115f", "\u2800", "\ufe0f"]
)
def test_an_invisible_name_is_empty(raw):
    assert clean(raw) == ""


@pytest.mark.parametrize(
    "name",
    [
        "Ёжик",
        "O’Brien-Smith",
        "Nguyễn",
        "हिन्दी",
        "น้ำผึ้ง",
        "R²D²",
        "❤\ufe0f Аня",
        "👨\u200d👩\u200d👧\u200d👦",
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "🏴\u200d☠\ufe0f",
        "1\ufe0f\u20e3",
        "🇧🇷",
        "🫩",
        SCOTLAND,
        "Константин Константинович",
    ],
)
def test_real_names_and_emoji_stay_whole(name):
    assert clean(name) == name


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Пётр", "ПЕТР"),
        ("Пе\u0308тр", "петр"),
        (" Аня\u200b", "аня"),
        ("Аня ❤\ufe0f", "Аня  ❤"),
        ("Ｂｏｂ", "bob"),
        ("Weiß", "WEISS"),
    ],
)
def test_case_yo_and_invisible_differences_make_no_new_person(one, other):
    assert key(one) == key(other)


@pytest.mark.parametrize(("one", "other"), [("Май", "Маи"), ("Аня", "Аня 2"), ("🐱", "🐶")])
def test_visible_differences_do(one, other):
    assert key(one) != key(other)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text() | st.text("еЁи1 ❤👩\u200d\u200b\ufe0f\u20e3\u0301\u0306\u0308\u0336"))
def test_cleaning_twice_changes_nothing(raw):
    assert clean(clean(raw)) == clean(raw)
    assert key(clean(raw)) == key(raw)
