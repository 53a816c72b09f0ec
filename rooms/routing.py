from channels.auth import AuthMiddlewareStack
from django.urls import re_path

from rooms.consumers.socket import SocketConsumer
from rooms.urls import CODE

# Only the host's socket looks up a session; a guest's does at a table, and only if signed in.
websocket_urlpatterns = [
    re_path(rf"^ws/host/{CODE}$", AuthMiddlewareStack(SocketConsumer.as_asgi(screen="host"))),
    re_path(rf"^ws/board/{CODE}$", SocketConsumer.as_asgi(screen="tv")),
    re_path(rf"^ws/scores/{CODE}$", SocketConsumer.as_asgi(screen="stream")),
    re_path(rf"^ws/join/{CODE}$", SocketConsumer.as_asgi(screen="phone")),
]
