"""How late the buzzer's light comes on a TV whose CPU is slowed six times."""

from statistics import median

from rooms.clock import calendar_ms, wall_ms
from tests.benchmarks.bench_show import OLD_TV, PLAYERS, SLOWDOWN
from tests.browser.film.camera import Camera
from tests.browser.film.game import RIVAL, lobby, staging
from tests.browser.party import buzzer, chromium
from tests.browser.tour.walk import tour_server

QUESTIONS = 5
WATCH_MS = 2000
# On the left edge of a frame that is scaled to this height.
HEIGHT = 180
IN_THE_LIGHT = (1, 90)


def measure(folder):
    with (
        tour_server(folder) as server,
        chromium() as browser,
        staging(browser, server, "classic", PLAYERS, OLD_TV) as show,
    ):
        show.phone.emulate_media(reduced_motion="reduce")
        for moment in lobby(show):
            moment.start()
        first, again = zip(*(question(show, index) for index in range(QUESTIONS)), strict=True)
    return {
        name: {"median_ms": median(delays), "worst_ms": max(delays)}
        for name, delays in {"first_opening": first, "after_a_miss": again}.items()
    }


def question(show, index):
    show.move("open_cell", theme=0, index=index)
    first = delay_after(show, "next")
    show.move("call_on", seat=RIVAL)
    again = delay_after(show, "judge", correct=False)
    show.move("show_answer")
    show.move("to_board")
    return first, again


def delay_after(show, move, **fields):
    """From the moment that the server set, to the first frame that is lit."""
    show.settle()
    camera = Camera(show.tv)
    camera.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    show.move(move, **fields)
    show.tv.wait_for_timeout(WATCH_MS)
    camera.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    camera.stop()
    due = show.director.origin + int(buzzer(show.phone, "go").get_attribute("data-opens-at"))
    lit = next(moment for moment in camera.times if is_lit(camera.at(moment, HEIGHT)))
    return round(1000 * lit - calendar_ms() + wall_ms() - due)


def is_lit(frame):
    red, green, blue = frame.getpixel(IN_THE_LIGHT)
    return green > max(red, blue) + 50
