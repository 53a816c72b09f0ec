import pytest
from django.core.cache import cache
from django.test import Client

from tests.accounts.people import PASSWORD, make_account
from tests.site.conftest import guest, host  # noqa: F401


@pytest.fixture(autouse=True)
def _plain_site(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    settings.EMAIL_LINKS = settings.GOOGLE_SIGN_IN = False
    # It reads every static file anew for each client.
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "Assets" not in name]
    cache.clear()
    yield
    cache.clear()


@pytest.fixture
def anya(db):
    client = Client()
    client.force_login(make_account("Аня", PASSWORD).user)
    return client
