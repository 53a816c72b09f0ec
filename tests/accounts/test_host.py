import pytest
from django.contrib.auth.models import User
from django.test import Client

from history.accounts.models import Account
from history.game_pages.four.models import Player, Purchase
from jeopardy import access
from rooms.access import pairing
from tests.accounts.people import PASSWORD, make_account, nickname_of, sign_in, sign_up

NEW = {"password1": "eight blue whales", "password2": "eight blue whales"}


@pytest.fixture
def playing_host(host):
    user = access.host_user()
    user.set_password(PASSWORD)
    user.save()
    host.get(access.host_key_path())
    host.post("/account/nickname", {"nickname": "Оля"})
    return host


def as_host(client, username="host"):
    return client.post("/host/sign-in", {"username": username, "password": PASSWORD})


@pytest.mark.parametrize("prefix", access.HOST_PAGES)
def test_an_account_opens_no_page_of_the_hosts(guest, prefix):
    sign_up(guest, "Аня", is_staff="1", is_superuser="1")

    for page in (guest.get(prefix), guest.post(f"{prefix}/1")):
        assert page.status_code == 403
        assert "You are signed in as Аня" in page.text


@pytest.mark.parametrize("name", ["host", "HOST", "Оля"])
def test_the_guests_form_never_checks_the_hosts_password(playing_host, guest, name):
    assert "Wrong nickname or password" in sign_in(guest, name).text
    assert "_auth_user_id" not in guest.session


def test_the_hosts_form_takes_no_guest(anya, guest):
    for name in ("Аня", User.objects.get().username):
        assert as_host(guest, name).status_code == 200
    assert nickname_of(guest) is None


def test_a_guests_sign_in_does_not_reset_the_hosts_throttle(playing_host, anya, guest, settings):
    settings.ACCOUNT_RATE_LIMITS = {"host_password": "1/m/ip"}
    as_host(guest, "nobody")

    sign_in(Client(), "Аня")

    assert "Too many wrong passwords" in as_host(guest).text


def test_the_host_plays_under_a_nickname_and_stays_the_host(host):
    assert host.get("/account/sign-up?next=/history").url == "/account/nickname?next=%2Fhistory"

    host.post("/account/nickname", {"nickname": "Оля"})

    assert nickname_of(host) == "Оля"
    assert host.get("/admin/").status_code == 200


@pytest.mark.parametrize("page", ["/account/password", "/account/password/new"])
def test_the_hosts_password_is_not_set_here(playing_host, page):
    assert playing_host.post(page, {"oldpassword": PASSWORD, **NEW}).status_code == 403
    assert access.host_user().check_password(PASSWORD)


def test_deleting_the_hosts_account_takes_only_the_nickname(playing_host):
    playing_host.post("/account/delete")

    assert not Account.objects.exists()
    assert playing_host.get("/admin/").status_code == 200


def test_the_link_the_password_and_pairing_make_a_signed_in_guest_the_host(playing_host):
    _offer, token = pairing.offer(access.host_user(), "1234")
    guest = make_account("Аня").user
    by_link, by_password, by_pairing = clients = Client(), Client(), Client()
    for client in clients:
        client.force_login(guest)

    by_link.get(access.host_key_path())
    as_host(by_password)
    by_pairing.post(f"/host/pair/{token}")

    assert [nickname_of(client) for client in clients] == ["Оля"] * 3


@pytest.mark.parametrize("path", ["password/reset/", "confirm-email/", "login/code/", "3rdparty/"])
def test_allauths_other_routes_do_not_exist(anya, path):
    assert anya.get(f"/account/{path}").status_code == 404


def test_the_host_sets_a_forgotten_password_in_the_admin(host, anya, guest):
    page = f"/admin/auth/user/{Account.objects.get().user_id}/password/"
    assert page in host.get("/admin/accounts/account/", {"q": "АНЯ"}).text

    host.post(page, {**NEW, "usable_password": "true"})

    assert nickname_of(anya) is None
    assert sign_in(guest, "Аня", NEW["password1"]).url == "/account/"


def test_the_admin_renames_by_the_same_rules(host, anya):
    page = f"/admin/accounts/account/{Account.objects.get().pk}/change/"

    assert "is reserved" in host.post(page, {"nickname": "Host"}).text
    host.post(page, {"nickname": "Нюра"})

    assert nickname_of(anya) == "Нюра"


@pytest.mark.parametrize("at_once", [False, True])
def test_the_admin_removes_accounts_with_what_they_own_but_never_the_host(playing_host, at_once):
    player = Player.objects.create(account=make_account("Аня"))
    Purchase.objects.create(player=player, item="disc-sky")
    chosen = list(Account.objects.values_list("pk", flat=True))

    if at_once:
        form = {"action": "delete_selected", "_selected_action": chosen, "post": "yes"}
        playing_host.post("/admin/accounts/account/", form)
    else:
        for pk in chosen:
            playing_host.post(f"/admin/accounts/account/{pk}/delete/", {"post": "yes"})

    assert [user.username for user in User.objects.all()] == ["host"]
    assert not Account.objects.exists()
