"""The share of one core that a browser uses while its only page is a waiting phone."""

import time
from contextlib import closing

from tests.browser.party import DEMO_PACK, PHONE, Party, chromium
from tests.browser.tour.walk import Line, open_socket, tour_server

SETTLE_SECONDS = 3
SECONDS = 10


def measure(folder):
    with tour_server(folder) as server, chromium() as browser:
        party = Party(browser, server).open_room(DEMO_PACK, answer_clock_ms=120)
        phone = party.join("Anna", reduced_motion="no-preference")
        cookies = party.host.context.cookies()
        party.host.close()
        with closing(open_socket(server, "host", party.code, cookies)) as socket:
            host = Line(socket)
            host.do(type="add_player", name="Boris")
            figures = {"lobby_percent": busy_percent(browser, phone)}
            for action in ({"type": "next"}, {"type": "next"}, {"type": "give_turn", "seat": 1}):
                host.move(action)
            figures["board_percent"] = busy_percent(browser, phone)
            host.move({"type": "open_cell", "theme": 0, "index": 0})
            figures["buzzer_percent"] = busy_percent(browser, phone)
            host.move({"type": "call_on", "seat": 1})
            figures["clock_percent"] = busy_percent(browser, phone)
        phone.close()
        return figures | {"blank_page_percent": busy_percent(browser, party.device(PHONE))}


def busy_percent(browser, page):
    """Of all the browser's processes, so drawing and the video that keeps the screen on count."""
    devtools = browser.new_browser_cdp_session()

    def used():
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    page.wait_for_timeout(1000 * SETTLE_SECONDS)
    before, began = used(), time.monotonic()
    page.wait_for_timeout(1000 * SECONDS)
    seconds = sum(after - before.get(process, 0) for process, after in used().items())
    return round(100 * seconds / (time.monotonic() - began), 1)
