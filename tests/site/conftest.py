import pytest
from django.test import Client

from jeopardy import access
from tests.server import Server


@pytest.fixture
def guest(db):
    return Client()


@pytest.fixture
def host(db):
    client = Client()
    client.get(access.host_key_path())
    return client


@pytest.fixture
def server(tmp_path):
    """Not started yet."""
    server = Server(tmp_path / "data", cwd=tmp_path)
    yield server
    if server.process:
        server.kill()
