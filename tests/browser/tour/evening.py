"""Two legs for the host's own evening: `dressed` follows the lobby, and `interval` the board."""

from playwright.sync_api import expect

from tests.browser.party import TV
from tests.browser.tour.walk import ROOT, Stop

LOGO = ROOT / "static/img/puzzled.svg"


def dressed(tour):
    host, order, words = tour.host, tour.director.do, tour.words
    order(type="show_guide", shown=False)
    order(type="set_evening", title=words.title[:60], palette="berry", wifi_on_any_tv=True)
    order(type="set_wifi", name=tour.names[0][:16], password="correct horse; battery")
    order(type="interval", minutes=10)
    host.locator("#open-evening").click()
    host.locator("#own-logo").set_input_files(LOGO)
    expect(tour.screens["tv"].locator(".own-logo")).to_be_visible()
    yield tour.stop("own-evening", "Lobby", "tv host phone")
    host.locator("#evening-done").click()
    order(type="set_evening", code_hidden=True, palette="forest")
    yield tour.stop("code-hidden", "Lobby", "tv host")
    order(type="set_evening", code_hidden=False, palette="indigo")


def interval(tour):
    tour.director.do(type="interval", minutes=100)
    yield tour.stop("interval", "Picking", "tv host phone")
    tour.director.do(type="pause", paused=False)
    stream = tour.device(TV)
    stream.goto(f"{tour.party.url}/board/{tour.code}/scores")
    expect(stream.locator("#leader-0")).to_be_visible()
    yield Stop("stream", {"tv": stream})
    stream.close()
