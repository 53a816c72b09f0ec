"""Sockets that go silent, break or never open."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.party import (
    DEMO_PACK,
    buzzer,
    expect_connection,
    record_commands,
    unfold,
)


def test_a_silent_socket_says_offline_resyncs_and_its_late_press_does_nothing(party, network):
    party.open_room(DEMO_PACK, false_start_lock_ms=30)
    anna = party.join("Anna", url=network.url)
    party.join("Boris")
    party.start()
    party.open_cell(0, 0)
    party.key("Space", then="Open")
    buzzer(anna, "go")
    sent = record_commands(anna)

    network.go_silent()
    anna.locator("#buzzer").tap()
    party.buzz("Boris")
    party.key("Equal", then="AnswerShown")
    party.key("Space", then="Picking")
    party.set_score("Anna", 700)
    party.open_cell(0, 1)
    expect(anna.locator(".when-offline")).to_be_visible()
    sent_into_the_silence = sent()
    buzzer(anna, "offline").tap()

    network.come_back()
    buzzer(anna, "wait")
    expect(anna.locator(".when-offline")).to_be_hidden()
    party.expect_scores({"Anna": 700, "Boris": 100})
    assert sent() == sent_into_the_silence

    network.deliver_late()
    party.key("Space", then="Open")
    expect(party.player("Anna").locator(".offline")).to_have_count(0)
    expect(party.host.locator(".false-start")).to_have_count(0)
    party.buzz("Anna")


@pytest.mark.parametrize("trouble", ["refused", "unanswered"])
def test_a_socket_that_never_connects_shows_an_error_and_keeps_trying(party, network, trouble):
    party.open_room(DEMO_PACK)
    network.refuse() if trouble == "refused" else network.go_silent()

    phone = party.scan(url=network.url)
    expect(phone.locator(".when-failed")).to_be_visible()
    expect(phone.locator(".when-failed")).to_contain_text("Cannot reach the game")

    network.come_back()
    expect(phone.locator("#name")).to_be_visible()
    expect(phone.locator(".when-failed")).to_be_hidden()


def test_a_score_typed_offline_does_not_pass_for_the_real_one(party, network):
    party.gather("Anna")
    party.host.goto(f"{network.url}/host/{party.code}")
    party.phase("Picking")
    network.refuse()
    expect_connection(party.host, "offline")

    score = party.player("Anna").locator("[name=score]")
    score.fill("900")
    score.press("Enter")

    expect(party.host.locator("#toast")).to_have_text("No connection: that was not sent.")
    expect(score).to_have_value("0")
    network.come_back()
    expect_connection(party.host, "online")
    party.win_cell("Anna", 0, 0)
    party.expect_scores({"Anna": 100})


def test_a_removal_counts_though_the_server_hung_up_while_the_host_was_asked(party, network):
    [anna] = party.gather("Anna")
    party.host.goto(f"{network.url}/host/{party.code}")

    def think_for_too_long(dialog):
        network.hang_up()
        dialog.accept()

    party.host.once("dialog", think_for_too_long)
    unfold(party.player("Anna").locator("details")).locator("[data-command*=remove]").click()

    expect(party.host.locator(".player")).to_have_count(0)
    expect(anna.locator("#door")).to_be_visible()


def test_a_lobby_with_no_phone_after_a_minute_offers_help(party):
    party.open_room(DEMO_PACK)
    help_card = party.host.locator("#help")

    # The page follows the server's clock, so that is the one to put forward.
    def put_the_clock_forward(page_end):
        def forward(text):
            message = json.loads(text)
            for moment in message.keys() & {"now", "pong_at"}:
                message[moment] += 60_000
            page_end.send(json.dumps(message))

        page_end.connect_to_server().on_message(forward)

    expect(help_card).to_be_attached()
    expect(help_card).to_be_hidden()
    party.host.route_web_socket("**/ws/**", put_the_clock_forward)
    party.host.reload()

    expect(help_card).to_be_visible()
    for advice in ("same Wi-Fi", "client isolation", "firewall", "tunnel"):
        expect(help_card).to_contain_text(advice)
    party.join("Anna")
    expect(help_card).to_have_count(0)
