import os
from contextlib import ExitStack

import pytest

from tests.browser.party import PHONE, SMALL_TV
from tests.browser.webkit_and_firefox.gateway import gateway_to
from tests.browser.webkit_and_firefox.launching import (
    LAUNCHERS,
    environment_in,
    missing_programs,
    sound_card,
)
from tests.browser.webkit_and_firefox.screen import Screen


@pytest.fixture(scope="module", params=LAUNCHERS)
def engine(request):
    if missing := missing_programs(request.param):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"needs {' and '.join(missing)} on PATH")
    return request.param


@pytest.fixture(scope="module")
def screens(engine, server, tmp_path_factory):
    """A TV and a phone, each a browser of its own."""
    with ExitStack() as stack:
        # Or Selenium might fetch drivers and send statistics.
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        patch.setenv("no_proxy", "localhost,127.0.0.1")
        port = stack.enter_context(gateway_to(server.port))
        speakers = stack.enter_context(sound_card(tmp_path_factory.mktemp("sound")))

        def launch(role, viewport):
            home = tmp_path_factory.mktemp(role)
            log = home / "browser.log"
            environment = {**environment_in(home), "PULSE_SERVER": speakers}
            driver = stack.enter_context(LAUNCHERS[engine](environment, log, port, viewport))
            return Screen(driver, f"{engine}-{role}", log)

        yield {"tv": launch("tv", SMALL_TV), "phone": launch("phone", PHONE)}


def without_errors(screen):
    earlier = len(screen.errors)
    yield screen
    screen.photograph("last")
    screen.open("about:blank")
    assert screen.errors[earlier:] == []


@pytest.fixture
def tv(screens):
    yield from without_errors(screens["tv"])


@pytest.fixture
def phone(screens):
    yield from without_errors(screens["phone"])
