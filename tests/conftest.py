import pytest
from django.conf import settings
from django.utils import translation

from rooms.invites import address_choice


@pytest.fixture(autouse=True)
def no_remembered_address():
    """The tests of one process share a data folder."""
    (settings.DATA_DIR / address_choice.FILE).unlink(missing_ok=True)


@pytest.fixture(autouse=True)
def no_leftover_language():
    """A request or a drawing leaves its language active."""
    translation.deactivate()
