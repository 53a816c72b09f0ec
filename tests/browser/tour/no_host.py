"""A game with no host. The rival cannot see the TV."""

from playwright.sync_api import expect

from tests.browser.party import buzzer, fill_in
from tests.browser.tour import content


def stops(tour):
    for kind, path in [("tv", "board"), ("host", "host"), ("phone", "join"), ("rival", "join")]:
        tour.switch_on(kind, path)
    phone, rival = tour.screens["phone"], tour.screens["rival"]
    tour.sit_down("phone", 0)
    tour.sit_down("rival", 1)
    rival.locator("#tv-switch").tap()
    yield tour.stop("no-host-lobby", "Lobby", "host phone")

    tour.move("next")
    tour.move("next")
    yield tour.stop("no-host-themes", "Picking", "tv host phone")
    tour.move("give_turn", seat=1)
    yield tour.stop("no-host-themes", "Picking", "rival")
    theme = rival.locator(f"#theme-{content.PLAIN[0]}")
    theme.locator("summary").tap()
    yield tour.stop("no-host-prices", "Picking", "rival")
    theme.locator("button").nth(content.PLAIN[1]).tap()
    expect(tour.host.locator("#question")).to_be_visible()
    tour.move("next")

    buzzer(rival, "go").tap()
    yield tour.stop("no-host-typing", "Answering", "rival")
    fill_in(rival, tour.words.options[1].split()[0])
    buzzer(phone, "go").tap()
    yield tour.stop("no-host-typing", "Answering", "phone")
    fill_in(phone, tour.words.options[2].split()[0])
    yield tour.stop("no-host-answer", "AnswerShown", "phone rival")
    phone.locator("#appeal").tap()
    expect(rival.locator("#vote")).to_be_visible()
    yield tour.stop("no-host-vote", "AnswerShown", "tv rival")
