import os

import pytest

from tests.browser.network import Network
from tests.browser.party import Party, chromium, find_chromium
from tests.server import Server


# Per module, because Playwright keeps an event loop running that database tests cannot live with.
@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs Chromium on PATH, or its path in CHROMIUM")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def party(browser, server):
    """No test may leave an error in a browser's console or a traceback in the server's log."""
    party = Party(browser, server)
    earlier_output = server.output
    yield party
    party.close()
    assert party.errors == []
    assert "Traceback" not in server.output.removeprefix(earlier_output)


@pytest.fixture
def network(server):
    network = Network(server.port)
    yield network
    network.close()
