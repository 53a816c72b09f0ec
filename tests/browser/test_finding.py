import pytest
from playwright.sync_api import expect

from tests.browser.tour.checks import axe_faults, foreign_requests
from tests.packs.catalogues.stand_ins import API, make_certificate, reply, stand_in, trickle
from tests.packs.sample_packs import package_xml, question_xml, write_siq
from tests.server import Server


@pytest.fixture
def certificate(tmp_path):
    return make_certificate(tmp_path / "trusted.pem")


@pytest.fixture
def site(certificate):
    with stand_in(certificate) as site:
        yield site


@pytest.fixture
def server(site, certificate, tmp_path):
    env = {f"JEOPARDY_{name}": url for name, url in site.settings.items()}
    with Server(tmp_path / "data", env=env | {"SSL_CERT_FILE": str(certificate)}) as server:
        yield server


def test_the_host_finds_a_pack_and_draws_another(party, site, tmp_path):
    siq = write_siq(tmp_path, package_xml(question_xml())).read_bytes()
    _key, file = site.add("Zoo", siq, logoUri=f"{site.url}/logo.png")
    site.pages[file] = [reply(trickle(bytes(1000)), Content_Length=10**7), reply(siq)]
    site.pages[f"{API}/packages"] = [reply(status=429)]
    page, requests = party.sign_in(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{party.url}/editor/find")
    assert site.asked == []

    page.get_by_role("button", name="Show the categories").click()
    expect(page.get_by_label("Film")).to_be_visible()
    page.get_by_label("Words in the title").fill("zoo")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("too many requests")
    expect(page.get_by_label("Film")).to_have_count(0)
    page.get_by_role("button", name="Search").click()
    page.get_by_role("button", name="Import this pack").click()
    expect(page.locator("progress[value]")).to_be_visible()
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.get_by_role("button", name="Cancel").click()
    assert axe_faults(page) == []
    page.get_by_role("button", name="Import this pack").click()
    expect(page.get_by_text("The pack is ready to play.")).to_be_visible()

    page.goto(f"{party.url}/editor/find")
    page.get_by_role("button", name="Show the categories").click()
    page.get_by_label("Film").check()
    page.get_by_role("button", name="Make a pack").click()
    expect(page.get_by_role("heading", name="Open Trivia: Film")).to_be_visible()
    assert foreign_requests(requests, party.url) == []
