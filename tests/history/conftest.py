import pytest
from django.test import Client

from jeopardy.access import host_user


@pytest.fixture
def host(db):
    client = Client()
    client.force_login(host_user())
    return client
