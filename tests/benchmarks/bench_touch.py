"""From a finger on the lit buzzer to the frame that answers it, with the CPU slowed four times."""

import json

from tests.benchmarks.gauges import latencies
from tests.browser.party import DEMO_PACK, PHONE, Party, buzzer, chromium
from tests.server import Server

SLOWDOWN = 4
TOUCHES = 30
TARGET_MS = 50
CENTRE = {"x": PHONE["width"] / 2, "y": PHONE["height"] / 2}
# A finger rests on the glass, and a player looks at the light before pressing.
HOLD_MS = 100
REACTION_MS = 250

# Notes what the buzzer shows in the first frame after each touch.
WATCH = """() => {
    window.shown = [];
    window.addEventListener("pointerdown", () => {
        const buzzer = document.getElementById("buzzer");
        requestAnimationFrame(() => shown.push(buzzer.isConnected ? buzzer.dataset.state : "won"));
    });
}"""


def measure(folder):
    with Server(folder) as server, chromium() as browser:
        party = Party(browser, server).open_room(DEMO_PACK)
        phone = party.join("Anna", reduced_motion="no-preference")
        party.start()
        party.open_cell(0, 0)
        phone.evaluate(WATCH)
        devtools = phone.context.new_cdp_session(phone)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        browser.start_tracing(page=phone, categories=["input"])
        for _ in range(TOUCHES):
            press(party, phone, devtools)
        seconds = touch_to_frame(json.loads(browser.stop_tracing())["traceEvents"])
        shown = phone.evaluate("shown")
    assert len(shown) == len(seconds) == TOUCHES, (shown, seconds)
    assert set(shown) <= {"pressed", "won"}, shown
    return {
        "touch_to_frame": latencies(seconds),
        f"within_{TARGET_MS}_ms": sum(1000 * each <= TARGET_MS for each in seconds),
    }


def press(party, phone, devtools):
    party.key("Space", then="Open")
    buzzer(phone, "go")
    phone.wait_for_timeout(REACTION_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [CENTRE]})
    phone.wait_for_timeout(HOLD_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    party.phase("Answering")
    party.host.locator("#undo").click()
    party.phase("Reading")


def touch_to_frame(events):
    """Chromium's own span from each touch's timestamp to the presentation of its frame."""
    began, seconds = {}, []
    spans = [event for event in events if event["name"] == "EventLatency"]
    for event in sorted(spans, key=lambda event: event["ts"]):
        span = (event["pid"], event["id2"]["local"])
        if event["ph"] == "e" and span in began:
            seconds.append((event["ts"] - began.pop(span)) / 1e6)
        elif event["args"].get("event_latency", {}).get("event_type") == "TOUCH_PRESSED":
            began[span] = event["ts"]
    return seconds
