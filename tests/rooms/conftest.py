import logging

import pytest
from django.test import AsyncClient, Client

from jeopardy import access
from rooms import clock
from rooms.access import address_limits
from rooms.storage import store
from tests.rooms.local import Site, Wall


@pytest.fixture
def media_root(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
    return settings.MEDIA_ROOT


@pytest.fixture
def host_client(transactional_db, media_root):
    client = Client()
    client.get(access.host_key_path())
    return client


@pytest.fixture
def host_pages(host_client):
    client = AsyncClient()
    client.cookies = host_client.cookies
    return client


@pytest.fixture
async def site(host_client, settings, monkeypatch, caplog):
    """A room logs its failures and goes on, so a test that expects one clears the log."""
    settings.SILENCE_MS = 10**9
    settings.MAX_MESSAGES_A_SECOND = 10**6
    monkeypatch.setattr(address_limits, "_wrong_codes", {})
    wall = Wall()
    monkeypatch.setattr(clock, "time", wall)
    session = host_client.cookies[settings.SESSION_COOKIE_NAME]
    site = Site(wall, f"{session.key}={session.value}")
    yield site
    await site.stop()
    store.flush()
    records = caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []
