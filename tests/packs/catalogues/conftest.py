import pytest
from django.core.cache import cache
from django.test import Client

from packs.catalogues import open_trivia
from packs.linked_media.fetching import trust
from tests.packs.catalogues.stand_ins import make_certificate, stand_in


@pytest.fixture(scope="package")
def certificate(tmp_path_factory):
    path = make_certificate(tmp_path_factory.mktemp("tls") / "trusted.pem")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(path))
        trust.cache_clear()
        yield path
    trust.cache_clear()


@pytest.fixture
def site(certificate, settings, monkeypatch):
    monkeypatch.setattr(open_trivia, "GAP_SECONDS", 0)
    cache.clear()
    with stand_in(certificate) as site:
        for name, url in site.settings.items():
            setattr(settings, name, url)
        yield site


@pytest.fixture
def host(db, django_user_model, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    client = Client(HTTP_HOST="localhost")
    client.force_login(django_user_model.objects.create(username="host", is_staff=True))
    yield client
    assert list(tmp_path.glob("uploads/*")) == []
