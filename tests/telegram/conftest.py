import pytest

from tests.rooms.conftest import host_client, host_pages, media_root, site
from tests.telegram.fake import FakeTelegram
from tests.telegram.rig import Rig

__all__ = ["host_client", "host_pages", "media_root", "site"]


@pytest.fixture
def telegram(settings):
    with FakeTelegram() as fake:
        for name, value in fake.environment.items():
            setattr(settings, name, value)
        yield fake


@pytest.fixture
async def rig(site, telegram):
    rig = Rig(site, telegram)
    yield rig
    await rig.close()
