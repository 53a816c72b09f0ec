import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "jeopardy.settings")
pages = get_asgi_application()

# These import models, which exist only once the line above has set Django up.
from jeopardy.proxies import AsTheBrowserSentIt  # noqa: E402
from jeopardy.socket_router import SocketRouter  # noqa: E402
from rooms.routing import websocket_urlpatterns  # noqa: E402

application = AsTheBrowserSentIt(
    ProtocolTypeRouter({"http": pages, "websocket": SocketRouter(websocket_urlpatterns)})
)
