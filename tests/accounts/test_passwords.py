import json

import pytest
from django.contrib.auth.models import User
from django.core.cache.backends import locmem
from django.template.loader import render_to_string
from django.test import Client

from history.accounts.models import Account
from tests.accounts.people import PASSWORD, make_account, nickname_of, sign_in, sign_up

NEW = {"password1": "eight blue whales", "password2": "eight blue whales"}


@pytest.mark.parametrize(
    ("wanted", "target"),
    [("/history?a=1", "/history?a=1"), ("", "/account/"), ("//example.com/", "/account/")],
)
def test_signing_up_and_in_lead_on_only_within_the_site(guest, wanted, target):
    assert sign_up(guest, "Аня", next=wanted).url == target
    assert guest.get("/account/sign-in", {"next": wanted}).url == target
    assert sign_in(Client(), "Аня", query_params={"next": wanted}).url == target


def test_a_short_password_is_refused_and_the_nickname_stays_typed(guest):
    page = sign_up(guest, "Аня", "short")

    assert "too short" in page.text
    assert 'value="Аня"' in page.text
    assert not Account.objects.exists()


def test_only_the_button_signs_out(anya):
    assert 'value="/history"' in anya.get("/account/sign-out?next=/history").text
    assert nickname_of(anya) == "Аня"

    assert anya.post("/account/sign-out", {"next": "/history"}).url == "/history"
    assert nickname_of(anya) is None


def test_a_change_of_password_needs_the_old_one_and_signs_other_browsers_out(anya, guest):
    sign_in(guest, "Аня")
    assert "not your current" in anya.post("/account/password", {"oldpassword": "x", **NEW}).text
    assert anya.post("/account/password/new", NEW).url == "/account/password"

    page = anya.post("/account/password", {"oldpassword": PASSWORD, **NEW}, follow=True)

    assert "The password is saved" in page.text
    assert nickname_of(guest) is None
    assert sign_in(guest, "Аня", NEW["password1"]).url == "/account/"


def test_an_account_with_no_password_can_set_one(guest):
    guest.force_login(make_account("Боря").user)

    assert "The password is saved" in guest.post("/account/password/new", NEW, follow=True).text
    assert sign_in(Client(), "боря", NEW["password1"]).url == "/account/"


def test_deleting_asks_first_and_frees_the_nickname(anya):
    assert "Delete the account?" in anya.get("/account/delete").text
    assert nickname_of(anya) == "Аня"

    anya.post("/account/delete")

    assert not User.objects.exists()
    assert sign_up(anya, "Аня").url == "/account/"


def test_a_page_that_needs_an_account_leads_back_to_itself_and_a_form_to_its_page(guest):
    came_from = {"Referer": "/history"}

    assert guest.get("/account/?a=1").url == "/account/sign-in?next=%2Faccount%2F%3Fa%3D1"
    assert guest.post("/account/", headers=came_from).url == "/account/sign-in?next=%2Fhistory"
    fragment = guest.get("/account/", headers={**came_from, "HX-Request": "true"})
    assert fragment["HX-Redirect"] == "/account/sign-in?next=%2Fhistory"


def test_the_badge_shows_the_nickname_or_the_way_in(guest, anya):
    def badge(client):
        return render_to_string("accounts/badge.html", request=client.get("/").wsgi_request)

    assert 'href="/account/sign-in?next=/"' in badge(guest)
    assert ">Аня</span>" in badge(anya)


def test_guessing_locks_one_nickname_and_not_the_party_at_the_same_address(anya, guest, settings):
    make_account("Боря", PASSWORD)
    for number in range(settings.MAX_WRONG_PASSWORDS_A_MINUTE):
        page = sign_in(guest, "АНЯ", "wrong", headers={"Host": f"name{number}.local"})
        assert "Wrong nickname or password" in page.text

    assert "Too many wrong passwords" in sign_in(guest, "Аня").text
    assert sign_in(guest, "Боря").url == "/account/"


def test_a_party_signs_up_from_one_address(db):
    for number in range(25):
        assert sign_up(Client(), f"player{number}").status_code == 302


def test_past_a_limit_the_page_says_so_and_the_counts_survive_json(db, settings, monkeypatch):
    class AsInRedis:
        loads = staticmethod(json.loads)
        dumps = staticmethod(lambda value, protocol: json.dumps(value))

    monkeypatch.setattr(locmem, "pickle", AsInRedis)
    settings.ACCOUNT_RATE_LIMITS = {"signup": "1/m/ip"}
    sign_up(Client(), "Аня")

    page = sign_up(Client(), "Боря")

    assert (page.status_code, "Too many tries" in page.text) == (429, True)
    assert sign_up(Client(REMOTE_ADDR="127.0.0.2"), "Боря").status_code == 302
