"""The share of one core that a browser uses while its only page is a waiting phone."""

import time
from contextlib import closing

from tests.browser.party import DEMO_PACK, PHONE, Party, chromium
from tests.browser.tour.walk import Line, open_socket, tour_server

# The sound card rests ten seconds after a sound.
SETTLE_SECONDS = 11
SECONDS = 8


def measure(folder):
    with tour_server(folder) as server, chromium() as browser:
        party = Party(browser, server).open_room(DEMO_PACK, answer_clock_ms=120)
        phone = party.join("Anna", reduced_motion="no-preference")
        cookies = party.host.context.cookies()
        party.host.close()
        with closing(open_socket(server, "host", party.code, cookies)) as socket:
            host = Line(socket)
            host.do(type="add_player", name="Boris")
            figures = {"lobby": busy(browser, phone)}
            for action in ({"type": "next"}, {"type": "next"}, {"type": "give_turn", "seat": 1}):
                host.move(action)
            figures["board"] = busy(browser, phone)
            host.move({"type": "open_cell", "theme": 0, "index": 0})
            figures["buzzer"] = busy(browser, phone)
            host.move({"type": "call_on", "seat": 1})
            figures["clock"] = busy(browser, phone)
        phone.close()
        return figures | {"blank_page": busy(browser, party.device(PHONE))}


def busy(browser, page):
    """The whole browser's share has the sound card and the video that keeps the screen on."""
    whole, own = browser.new_browser_cdp_session(), page.context.new_cdp_session(page)
    own.send("Performance.enable", {"timeDomain": "threadTicks"})

    def used():
        processes = whole.send("SystemInfo.getProcessInfo")["processInfo"]
        metrics = {
            one["name"]: one["value"] for one in own.send("Performance.getMetrics")["metrics"]
        }
        return {
            "browser_percent": sum(process["cpuTime"] for process in processes),
            "page_percent": metrics["TaskDuration"],
        }

    page.wait_for_timeout(1000 * SETTLE_SECONDS)
    before, began = used(), time.monotonic()
    page.wait_for_timeout(1000 * SECONDS)
    after, seconds = used(), time.monotonic() - began
    own.detach()
    return {key: round(100 * (after[key] - before[key]) / seconds, 2) for key in after}
