import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "jeopardy.settings")
django.setup(set_prefix=False)

# These import models, which exist only once the line above has set Django up.
from jeopardy.asset_handler import AssetHandler  # noqa: E402
from jeopardy.proxies import AsTheBrowserSentIt  # noqa: E402
from jeopardy.socket_router import SocketRouter  # noqa: E402
from rooms.routing import websocket_urlpatterns  # noqa: E402

application = AsTheBrowserSentIt(
    ProtocolTypeRouter({"http": AssetHandler(), "websocket": SocketRouter(websocket_urlpatterns)})
)
