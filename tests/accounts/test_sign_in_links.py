import smtplib
import socket

import pytest
from django.contrib.auth.models import User
from django.core import mail
from django.test import Client
from django.utils import timezone

from history.accounts import sign_in_links
from history.accounts.models import Account, EmailLink
from jeopardy.logs import redacted
from rooms import invites
from tests.accounts.people import link_in, nickname_of

ADDRESS = "secret.name@example.com"
SITE = "https://quiz.example.com"


@pytest.fixture(autouse=True)
def _mail(_plain_site, settings, db):
    settings.EMAIL_LINKS = True
    settings.PUBLIC_URL = SITE


def ask(address=ADDRESS, **more):
    return Client().post("/account/email", {"email": address, **more})


def new_link(address=ADDRESS, **more):
    ask(address, **more)
    return link_in(mail.outbox[-1]).removeprefix(SITE)


def test_without_mail_there_is_no_offer_and_no_page(guest, settings):
    assert "/account/email" in guest.get("/account/sign-in").text
    link = new_link()

    settings.EMAIL_LINKS = False

    assert "/account/email" not in guest.get("/account/sign-in").text
    assert (ask().status_code, guest.post(link).status_code) == (404, 404)


def test_a_link_signs_up_in_another_browser_after_a_scanner_has_fetched_it(guest):
    link = new_link(next="/history")
    assert Client().get(link).status_code == Client().head(link).status_code == 200
    assert not User.objects.exists()

    assert guest.post(link).url == "/account/nickname?next=%2Fhistory"
    assert not Account.objects.exists()
    assert guest.get("/account/").url.startswith("/account/nickname")
    chosen = guest.post("/account/nickname?next=/history", {"nickname": "Аня"})

    assert (chosen.url, nickname_of(guest)) == ("/history", "Аня")


def test_the_same_address_returns_to_the_same_account_and_is_never_shown(guest, host):
    pages = [guest.post(new_link(), follow=True)]
    pages.append(guest.post("/account/nickname", {"nickname": "Аня"}, follow=True))
    other = Client()

    assert other.post(new_link(ADDRESS.upper())).url == "/account/"

    assert nickname_of(other) == "Аня"
    pages += [host.get("/admin/auth/user/"), host.get("/admin/accounts/account/")]
    assert not any("secret" in page.text for page in pages)
    assert host.get("/admin/account/emailaddress/").status_code == 404


def test_a_used_link_ends_the_addresss_others_and_nobody_elses(guest):
    first, second, anothers = new_link(), new_link(), new_link("b@example.com")

    guest.post(first)

    assert [Client().post(link).status_code for link in (first, second)] == [410, 410]
    assert Client().get(anothers).status_code == 200


def test_a_link_expires_and_is_swept(guest, monkeypatch):
    link = new_link()
    later = timezone.now() + sign_in_links.LIFETIME
    monkeypatch.setattr(timezone, "now", lambda: later)

    assert guest.get(link).status_code == guest.post(link).status_code == 410
    ask()
    assert EmailLink.objects.count() == 1


@pytest.mark.parametrize("query", ["", "?key=", "?key=ключ%00"])
def test_a_mangled_link_says_so(guest, query):
    new_link()

    assert guest.post(f"/account/link{query}").status_code == 410


def test_neither_the_database_nor_the_log_holds_the_key():
    link = new_link()
    key = link.partition("=")[2]

    assert key not in str(list(EmailLink.objects.values())) + redacted(link)


def test_the_link_names_the_site_whatever_name_the_request_used(guest, settings):
    for settings.PUBLIC_URL in (SITE, ""):
        guest.post("/account/email", {"email": ADDRESS}, headers={"Host": "other.loca.lt"})

    sites = [link_in(letter).partition("/account/")[0] for letter in mail.outbox]
    assert sites == [SITE, invites.current().base_url]


def test_one_mailbox_cannot_be_flooded():
    assert [ask().status_code for _ in range(6)] == [302] * 5 + [429]
    assert len(mail.outbox) == 5
    assert ask("b@example.com").status_code == 302


@pytest.mark.parametrize("address", ["", "anya", "a@example.com\nBcc: b@example.com"])
def test_a_bad_address_gets_an_error_and_no_letter(address):
    assert 'role="alert"' in ask(address).text
    assert not mail.outbox


@pytest.mark.parametrize("silent", [False, True])
def test_a_mail_server_that_is_down_or_silent_gives_a_clear_error(settings, silent, caplog):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_TIMEOUT = 0.05
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.getsockname()
        if silent:
            server.listen()
        page = ask()

    assert (page.status_code, "could not be sent" in page.text) == (503, True)
    assert "EMAIL_URL: a letter was not sent" in caplog.text


def test_a_refused_address_stays_out_of_the_log(monkeypatch, caplog):
    def refuse(*letter):
        raise smtplib.SMTPRecipientsRefused({ADDRESS: (550, b"No such user")})

    monkeypatch.setattr(sign_in_links, "send_mail", refuse)

    assert ask().status_code == 503
    assert ADDRESS not in caplog.text


@pytest.mark.parametrize("change", [{"is_staff": True}, {"is_active": False}])
def test_a_link_opens_neither_a_host_nor_a_switched_off_account(guest, change):
    Client().post(new_link())
    User.objects.update(**change)

    assert guest.post(new_link()).status_code == 403
    assert "_auth_user_id" not in guest.session


def test_a_link_opened_in_the_hosts_browser_costs_neither_the_session_nor_the_link(host, guest):
    link = new_link()

    assert host.post(link).status_code == 403

    assert host.get("/admin/").status_code == 200
    assert guest.post(link).status_code == 302
