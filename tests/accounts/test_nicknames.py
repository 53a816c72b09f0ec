import pytest
from django.contrib.auth.models import User
from django.forms import BaseForm
from django.test import Client

from history.accounts.models import Account
from tests.accounts.people import make_account, nickname_of, sign_in, sign_up


@pytest.mark.parametrize("nickname", ["Аня", "a_1", "x" * 20, "李小龙", "अनिल", "น้ำใจ", "Ζωή"])
def test_any_alphabet_will_do(guest, nickname):
    sign_up(guest, nickname)

    assert Account.objects.count() == 1
    assert sign_in(Client(), nickname).url == "/account/"


@pytest.mark.parametrize(("typed", "kept"), [(" Ａｎｎ ", "Ann"), ("Зои\u0306ка", "Зойка")])
def test_a_nickname_is_normalised(guest, typed, kept):
    sign_up(guest, typed)

    assert nickname_of(guest) == kept


@pytest.mark.parametrize(
    "nickname",
    [
        *["", "ab", "x" * 21, "an ya", "a@b.cd", "<b>x</b>", "😀😀😀", "an\0ya", "an\u200bya"],
        *["\u3164" * 3, "\u0301abc", "x" + "\u0301" * 5],
        *["host", "HOST", "ｈｏｓｔ", "_admin_", "Ведущий"],
    ],
)
def test_a_bad_or_reserved_nickname_is_refused_and_makes_no_user(guest, nickname):
    page = sign_up(guest, nickname)

    assert 'id="id_username_note" role="alert"' in page.text
    assert "<b>x" not in page.text
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("first", "second"),
    [("Аня", "аНЯ"), ("Straße", "STRASSE"), ("ΟΔΟΣ", "οδος"), ("kız", "KIZ"), ("İpek", "ipek")],
)
def test_case_makes_no_new_nickname_and_no_difference_at_sign_in(guest, first, second):
    sign_up(Client(), first)

    assert "is taken" in sign_up(guest, second).text
    sign_in(guest, second)
    assert nickname_of(guest) == first


def test_whoever_loses_a_race_for_a_nickname_is_told_so(guest, anya, monkeypatch):
    rivals, is_valid = ["Боря", "Вера"], BaseForm.is_valid

    def pass_and_be_overtaken(form):
        assert is_valid(form)
        make_account(rivals.pop(0))
        return True

    monkeypatch.setattr(BaseForm, "is_valid", pass_and_be_overtaken)

    assert "is taken" in sign_up(guest, "боря").text
    assert "is taken" in anya.post("/account/nickname", {"nickname": "вера"}).text
    assert User.objects.count() == 3


def test_a_new_nickname_replaces_the_old_one_at_sign_in(anya, guest):
    anya.post("/account/nickname", {"nickname": "АНЯ"})
    assert nickname_of(anya) == "АНЯ"
    anya.post("/account/nickname", {"nickname": "Нюра"})

    assert "Wrong nickname or password" in sign_in(guest, "Аня").text
    assert sign_in(guest, "нюра").url == "/account/"
