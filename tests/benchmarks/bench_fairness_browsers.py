"""The races of `fairness`, fewer of them, with six phones and a TV in Chromium."""

import json
import subprocess
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from tests.benchmarks.fairness.modes import BUZZ_MODES, SHARING_A_SERVER, server_for
from tests.benchmarks.fairness.plans import NETWORKS, plan_room
from tests.benchmarks.fairness.scoring import fastest_share, light_figures
from tests.benchmarks.load.ours import PRICES, THEMES
from tests.browser.party import PARTY_HOST, PHONE, SMALL_TV, Party, buzzer, chromium, type_name
from tests.browser.tour.walk import Line, open_socket

HERE = Path(__file__).with_name("fairness")
CUES = ("own_phone", "shared_cue")
RACES = {"ours": 30, "arrival": 15, "stamp": 15}
READING_MS = 300


def measure(folder):
    with chromium() as browser:
        return {name: network_figures(folder, browser, name) for name in ("home", "mixed")}


def network_figures(folder, browser, name):
    played = {}
    for modes in SHARING_A_SERVER:
        plan = plan_room(NETWORKS[name], 0, len(CUES) * sum(RACES[mode] for mode in modes))
        with gathered(folder, browser, plan, modes) as room:
            for cue, mode in product(CUES, modes):
                played[cue, mode] = [room.race(cue, mode) for _ in range(RACES[mode])]
    shares = {cue: {mode: fastest_share(played[cue, mode], cue) for mode in RACES} for cue in CUES}
    races = [race for (_, mode), case in played.items() if mode != "stamp" for race in case]
    as_set = light_figures([{**race, "lights": race["set"]} for race in races])
    return {
        **shares["own_phone"],
        "shared_cue": shares["shared_cue"],
        "races": RACES,
        **light_figures(races),
        "before_the_frame": {key: ms for key, ms in as_set.items() if "spread" in key},
    }


@contextmanager
def gathered(folder, browser, plan, modes):
    devices = [*plan["phones"], plan["tv"]]
    serving = server_for(modes, folder, 1, len(plan["reactions_ms"]))
    with serving as (server, [code], _), routes(server, devices) as ports:
        party = Party(browser, server)
        cookies = party.sign_in().context.cookies()
        party.host.close()
        pages = []
        for device, port in zip(devices, ports, strict=True):
            is_tv = device is plan["tv"]
            page = party.device(SMALL_TV) if is_tv else party.device(PHONE, has_touch=True)
            script = (HERE / "in_page.js").read_text(encoding="utf-8")
            its_plan = device | {"stamps": "stamp" in modes}
            page.add_init_script(f"window.plan = {json.dumps(its_plan)};\n{script}")
            page.goto(f"http://{PARTY_HOST}:{port}/{'board' if is_tv else 'join'}/{code}")
            if not is_tv:
                type_name(page, f"Player {len(pages)}")
            page.locator("#scores" if is_tv else "#me .name").wait_for()
            pages.append(page)
        with open_socket(server, "host", code, cookies) as socket:
            yield Room(Line(socket), pages, plan["reactions_ms"])
        party.close()


@contextmanager
def routes(server, devices):
    """Yields a port for each device."""
    command = ["node", HERE / "proxy.mjs", str(server.port), json.dumps(devices)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as proxy:
        try:
            yield json.loads(proxy.stdout.readline())
        finally:
            proxy.terminate()


class Room:
    def __init__(self, host, pages, reactions_ms):
        *self.phones, self.tv = pages
        self.host = host
        self.questions = enumerate(reactions_ms)

    def race(self, cue, mode):
        number, reactions_ms = next(self.questions)
        self._ask(number, mode)
        fingers = list(zip(self.phones, reactions_ms, strict=True))
        for page in (self.tv, *self.phones):
            page.evaluate("race.watch()")
        if cue == "own_phone":
            for phone, reaction_ms in fingers:
                phone.evaluate("ms => race.touchAfterLight(ms)", reaction_ms)
        self.host.move({"type": "next"})
        tv = self.tv.evaluate("race.light")["drawn"]
        if cue == "shared_cue":
            for phone, reaction_ms in sorted(fingers, key=lambda finger: finger[1]):
                phone.evaluate("at => race.touchAt(at)", tv + reaction_ms)
        touches = [phone.evaluate("race.finger") for phone in self.phones]
        lights = [phone.evaluate("race.light") for phone in self.phones]
        answerer = self.tv.locator("#race .answerer bdi").text_content()
        self.host.move({"type": "judge", "correct": True})
        self.host.move({"type": "next"})
        return {
            "tv": tv,
            "lights": [light["drawn"] for light in lights],
            "set": [light["set"] for light in lights],
            "fingers": touches,
            "winner": int(answerer.split()[-1]),
        }

    def _ask(self, number, mode):
        theme, index = divmod(number % (THEMES * PRICES), PRICES)
        if number == 0:
            self.host.move({"type": "next"})
        if theme == index == 0:
            self.host.move({"type": "next"})
        settings = {"buzz_mode": BUZZ_MODES[mode], "answer_reveal_ms": 0}
        self.host.move({"type": "configure", "settings": settings})
        self.host.move({"type": "open_cell", "theme": theme, "index": index})
        for phone in self.phones:
            buzzer(phone, "wait")
        self.tv.wait_for_timeout(READING_MS)
