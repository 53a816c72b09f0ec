import secrets

import psycopg
import pytest

from tests.rooms import remote
from tests.rooms.conftest import host_client, media_root, site  # noqa: F401
from tests.server import Server
from tests.services import Postgres


@pytest.fixture
def server(tmp_path):
    """Not started yet."""
    server = Server(tmp_path / "data", cwd=tmp_path, env=remote.LAX_LIMITS)
    yield server
    if server.process:
        server.kill()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def new_database_url(postgres):
    def create():
        name = f"quiz_{secrets.token_hex(4)}"
        with psycopg.connect(postgres.url, autocommit=True) as database:
            database.execute(f"CREATE DATABASE {name}")
        return f"{postgres.url.rpartition('/')[0]}/{name}"

    return create
