from django.test import Client

from rooms.storage import store
from tests.accounts.people import sign_up
from tests.rooms.conftest import host_client, media_root, site  # noqa: F401


def session_of_a_new_account():
    client = Client()
    assert sign_up(client, "Аня").url == "/account/"
    return client.session.session_key


async def test_an_account_does_not_open_the_hosts_socket(site, settings):  # noqa: F811
    party = await site.party_at("Reading")
    cookie = f"{settings.SESSION_COOKIE_NAME}={await store.call(session_of_a_new_account)}"

    guest = await site.connect("host", party.code, cookie=cookie)
    await guest.last_words()

    assert [(one["type"], one["code"]) for one in guest.messages] == [("closed", "signed_out")]
