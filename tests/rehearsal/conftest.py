import pytest


@pytest.fixture(autouse=True)
def media_root(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "media"
