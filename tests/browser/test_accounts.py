"""The server runs in this process, so that its letters land in Django's test mailbox."""

from contextlib import closing

import pytest
from django.core import mail
from django.core.cache import cache
from django.test.testcases import LiveServerThread
from playwright.sync_api import expect

from tests.accounts.people import PASSWORD, link_in
from tests.browser.party import PARTY_HOST, SMALL_PHONE, Party, chromium, find_chromium
from tests.browser.tour.checks import axe_faults, layout_faults
from tests.site.fetching import get_file

pytestmark = pytest.mark.skipif(not find_chromium(), reason="needs Chromium")


def with_static_files(pages):
    """Django's test server is WSGI, and our handler of static files is ASGI."""

    def application(environ, start_response):
        if not environ["PATH_INFO"].startswith("/static/"):
            return pages(environ, start_response)
        file = get_file(environ["PATH_INFO"])
        start_response(f"{file.status_code} {file.reason_phrase}", list(file.items()))
        return [file.content]

    return application


@pytest.fixture
def party(transactional_db, settings):
    """Its browser closes before the database is flushed, which Playwright's loop would forbid."""
    cache.clear()
    server = LiveServerThread("127.0.0.1", static_handler=with_static_files)
    server.daemon = True
    server.start()
    server.is_ready.wait()
    settings.EMAIL_LINKS = True
    settings.PUBLIC_URL = f"http://{PARTY_HOST}:{server.port}"
    with chromium() as browser, closing(Party(browser, server)) as party:
        yield party
    server.terminate()
    assert party.errors == []


def see(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    assert layout_faults(page, ["sideways"]) + axe_faults(page) == []


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).click()


def test_a_guest_signs_up_by_a_mailed_link_in_another_browser(party):
    asking, reading = party.device(SMALL_PHONE), party.device(SMALL_PHONE)
    asking.goto(f"{party.url}/account/")
    press(asking, "Get a link by e-mail")
    see(asking, "A link by e-mail")
    asking.get_by_label("E-mail address").fill("anya@example.com")
    press(asking, "Send the link")
    see(asking, "Check your mail")
    [letter] = mail.outbox
    assert letter.to == ["anya@example.com"]

    reading.goto(link_in(letter))
    see(reading, "One more tap")
    press(reading, "Sign in")
    see(reading, "Choose a nickname")
    expect(reading.get_by_label("Nickname")).to_be_empty()
    reading.get_by_label("Nickname").fill("Аня")
    press(reading, "Save")
    see(reading, "Аня")
    assert "example.com" not in reading.content()

    asking.goto(link_in(letter))
    see(asking, "This link no longer works")


def test_a_guest_signs_up_out_and_in_with_a_password_and_deletes_the_account(party):
    widest = "Щ" * 20
    page = party.device(SMALL_PHONE)
    page.goto(f"{party.url}/account/")
    press(page, "Create an account")
    page.get_by_label("Nickname").fill("host")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("reserved")
    see(page, "New account")
    page.get_by_label("Nickname").fill(widest)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    see(page, widest)

    press(page, "Sign out")
    see(page, "Sign out?")
    press(page, "Sign out")
    page.wait_for_url(f"{party.url}/")
    page.goto(f"{party.url}/account/")
    see(page, "Welcome back")
    page.get_by_label("Nickname").fill(widest.lower())
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    see(page, widest)

    press(page, "Delete the account")
    see(page, "Delete the account?")
    press(page, "Delete for good")
    page.wait_for_url(f"{party.url}/")
    page.goto(f"{party.url}/account/")
    see(page, "Welcome back")
