import pytest
from django.test import Client

from jeopardy import access


@pytest.fixture
def host(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    client = Client()
    client.get(access.host_key_path())
    return client
