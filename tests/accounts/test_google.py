"""Google is a mock: every request that would leave is answered here."""

import io
import json
import time
from urllib.parse import parse_qsl, urlsplit

import jwt
import pytest
import requests
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers import registry
from allauth.socialaccount.providers.google.provider import GoogleProvider
from django.contrib.auth.models import User
from django.test import Client

from tests.accounts.people import nickname_of
from tests.accounts.test_settings import GOOGLE, read_settings


@pytest.fixture(autouse=True)
def _google(_plain_site, settings, monkeypatch, db):
    def answer(session, request, **options):
        claims = {
            "iss": "https://accounts.google.com",
            "aud": GOOGLE["GOOGLE_CLIENT_ID"],
            "exp": int(time.time()) + 3600,
            "sub": "1234",
            "email": "secret@example.com",
            "email_verified": True,
            "given_name": "secret",
        }
        tokens = {"access_token": "token", "id_token": jwt.encode(claims, "k" * 32)}
        response = requests.Response()
        response.status_code, response.raw = 200, io.BytesIO(json.dumps(tokens).encode())
        response.headers["content-type"] = "application/json"
        return response

    monkeypatch.setattr(requests.Session, "send", answer)
    monkeypatch.setitem(registry.provider_map, "google", GoogleProvider)
    settings.GOOGLE_SIGN_IN = True
    settings.SOCIALACCOUNT_PROVIDERS = read_settings(**GOOGLE)["SOCIALACCOUNT_PROVIDERS"]


def leave(client, **form):
    return dict(parse_qsl(urlsplit(client.post("/account/google", form).url).query))


def come_back(client, asked):
    return client.get("/account/google/callback", {"state": asked["state"], "code": "code"})


def test_the_button_its_pages_and_the_policy_appear_only_when_configured(guest, settings):
    page = guest.get("/account/sign-up")
    assert "Continue with Google" in page.text
    assert "form-action 'self' https://accounts.google.com;" in page["Content-Security-Policy"]
    assert "google" not in guest.get("/")["Content-Security-Policy"]

    settings.GOOGLE_SIGN_IN = False

    page = guest.get("/account/sign-up")
    assert "google" not in page.text.lower() + page["Content-Security-Policy"]
    assert guest.post("/account/google").status_code == 404
    assert guest.get("/account/google/callback").status_code == 404


def test_a_newcomer_chooses_a_nickname_and_nothing_of_theirs_is_kept(guest):
    asked = leave(guest, next="/history")
    assert asked["scope"] == "openid"
    assert asked["redirect_uri"] == "http://testserver/account/google/callback"

    assert come_back(guest, asked).url == "/account/nickname?next=%2Fhistory"
    guest.post("/account/nickname", {"nickname": "Аня"})
    later = Client()
    come_back(later, leave(later, process="connect"))

    assert nickname_of(later) == "Аня"
    kept = [list(model.objects.values()) for model in (User, SocialAccount, EmailAddress)]
    assert "secret" not in str(kept)


def test_a_refusal_a_strange_state_or_an_outage_gives_a_clear_error(guest, monkeypatch):
    def fail(*request, **options):
        raise requests.Timeout

    denied = {"state": leave(guest)["state"], "error": "access_denied"}
    pages = [guest.get("/account/google/callback", denied), come_back(Client(), leave(guest))]
    monkeypatch.setattr(requests.Session, "send", fail)
    pages.append(come_back(guest, leave(guest)))

    assert all("Google did not sign you in" in page.text for page in pages)
    assert not User.objects.exists()


def test_google_is_never_tied_to_a_host(host, guest):
    assert host.post("/account/google", {"process": "connect"}).url == "/account/nickname"

    come_back(guest, leave(guest))
    User.objects.update(is_staff=True)
    later = Client()

    assert come_back(later, leave(later)).status_code == 403
    assert later.get("/host").status_code == 403
