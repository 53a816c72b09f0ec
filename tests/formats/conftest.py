from tests.rooms.conftest import host_client, media_root, site  # noqa: F401
