import pytest
from playwright.sync_api import expect

from tests.browser.packs import asked, item, painting, play, silence
from tests.browser.party import DEMO_PACK, LAN_ADDRESS, LAPTOP, expect_connection, unfold
from tests.browser.tour.checks import axe_faults
from tests.browser.tunnel import Tunnel
from tests.server import Server


# The tunnel's address is in every room's link, so these tests keep a server to themselves.
@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def tunnel(party, tmp_path):
    tunnel = Tunnel(party.server.port, tmp_path)
    yield tunnel
    # Pages that outlived their tunnel would log errors.
    party.close()
    tunnel.close()


def far_away(tunnel):
    return {"url": tunnel.url, "ignore_https_errors": True}


def paste(host, text):
    field = unfold(host.locator("#tunnel")).locator("[name=url]")
    field.fill(text)
    host.locator("#tunnel form button").click()


def test_guests_join_and_buzz_by_ip_address_local_name_and_tunnel(party, tunnel):
    party.open_room(DEMO_PACK)
    party.join("Address", url=f"http://{LAN_ADDRESS}:{party.server.port}")
    party.join("Local")
    party.join("Tunnel", **far_away(tunnel))
    party.start()
    party.open_cell(0, 0)
    party.key("Space", then="Open")

    for name, then in [("Address", "Open"), ("Local", "Open"), ("Tunnel", "AnswerShown")]:
        party.buzz(name)
        party.key("Minus", then=then)
    party.expect_scores({"Address": -100, "Local": -100, "Tunnel": -100})

    tunnel.carries_sockets = False
    late = party.scan(**far_away(tunnel))
    expect(late.get_by_text("Cannot reach the game")).to_be_visible()
    tunnel.carries_sockets = True
    expect(late.locator("#name")).to_be_visible()


def test_a_friend_far_away_with_no_tv_plays_to_the_results(party, tunnel, tmp_path):
    questions = [
        asked(f'<item waitForFinish="False">Who is this?</item>{item("image", "a.png")}'),
        asked(item("audio", "tune.wav")),
    ]
    files = {"Images/a.png": painting(), "Audio/tune.wav": silence(100)}
    host = play(party, tmp_path, "Far away", questions, files).host
    link = host.locator("#welcome .link").first

    paste(host, "my tunnel")
    expect(host.locator("#tunnel [data-error]")).to_contain_text("not a web address")
    assert axe_faults(host) == []
    paste(host, f"  {tunnel.url}/join {'█▀▄' * 600}")
    expect(link).to_have_text(f"{tunnel.url}/join/{party.code}")
    expect(host.locator("#tunnel [data-error]")).to_be_hidden()

    phone = party.join("Vera", **far_away(tunnel))
    phone.locator("#tv-switch").tap()
    expect(party.player("Vera")).to_contain_text("no TV")
    expect(party.player("Vera").locator(".signal")).to_be_visible()
    party.start()
    own_tv = phone.locator("#own-tv")
    expect(own_tv.locator(".board .cell").first).to_have_text("100")

    party.open_cell(0, 0)
    expect(own_tv.get_by_text("Who is this?")).to_be_visible()
    expect(own_tv.locator(".stage img")).to_be_visible()
    expect(own_tv.locator(".stage img")).to_have_js_property("naturalWidth", 800)
    answer_rightly(party, "Vera")

    party.open_cell(0, 1)
    phone.wait_for_function("""() => {
        const clip = document.querySelector("#own-tv .stage audio");
        return clip && clip.currentTime > 0.3 && !clip.paused && !clip.muted && clip.volume > 0;
    }""")
    answer_rightly(party, "Vera")

    party.open_cell(0, 2)
    answer_rightly(party, "Vera", then="Results")
    expect(phone.locator("#farewell h1")).to_have_text("You win!")

    unfold(host.locator("#entrance"))
    unfold(host.locator("#entrance-tunnel")).get_by_text("Back to the Wi-Fi address").click()
    expect(host.locator("#entrance .link")).to_have_text(f"{party.server.url}/join/{party.code}")


def answer_rightly(party, name, then="Picking"):
    party.key("Space", then="Open")
    party.buzz(name)
    party.key("Equal", then="AnswerShown")
    party.key("Space", then=then)


@pytest.mark.parametrize("rewrites_host", [False, True])
def test_through_a_tunnel_the_host_runs_a_room_but_cannot_reach_packs(party, tunnel, rewrites_host):
    tunnel.rewrites_host = rewrites_host
    party.url = tunnel.url
    host = party.host = party.device(LAPTOP, ignore_https_errors=True)
    host.goto(tunnel.url + party.server.host_key_path)

    party.open_room(DEMO_PACK)
    expect_connection(host, "online")

    for path in ("/editor", "/games", "/admin/", "/editor/packs/1/export.siq"):
        assert host.goto(tunnel.url + path).status == 403
        expect(host.locator("h1")).to_have_text("Only from the home network")
