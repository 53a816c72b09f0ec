"""Dropped frames in each scene of the TV, with the CPU slowed six times."""

import json
from collections import Counter

from tests.browser import table_moments
from tests.browser.film.game import AT_REST, moments, staging
from tests.browser.party import Party, chromium
from tests.browser.tour.walk import tour_server

SLOWDOWN = 6
PLAYERS = 8
TABLE_SECONDS = 4
OLD_TV = {"width": 1280, "height": 720}
CATEGORIES = [
    "disabled-by-default-devtools.timeline.frame",
    "disabled-by-default-devtools.timeline",
]
# The classic game has all the other scenes.
ONLY = {"everyone": ("next-question", "streak", "after-a-theme"), "american": ("daily-double",)}


def measure(folder):
    figures = {}
    with tour_server(folder) as server, chromium() as browser:
        for way in ("classic", *ONLY):
            with staging(browser, server, way, PLAYERS, OLD_TV) as show:
                # The phone's frames would take the TV's core.
                show.phone.emulate_media(reduced_motion="reduce")
                figures[way] = dict(scenes(browser, show, ONLY.get(way)))
        figures["tables"] = dict(table_scenes(browser, server))
    return figures


def table_scenes(browser, server):
    for name, tv, start in table_moments.moments(Party(browser, server)):
        tv.set_viewport_size(OLD_TV)
        tv.wait_for_function(AT_REST)
        yield name, frames_of(browser, tv, start, TABLE_SECONDS)


def scenes(browser, show, only):
    for name, start, seconds in moments(show):
        if only and name not in only:
            start()
            continue
        show.settle()
        yield name, frames_of(browser, show.tv, start, seconds)
        if only and name == only[-1]:
            return


def frames_of(browser, page, start, seconds):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    browser.start_tracing(page=page, categories=CATEGORIES)
    page.evaluate("console.timeStamp('tv')")
    start()
    page.wait_for_timeout(1000 * seconds)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()
    process = next(event["pid"] for event in events if event["name"] == "TimeStamp")
    own = [event for event in events if event["pid"] == process]
    reports = (event["args"].get("frame_reporter") for event in own if "args" in event)
    states = Counter(report["state"] for report in reports if report)
    shown = states["STATE_PRESENTED_ALL"] + states["STATE_PRESENTED_PARTIAL"]
    longest_us = max(event.get("dur", 0) for event in own if event["name"] == "RunTask")
    return {
        "frames": shown + states["STATE_DROPPED"],
        "dropped": states["STATE_DROPPED"],
        "longest_task_ms": round(longest_us / 1000),
    }
