import pytest
from django.contrib.auth.models import User
from django.core.cache import cache
from django.test import Client

from jeopardy import access, hostnames
from rooms import invites

HOME_ONLY = ["/editor", "/games", "/admin", "/admin/", "/admin/login/", "/media/packs/a.png"]
PASSWORD = "seven red herrings"


@pytest.mark.parametrize("path", ["/host", "/host/", "/host/ABCD", "/editor/1", *HOME_ONLY])
def test_guest_is_told_how_the_host_signs_in_even_on_the_hosts_own_computer(guest, path):
    response = guest.get(path, REMOTE_ADDR="127.0.0.1", headers={"Host": "localhost:8000"})

    assert response.status_code == 403
    assert f'href="/host/sign-in?next={path}"' in response.text
    assert access.host_key() not in response.text


@pytest.mark.parametrize("path", ["/", "/healthz", "/join", "/board", "/history", "/host/sign-in"])
def test_guest_opens_the_public_pages(guest, path):
    assert guest.get(path, headers={"Host": "192.168.178.23:8000"}).status_code == 200


def test_signed_in_user_who_is_not_staff_is_still_a_guest(guest):
    guest.force_login(User.objects.create_user("anya"))

    assert guest.get("/host").status_code == 403


def test_link_signs_the_host_in_everywhere(guest):
    response = guest.get(access.host_key_path())

    assert (response.status_code, response.url) == (302, "/host")
    assert guest.get("/editor").status_code == 200
    assert guest.get("/admin/packs/pack/").status_code == 200
    assert guest.get("/games").status_code == 200


@pytest.mark.parametrize("key", ["0" * 32, "ключ"])
def test_wrong_link_signs_nobody_in(guest, key):
    assert guest.get(f"/host/key/{key}").status_code == 403
    assert guest.get("/admin/").status_code == 403


@pytest.mark.parametrize(
    ("wanted", "target"),
    [("/host/ABCD", "/host/ABCD"), ("https://example.com/", "/host"), ("//example.com", "/host")],
)
def test_link_leads_on_only_within_the_site(guest, wanted, target):
    assert guest.get(access.host_key_path(), {"next": wanted}).url == target


def test_link_works_after_the_host_was_demoted_in_the_admin(host):
    User.objects.update(is_staff=False, is_active=False)

    host.get(access.host_key_path())

    assert host.get("/admin/").status_code == 200


def test_opening_the_link_again_keeps_the_forms_in_other_tabs_valid(host):
    token = host.cookies["csrftoken"].value

    host.get(access.host_key_path())

    assert host.cookies["csrftoken"].value == token


@pytest.fixture
def sign_in(guest, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    cache.clear()
    user = access.host_user()
    user.set_password(PASSWORD)
    user.save()
    return lambda password, **extra: guest.post(
        "/host/sign-in", {"username": "host", "password": password}, **extra
    )


def test_host_has_no_password_at_first(db):
    assert not access.host_user().has_usable_password()


def test_password_signs_the_host_in(guest, sign_in):
    assert 'role="alert"' in sign_in("a wrong one").text
    assert guest.get("/admin/").status_code == 403

    assert sign_in(PASSWORD).url == "/host"
    assert guest.get("/admin/").status_code == 200


def test_guessing_passwords_shuts_out_that_address_only(sign_in, settings):
    settings.ACCOUNT_RATE_LIMITS = {"host_password": "2/m/ip"}
    sign_in("first guess")
    sign_in("second guess")

    assert "Too many wrong passwords" in sign_in(PASSWORD).text
    assert sign_in(PASSWORD, REMOTE_ADDR="192.168.1.9").url == "/host"


def test_the_right_password_wipes_out_the_wrong_ones(sign_in, settings):
    settings.ACCOUNT_RATE_LIMITS = {"host_password": "2/m/ip"}
    sign_in("a slip")
    sign_in(PASSWORD)
    sign_in("another slip")

    assert sign_in(PASSWORD).url == "/host"


def test_form_without_its_token_is_refused(db):
    response = Client(enforce_csrf_checks=True).post("/language", {"language": "ru"})

    assert response.status_code == 403
    assert "This page is out of date" in response.text


def test_form_works_behind_an_https_proxy(db):
    phone = Client(
        enforce_csrf_checks=True, headers={"Host": "quiz.lan", "X-Forwarded-Proto": "https"}
    )
    token = phone.get("/").cookies["csrftoken"].value
    form = {"language": "ru", "csrfmiddlewaretoken": token}

    phone.post("/language", form, headers={"Origin": "https://quiz.lan"})

    assert '<html lang="ru"' in phone.get("/").text


@pytest.mark.parametrize(
    "name",
    [
        "localhost:8000",
        "127.0.0.1",
        "[::1]:8000",
        "[fd00::5]",
        "10.5.0.2",
        "172.20.10.2:8000",
        "100.101.102.103",
        "laptop",
        "Annas-MacBook.local.:8000",
        "quiz.lan",
        "quiz.home.arpa",
        "quiz.internal",
        "party.test",
        "tv.localhost",
    ],
)
def test_home_network_names(name):
    assert hostnames.is_home(name)


@pytest.mark.parametrize(
    "name", ["", "example.com", "local.example.com", "10.0.0.1.example.com", "1.2.3.4", "a b"]
)
def test_other_names_are_not_allowed(name):
    assert not hostnames.is_allowed(name)


def test_unknown_name_gets_a_page_that_says_how_to_allow_it(guest):
    response = guest.get("/", headers={"Host": "quiz.example.com:8000"})

    assert response.status_code == 400
    assert "<code>ALLOWED_HOSTS=quiz.example.com</code>" in response.text


def test_public_address_in_the_qr_code_serves_guests_but_not_the_admin(host, monkeypatch):
    invite = invites.Invite("", (invites.Address("1.2.3.4", "wlan0"),), "1.2.3.4", reachable=True)
    monkeypatch.setattr(invites, "current", lambda: invite)

    assert host.get("/", headers={"Host": "1.2.3.4:8000"}).status_code == 200
    assert host.get("/admin/", headers={"Host": "1.2.3.4:8000"}).status_code == 403


@pytest.mark.parametrize("path", HOME_ONLY)
def test_listed_public_name_keeps_even_the_host_out_of_the_packs(host, settings, path):
    settings.PUBLIC_HOSTS = [".example.com"]
    public = {"Host": "quiz.example.com"}

    response = host.get(path, headers=public)

    assert response.status_code == 403
    assert "JEOPARDY_REMOTE_ADMIN=1" in response.text
    assert host.get("/", headers=public).status_code == 200


def test_remote_admin_opens_the_packs_to_the_host_alone(host, guest, settings):
    settings.PUBLIC_HOSTS = ["quiz.example.com"]
    settings.REMOTE_ADMIN = True

    assert host.get("/admin/", headers={"Host": "quiz.example.com"}).status_code == 200
    assert guest.get("/admin/", headers={"Host": "quiz.example.com"}).status_code == 403
